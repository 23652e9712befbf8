// An instruction of any other shape than lane by lane or row by row. It says what it touches and where its results
// come from, so that no consumer needs to know what it computes.
#pragma once

#include "matrix.h"

namespace oplab::sim {

struct Use
{
    /// Scratch memory is left holding nothing of use.
    enum Role : std::uint8_t { Reads, Writes, Scratch };

    Role role = Reads;
    Matrix matrix;
    /// What the operand's address must be a multiple of, on chip.
    std::uint32_t alignment = blockBytes;
    /// Where the matrix starts, if not at the operand's address.
    std::uint8_t *start = nullptr;
};

/// Part of where results come from. Several flows may lead to one element.
struct Flow
{
    enum Kind : std::uint8_t {
        EachToEach, ///< Element by element, for as many columns as the source has.
        AllToAll,
    };

    Kind kind = EachToEach;
    Matrix to;
    Matrix from;
};

using FlowVisitor = std::function<void(const Flow &)>;

struct Operation
{
    /// Of its sources.
    Element type = Element::Other;
    /// Repeats on the vector unit, or fractals of 16 by 16 by 32 bytes on the cube unit.
    std::uint64_t cost = 1;
    /// Scratch comes before writes.
    std::vector<Use> uses;
    std::function<void()> execute;
    /// May be called long after the instruction, so it reads no device memory.
    std::function<void(const FlowVisitor &)> listFlows = [](const FlowVisitor &) {};
    Atomic atomic = Atomic::None;

    /// A piece of an operand. Pieces that follow on from each other become one use.
    void addUse(Use::Role role, Operand operand, std::uint8_t *start, std::uint64_t count,
                std::uint32_t alignment = blockBytes)
    {
        Use *last = uses.empty() ? nullptr : &uses.back();
        if (last != nullptr && last->role == role && last->start != nullptr
            && last->matrix.operand.address == operand.address
            && last->start + last->matrix.columns.count * elementBytes(operand.type) == start)
            last->matrix.columns.count += count;
        else
            uses.push_back({role, rowMajor(operand, 1, count, 0), alignment, start});
    }
};

} // namespace oplab::sim
