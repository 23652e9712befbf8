#include "bounds_checker.h"

#include "machine.h"

namespace oplab::sim {

namespace {

bool fits(std::int64_t offset, std::uint64_t bytes, std::uint64_t bufferBytes)
{
    return offset >= 0 && bytes <= bufferBytes && static_cast<std::uint64_t>(offset) <= bufferBytes - bytes;
}

} // namespace

void BoundsChecker::consume(const Instruction &instruction)
{
    instruction.forEachAccess([&](const Access &access) {
        if (access.operand.buffer == globalBuffer)
            checkGlobal(instruction, access);
        else
            checkLocal(instruction, access);
    });
}

void BoundsChecker::reportOutOfBounds(const Instruction &instruction, const Access &access,
                                      const std::uint8_t *begin, std::uint64_t bufferBytes)
{
    const std::int64_t offset = access.address - begin;
    const auto describe = [&] {
        Place place = m_machine.placeOf(begin, access.bytes);
        place.first += offset;
        place.last += offset;
        const char *api = opcodeName(instruction.opcode);
        return Fault{access.writes ? Message("%1 on core %2 writes bytes %3 to %4 of %5, which has %6 bytes.", api,
                                             instruction.core, place.first, place.last, place.name, bufferBytes)
                                   : Message("%1 on core %2 reads bytes %3 to %4 of %5, which has %6 bytes.", api,
                                             instruction.core, place.first, place.last, place.name, bufferBytes),
                     place};
    };
    // Reading a little too far changes nothing else, so the rest of the kernel is still worth checking.
    if (access.writes || instruction.pipe == Pipe::Scalar
        || !fits(offset, access.bytes, bufferBytes + overreadBytes))
        m_machine.findings().stop("out-of-bounds", instruction, describe());
    m_machine.findings().add("out-of-bounds", Gravity::Error, instruction, describe);
    m_machine.memory().allowOverread(begin);
}

void BoundsChecker::checkGlobal(const Instruction &instruction, const Access &access)
{
    const GlobalRegion *region = m_machine.memory().regionNear(access.address);
    if (region == nullptr)
        m_machine.stop("out-of-bounds", Message("%1 on core %2 uses an address that is in no tensor. Was "
                                                "SetGlobalBuffer called, and is the input present?",
                                                opcodeName(instruction.opcode), instruction.core));
    if (!fits(access.address - region->begin, access.bytes, region->paddedBytes()))
        reportOutOfBounds(instruction, access, region->begin, region->bytes);
    if (access.writes && region->role == GlobalRegion::Input)
        m_machine.findings().add("input-written", Gravity::Error, instruction, [&] {
            const Place place = m_machine.placeOf(access.address, access.bytes);
            return Fault{
                Message(
                    "%1 on core %2 writes bytes %3 to %4 of %5, which its caller may still need. If the operator "
                    "updates it in place, name it among the case's outputs too.",
                    opcodeName(instruction.opcode), instruction.core, place.first, place.last, place.name),
                place};
        });
}

void BoundsChecker::checkLocal(const Instruction &instruction, const Access &access)
{
    const BufferTable &buffers = m_machine.core().buffers;
    const auto api = [&] { return opcodeName(instruction.opcode); };
    if (!buffers.has(access.operand.buffer) || buffers[access.operand.buffer].state == BufferTable::Buffer::Unused)
        m_machine.stop(
            "out-of-bounds",
            Message("%1 on core %2 uses on-chip memory that did not come from AllocTensor, DeQue or Get.", api(),
                    instruction.core));

    const BufferTable::Buffer &buffer = buffers[access.operand.buffer];
    const std::int64_t offset = access.address - buffer.begin;
    if (const std::int64_t start = access.operand.address - buffer.begin; (start & (access.alignment - 1)) != 0)
        m_machine.findings().add("misaligned", Gravity::Error, instruction, [&] {
            const Place place = m_machine.placeOf(access.address, access.bytes);
            return Fault{
                Message("%1 on core %2 has an operand at byte %3 of %4. It must start on a %5-byte boundary.",
                        api(), instruction.core, start, place.name, access.alignment),
                place};
        });
    if (!fits(offset, access.bytes, buffer.bytes))
        reportOutOfBounds(instruction, access, buffer.begin, buffer.bytes);
    if (const std::uint64_t end = buffer.offset + std::min(offset + access.bytes, buffer.bytes);
        end > buffer.poolEnd) {
        const Place place = m_machine.placeOf(access.address, access.bytes);
        m_machine.findings().stop(
            "buffer-exhausted", instruction,
            {Message("%1 on core %2 uses %3 up to byte %4 of %5, and its memory ends at %6: InitBuffer asked for "
                     "more than there is.",
                     api(), instruction.core, place.name, end - 1, spaceName(buffer.space), buffer.poolEnd),
             place});
    }
    if (buffer.state == BufferTable::Buffer::Idle)
        m_machine.findings().add("queue-misuse", Gravity::Warning, instruction, [&] {
            const Place place = m_machine.placeOf(access.address, access.bytes);
            return Fault{Message("%1 on core %2 uses %3 after FreeTensor, so the queue does not order it.", api(),
                                 instruction.core, place.name),
                         place};
        });
}

} // namespace oplab::sim
