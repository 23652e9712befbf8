#include "trace.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace oplab {
namespace {

std::span<const Flow> flowsWith(const std::vector<Flow> &flows, SliceRef Flow::*end, SliceRef ref)
{
    return {std::ranges::lower_bound(flows, ref, {}, end), std::ranges::upper_bound(flows, ref, {}, end)};
}

} // namespace

SourceLocation Label::location() const
{
    static const QRegularExpression toolkit(
        R"(/(ascend-toolkit|cann[-\w.]*/\w+-linux|tikcpp|tikcfw|asc/(impl|include)|ccec_compiler)/)");
    const auto own =
        std::ranges::find_if(stack, [](const SourceLocation &place) { return !place.file.contains(toolkit); });
    return own != stack.end() ? *own : stack.empty() ? SourceLocation() : stack.front();
}

void Track::sampleWork(TickRange view, std::span<Cell> pixels) const
{
    constexpr std::size_t mostRows = 4;
    std::vector<Cell> ofRow(pixels.size());
    std::vector<std::uint32_t> wide;
    std::ranges::fill(pixels, Cell());
    for (const Row &row : std::span(rows).first(std::min(rows.size(), mostRows))) {
        if (row.kind() != SliceKind::Work)
            break;
        row.sample(view, ofRow, std::numeric_limits<int>::max(), wide);
        for (std::size_t x = 0; x < pixels.size(); ++x) {
            const std::uint32_t cover = std::min<std::uint32_t>(pixels[x].cover + ofRow[x].cover, Cell::full);
            pixels[x] = {ofRow[x].cover > pixels[x].cover ? ofRow[x].label : pixels[x].label, cover, false};
        }
    }
}

std::optional<double> Counter::peakIn(TickRange range) const
{
    const std::size_t end = std::ranges::upper_bound(points, range.end, {}, &Point::time) - points.begin();
    if (end == 0)
        return std::nullopt;
    const std::size_t after = std::ranges::upper_bound(points, range.start, {}, &Point::time) - points.begin();
    double peak = least;
    for (std::size_t index = after > 0 ? after - 1 : 0; index < end;) {
        const bool isWholeRun = index % pointsPerPeak == 0 && index + pointsPerPeak <= end;
        peak = std::max(peak, isWholeRun ? peaks[index / pointsPerPeak] : points[index].value);
        index += isWholeRun ? pointsPerPeak : 1;
    }
    return peak;
}

std::span<const Flow> Trace::flowsTo(SliceRef ref) const
{
    return flowsWith(flowsByEnd, &Flow::to, ref);
}

std::span<const Flow> Trace::flowsFrom(SliceRef ref) const
{
    return flowsWith(flowsByStart, &Flow::from, ref);
}

Tick Trace::tolerance() const
{
    if (isModelled())
        return 0;
    // The vendor's simulator writes float32, and mostly rounds to a nanosecond.
    constexpr int float32Bits = 22;
    return countsCycles ? 3 * ticksPerUnit : 2 * ticksPerUnit / 1000 + (hasPipes ? span >> float32Bits : 0);
}

std::vector<std::uint32_t> Trace::allTracks() const
{
    std::vector<std::uint32_t> all(tracks.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

SourceLocation locationIn(const QString &text)
{
    const int line = text.section(u':', -1).trimmed().toInt();
    const QString file = text.section(u':', 0, -2).trimmed();
    return line > 0 && (file.contains(u'/') || file.contains(u'.')) ? SourceLocation{file, line} : SourceLocation();
}

} // namespace oplab
