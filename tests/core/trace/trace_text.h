#pragma once

#include "test_support.h"
#include "trace/trace_reader.h"

#include <QByteArrayList>

namespace oplab {

inline QByteArray sliceEvent(const QByteArray &name, const QByteArray &start, const QByteArray &duration,
                             const QByteArray &lane = "1")
{
    return R"({"ph":"X","pid":7,"tid":)" + lane + R"(,"name":")" + name + R"(","ts":)" + start + R"(,"dur":)"
           + duration + '}';
}

inline QByteArray listOf(const QByteArrayList &events)
{
    return '[' + events.join(",\n") + ']';
}

inline Trace traceOf(const QByteArray &text, std::size_t chunkBytes = 1 << 19)
{
    const ScratchFolder folder;
    LoadProgress progress;
    return readTrace({wholeFile(folder.write("trace.json", text))}, Cancellation(), progress, chunkBytes);
}

/// One entry for each slice, as "track row name start end", with times in thousandths of the file's unit.
inline QStringList slicesIn(const Trace &trace)
{
    QStringList all;
    trace.forEachRow(trace.allTracks(), [&](SliceRef ref, const Row &row) {
        for (const Slice &slice : row.slices())
            all << QString("%1 %2 %3 %4 %5")
                       .arg(trace.tracks[ref.track].name, QString::number(ref.row), trace.labels[slice.label].name)
                       .arg(slice.start / (trace.ticksPerUnit / 1000))
                       .arg(slice.end / (trace.ticksPerUnit / 1000));
    });
    return all;
}

} // namespace oplab
