#pragma once

#include "profile.h"
#include "range_totals.h"

namespace oplab {

/// What one source line cost. A call counts on its own line, and on each line that it was inlined through.
struct LineCost
{
    Tick work = 0;
    Tick waiting = 0;
    std::size_t count = 0;
    std::vector<std::uint32_t> labels;
    SliceRef longestSlice;
    Tick longest = -1;
};

/// By file, and then by line.
using LineCosts = std::map<QString, std::map<int, LineCost>>;

LineCosts costsOfLines(const Trace &trace, const RangeTotals &totals);

struct SourceText
{
    QString text;
    /// The file to open in an editor. Empty if the text is only in the profile.
    QString path;
    /// Empty if the text is known to be as it ran, and is still the file's.
    QString remark;
};

/// The profile's own copy of a source; else that of the run that it lies in; else the file itself. Throws Error.
SourceText sourceOf(const Profile &profile, const QString &file);

/// The run folder that a profile of Oplab's lies in. Empty if there is none.
QString runFolderOf(const Profile &profile);

} // namespace oplab
