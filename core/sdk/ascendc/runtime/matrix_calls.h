// Matrix copies and products, for the kernel and for the Matmul library.
#pragma once

#include "machine.h"

namespace oplab::sim {

struct CopyOptions
{
    Conversion conversion;
    Atomic atomic = Atomic::None;
    /// The Matmul library packs its tiles tightly.
    std::uint32_t alignment = 1;
};

void issueMatrixCopy(Machine &machine, const Matrix &destination, const Matrix &source,
                     const CopyOptions &options = {});
void issueProduct(Machine &machine, const Matrix &product, const Matrix &left, const Matrix &right,
                  const Matrix &addend);

inline std::uint64_t repeatsFor(const Matrix &matrix)
{
    return divideUp(elementCount(matrix) * elementBytes(matrix.operand.type), repeatBytes);
}

} // namespace oplab::sim
