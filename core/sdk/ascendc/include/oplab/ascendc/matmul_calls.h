// What a Matmul object tells the runtime, which plays the library's own kernel on the cube unit.
#pragma once

#include "../../kernel_tiling/kernel_tiling.h"
#include "operation_calls.h"

#pragma GCC visibility push(default)

namespace oplab::sim {

struct MatmulOperand
{
    Operand operand;
    bool isNz = false;
    bool isTransposed = false;
    /// Its rows are padded to whole blocks.
    bool isAligned = false;
};

struct MatmulState
{
    AscendC::tiling::TCubeTiling tiling;
    MatmulOperand a;
    MatmulOperand b;
    Operand bias;
    /// The pitch of C in global memory, if that is not N.
    std::int32_t orgKc = 0;
    /// The part of the product that this core works out.
    std::int32_t m = 0;
    std::int32_t n = 0;
    std::int32_t k = 0;
    /// How many base tiles Iterate has begun since the operands were set.
    std::int32_t tilesBegun = 0;
    /// How many of them GetTensorC has taken, when the whole product was asked for at once.
    std::int32_t tilesTaken = 0;
    bool isAheadOfTaking = false;
    float scale = 1;
};

struct MatmulResult
{
    MatmulOperand c;
    Atomic atomic = Atomic::None;
    /// Tiles are written one after the other, and not to their places.
    bool isSequential = false;
};

bool iterateMatmul(MatmulState &state, bool addsToLast, bool waits);
void takeMatmulTile(MatmulState &state, const MatmulResult &result);
void iterateWholeMatmul(MatmulState &state, const MatmulResult &result, bool waits);
/// Until the cube core has done all that a vector core asked of it.
void waitForMatmul(MatmulState &state);

} // namespace oplab::sim

#pragma GCC visibility pop
