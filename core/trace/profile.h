#pragma once

#include "metric_table.h"
#include "support/task.h"
#include "trace_reader.h"

#include <map>
#include <utility>

namespace oplab {

/// All that is known of one run's performance: a timeline, tables of metrics, or both.
struct Profile
{
    QString path;
    /// With no tracks if there is no timeline.
    Trace trace;
    std::vector<MetricTable> tables;
    /// Text by path, for the sources that the profile itself holds.
    std::map<QString, QString> sources;
    /// What could not be read, the trace's problems included.
    QStringList problems;
    /// See ProfileFiles::others.
    QStringList others;

    /// Takes a file or a folder. Throws Error if nothing at all can be read.
    static Profile load(const QString &path, const Cancellation &cancellation, LoadProgress &progress);

    bool hasTimeline() const { return !trace.groups.empty(); }
    bool isModelled() const;
    /// Where its times come from, such as "Modelled by Oplab".
    QString origin() const;
    /// What it says of the conditions that it was taken under, as labels and values.
    std::vector<std::pair<QString, QString>> setup() const;
    /// A fact about the one launch that it is of, from a table of one row. Empty if there is none.
    QString fact(const QStringList &columns) const;
};

} // namespace oplab
