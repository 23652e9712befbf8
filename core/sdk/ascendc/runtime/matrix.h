// Walking, reading and writing a Matrix in any layout.
#pragma once

#include "elements.h"

#include <oplab/ascendc/operation_calls.h>

#include <functional>
#include <vector>

namespace oplab::sim {

struct MatrixIndex
{
    std::uint64_t batch = 0;
    std::uint64_t row = 0;
    std::uint64_t column = 0;
};

inline std::uint8_t *addressIn(const Matrix &matrix, MatrixIndex index)
{
    const std::uint64_t offset = matrix.batches.offsetOf(index.batch) + matrix.rows.offsetOf(index.row)
                                 + matrix.columns.offsetOf(index.column);
    return matrix.operand.address + static_cast<std::int64_t>(offset * elementBytes(matrix.operand.type));
}

inline std::uint64_t elementCount(const Matrix &matrix)
{
    return matrix.batches.count * matrix.rows.count * matrix.columns.count;
}

/// How many entries from `index` on lie side by side.
inline std::uint64_t contiguousFrom(const Axis &axis, std::uint64_t index)
{
    if (axis.step != 1)
        return 1;
    return axis.group == 0 ? axis.count - index : std::min(axis.count - index, axis.group - index % axis.group);
}

/// More than one row or column must start at the start of a group.
Matrix partOf(const Matrix &matrix, std::uint64_t row, std::uint64_t column, std::uint64_t rows,
              std::uint64_t columns);

/// `count` elements side by side, at another address in the operand's buffer.
Matrix elementsAt(Operand operand, const std::uint8_t *address, std::uint64_t count = 1);

/// The bytes that the matrix covers, in as few pieces as may be, and in no particular order.
void forEachStretch(const Matrix &matrix, const std::function<void(const std::uint8_t *, std::uint64_t)> &visit);

/// Calls `visit(index, count)` for each part of a row of `first` that is contiguous in both matrices.
template <typename Visit>
void forEachCommonRun(const Matrix &first, const Matrix &second, Visit visit)
{
    for (std::uint64_t batch = 0; batch < first.batches.count; ++batch) {
        for (std::uint64_t row = 0; row < first.rows.count; ++row) {
            for (std::uint64_t column = 0; column < first.columns.count;) {
                const std::uint64_t count =
                    std::min(contiguousFrom(first.columns, column), contiguousFrom(second.columns, column));
                visit(MatrixIndex{batch, row, column}, count);
                column += count;
            }
        }
    }
}

/// Row after row. Integers are rounded to floats.
void loadMatrix(const Matrix &matrix, std::vector<float> &values);
void storeMatrix(const std::vector<float> &values, const Matrix &matrix);

} // namespace oplab::sim
