#include "write_tracker.h"

#include "common/events.h"
#include "device_memory.h"

#include <fstream>

namespace oplab::sim {
namespace {

constexpr std::uint64_t allBits = ~std::uint64_t{0};
constexpr std::size_t droppedTailLimit = 4096;

void setBits(std::vector<std::uint64_t> &words, std::uint64_t first, std::uint64_t count)
{
    for (const std::uint64_t end = first + count; first < end;) {
        const std::uint64_t inWord = std::min(64 - first % 64, end - first);
        words[first / 64] |= allBits >> (64 - inWord) << first % 64;
        first += inWord;
    }
}

struct UnwrittenElements
{
    std::vector<std::uint64_t> mask;
    std::uint64_t count = 0;
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

UnwrittenElements findUnwritten(const std::vector<std::uint64_t> &written, std::uint64_t elements,
                                std::uint32_t elementBytes)
{
    UnwrittenElements found;
    const std::uint64_t elementBits = allBits >> (64 - elementBytes);
    const std::uint64_t perWord = 64 / elementBytes;
    for (std::uint64_t word = 0; word < written.size(); ++word) {
        if (written[word] == allBits)
            continue;
        for (std::uint64_t element = word * perWord; element < std::min(elements, (word + 1) * perWord);
             ++element) {
            if ((written[word] >> element * elementBytes % 64 & elementBits) == elementBits)
                continue;
            if (found.count++ == 0) {
                found.first = element;
                found.mask.resize((elements + 63) / 64);
            }
            found.last = element;
            setBits(found.mask, element, 1);
        }
    }
    return found;
}

} // namespace

void WriteTracker::watch(Output output)
{
    const std::uint64_t words = (roundUpToBlock(output.elements * output.elementBytes) + blockBytes + 63) / 64;
    m_outputs.push_back({std::move(output), std::vector<std::uint64_t>(words), {}});
}

void WriteTracker::forget(const std::uint8_t *output)
{
    std::erase_if(m_outputs, [&](const Watched &watched) { return watched.output.begin == output; });
}

void WriteTracker::consume(const Instruction &instruction)
{
    if (instruction.pipe != Pipe::Mte3 && instruction.pipe != Pipe::Fix && instruction.pipe != Pipe::Scalar)
        return;
    instruction.forEachAccess([&](const Access &access) {
        if (Watched *watched = access.writes ? watchedAt(access.address) : nullptr)
            setBits(watched->written, access.address - watched->output.begin, access.bytes);
    });
    const auto *copy = std::get_if<CopyWork>(&instruction.work);
    Watched *watched = copy != nullptr && copy->droppedBytes > 0 ? watchedAt(copy->destination.address) : nullptr;
    if (watched != nullptr && watched->droppedTails.size() < droppedTailLimit) {
        const std::uint64_t offset = copy->destination.address - watched->output.begin + copy->destinationRowBytes;
        watched->droppedTails.push_back(
            {offset, copy->droppedBytes, copy->destinationRowBytes + copy->droppedBytes, instruction.callSite});
    }
}

void WriteTracker::reportUnwritten() const
{
    for (const Watched &watched : m_outputs)
        report(watched);
}

WriteTracker::Watched *WriteTracker::watchedAt(const std::uint8_t *address)
{
    const auto found = std::ranges::find(m_outputs, DeviceMemory::slotOf(address), [](const Watched &watched) {
        return DeviceMemory::slotOf(watched.output.begin);
    });
    return found != m_outputs.end() ? &*found : nullptr;
}

void WriteTracker::report(const Watched &watched)
{
    const Output &output = watched.output;
    const UnwrittenElements unwritten = findUnwritten(watched.written, output.elements, output.elementBytes);
    if (unwritten.count == 0)
        return;
    std::ofstream(output.maskPath, std::ios::binary)
        .write(reinterpret_cast<const char *>(unwritten.mask.data()),
               static_cast<std::streamsize>((output.elements + 7) / 8));

    const std::uint64_t firstByte = unwritten.first * output.elementBytes;
    const auto dropped = std::ranges::find_if(
        watched.droppedTails, [&](const DroppedTail &tail) { return firstByte - tail.offset < tail.bytes; });
    if (dropped == watched.droppedTails.end()) {
        reportError("unwritten-output",
                    Message("Never written: %1 of the %2 elements of %3, from index %4 to %5.", unwritten.count,
                            output.elements, output.name, unwritten.first, unwritten.last),
                    {});
        return;
    }
    reportError("unwritten-output",
                Message("Never written: %1 of the %2 elements of %3, from index %4 to %5. This DataCopy was asked "
                        "for %6 bytes, moves whole 32-byte blocks only, and left out the last %7.",
                        unwritten.count, output.elements, output.name, unwritten.first, unwritten.last,
                        dropped->askedBytes, dropped->bytes),
                {reinterpret_cast<std::uintptr_t>(dropped->callSite)});
}

} // namespace oplab::sim
