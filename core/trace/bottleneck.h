#pragma once

#include "critical_path.h"
#include "profile.h"
#include "range_totals.h"
#include "support/task.h"

#include <QStringList>

namespace oplab {

/// What limits a run, in a sentence, and the figures that say so.
struct Bottleneck
{
    /// One of: pipe, serial, latency, sync, launch, host, device, unknown.
    QString kind = "unknown";
    /// For the kind "pipe".
    QString pipe;
    QString verdict;
    QStringList evidence;
    /// For a timeline of pipes: the core that has most of the critical path, and a sentence on that path's parts.
    std::uint32_t core = 0;
    QString pathShares;

    Json toJson() const;
};

/// What is worked out once from a whole profile.
struct ProfileAnalysis
{
    RangeTotals totals;
    std::vector<PathStep> criticalPath;
    Bottleneck bottleneck;

    static ProfileAnalysis of(const Profile &profile, const Cancellation &cancellation);
};

} // namespace oplab
