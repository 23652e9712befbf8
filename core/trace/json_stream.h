#pragma once

#include "trace.h"

#include <QFile>

#include <span>
#include <string_view>

namespace oplab {

/// Finds where the values in a trace's JSON begin and end, in a file that may be huge, damaged or cut short. Places
/// count from the start of the part. For use by one thread; its functions throw Error if the file cannot be read.
class JsonStream
{
public:
    explicit JsonStream(const TracePart &part);

    std::uint64_t size() const { return m_size; }
    /// Shorter at the end of the part. It holds until the next call, and has EventParser's padding after it.
    std::span<char> read(std::uint64_t place, std::size_t count);
    /// 0 at the end.
    char at(std::uint64_t place)
    {
        return place - m_start < m_held ? m_buffer[place - m_start]
               : place < m_size         ? read(place, 1).front()
                                        : '\0';
    }
    std::uint64_t skipBlanks(std::uint64_t place);
    /// The place after the value that starts here. Nothing if it is malformed or the file ends inside it.
    std::optional<std::uint64_t> endOfValue(std::uint64_t place);
    /// Whether endOfValue() last gave nothing because the file ended.
    bool hasRunOut() const { return m_hasRunOut; }
    /// The next `{` that follows a `}` and a comma, which is most likely where an event starts; or `limit`.
    std::uint64_t likelyEventAfter(std::uint64_t place, std::uint64_t limit);
    /// Null if there is no such value here.
    Json valueAt(std::uint64_t place);
    /// Counts from 1.
    std::uint64_t lineOf(std::uint64_t place);

private:
    std::optional<std::uint64_t> endOfString(std::uint64_t place);

    QFile m_file;
    std::uint64_t m_offset;
    std::uint64_t m_size;
    std::vector<char> m_buffer;
    std::uint64_t m_start = 0;
    std::size_t m_held = 0;
    bool m_hasRunOut = false;
};

/// A slice's event as it is written. Null if its file has changed or is gone.
Json eventOf(const Trace &trace, SliceRef ref);

} // namespace oplab
