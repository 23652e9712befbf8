#include "matrix.h"

#include "lane_conversion.h"

#include <algorithm>
#include <span>

namespace oplab::sim {

namespace {

struct Dimension
{
    std::uint64_t count = 1;
    std::uint64_t step = 0;
};

/// A part of an axis that has no incomplete group.
struct EvenPart
{
    std::uint64_t offset = 0;
    Dimension groups;
    Dimension entries;
};

std::array<EvenPart, 2> evenParts(const Axis &axis)
{
    if (axis.group == 0)
        return {{{0, {}, {axis.count, axis.step}}, {0, {0}, {}}}};
    const std::uint64_t whole = axis.count / axis.group;
    return {{{0, {whole, axis.groupStep}, {axis.group, axis.step}},
             {whole * axis.groupStep, {}, {axis.count % axis.group, axis.step}}}};
}

template <typename Visit>
void walk(std::span<const Dimension> dimensions, std::uint64_t offset, Visit &visit)
{
    if (dimensions.empty())
        return visit(offset);
    for (std::uint64_t index = 0; index < dimensions.back().count; ++index)
        walk(dimensions.first(dimensions.size() - 1), offset + index * dimensions.back().step, visit);
}

bool isDense(const Matrix &matrix)
{
    return matrix.batches.count == 1 && matrix.rows.group == 0 && matrix.rows.step == matrix.columns.count
           && matrix.columns.step == 1 && matrix.columns.group == 0;
}

/// Calls `visit(address, count)` in the order of the elements.
template <typename Visit>
void forEachRun(const Matrix &matrix, Visit visit)
{
    if (isDense(matrix))
        return visit(matrix.operand.address, elementCount(matrix));
    forEachCommonRun(matrix, matrix,
                     [&](MatrixIndex index, std::uint64_t count) { visit(addressIn(matrix, index), count); });
}

} // namespace

Matrix partOf(const Matrix &matrix, std::uint64_t row, std::uint64_t column, std::uint64_t rows,
              std::uint64_t columns)
{
    Matrix part = matrix;
    part.operand.address = addressIn(matrix, {0, row, column});
    part.rows.count = rows;
    part.columns.count = columns;
    return part;
}

Matrix elementsAt(Operand operand, const std::uint8_t *address, std::uint64_t count)
{
    operand.address = const_cast<std::uint8_t *>(address);
    return rowMajor(operand, 1, count, count);
}

void forEachStretch(const Matrix &matrix, const std::function<void(const std::uint8_t *, std::uint64_t)> &visit)
{
    const std::uint64_t size = elementBytes(matrix.operand.type);
    for (const EvenPart &rows : evenParts(matrix.rows)) {
        for (const EvenPart &columns : evenParts(matrix.columns)) {
            std::array dimensions = {rows.groups, rows.entries, columns.groups, columns.entries,
                                     Dimension{matrix.batches.count, matrix.batches.step}};
            if (std::ranges::count(dimensions, 0U, &Dimension::count) > 0)
                continue;
            std::ranges::sort(dimensions, {}, &Dimension::step);
            std::uint64_t length = 1;
            std::span<const Dimension> outer = dimensions;
            for (; !outer.empty() && (outer.front().step <= length || outer.front().count == 1);
                 outer = outer.subspan(1))
                length += (outer.front().count - 1) * outer.front().step;
            auto visitAt = [&](std::uint64_t offset) {
                visit(matrix.operand.address + static_cast<std::int64_t>(offset * size), length * size);
            };
            walk(outer, rows.offset + columns.offset, visitAt);
        }
    }
}

void loadMatrix(const Matrix &matrix, std::vector<float> &values)
{
    values.resize(elementCount(matrix));
    float *next = values.data();
    forEachRun(matrix, [&](const std::uint8_t *address, std::uint64_t count) {
        loadLanes(address, matrix.operand.type, std::exchange(next, next + count), count);
    });
}

void storeMatrix(const std::vector<float> &values, const Matrix &matrix)
{
    const float *next = values.data();
    forEachRun(matrix, [&](std::uint8_t *address, std::uint64_t count) {
        storeLanes(std::exchange(next, next + count), matrix.operand.type, address, count);
    });
}

} // namespace oplab::sim
