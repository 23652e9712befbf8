// The kernel's printf, assert and DumpTensor.
#include "debug_format.h"
#include "machine.h"

#include <oplab/ascendc/toolkit_version.h>

#include <fmt/format.h>

namespace oplab::sim {
namespace {

/// Modelled: the device's record layout is not published.
constexpr std::uint64_t recordHeaderBytes = 16;

/// Within its tensor for global memory, and within the unified buffer on chip.
std::uint64_t deviceOffset(const Machine &machine, const Operand &tensor)
{
    if (tensor.buffer == globalBuffer)
        return tensor.address - machine.memory().regionNear(tensor.address)->begin;
    const BufferTable::Buffer &buffer = machine.core().buffers[tensor.buffer];
    return buffer.offset + (tensor.address - buffer.begin);
}

} // namespace

void print(const char *format, const Argument *arguments, std::size_t count)
{
    Machine &machine = Machine::running();
    const std::string text = formatMessage(format, {arguments, count});
    machine.debugOutput().print(machine.core().index, recordHeaderBytes + text.size(), text);
}

void failAssertion(const char *expression, const char *file, int line, const char *format,
                   const Argument *arguments, std::size_t count)
{
    Machine &machine = Machine::running();
    std::string text =
        fmt::format("[ASSERT][CANN_VERSION : {}][TimeStamp : {}] {}:{}: Assertion `{}' {}", CANN_VERSION_STR,
                    CANN_TIMESTAMP, file, line, expression, formatMessage(format, {arguments, count}));
    text.erase(text.find_last_not_of(" \n") + 1);
    machine.debugOutput().printAssertion(machine.core().index, recordHeaderBytes + text.size(), text);
    stopWithError("assert", Message("%1", text));
}

void dumpTensor(Operand tensor, std::uint32_t label, std::uint32_t count, const std::uint32_t *shape,
                std::uint32_t rank)
{
    Machine &machine = Machine::called(Opcode::DumpTensor);
    const Space space = machine.core().spaceOf(tensor);
    if (!machine.core().has(space))
        return;
    const std::uint64_t bytes = std::uint64_t{count} * elementBytes(tensor.type);
    machine.issue(Pipe::Scalar, ScalarWork{tensor, bytes, false});

    const std::uint64_t offset = bytes > 0 ? deviceOffset(machine, tensor) : 0;
    const std::string head =
        fmt::format("DumpTensor: desc={}, addr={:x}, data_type={}, position={}, dump_size={}\n", label, offset,
                    elementName(tensor.type), spaceName(space), count);
    machine.debugOutput().print(machine.core().index, recordHeaderBytes + roundUpToBlock(bytes),
                                head + formatTensor(tensor.address, tensor.type, count, {shape, rank}));
}

} // namespace oplab::sim
