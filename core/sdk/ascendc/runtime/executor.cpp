#include "executor.h"

#include "device_memory.h"
#include "lane_conversion.h"

#include <cmath>
#include <cstring>

namespace oplab::sim {
namespace {

/// One run's values, widened. `left` also receives the result.
template <typename Wide>
struct Registers
{
    std::array<Wide, repeatBytes> left;
    std::array<Wide, repeatBytes> right;
    std::size_t count = 0;

    template <typename Compute>
    void apply(Compute compute)
    {
        for (std::size_t lane = 0; lane < count; ++lane)
            left[lane] = compute(left[lane], right[lane]);
    }
};

// Unlike fmax and fmin, the vector unit's maximum and minimum pass a NaN on. They put -0 below +0.
float maximum(float a, float b)
{
    return a > b || std::isnan(a) || (a == b && std::signbit(b)) ? a : b;
}
float minimum(float a, float b)
{
    return a < b || std::isnan(a) || (a == b && std::signbit(a)) ? a : b;
}

void compute(Opcode opcode, const VectorWork &, Registers<float> &lanes)
{
    switch (opcode) {
    case Opcode::Add:
    case Opcode::Adds: return lanes.apply([](float a, float b) { return a + b; });
    case Opcode::Sub: return lanes.apply([](float a, float b) { return a - b; });
    case Opcode::Mul:
    case Opcode::Muls:
    case Opcode::Axpy: return lanes.apply([](float a, float b) { return a * b; });
    case Opcode::Div: return lanes.apply([](float a, float b) { return a / b; });
    case Opcode::Max:
    case Opcode::Maxs:
    case Opcode::Relu: return lanes.apply([](float a, float b) { return maximum(a, b); });
    case Opcode::Min:
    case Opcode::Mins: return lanes.apply([](float a, float b) { return minimum(a, b); });
    case Opcode::LeakyRelu: return lanes.apply([](float a, float slope) { return a < 0 ? a * slope : a; });
    case Opcode::Abs: return lanes.apply([](float a, float) { return std::abs(a); });
    case Opcode::Exp: return lanes.apply([](float a, float) { return std::exp(a); });
    case Opcode::Ln: return lanes.apply([](float a, float) { return std::log(a); });
    case Opcode::Sqrt: return lanes.apply([](float a, float) { return std::sqrt(a); });
    case Opcode::Rsqrt: return lanes.apply([](float a, float) { return 1 / std::sqrt(a); });
    case Opcode::Reciprocal: return lanes.apply([](float a, float) { return 1 / a; });
    default: return;
    }
}

// The operands have at most 32 bits, so nothing overflows before the store wraps the result.
void compute(Opcode opcode, const VectorWork &work, Registers<std::int64_t> &lanes)
{
    using Int = std::int64_t;
    const auto distance = [](Int bits) { return std::clamp<Int>(bits, 0, 32); };
    switch (opcode) {
    case Opcode::Add:
    case Opcode::Adds: return lanes.apply([](Int a, Int b) { return a + b; });
    case Opcode::Sub: return lanes.apply([](Int a, Int b) { return a - b; });
    case Opcode::Mul:
    case Opcode::Muls: return lanes.apply([](Int a, Int b) { return a * b; });
    case Opcode::Max:
    case Opcode::Maxs:
    case Opcode::Relu: return lanes.apply([](Int a, Int b) { return std::max(a, b); });
    case Opcode::Min:
    case Opcode::Mins: return lanes.apply([](Int a, Int b) { return std::min(a, b); });
    case Opcode::Abs: return lanes.apply([](Int a, Int) { return std::abs(a); });
    case Opcode::And: return lanes.apply([](Int a, Int b) { return a & b; });
    case Opcode::Or: return lanes.apply([](Int a, Int b) { return a | b; });
    case Opcode::Not: return lanes.apply([](Int a, Int) { return ~a; });
    case Opcode::ShiftLeft: return lanes.apply([&](Int a, Int bits) { return a << distance(bits); });
    case Opcode::ShiftRight: {
        const bool rounds =
            work.mode != 0 && (work.source0.type == Element::Int16 || work.source0.type == Element::Int32);
        return lanes.apply(
            [&](Int a, Int bits) { return (a + (rounds ? (Int{1} << distance(bits)) / 2 : 0)) >> distance(bits); });
    }
    default: return;
    }
}

template <typename Wide>
bool holds(CompareMode mode, Wide a, Wide b)
{
    switch (mode) {
    case CompareMode::Less: return a < b;
    case CompareMode::Greater: return a > b;
    case CompareMode::Equal: return a == b;
    case CompareMode::LessEqual: return a <= b;
    case CompareMode::GreaterEqual: return a >= b;
    // Unlike IEEE 754, the vector unit answers no to this as well when either side is a NaN.
    default: return a < b || a > b;
    }
}

template <typename Wide>
void storeComparison(const VectorWork &work, LaneRun run, const Registers<Wide> &lanes)
{
    for (std::size_t lane = 0, bit = work.bitOf(run); lane < run.length; ++lane, ++bit) {
        std::uint8_t &byte = work.destination.address[bit / 8];
        const unsigned result =
            holds(static_cast<CompareMode>(work.mode), lanes.left[lane], lanes.right[lane]) ? 1 : 0;
        byte = static_cast<std::uint8_t>((byte & ~(1U << bit % 8)) | result << bit % 8);
    }
}

template <typename Wide>
void executeArithmetic(Opcode opcode, const VectorWork &work)
{
    Registers<Wide> lanes;
    Wide scalar{};
    loadLanes(reinterpret_cast<const std::uint8_t *>(&work.scalarBits), work.source0.type, &scalar, 1);
    if (work.source1.buffer == noOperand)
        std::fill_n(lanes.right.begin(), work.lanesPerRepeat, scalar);

    work.forEachRun([&](LaneRun run) {
        lanes.count = run.length;
        loadLanes(VectorWork::addressOf(work.source0, run), work.source0.type, lanes.left.data(), run.length);
        if (work.source1.buffer != noOperand)
            loadLanes(VectorWork::addressOf(work.source1, run), work.source1.type, lanes.right.data(), run.length);
        if (opcode == Opcode::Compare || opcode == Opcode::CompareScalar)
            return storeComparison(work, run, lanes);

        compute(opcode, work, lanes);
        std::uint8_t *destination = VectorWork::addressOf(work.destination, run);
        if (opcode == Opcode::Axpy) {
            std::array<Wide, repeatBytes> addend;
            loadLanes(destination, work.destination.type, addend.data(), run.length);
            for (std::size_t lane = 0; lane < run.length; ++lane)
                lanes.left[lane] += addend[lane];
        }
        storeLanes(lanes.left.data(), work.destination.type, destination, run.length);
    });
}

void fillElements(std::uint8_t *destination, std::uint64_t bytes, std::uint64_t bits, std::uint32_t elementBytes)
{
    for (std::uint64_t byte = 0; byte < bytes; ++byte)
        destination[byte] = static_cast<std::uint8_t>(bits >> 8 * (byte & (elementBytes - 1)));
}

void executeSelect(const VectorWork &work, LaneRun run)
{
    const std::uint32_t size = elementBytes(work.destination.type);
    std::uint8_t *destination = VectorWork::addressOf(work.destination, run);
    const std::uint8_t *whenSet = VectorWork::addressOf(work.source0, run);
    const std::uint8_t *whenClear =
        work.source1.buffer != noOperand ? VectorWork::addressOf(work.source1, run) : nullptr;
    for (std::size_t lane = 0, bit = work.selectorBitOf(run); lane < run.length; ++lane, ++bit) {
        const void *other =
            whenClear != nullptr ? whenClear + lane * size : static_cast<const void *>(&work.scalarBits);
        const bool set = (work.selector.address[bit / 8] >> bit % 8 & 1) != 0;
        std::memmove(destination + lane * size, set ? whenSet + lane * size : other, size);
    }
}

void executeVector(Opcode opcode, const VectorWork &work)
{
    const Operand &destination = work.destination;
    if (opcode == Opcode::Duplicate) {
        const std::uint32_t size = elementBytes(destination.type);
        std::array<std::uint8_t, repeatBytes> pattern;
        fillElements(pattern.data(), pattern.size(), work.scalarBits, size);
        work.forEachRun([&](LaneRun run) {
            std::memcpy(VectorWork::addressOf(destination, run), pattern.data(), std::size_t{run.length} * size);
        });
    } else if (opcode == Opcode::Cast) {
        work.forEachRun([&](LaneRun run) {
            castLanes(VectorWork::addressOf(work.source0, run), work.source0.type,
                      VectorWork::addressOf(destination, run), destination.type, static_cast<CastMode>(work.mode),
                      run.length);
        });
    } else if (opcode == Opcode::Select) {
        work.forEachRun([&](LaneRun run) { executeSelect(work, run); });
    } else if (isFloating(work.source0.type)) {
        executeArithmetic<float>(opcode, work);
    } else {
        executeArithmetic<std::int64_t>(opcode, work);
    }
}

void fillPadding(const CopyWork &work, std::uint8_t *begin, std::uint64_t bytes, const std::uint8_t *row)
{
    const Padding &padding = work.padding;
    const std::uint32_t size = elementBytes(work.destination.type);
    if (padding.leftElements == 0 && padding.rightElements == 0) {
        std::uint64_t firstElement = 0;
        std::memcpy(&firstElement, row, std::min<std::uint64_t>(size, work.sourceRowBytes));
        fillElements(begin, bytes, firstElement, size);
    } else if (padding.fill) {
        fillElements(begin, bytes, padding.valueBits, size);
    } else {
        poison(begin, bytes);
    }
}

void executeCopy(const CopyWork &work)
{
    const std::uint64_t leftBytes = std::uint64_t{work.padding.leftElements} * elementBytes(work.destination.type);
    for (std::uint64_t row = 0; row < work.rows && work.destinationRowBytes > 0; ++row) {
        const std::uint8_t *source = work.source.address + row * work.sourcePitch;
        std::uint8_t *destination = work.destination.address + row * work.destinationPitch;
        std::memmove(destination + leftBytes, source, work.sourceRowBytes);
        if (work.destinationRowBytes > work.sourceRowBytes) {
            const std::uint64_t dataEnd = leftBytes + work.sourceRowBytes;
            fillPadding(work, destination, leftBytes, source);
            fillPadding(work, destination + dataEnd, work.destinationRowBytes - dataEnd, source);
        }
    }
}

} // namespace

void Executor::consume(const Instruction &instruction)
{
    if (const auto *vector = std::get_if<VectorWork>(&instruction.work))
        executeVector(instruction.opcode, *vector);
    else if (const auto *copy = std::get_if<CopyWork>(&instruction.work))
        executeCopy(*copy);
}

} // namespace oplab::sim
