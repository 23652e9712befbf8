#include "lane_arithmetic.h"

#include <numbers>

namespace oplab::sim {

namespace {

using Int = std::int64_t;

double sigmoid(double value)
{
    return 1 / (1 + std::exp(-value));
}

/// The vendor's library approximates these, and the simulator gives the rounded true value.
void computeLibraryFunction(Opcode opcode, const VectorWork &work, Registers<float> &lanes)
{
    switch (opcode) {
    case Opcode::Sin: return lanes.apply([](double a) { return std::sin(a); });
    case Opcode::Cos: return lanes.apply([](double a) { return std::cos(a); });
    case Opcode::Tan: return lanes.apply([](double a) { return std::tan(a); });
    case Opcode::Asin: return lanes.apply([](double a) { return std::asin(a); });
    case Opcode::Acos: return lanes.apply([](double a) { return std::acos(a); });
    case Opcode::Atan: return lanes.apply([](double a) { return std::atan(a); });
    case Opcode::Sinh: return lanes.apply([](double a) { return std::sinh(a); });
    case Opcode::Cosh: return lanes.apply([](double a) { return std::cosh(a); });
    case Opcode::Tanh: return lanes.apply([](double a) { return std::tanh(a); });
    case Opcode::Asinh: return lanes.apply([](double a) { return std::asinh(a); });
    case Opcode::Acosh: return lanes.apply([](double a) { return std::acosh(a); });
    case Opcode::Atanh: return lanes.apply([](double a) { return std::atanh(a); });
    case Opcode::Erf: return lanes.apply([](double a) { return std::erf(a); });
    case Opcode::Erfc: return lanes.apply([](double a) { return std::erfc(a); });
    case Opcode::Lgamma: return lanes.apply([](double a) { return std::lgamma(a); });
    case Opcode::Log: return lanes.apply([](double a) { return std::log(a); });
    case Opcode::Log2: return lanes.apply([](double a) { return std::log2(a); });
    case Opcode::Log10: return lanes.apply([](double a) { return std::log10(a); });
    case Opcode::Floor: return lanes.apply([](float a) { return std::floor(a); });
    case Opcode::Ceil: return lanes.apply([](float a) { return std::ceil(a); });
    case Opcode::Round: return lanes.apply([](float a) { return std::nearbyint(a); });
    case Opcode::Trunc: return lanes.apply([](float a) { return std::trunc(a); });
    case Opcode::Frac: return lanes.apply([](float a) { return a - std::trunc(a); });
    case Opcode::Sign: return lanes.apply([](float a) { return a > 0 ? 1 : a < 0 ? -1 : 0; });
    case Opcode::Sigmoid: return lanes.apply([](double a) { return sigmoid(a); });
    case Opcode::Silu: return lanes.apply([](double a) { return a * sigmoid(a); });
    case Opcode::Swish: return lanes.apply([](double a, double beta) { return a * sigmoid(beta * a); });
    case Opcode::FasterGelu: return lanes.apply([](double a) { return a * sigmoid(1.702 * a); });
    case Opcode::Gelu:
        return lanes.apply([](double a) {
            return a * sigmoid(2 * std::numbers::sqrt2 * std::numbers::inv_sqrtpi * (a + 0.044715 * a * a * a));
        });
    case Opcode::Fmod: return lanes.apply([](float a, float b) { return std::fmod(a, b); });
    case Opcode::Power:
        return lanes.apply(
            [&](double a, double b) { return work.mode == scalarComesFirst ? std::pow(b, a) : std::pow(a, b); });
    default: return;
    }
}

/// Wraps around. A negative exponent leaves a whole number only for a base of 1 or -1.
Int wholePower(Int base, Int exponent)
{
    if (exponent < 0 && std::abs(base) != 1)
        return 0;
    std::uint64_t result = 1;
    for (std::uint64_t factor = base, rest = std::abs(exponent); rest > 0; rest /= 2, factor *= factor)
        result *= rest % 2 != 0 ? factor : 1;
    return static_cast<Int>(result);
}

} // namespace

void compute(Opcode opcode, const VectorWork &work, Registers<float> &lanes)
{
    switch (opcode) {
    case Opcode::Add:
    case Opcode::Adds: return lanes.apply([](float a, float b) { return a + b; });
    case Opcode::Sub: return lanes.apply([](float a, float b) { return a - b; });
    case Opcode::Mul:
    case Opcode::Muls:
    case Opcode::MulCast: return lanes.apply([](float a, float b) { return a * b; });
    case Opcode::Axpy:
    case Opcode::MulAddDst: return lanes.apply([](float a, float b, float old) { return a * b + old; });
    case Opcode::FusedMulAdd: return lanes.apply([](float a, float b, float old) { return a * old + b; });
    case Opcode::FusedMulAddRelu:
        return lanes.apply([](float a, float b, float old) { return maximum(a * old + b, 0); });
    case Opcode::AddRelu:
    case Opcode::AddReluCast: return lanes.apply([](float a, float b) { return maximum(a + b, 0); });
    case Opcode::SubRelu:
    case Opcode::SubReluCast: return lanes.apply([](float a, float b) { return maximum(a - b, 0); });
    case Opcode::Div: return lanes.apply([](float a, float b) { return a / b; });
    case Opcode::Max:
    case Opcode::Maxs:
    case Opcode::ClampMin:
    case Opcode::Relu: return lanes.apply([](float a, float b) { return maximum(a, b); });
    case Opcode::Min:
    case Opcode::Mins:
    case Opcode::ClampMax: return lanes.apply([](float a, float b) { return minimum(a, b); });
    case Opcode::LeakyRelu: return lanes.apply([](float a, float slope) { return a < 0 ? a * slope : a; });
    case Opcode::Abs: return lanes.apply([](float a) { return std::abs(a); });
    case Opcode::Exp: return lanes.apply([](float a) { return std::exp(a); });
    case Opcode::Ln: return lanes.apply([](float a) { return std::log(a); });
    case Opcode::Sqrt: return lanes.apply([](float a) { return std::sqrt(a); });
    case Opcode::Rsqrt: return lanes.apply([](float a) { return 1 / std::sqrt(a); });
    case Opcode::Reciprocal: return lanes.apply([](float a) { return 1 / a; });
    default: return computeLibraryFunction(opcode, work, lanes);
    }
}

// The operands have at most 32 bits, so nothing overflows before the store wraps the result.
void compute(Opcode opcode, const VectorWork &work, Registers<Int> &lanes)
{
    const auto distance = [](Int bits) { return std::clamp<Int>(bits, 0, 32); };
    switch (opcode) {
    case Opcode::Add:
    case Opcode::Adds: return lanes.apply([](Int a, Int b) { return a + b; });
    case Opcode::Sub: return lanes.apply([](Int a, Int b) { return a - b; });
    case Opcode::AddRelu:
        return lanes.apply([](Int a, Int b) { return std::max<Int>(static_cast<std::int16_t>(a + b), 0); });
    case Opcode::SubRelu:
        return lanes.apply([](Int a, Int b) { return std::max<Int>(static_cast<std::int16_t>(a - b), 0); });
    case Opcode::AddReluCast: return lanes.apply([](Int a, Int b) { return std::clamp<Int>(a + b, 0, INT8_MAX); });
    case Opcode::SubReluCast: return lanes.apply([](Int a, Int b) { return std::clamp<Int>(a - b, 0, INT8_MAX); });
    case Opcode::Mul:
    case Opcode::Muls: return lanes.apply([](Int a, Int b) { return a * b; });
    case Opcode::Power:
        return lanes.apply(
            [&](Int a, Int b) { return work.mode == scalarComesFirst ? wholePower(b, a) : wholePower(a, b); });
    case Opcode::Max:
    case Opcode::Maxs:
    case Opcode::Relu: return lanes.apply([](Int a, Int b) { return std::max(a, b); });
    case Opcode::Min:
    case Opcode::Mins: return lanes.apply([](Int a, Int b) { return std::min(a, b); });
    case Opcode::Abs: return lanes.apply([](Int a) { return std::abs(a); });
    case Opcode::And: return lanes.apply([](Int a, Int b) { return a & b; });
    case Opcode::Or: return lanes.apply([](Int a, Int b) { return a | b; });
    case Opcode::Xor: return lanes.apply([](Int a, Int b) { return a ^ b; });
    case Opcode::Not: return lanes.apply([](Int a) { return ~a; });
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

} // namespace oplab::sim
