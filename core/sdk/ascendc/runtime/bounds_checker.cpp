#include "bounds_checker.h"

#include "machine.h"

namespace oplab::sim {
namespace {

[[noreturn]] void stopOutOfBounds(const Instruction &instruction, const Access &access, std::int64_t offset,
                                  const std::string &buffer, std::uint64_t bufferBytes)
{
    const std::int64_t last = offset + static_cast<std::int64_t>(access.bytes) - 1;
    const char *api = opcodeName(instruction.opcode);
    stopWithError("out-of-bounds", access.writes
                                       ? Message("%1 on core %2 writes bytes %3 to %4 of %5, which has %6 bytes.",
                                                 api, instruction.core, offset, last, buffer, bufferBytes)
                                       : Message("%1 on core %2 reads bytes %3 to %4 of %5, which has %6 bytes.",
                                                 api, instruction.core, offset, last, buffer, bufferBytes));
}

bool fits(std::int64_t offset, std::uint64_t bytes, std::uint64_t bufferBytes)
{
    return offset >= 0 && bytes <= bufferBytes && static_cast<std::uint64_t>(offset) <= bufferBytes - bytes;
}

} // namespace

void BoundsChecker::consume(const Instruction &instruction)
{
    instruction.forEachAccess([&](const Access &access) {
        if (access.bytes == 0)
            return;
        if (access.operand.buffer == globalBuffer)
            checkGlobal(instruction, access);
        else
            checkLocal(instruction, access);
    });
}

void BoundsChecker::checkGlobal(const Instruction &instruction, const Access &access) const
{
    const GlobalRegion *region = m_machine.memory().regionNear(access.address);
    if (region == nullptr)
        stopWithError("out-of-bounds", Message("%1 on core %2 uses an address that is in no tensor. Was "
                                               "SetGlobalBuffer called, and is the input present?",
                                               opcodeName(instruction.opcode), instruction.core));
    const std::int64_t offset = access.address - region->begin;
    if (!fits(offset, access.bytes, roundUpToBlock(region->bytes)))
        stopOutOfBounds(instruction, access, offset, region->name, region->bytes);
}

void BoundsChecker::checkLocal(const Instruction &instruction, const Access &access) const
{
    const Core &core = m_machine.core();
    const char *api = opcodeName(instruction.opcode);
    if (access.operand.buffer < 0 || static_cast<std::size_t>(access.operand.buffer) >= core.buffers().size())
        stopWithError("out-of-bounds",
                      Message("%1 on core %2 uses on-chip memory that did not come from AllocTensor, DeQue or Get.",
                              api, instruction.core));

    const Core::Buffer &buffer = core.buffers()[access.operand.buffer];
    const std::int64_t offset = access.address - buffer.begin;
    if (!fits(offset, access.bytes, buffer.bytes))
        stopOutOfBounds(instruction, access, offset,
                        "UB buffer " + std::to_string(access.operand.buffer) + " (InitBuffer #"
                            + std::to_string(buffer.queue) + ")",
                        buffer.bytes);
    if (const std::uint64_t end = buffer.offset + offset + access.bytes; end > core.memory().capacity())
        stopWithError("buffer-exhausted", Message("%1 on core %2 reaches byte %3 of a unified buffer of %4 bytes: "
                                                  "InitBuffer asked for more than there is.",
                                                  api, instruction.core, end - 1, core.memory().capacity()));
    if (const std::int64_t start = access.operand.address - buffer.begin;
        instruction.pipe != Pipe::Scalar && start % blockBytes != 0)
        stopWithError("misaligned", Message("%1 on core %2 has an operand at byte %3 of its buffer. On-chip "
                                            "operands must start on a 32-byte boundary.",
                                            api, instruction.core, start));
}

} // namespace oplab::sim
