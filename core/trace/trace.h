#pragma once

#include "row.h"
#include "support/finding.h"

#include <QStringList>

namespace oplab {

/// What slices of one instruction, or of one name, have in common.
struct Label
{
    QString name;
    SliceKind kind = SliceKind::Work;
    /// For a flag or a barrier: its pipes and its id, without blanks; and the API call behind it, if that is known.
    QString flag;
    QString call;
    /// Innermost first.
    std::vector<SourceLocation> stack;
    /// Its pipe was waiting for the scalar unit to issue it. Only Oplab's traces say so.
    bool startsOnIssue = false;

    /// Such as "WAIT_FLAG (DeQue)".
    QString title() const { return call.isEmpty() ? name : name + " (" + call + u')'; }
    /// The innermost line outside the vendor's toolkit.
    SourceLocation location() const;
};

/// A pipe of a core, or a thread of a process.
struct Track
{
    QString name;
    std::uint32_t group = 0;
    /// In the order of SliceKind.
    std::vector<Row> rows;

    /// As Row::sample, for its work in one strip. Rows past the first few add little, and are left out.
    void sampleWork(TickRange view, std::span<Cell> pixels) const;
};

struct Counter
{
    struct Point
    {
        Tick time = 0;
        double value = 0;
    };
    static constexpr std::size_t pointsPerPeak = 128;

    QString name;
    std::uint32_t group = 0;
    std::vector<Point> points;
    /// The largest value of each run of pointsPerPeak.
    std::vector<double> peaks;
    double least = 0;
    double most = 0;

    /// The largest value that holds at some time in the range; nothing before the first point.
    std::optional<double> peakIn(TickRange range) const;
};

/// A core, or a process.
struct Group
{
    QString name;
    /// Such as "NPU 0".
    QString note;
    std::vector<std::uint32_t> tracks;
    std::vector<std::uint32_t> counters;
};

struct SliceRef
{
    std::uint32_t track = 0;
    std::uint32_t row = 0;
    std::uint32_t index = 0;

    auto operator<=>(const SliceRef &) const = default; // NOLINT(modernize-use-nullptr)
};

/// An arrow, as from a set to its wait.
struct Flow
{
    SliceRef from;
    SliceRef to;
};

/// A file, or a stretch of one, that holds a trace's JSON.
struct TracePart
{
    QString path;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    /// The core, for a file that has only one and does not name it.
    QString core;
};

/// A timeline in memory. It does not change once it is read, so threads may share it.
struct Trace
{
    std::vector<TracePart> parts;
    std::vector<Group> groups;
    std::vector<Track> tracks;
    std::vector<Counter> counters;
    std::vector<Label> labels;
    /// The same flows, in the order of their ends and of their starts.
    std::vector<Flow> flowsByEnd;
    std::vector<Flow> flowsByStart;

    /// The unit is the file's: a microsecond, or a cycle.
    bool countsCycles = false;
    Tick ticksPerUnit = 1;
    /// The last end less the first start of the slices. Counters may lie outside it.
    Tick span = 0;
    std::size_t sliceCount = 0;
    /// The distinct pairs of pid and tid that hold slices.
    std::size_t laneCount = 0;
    /// The tracks are the pipes of AI cores.
    bool hasPipes = false;
    /// 0 if the file does not say.
    double clockMhz = 0;
    /// What Oplab's timing model wrote about the launch. Null for any other trace.
    Json model;
    /// One sentence for each kind of thing that could not be read, with a count.
    QStringList problems;
    std::size_t unreadCount = 0;

    bool isModelled() const { return model.is_object(); }
    const Slice &slice(SliceRef ref) const { return tracks[ref.track].rows[ref.row].slices()[ref.index]; }
    const Label &label(SliceRef ref) const { return labels[slice(ref).label]; }
    std::span<const Flow> flowsTo(SliceRef ref) const;
    std::span<const Flow> flowsFrom(SliceRef ref) const;
    /// Two times that differ by no more than this are the same, for all that the file can tell.
    Tick tolerance() const;

    /// Calls `visit(ref, row)` for each row of these tracks, with ref.index 0.
    template <typename Tracks, typename Visit>
    void forEachRow(const Tracks &chosen, Visit visit) const
    {
        for (const std::uint32_t track : chosen) {
            for (std::uint32_t number = 0; const Row &row : tracks[track].rows)
                visit(SliceRef{track, number++, 0}, row);
        }
    }
    std::vector<std::uint32_t> allTracks() const;
};

/// Reads "path:line". The line is 0 if the text is not of that form.
SourceLocation locationIn(const QString &text);

} // namespace oplab
