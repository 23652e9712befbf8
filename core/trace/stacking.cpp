#include "stacking.h"

#include <algorithm>
#include <array>
#include <queue>
#include <utility>

namespace oplab {
namespace {

/// Gives out the rows of one kind of slice. The first few are searched, which is all that most tracks need; heaps
/// keep a very deep track from costing the square of its depth.
class RowChooser
{
public:
    /// Slices must come in the order of their starts.
    std::uint32_t rowFor(const Slice &slice, bool mayOverlap)
    {
        for (std::uint32_t row = 0; row < searchedRows; ++row) {
            if (m_ends[row] <= (mayOverlap ? slice.end : slice.start)) {
                m_ends[row] = slice.end;
                return row;
            }
        }
        for (; !m_taken.empty() && m_taken.top().first <= slice.start; m_taken.pop())
            m_free.push(m_taken.top().second);
        const std::uint32_t row = m_free.empty() ? m_count++ : m_free.top();
        if (!m_free.empty())
            m_free.pop();
        m_taken.emplace(slice.end, row);
        return row;
    }

private:
    static constexpr std::uint32_t searchedRows = 16;
    template <typename Item>
    using LeastFirst = std::priority_queue<Item, std::vector<Item>, std::greater<>>;

    std::array<Tick, searchedRows> m_ends{};
    LeastFirst<std::pair<Tick, std::uint32_t>> m_taken;
    LeastFirst<std::uint32_t> m_free;
    std::uint32_t m_count = searchedRows;
};

} // namespace

std::vector<Row> stackIntoRows(std::vector<Slice> slices, const std::vector<Label> &labels, TickRange extent,
                               ProblemCounts &problems)
{
    // A slice comes before those that it holds.
    const auto order = [](const Slice &left, const Slice &right) {
        return left.start != right.start ? left.start < right.start
               : left.end != right.end   ? left.end > right.end
                                         : left.offset < right.offset;
    };
    if (!std::ranges::is_sorted(slices, order))
        std::ranges::sort(slices, order);

    constexpr std::size_t kindCount = 3;
    std::array<RowChooser, kindCount> choosers;
    std::array<std::vector<std::vector<Slice>>, kindCount> stacked;
    // The first row of work is often the only one, so it stays where it is.
    std::size_t kept = 0;
    for (Slice slice : slices) {
        slice.start -= extent.start;
        slice.end -= extent.start;
        const SliceKind kind = labels[slice.label].kind;
        const std::uint32_t row = choosers[static_cast<std::size_t>(kind)].rowFor(slice, kind == SliceKind::Set);
        if (row >= rowLimit) {
            problems.add(EventProblem::TooDeep, slice.offset);
            continue;
        }
        std::vector<std::vector<Slice>> &rows = stacked[static_cast<std::size_t>(kind)];
        rows.resize(std::max<std::size_t>(rows.size(), row + 1));
        if (kind == SliceKind::Work && row == 0)
            slices[kept++] = slice;
        else
            rows[row].push_back(slice);
    }
    const bool hasMuchSpare = kept < slices.size() - slices.size() / 8;
    slices.resize(kept);
    if (hasMuchSpare)
        slices.shrink_to_fit();
    if (kept > 0)
        stacked.front().front() = std::move(slices);

    std::vector<Row> rows;
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        for (std::vector<Slice> &row : stacked[kind])
            rows.emplace_back(static_cast<SliceKind>(kind), std::move(row), extent.length());
    }
    return rows;
}

} // namespace oplab
