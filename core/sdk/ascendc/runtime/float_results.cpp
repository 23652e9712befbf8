#include "float_results.h"

#include <cstring>
#include <limits>

namespace oplab::sim {

namespace {

/// Signed, since processors compare vectors of those.
template <typename Bits>
inline __attribute__((always_inline)) Magnitudes scan(const FloatRun &run)
{
    constexpr Bits withoutSign = std::numeric_limits<Bits>::max();
    const auto infinity = static_cast<Bits>(FloatFormat::of(run.type).infinityBits());
    const auto *numbers = reinterpret_cast<const Bits *>(run.address);
    Bits smallest = withoutSign;
    Bits largest = 0;
    for (std::uint64_t index = 0; index < run.count; ++index) {
        const auto magnitude = static_cast<Bits>(numbers[index] & withoutSign);
        smallest = std::min(smallest, magnitude);
        largest = std::max(largest, magnitude);
    }
    Bits largestFinite = largest < infinity ? largest : Bits{0};
    for (std::uint64_t index = 0, count = largest < infinity ? 0 : run.count; index < count; ++index) {
        const auto magnitude = static_cast<Bits>(numbers[index] & withoutSign);
        largestFinite =
            std::max(largestFinite, static_cast<Bits>(magnitude & -static_cast<Bits>(magnitude < infinity)));
    }
    return {static_cast<std::uint32_t>(smallest), static_cast<std::uint32_t>(largest),
            static_cast<std::uint32_t>(largestFinite)};
}

template <typename Bits>
void saturate(const FloatRun &run)
{
    const std::uint32_t infinity = FloatFormat::of(run.type).infinityBits();
    auto *numbers = reinterpret_cast<Bits *>(run.address);
    for (std::uint64_t index = 0; index < run.count; ++index) {
        if (const std::uint32_t magnitude = run.magnitudeBits(index); magnitude >= infinity)
            numbers[index] = magnitude == infinity ? numbers[index] - 1 : 0;
    }
}

#if defined(__x86_64__)
__attribute__((target_clones("avx2", "default")))
#endif
Magnitudes
scanEitherWidth(const FloatRun &run)
{
    return run.type == Element::Float ? scan<std::int32_t>(run) : scan<std::int16_t>(run);
}

} // namespace

Magnitudes magnitudesOf(const FloatRun &run)
{
    return scanEitherWidth(run);
}

float numberWithBits(std::uint32_t bits, Element type)
{
    float number = 0;
    loadLanes(reinterpret_cast<const std::uint8_t *>(&bits), type, &number, 1);
    return number;
}

bool roundsResults(const Instruction &instruction)
{
    using enum Opcode;
    const Opcode opcode = instruction.opcode;
    if (instruction.isAtomic())
        return true;
    if (instruction.as<VectorWork>() != nullptr)
        return !compares(opcode) && opcode != Duplicate && opcode != Copy && opcode != Select && opcode != And
               && opcode != Or && opcode != Not;
    const Operation *operation = instruction.operation();
    if (operation == nullptr)
        return false;
    if (opcode == Fixpipe || opcode == DataCopy)
        return operation->uses.front().matrix.operand.type != operation->uses.back().matrix.operand.type;
    return opcode == PairReduceSum || opcode == BlockReduceSum || opcode == WholeReduceSum || opcode == ReduceSum
           || opcode == Mmad || (opcode >= Sum && opcode <= AscendDequant);
}

Saturation saturationNamed(const std::string &name)
{
    return name == "all" ? Saturation::All : name == "16-bit" ? Saturation::SixteenBits : Saturation::None;
}

void Saturator::consume(const Instruction &instruction)
{
    if (!roundsResults(instruction))
        return;
    forEachFloatResult(instruction, [this](const FloatRun &run) {
        if (saturates(m_saturation, run.type)
            && magnitudesOf(run).largest >= FloatFormat::of(run.type).infinityBits())
            run.type == Element::Float ? saturate<std::uint32_t>(run) : saturate<std::uint16_t>(run);
    });
}

} // namespace oplab::sim
