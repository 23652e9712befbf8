// What the source that tbe.tik generates is written in.
#pragma once

#include "ascendc/operation_calls.h"
#include "ascendc/scalar_types.h"
#include "tik/runtime_calls.h"

// A program is one function of thousands of statements. Optimising it, or inlining more than the calls whose line
// must be known, takes the compiler twenty times as long.
#define OPLAB_TIK_KERNEL __attribute__((optimize("O0"), no_sanitize("thread")))
#define OPLAB_TIK_HELPER inline __attribute__((noinline, no_sanitize("thread")))

#define OPLAB_TIK_PREPARE \
    extern "C" __attribute__((visibility("default"), externally_visible)) void oplabPrepareTik( \
        void *const *arguments)

namespace oplab::tik {

using namespace sim;

OPLAB_TIK_HELPER LocalBuffer inGlobal(std::uint8_t *address)
{
    return {address, 0, globalBuffer};
}

template <typename T>
OPLAB_TIK_HELPER Operand at(LocalBuffer tensor, std::int64_t byte, std::uint16_t blockStride = 1,
                            std::uint16_t repeatStride = 8)
{
    return {tensor.address + byte, tensor.index, elementOf<T>(), blockStride, repeatStride};
}

OPLAB_TIK_HELPER std::uint64_t addressOf(Operand operand)
{
    return reinterpret_cast<std::uint64_t>(operand.address);
}

template <typename T>
OPLAB_API T load(Operand source)
{
    return fromBits<T>(loadScalar(source, sizeof(T)));
}

template <typename T>
OPLAB_API void store(Operand destination, T value)
{
    storeScalar(destination, sizeof(T), toBits(value));
}

/// What a scalar holds until it is set: as in fresh memory, a NaN in every floating-point type.
template <typename T>
OPLAB_TIK_HELPER T unset()
{
    return fromBits<T>(0x7FF5'7FF5'7FF5'7FF5);
}

OPLAB_TIK_HELPER std::int64_t within(std::int64_t value, std::int64_t lowest, std::int64_t highest,
                                     const char *name)
{
    if (value < lowest || value > highest)
        refuseValue(name, value, lowest, highest);
    return value;
}

template <typename T>
OPLAB_TIK_HELPER T floorModulo(T left, T right)
{
    const T rest = left % right;
    return rest != 0 && (rest < 0) != (right < 0) ? rest + right : rest;
}

template <typename T>
OPLAB_TIK_HELPER T floorDivide(T left, T right)
{
    return left / right - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
}

template <typename To, typename From>
OPLAB_TIK_HELPER To convert(From value, CastMode mode)
{
    return fromBits<To>(castScalar(toBits(value), elementOf<From>(), elementOf<To>(), mode));
}

OPLAB_TIK_HELPER Lanes leading(std::uint64_t lanes, std::uint8_t repeats)
{
    return {Lanes::Form::Leading, repeats, lanes};
}

OPLAB_TIK_HELPER Lanes chosen(std::uint64_t high, std::uint64_t low, std::uint8_t repeats)
{
    return {Lanes::Form::Bits, repeats, low, high};
}

OPLAB_TIK_HELPER Rows rowsOf(std::uint32_t count, std::uint64_t bytes, std::uint64_t sourceGap,
                             std::uint64_t destinationGap)
{
    return {count, bytes, sourceGap, destinationGap};
}

OPLAB_API Operand comparisonBits()
{
    return at<std::uint16_t>(registerOf(Register::Comparison), 0);
}

/// The 128 bits of a comparison, to or from the register.
OPLAB_API void moveBits(Opcode opcode, Operand destination, Operand source)
{
    destination.type = source.type = Element::UInt8;
    copyMatrix(opcode, rowMajor(destination, 1, 16, 0), rowMajor(source, 1, 16, 0));
}

/// Strides count whole matrices of 16 by 16.
OPLAB_API void transposeSquares(Operand destination, Operand source, std::uint64_t repeats,
                                std::uint64_t destinationStride, std::uint64_t sourceStride)
{
    constexpr std::uint64_t side = 16;
    copyMatrix(Opcode::Transpose,
               rowMajor(destination, side, side, side, {repeats, destinationStride * side * side}),
               transposed(rowMajor(source, side, side, side, {repeats, sourceStride * side * side})));
}

OPLAB_API void transposeMatrix(Operand destination, Operand source, std::uint64_t rows, std::uint64_t columns)
{
    copyMatrix(Opcode::Transpose, rowMajor(destination, columns, rows, rows),
               transposed(rowMajor(source, rows, columns, columns)));
}

struct UnorderedPipes
{
    OPLAB_API UnorderedPipes() { setOrdersPipes(false); }
    OPLAB_API ~UnorderedPipes() { setOrdersPipes(true); }
};

OPLAB_API void meetAllBlocks()
{
    flushScalarCache(nullptr);
    syncCores(true, 0);
}

} // namespace oplab::tik
