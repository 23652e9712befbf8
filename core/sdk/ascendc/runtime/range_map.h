#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace oplab::sim {

/// Values over ranges of a line that starts at 0. Ranges are kept in sorted arrays, one for each chunk of the line,
/// so that an edit costs little however many there are. A range that crosses chunks is visited in pieces.
template <typename Value, unsigned chunkBits = 16>
class RangeMap
{
public:
    void clear()
    {
        for (std::vector<Range> &chunk : m_chunks)
            chunk.clear();
    }

    /// Calls `visit(first, end, value)` for each part of a range that lies within these bounds.
    template <typename Visit>
    void forEach(std::uint64_t first, std::uint64_t end, Visit visit) const
    {
        for (std::size_t index = first >> chunkBits; index < m_chunks.size() && index << chunkBits < end; ++index) {
            const std::vector<Range> &chunk = m_chunks[index];
            for (auto range = firstEndingAfter(chunk, first); range != chunk.end() && range->first < end; ++range)
                visit(std::max(range->first, first), std::min(range->end, end), range->value);
        }
    }

    bool overlaps(std::uint64_t first, std::uint64_t end) const
    {
        bool isFound = false;
        forEach(first, end, [&](std::uint64_t, std::uint64_t, const Value &) { isFound = true; });
        return isFound;
    }

    void assign(std::uint64_t first, std::uint64_t end, const Value &value)
    {
        if (first < end && (end - 1) >> chunkBits >= m_chunks.size())
            m_chunks.resize(((end - 1) >> chunkBits) + 1);
        replace(first, end, &value);
    }

    void erase(std::uint64_t first, std::uint64_t end) { replace(first, end, nullptr); }

private:
    struct Range
    {
        std::uint64_t first;
        std::uint64_t end;
        Value value;
    };

    template <typename Chunk>
    static auto firstEndingAfter(Chunk &chunk, std::uint64_t point)
    {
        // Kernels mostly move forwards.
        if (chunk.empty() || chunk.back().end <= point)
            return chunk.end();
        return std::partition_point(chunk.begin(), chunk.end(),
                                    [&](const Range &range) { return range.end <= point; });
    }

    void replace(std::uint64_t first, std::uint64_t end, const Value *value)
    {
        for (std::size_t index = first >> chunkBits; index < m_chunks.size() && first < end; ++index) {
            const std::uint64_t stop = std::min<std::uint64_t>(end, (index + 1) << chunkBits);
            replaceIn(m_chunks[index], first, stop, value);
            first = stop;
        }
    }

    static void replaceIn(std::vector<Range> &chunk, std::uint64_t first, std::uint64_t end, const Value *value)
    {
        auto low = firstEndingAfter(chunk, first);
        if (low != chunk.end() && low->first < first) {
            if (value != nullptr && low->end >= end && low->value == *value)
                return;
            const Range rest{first, std::exchange(low->end, first), low->value};
            low = rest.end > end ? chunk.insert(low + 1, rest) : low + 1;
        }
        auto high = std::find_if(low, chunk.end(), [&](const Range &range) { return range.end > end; });
        if (high != chunk.end())
            high->first = std::max(high->first, end);

        if (value != nullptr) {
            if (low != chunk.begin() && low[-1].end == first && low[-1].value == *value)
                low[-1].end = end;
            else if (low != high)
                *low++ = {first, end, *value};
            else
                low = high = chunk.insert(low, {first, end, *value});
        }
        chunk.erase(low, high);
    }

    std::vector<std::vector<Range>> m_chunks;
};

} // namespace oplab::sim
