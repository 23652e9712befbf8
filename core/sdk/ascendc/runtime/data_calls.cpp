// The kernel's calls that touch data. Each becomes one instruction.
#include "machine.h"
#include "type_support.h"

#include <cstring>

namespace oplab::sim {
namespace {

bool compares(Opcode opcode)
{
    return opcode == Opcode::Compare || opcode == Opcode::CompareScalar;
}

bool worksOnWholeRepeats(Opcode opcode)
{
    return compares(opcode) && !Machine::running().settings().compareTakesMask;
}

/// Turns the forms that depend on the core's state, or on the element size, into one bit per lane.
void resolveMask(VectorWork &work, Opcode opcode, Core &core)
{
    constexpr std::uint64_t all = ~std::uint64_t{0};
    Lanes &lanes = work.lanes;
    if (lanes.form == Lanes::Form::Leading) {
        const std::uint64_t leading = lanes.low;
        if (leading > work.lanesPerRepeat && !compares(opcode))
            reportWarning(
                "unsupported-api",
                Message("%1 has a mask of %2, and a repeat has %3 lanes of this type. The simulator used them all.",
                        opcodeName(opcode), leading, work.lanesPerRepeat));
        const auto lowBits = [](std::uint64_t count) {
            return count >= 64 ? all : (std::uint64_t{1} << count) - 1;
        };
        core.vectorMask = {lowBits(leading), lowBits(leading > 64 ? leading - 64 : 0)};
    } else if (lanes.form == Lanes::Form::Bits) {
        core.vectorMask = {lanes.low, lanes.high};
    }
    const std::array<std::uint64_t, 2> mask = worksOnWholeRepeats(opcode) ? std::array{all, all} : core.vectorMask;
    lanes = {Lanes::Form::Bits, lanes.repeats, mask[0], mask[1]};
}

void resolveCount(VectorWork &work, Opcode opcode, Core &core)
{
    for (Operand *operand : {&work.destination, &work.source0, &work.source1})
        operand->repeatStride =
            static_cast<std::uint16_t>(work.lanesPerRepeat * elementBytes(operand->type) / blockBytes);
    if (const std::uint64_t skipped = work.lanes.low % work.lanesPerRepeat;
        worksOnWholeRepeats(opcode) && skipped != 0) {
        reportWarning("misaligned",
                      Message("%1 works on whole 256-byte repeats, so it skips the last %2 of its %3 elements.",
                              opcodeName(opcode), skipped, work.lanes.low));
        work.lanes.low -= skipped;
    }
    core.vectorMask = {~0ULL, ~0ULL};
}

Pipe copyPipe(const CopyWork &work)
{
    if (work.source.buffer == globalBuffer)
        return Pipe::Mte2;
    return work.destination.buffer == globalBuffer ? Pipe::Mte3 : Pipe::Vector;
}

} // namespace

void issueVector(Opcode opcode, std::uint8_t mode, Lanes lanes, Operand destination, Operand source0,
                 Operand source1, Operand selector, std::uint64_t scalarBits)
{
    Machine &machine = Machine::running();
    VectorWork work{mode, lanes, 0, destination, source0, source1, selector, scalarBits};
    // The bitwise instructions only know 16-bit lanes, whatever type the tensors were given.
    if (opcode == Opcode::And || opcode == Opcode::Or || opcode == Opcode::Not)
        work.destination.type = work.source0.type = work.source1.type = Element::UInt16;
    requireSupportedTypes(opcode, work, machine.settings().skipsInvalidCasts);
    work.lanesPerRepeat =
        repeatBytes
        / std::max(elementBytes(work.source0.type), compares(opcode) ? 1 : elementBytes(work.destination.type));
    if (lanes.form == Lanes::Form::Count)
        resolveCount(work, opcode, machine.core());
    else
        resolveMask(work, opcode, machine.core());
    machine.issue(opcode, Pipe::Vector, __builtin_return_address(0), work);
}

void issueCopy(Operand destination, Operand source, Rows rows)
{
    const auto dropped = static_cast<std::uint32_t>(rows.bytes % blockBytes);
    const std::uint64_t bytes = rows.bytes - dropped;
    const CopyWork work{
        destination, source, rows.count, bytes, bytes, bytes + rows.sourceGap, bytes + rows.destinationGap,
        {},          dropped};
    Machine::running().issue(Opcode::DataCopy, copyPipe(work), __builtin_return_address(0), work);
}

void issuePaddedCopy(Operand destination, Operand source, Rows rows, Padding padding)
{
    Machine &machine = Machine::running();
    if (!machine.settings().hasDataCopyPad)
        reportWarning("unsupported-api", Message("%1 has no DataCopyPad. The simulator ran it as on Ascend910B.",
                                                 machine.settings().socName));
    // On chip, each row takes up whole blocks.
    const bool loads = source.buffer == globalBuffer;
    const std::uint64_t paddingBytes =
        (std::uint64_t{padding.leftElements} + padding.rightElements) * elementBytes(destination.type);
    const std::uint64_t onChipBytes = roundUpToBlock(rows.bytes + paddingBytes);
    const std::uint64_t written = loads ? onChipBytes : rows.bytes;
    const CopyWork work{destination,
                        source,
                        rows.bytes > 0 ? rows.count : 0,
                        rows.bytes,
                        written,
                        (loads ? rows.bytes : onChipBytes) + rows.sourceGap,
                        written + rows.destinationGap,
                        padding,
                        0};
    machine.issue(Opcode::DataCopyPad, copyPipe(work), __builtin_return_address(0), work);
}

std::uint64_t loadScalar(Operand source, std::uint32_t bytes)
{
    Machine::running().issue(Opcode::GetValue, Pipe::Scalar, __builtin_return_address(0),
                             ScalarWork{source, bytes, false});
    std::uint64_t bits = 0;
    std::memcpy(&bits, source.address, bytes);
    return bits;
}

void storeScalar(Operand destination, std::uint32_t bytes, std::uint64_t bits)
{
    Machine::running().issue(Opcode::SetValue, Pipe::Scalar, __builtin_return_address(0),
                             ScalarWork{destination, bytes, true});
    std::memcpy(destination.address, &bits, bytes);
}

void loadTilingData(void *destination, const void *source, std::size_t bytes)
{
    const Operand operand{static_cast<std::uint8_t *>(const_cast<void *>(source)), globalBuffer};
    Machine::running().issue(Opcode::GetTilingData, Pipe::Scalar, __builtin_return_address(0),
                             ScalarWork{operand, bytes, false});
    std::memcpy(destination, source, bytes);
}

} // namespace oplab::sim
