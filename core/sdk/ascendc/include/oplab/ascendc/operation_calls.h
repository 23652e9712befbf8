// The runtime calls behind the instructions that do more than work lane by lane or copy rows.
#pragma once

#include "runtime_calls.h"

#pragma GCC visibility push(default)

namespace oplab::sim {

/// Where the entries of one axis lie, in elements. With a group, every `group` entries start `groupStep` further
/// on.
struct Axis
{
    std::uint64_t count = 1;
    std::uint64_t step = 0;
    std::uint64_t group = 0;
    std::uint64_t groupStep = 0;

    constexpr std::uint64_t offsetOf(std::uint64_t index) const
    {
        return group == 0 ? index * step : index / group * groupStep + index % group * step;
    }
};

/// Plain, transposed, broadcast and fractal layouts are all a choice of axes.
struct Matrix
{
    Operand operand;
    Axis rows;
    Axis columns;
    Axis batches;
};

constexpr Matrix rowMajor(Operand operand, std::uint64_t rows, std::uint64_t columns, std::uint64_t pitch,
                          Axis batches = {})
{
    return {operand, {rows, pitch}, {columns, 1}, batches};
}

/// The NZ format: strips of `width` columns, each stored row by row.
constexpr Matrix inStrips(Operand operand, std::uint64_t rows, std::uint64_t columns, std::uint64_t width,
                          std::uint64_t stripStep, Axis batches = {})
{
    return {operand, {rows, width}, {columns, 1, width, stripStep}, batches};
}

constexpr Matrix transposed(const Matrix &matrix)
{
    return {matrix.operand, matrix.columns, matrix.rows, matrix.batches};
}

constexpr std::uint64_t roundUp(std::uint64_t value, std::uint64_t unit)
{
    return (value + unit - 1) / unit * unit;
}

/// What happens to values on their way out of the cube unit.
struct Conversion
{
    float scale = 1;
    bool appliesRelu = false;
};

/// Columns that only the destination has are filled with zeros.
void copyMatrix(Opcode opcode, const Matrix &destination, const Matrix &source, Conversion conversion = {});
void fillMatrix(const Matrix &destination, std::uint64_t bits);
/// `addend` may have no operand.
void multiplyMatrices(const Matrix &product, const Matrix &left, const Matrix &right, const Matrix &addend);
void setHf32(bool isOn);
void setHf32Ties(bool goAwayFromZero);

/// For the library's functions of whole rows. All operands have as many rows, in the order that the API has them.
void computeRows(Opcode opcode, const Matrix *outputs, std::size_t outputCount, const Matrix *inputs,
                 std::size_t inputCount);
/// `scales` has no operand if `scale` stands in for it.
void dequantize(const Matrix &destination, const Matrix &source, const Matrix &scales, float scale);

/// In the order of AscendC::ReduceOrder.
enum class ReduceLayout : std::uint8_t { ValueIndex, IndexValue, Value, Index };

/// The destination's repeat stride counts results. `scratch` may be no operand.
void reduceLanes(Opcode opcode, Lanes lanes, std::uint32_t repeats, Operand destination, Operand source,
                 Operand scratch, ReduceLayout layout);
void countUp(Opcode opcode, Lanes lanes, Operand destination, double first, double step);

/// For Gather, Gatherb and Scatter. `indexed` is the operand that the byte offsets lead into.
void moveByOffsets(Opcode opcode, Lanes lanes, Operand inOrder, Operand indexed, Operand offsets,
                   std::uint32_t baseBytes);
/// `lanes` is 0 for whole repeats, and `pattern` no operand for a fixed one. Returns the number kept.
std::uint64_t gatherByMask(Operand destination, Operand source, Operand pattern, std::uint8_t fixedPattern,
                           std::uint32_t lanes, std::uint32_t repeats);

struct BlockLists
{
    static constexpr std::size_t length = 16;

    std::uint64_t destinations[length] = {};
    std::uint64_t sources[length] = {};
    Element type = Element::Other;
    bool writesHighHalf = false;
    bool readsHighHalf = false;
    std::uint8_t repeats = 0;
    std::uint16_t destinationStride = 0;
    std::uint16_t sourceStride = 0;
};
void transposeBlocks(const BlockLists &lists);

/// Sorts `runs` runs of `length` into records of a score and an index, largest score first.
void sortRuns(Opcode opcode, Operand destination, Operand scores, Operand indexes, std::uint32_t runs,
              std::uint32_t length);

struct SortedLists
{
    static constexpr std::size_t limit = 4;

    Operand lists[limit];
    std::uint32_t lengths[limit] = {};
    std::uint32_t repeats = 1;
    bool stopsWhenOneEnds = false;
};
void mergeLists(Operand destination, const SortedLists &sorted);
/// How many records the core's last merge took from a list.
std::uint32_t mergedFrom(std::size_t list);

} // namespace oplab::sim

#pragma GCC visibility pop
