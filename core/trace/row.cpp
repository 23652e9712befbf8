#include "row.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace oplab {
namespace {

std::uint32_t coverOf(double share)
{
    return static_cast<std::uint32_t>(std::clamp(share * Cell::full + 0.5, 1.0, double{Cell::full}));
}

Cell joined(Cell left, Cell right)
{
    return {left.cover >= right.cover ? left.label : right.label,
            static_cast<std::uint32_t>(left.cover + right.cover + 1) / 2,
            static_cast<bool>(left.isInside & right.isInside)};
}

} // namespace

Row::Row(SliceKind kind, std::vector<Slice> slices, Tick span) : m_kind(kind), m_slices(std::move(slices))
{
    constexpr std::size_t fewSlices = 1024;
    if (m_slices.size() > fewSlices)
        summarise(span);
}

std::size_t Row::countEndingBefore(Tick time) const
{
    return std::ranges::lower_bound(m_slices, time, {}, &Slice::end) - m_slices.begin();
}

std::size_t Row::countStartingBefore(Tick time) const
{
    return std::ranges::lower_bound(m_slices, time, {}, &Slice::start) - m_slices.begin();
}

void Row::summarise(Tick span)
{
    // With fewer slices than this to a pixel, going through them is as quick as a summary.
    constexpr std::size_t slicesPerCell = 3;
    m_finestShift =
        static_cast<int>(std::bit_width(static_cast<std::uint64_t>(span) / (m_slices.size() / slicesPerCell)));
    const Tick width = Tick{1} << m_finestShift;
    const double perTick = 1 / static_cast<double>(width);
    std::vector<Cell> cells((span >> m_finestShift) + 1);
    Tick current = -1;
    Tick covered = 0;
    Tick longest = 0;
    for (const Slice &slice : m_slices) {
        const Tick last = std::max(slice.start, slice.end - 1) >> m_finestShift;
        for (Tick place = std::max(slice.start >> m_finestShift, current); place <= last; ++place) {
            if (std::exchange(current, place) != place) {
                covered = 0;
                longest = -1;
            }
            const Tick part = std::min(slice.end, (place + 1) * width) - std::max(slice.start, place * width);
            covered += part;
            cells[place] = {part > longest ? static_cast<std::uint32_t>(slice.label) : cells[place].label,
                            coverOf(static_cast<double>(covered) * perTick), part == width && place < last};
            longest = std::max(longest, part);
        }
    }
    m_levels.push_back(std::move(cells));
    while (m_levels.back().size() > 1) {
        const std::vector<Cell> &finer = m_levels.back();
        std::vector<Cell> coarser((finer.size() + 1) / 2);
        for (std::size_t index = 0; index < coarser.size(); ++index)
            coarser[index] = joined(finer[2 * index], 2 * index + 1 < finer.size() ? finer[2 * index + 1] : Cell());
        m_levels.push_back(std::move(coarser));
    }
}

void Row::sample(TickRange view, std::span<Cell> pixels, int wideFrom, std::vector<std::uint32_t> &wide) const
{
    std::ranges::fill(pixels, Cell());
    if (pixels.empty() || view.length() <= 0)
        return;
    const int pixelShift = static_cast<int>(std::bit_width(view.length() / pixels.size())) - 1;
    if (m_levels.empty() || pixelShift < m_finestShift)
        sampleSlices(view, pixels, wideFrom, wide);
    else
        sampleSummary(std::min<std::size_t>(pixelShift - m_finestShift, m_levels.size() - 1), view, pixels,
                      wideFrom, wide);
}

void Row::sampleSlices(TickRange view, std::span<Cell> pixels, int wideFrom, std::vector<std::uint32_t> &wide) const
{
    constexpr int mostPerPixel = 24;
    const auto width = static_cast<double>(pixels.size());
    const double scale = width / static_cast<double>(view.length());
    std::ptrdiff_t column = -1;
    int inColumn = 0;
    double covered = 0;
    double longest = 0;
    for (std::size_t index = countEndingBefore(view.start);
         index < m_slices.size() && m_slices[index].start <= view.end; ++index) {
        const Slice &slice = m_slices[index];
        const auto label = static_cast<std::uint32_t>(slice.label);
        const double left = std::max(static_cast<double>(slice.start - view.start) * scale, 0.0);
        const double right = std::min(static_cast<double>(slice.end - view.start) * scale, width);
        const auto first = std::min(static_cast<std::ptrdiff_t>(left), std::ssize(pixels) - 1);
        if (right - left >= 1) {
            const auto end = static_cast<std::ptrdiff_t>(right);
            std::fill(pixels.begin() + first, pixels.begin() + end, Cell{label, Cell::full, true});
            pixels[end - 1].isInside = slice.end > view.end;
            if (right - left >= wideFrom)
                wide.push_back(static_cast<std::uint32_t>(index));
            continue;
        }
        if (std::exchange(column, first) != first) {
            inColumn = 0;
            covered = 0;
            longest = -1;
        }
        covered += right - left;
        pixels[first] = {right - left > longest ? label : pixels[first].label, coverOf(covered), false};
        longest = std::max(longest, right - left);
        if (++inColumn == mostPerPixel) {
            // A burst. Only its last slice can reach into the next pixel.
            const std::size_t next =
                countStartingBefore(view.start + static_cast<Tick>(static_cast<double>(first + 1) / scale));
            if (next > index + 2) {
                pixels[first].cover =
                    coverOf(covered * static_cast<double>(next - index + mostPerPixel) / mostPerPixel);
                index = next - 2;
            }
        }
    }
}

void Row::sampleSummary(std::size_t level, TickRange view, std::span<Cell> pixels, int wideFrom,
                        std::vector<std::uint32_t> &wide) const
{
    const std::vector<Cell> &cells = m_levels[level];
    const int shift = m_finestShift + static_cast<int>(level);
    const double perPixel = static_cast<double>(view.length()) / static_cast<double>(pixels.size());
    const auto timeAt = [&](std::size_t column) {
        return view.start + static_cast<Tick>(static_cast<double>(column) * perPixel);
    };
    const auto cellAt = [&](Tick place) { return place >= 0 && place < std::ssize(cells) ? cells[place] : Cell(); };
    int inside = 0;
    for (std::size_t column = 0; column < pixels.size(); ++column) {
        // A pixel is one to two cells long, and takes those that end in it. The last also takes the one after.
        const Tick first = timeAt(column) >> shift;
        const Tick end = (timeAt(column + 1) >> shift) + (column + 1 == pixels.size() ? 1 : 0);
        Cell cell = cellAt(first);
        for (Tick place = first + 1; place < end; ++place)
            cell = joined(cell, cellAt(place));
        pixels[column] = cell;
        inside = cell.isInside ? inside + 1 : 0;
        if (inside == std::max(wideFrom - 2, 1))
            wide.push_back(static_cast<std::uint32_t>(countEndingBefore((first << shift) + 1)));
    }
}

} // namespace oplab
