#include "evidence.h"
#include "support/tr.h"
#include "tensor/convert.h"

#include <numeric>

namespace oplab {
namespace {

using Place = std::optional<std::uint64_t>;

/// For each sample, the nearest row at or before its own that has no error: a copy of several rows starts there.
std::map<std::uint64_t, std::uint64_t> anchorRows(const Evidence &evidence)
{
    constexpr std::uint64_t mostRowsPerCopy = 4096;
    const std::uint64_t row = evidence.rowLength;
    std::map<std::uint64_t, std::uint64_t> anchors;
    for (const Evidence::Sample &sample : evidence.samples)
        anchors[sample.index / row] = 0;
    std::uint64_t searched = 0;
    std::uint64_t anchor = 0;
    for (auto &[own, found] : anchors) {
        for (std::uint64_t earlier = own; earlier > searched && own - earlier < mostRowsPerCopy; --earlier) {
            if (evidence.errorsIn(earlier * row, earlier * row + std::min<std::uint64_t>(row, 64)) == 0) {
                anchor = earlier;
                break;
            }
        }
        found = anchor;
        searched = own;
    }
    return anchors;
}

void examineRowSlide(Evidence &evidence)
{
    const auto row = static_cast<std::int64_t>(evidence.rowLength);
    if (row == 0)
        return;
    const std::map<std::uint64_t, std::uint64_t> anchors = anchorRows(evidence);
    std::vector<std::int64_t> pitches;
    for (std::int64_t slip = 1; slip <= 64; ++slip)
        pitches.insert(pitches.end(), {row + slip, row - slip});
    for (const std::int64_t unit : {128, 256, 512})
        pitches.insert(pitches.end(), {(row + unit - 1) / unit * unit, row / unit * unit});
    pitches.insert(pitches.end(), {2 * row, row / 2, 0});
    for (const std::int64_t pitch : pitches) {
        for (const bool restarts : {false, true}) {
            const auto startOf = [&](std::uint64_t index) { return restarts ? anchors.at(index / row) * row : 0; };
            const auto read = [&](std::uint64_t index) -> Place {
                return startOf(index) + (index - startOf(index)) / row * pitch + index % row;
            };
            const auto stored = [&](std::uint64_t index) -> Place {
                const std::uint64_t offset = index - startOf(index);
                return std::cmp_less(offset % pitch, row)
                           ? Place(startOf(index) + offset / pitch * row + offset % pitch)
                           : std::nullopt;
            };
            if (pitch >= 0 && pitch != row
                && (evidence.valuesComeFrom(read) || (pitch > 0 && evidence.valuesComeFrom(stored))))
                return evidence.conclude(causes::rowPitch, pitch > 0 ? 0.92 : 0.85,
                                         Tr::tr("The values are right, but slide by %1 more with each row: rows of "
                                                "%2 elements are taken to be %3 apart.",
                                                std::abs(pitch - row), row, pitch));
        }
    }
}

void examineCoreSwap(Evidence &evidence)
{
    constexpr std::uint64_t probeLength = 32;
    const std::vector<WriteLayout::Slice> &slices = evidence.layout.slices();
    if (evidence.layout.writingCores() < 2 || slices.size() > 4096)
        return;
    const std::uint64_t firstError = evidence.tensor.nthError(0);
    const auto wrong =
        std::ranges::find_if(slices, [&](const WriteLayout::Slice &slice) { return firstError < slice.end; });
    if (wrong == slices.end() || wrong->end - wrong->first < probeLength
        || 4 * evidence.errorsIn(wrong->first, wrong->first + probeLength) < probeLength)
        return;
    const std::vector<double> found = readNumbers(evidence.tensor.pair().actual, wrong->first, probeLength);
    for (const WriteLayout::Slice &other : slices) {
        if (other.core != wrong->core && other.end - other.first >= probeLength
            && std::ranges::equal(found, readNumbers(evidence.tensor.pair().expected, other.first, probeLength),
                                  [&](double value, double wanted) { return evidence.isNear(value, wanted); }))
            return evidence.conclude(causes::coreSlice, 0.94,
                                     Tr::tr("The slice of core %1, from element %2, holds the values that belong "
                                            "to core %3, from element %4.",
                                            wrong->core, wrong->first, other.core, other.first));
    }
}

/// Whether the actual tensor is the expected one of `shape` with its axes put in `order`, or the other way round.
bool isReordered(const Evidence &evidence, const Shape &shape, const std::vector<std::size_t> &order)
{
    const auto arranged = [&](const Shape &figures) {
        Shape result;
        for (const std::size_t axis : order)
            result.push_back(figures[axis]);
        return result;
    };
    const Shape moved = arranged(shape);
    const auto applied = [&](std::uint64_t index) -> Place {
        Shape coordinates(shape.size());
        for (std::size_t axis = 0; const std::int64_t coordinate : coordinatesOf(index, moved))
            coordinates[order[axis++]] = coordinate;
        return flatIndexOf(coordinates, shape);
    };
    return evidence.valuesComeFrom(applied) || evidence.valuesComeFrom([&](std::uint64_t index) -> Place {
        return flatIndexOf(arranged(coordinatesOf(index, shape)), moved);
    });
}

bool examineAxes(Evidence &evidence)
{
    constexpr std::size_t mostAxes = 5;
    constexpr double weight = 0.95;
    const Shape shape = withoutOnes(evidence.tensor.pair().shape);
    if (shape.size() < 2 || shape.size() > mostAxes)
        return false;
    std::vector<std::size_t> order(shape.size());
    std::iota(order.begin(), order.end(), 0);
    while (std::next_permutation(order.begin(), order.end())) {
        if (isReordered(evidence, shape, order)) {
            evidence.conclude(causes::layout, weight,
                              shape.size() == 2
                                  ? Tr::tr("The values are right, but transposed.")
                                  : Tr::tr("The values are right, but the axes of %1 are in the order %2.",
                                           shapeText(shape), shapeText(Shape(order.begin(), order.end()))));
            return true;
        }
    }
    const std::int64_t columns = shape.back();
    const std::int64_t rows = shape[shape.size() - 2];
    for (const auto width : {static_cast<std::int64_t>(evidence.blockLength), std::int64_t{16}}) {
        if (columns % width == 0
            && isReordered(
                evidence, {static_cast<std::int64_t>(evidence.size) / rows / columns, rows, columns / width, width},
                {0, 2, 1, 3})) {
            evidence.conclude(
                causes::layout, weight,
                Tr::tr("The values are right, but one side is in the NZ format, in columns of %1 elements.",
                       width));
            return true;
        }
    }
    return false;
}

/// The same for any order of the same values.
std::size_t orderlessHash(const TensorFile &file)
{
    constexpr std::uint64_t pieceElements = std::uint64_t{1} << 16;
    std::size_t sum = 0;
    for (std::uint64_t first = 0; first < file.elements(); first += pieceElements) {
        for (const double number : readNumbers(file, first, std::min(pieceElements, file.elements() - first)))
            sum += std::hash<double>()(number);
    }
    return sum;
}

void examinePermutation(Evidence &evidence)
{
    constexpr std::uint64_t mostElements = std::uint64_t{1} << 24;
    const TensorPair &pair = evidence.tensor.pair();
    const bool hasOnlyValues = !pair.unwritten && evidence.shareWhere([](const Evidence::Sample &sample) {
        return sample.actual != sample.expected;
    }) == 1;
    if (hasOnlyValues && evidence.size <= mostElements && evidence.tensor.errorCount() >= 8
        && orderlessHash(pair.actual) == orderlessHash(pair.expected))
        evidence.conclude(
            causes::layout, 0.84,
            Tr::tr("Sorted, the output equals the expected values: all are there, and %1 are in the wrong place.",
                   evidence.tensor.errorCount()));
}

/// Only a shift by whole tiles fits one of the kinds, but the others say where to look.
void examineShifts(Evidence &evidence)
{
    constexpr double weight = 0.82;
    const std::uint64_t tile = evidence.layout.tileLength();
    const auto isEarlierTile = [&](std::int64_t tiles) {
        return evidence.valuesComeFrom([&](std::uint64_t index) -> Place { return index - tiles * tile; });
    };
    const auto firstOfSlice = [&](std::uint64_t index) -> Place {
        const auto next = std::ranges::upper_bound(evidence.layout.slices(), index, {}, &WriteLayout::Slice::first);
        return next != evidence.layout.slices().begin()
                   ? Place((next - 1)->first + (index - (next - 1)->first) % tile)
                   : std::nullopt;
    };
    if (tile > 0 && (isEarlierTile(1) || isEarlierTile(2) || evidence.valuesComeFrom(firstOfSlice)))
        return evidence.conclude(causes::staleBuffer, weight,
                                 Tr::tr("The wrong elements hold the values that belong to an earlier tile of %1. "
                                        "Check that each tile is loaded, and from its own offset.",
                                        tile));
    if (tile > 0 && (isEarlierTile(-1) || isEarlierTile(-2)))
        return evidence.conclude(causes::staleBuffer, weight,
                                 Tr::tr("The wrong elements hold the values that belong to a later tile of %1. "
                                        "Check that no load overwrites a buffer that is still in use.",
                                        tile));
    for (std::uint64_t shift = 1; shift <= 256; ++shift) {
        if (evidence.valuesComeFrom([=](std::uint64_t index) -> Place { return index + shift; }))
            return evidence.conclude(causes::unknown, weight,
                                     Tr::tr("The values are right, but each stands %1 places too early.", shift));
        if (evidence.valuesComeFrom([=](std::uint64_t index) -> Place { return index - shift; }))
            return evidence.conclude(causes::unknown, weight,
                                     Tr::tr("The values are right, but each stands %1 places too late.", shift));
    }
}

} // namespace

void examineMovement(Evidence &evidence)
{
    // Values that are near their own place would be near every place where the data hardly varies.
    if (evidence.samples.empty() || evidence.shareWhere([&](const Evidence::Sample &sample) {
            return evidence.isNear(sample.actual, sample.expected);
        }) > 0.5)
        return;
    examineRowSlide(evidence);
    examineCoreSwap(evidence);
    examineShifts(evidence);
    if (!examineAxes(evidence))
        examinePermutation(evidence);
}

} // namespace oplab
