// The floating-point numbers that an instruction writes, and what saturation mode makes of them.
#pragma once

#include "instruction.h"
#include "lane_conversion.h"

#include <string>

namespace oplab::sim {

struct FloatFormat
{
    std::uint32_t fractionBits = 0;
    std::int32_t bias = 0;

    static FloatFormat of(Element type)
    {
        return type == Element::Half ? FloatFormat{10, 15} : FloatFormat{type == Element::Float ? 23U : 7U, 127};
    }

    /// Without its sign, a number's bits sort as its magnitude does. The largest finite one has one less than this.
    std::uint32_t infinityBits() const { return static_cast<std::uint32_t>(2 * bias + 1) << fractionBits; }
};

/// Numbers side by side.
struct FloatRun
{
    Element type = Element::Float;
    std::uint8_t *address = nullptr;
    std::uint64_t count = 0;

    std::uint64_t bytes() const { return count * elementBytes(type); }
    std::uint8_t *addressOf(std::uint64_t index) const { return address + index * elementBytes(type); }

    std::uint32_t magnitudeBits(std::uint64_t index) const
    {
        return type == Element::Float ? reinterpret_cast<const std::uint32_t *>(address)[index] & 0x7FFF'FFFF
                                      : reinterpret_cast<const std::uint16_t *>(address)[index] & 0x7FFFU;
    }
};

/// As bits without their sign.
struct Magnitudes
{
    std::uint32_t smallest = 0;
    std::uint32_t largest = 0;
    std::uint32_t largestFinite = 0;
};

Magnitudes magnitudesOf(const FloatRun &run);
float numberWithBits(std::uint32_t bits, Element type);

/// Whether its results are rounded to their type, and so can leave its range.
bool roundsResults(const Instruction &instruction);

/// Calls `visit(FloatRun)` for what the instruction writes, if that is of a floating-point type.
template <typename Visit>
void forEachFloatResult(const Instruction &instruction, Visit visit)
{
    const auto *copy = instruction.as<CopyWork>();
    instruction.forEachAccess([&](const Access &access) {
        const Element type = copy != nullptr && instruction.isAtomic() ? copy->atomic.type : access.operand.type;
        if (access.writes && !access.isScratch && isFloating(type) && type != Element::Double)
            visit(FloatRun{type, const_cast<std::uint8_t *>(access.address), access.bytes / elementBytes(type)});
    });
}

/// Which types saturate.
enum class Saturation : std::uint8_t { None, SixteenBits, All };

Saturation saturationNamed(const std::string &name);

inline bool saturates(Saturation saturation, Element type)
{
    return saturation == Saturation::All || (saturation == Saturation::SixteenBits && type != Element::Float);
}

/// Comes after the executor, and turns each infinity into the largest number of its sign and each NaN into 0.
class Saturator : public InstructionConsumer
{
public:
    explicit Saturator(Saturation saturation) : m_saturation(saturation) {}
    void consume(const Instruction &instruction) override;

private:
    Saturation m_saturation;
};

} // namespace oplab::sim
