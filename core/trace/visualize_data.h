#pragma once

#include "metric_table.h"
#include "trace.h"

#include <map>

namespace oplab {

/// What the vendor's visualize_data.bin holds.
struct VisualizeData
{
    std::optional<TracePart> timeline;
    std::vector<MetricTable> tables;
    /// Text by path.
    std::map<QString, QString> sources;
    QStringList problems;

    /// Throws Error if not even the first block is one.
    static VisualizeData read(const QString &path);
};

} // namespace oplab
