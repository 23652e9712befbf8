#include "type_support.h"

#include "lane_conversion.h"

namespace oplab::sim {
namespace {

using TypeSet = std::uint32_t;
using enum Element;

template <typename... Elements>
constexpr TypeSet setOf(Elements... types)
{
    return ((1U << static_cast<unsigned>(types)) | ...);
}

constexpr TypeSet floats = setOf(Half, Float);
constexpr TypeSet integers = setOf(Int16, UInt16, Int32, UInt32);

TypeSet operandTypes(Opcode opcode)
{
    switch (opcode) {
    case Opcode::Add:
    case Opcode::Sub:
    case Opcode::Mul:
    case Opcode::Max:
    case Opcode::Min:
    case Opcode::Adds:
    case Opcode::Muls:
    case Opcode::Maxs:
    case Opcode::Mins: return floats | setOf(Int16, Int32);
    case Opcode::And:
    case Opcode::Or:
    case Opcode::Not:
    case Opcode::ShiftLeft:
    case Opcode::ShiftRight: return integers;
    case Opcode::Abs: return floats | setOf(Int16);
    case Opcode::Relu:
    case Opcode::Compare: return floats | setOf(Int32);
    case Opcode::CompareScalar: return floats | integers;
    case Opcode::Duplicate:
    case Opcode::Copy:
    case Opcode::Gather: return floats | integers | setOf(BFloat16);
    case Opcode::Scatter: return floats | integers | setOf(Int8, UInt8);
    case Opcode::AddRelu:
    case Opcode::SubRelu: return floats | setOf(Int16);
    case Opcode::AddReluCast:
    case Opcode::SubReluCast: return floats | setOf(Int16, Int8);
    case Opcode::MulCast: return setOf(Half, Int8, UInt8);
    case Opcode::Xor: return setOf(Int16, UInt16);
    case Opcode::Power: return floats | setOf(Int32);
    case Opcode::CreateVecIndex:
    case Opcode::ArithProgression: return floats | setOf(Int16, Int32);
    case Opcode::Mmad: return floats | setOf(BFloat16, Int8, UInt8);
    default: return floats;
    }
}

TypeSet castTargets(Element from)
{
    switch (from) {
    case Half: return setOf(Int8, UInt8, Int16, Int32, Float);
    case Float: return setOf(Half, BFloat16, Int16, Int32, Int64, Float);
    case BFloat16: return setOf(Float, Int32);
    case Int8:
    case UInt8: return setOf(Half);
    case Int16: return floats;
    case Int32: return floats | setOf(Int16, Int64);
    case Int64: return setOf(Int32, Float);
    default: return 0;
    }
}

void requireSupportedCast(Machine &machine, Element from, Element to, CastMode mode)
{
    if ((castTargets(from) & setOf(to)) == 0)
        machine.stop("unsupported-api",
                     Message("The vector unit has no Cast from %1 to %2.", elementName(from), elementName(to)));

    const bool lacksMode = mode == CastMode::None && isFloating(from)
                           && (from == to || (setOf(to) & setOf(BFloat16, Int16, Int32, Int64)) != 0);
    if (lacksMode && machine.settings().skipsInvalidCasts)
        machine.stop(
            "unsupported-api",
            Message("This SoC does nothing for CAST_NONE from %1 to %2. Name a rounding mode, such as CAST_RINT.",
                    elementName(from), elementName(to)));
    if (from == Int32 && to == Half && !machine.core().deqScale)
        machine.findings().add("unsupported-api", Gravity::Warning, machine.call(), [] {
            return Fault{Message("On a device, Cast from int32 to float16 multiplies by the value of SetDeqScale, "
                                 "which was not called. The simulator used 1."),
                         {}};
        });
    if (lacksMode)
        machine.findings().add("unsupported-api", Gravity::Warning, machine.call(), [&] {
            return Fault{
                Message(
                    "The documentation forbids CAST_NONE from %1 to %2. The simulator rounded as CAST_RINT does.",
                    elementName(from), elementName(to)),
                {}};
        });
}

} // namespace

void requireSupportedType(Machine &machine, Element type)
{
    const Opcode opcode = machine.call().opcode;
    if ((operandTypes(opcode) & setOf(type)) == 0)
        machine.stop("unsupported-api", Message("No SoC has %1 for %2. Cast to a type that it takes.",
                                                opcodeName(opcode), elementName(type)));
}

void requireSupportedTypes(Machine &machine, const VectorWork &work)
{
    const Opcode opcode = machine.call().opcode;
    if (opcode == Opcode::Cast)
        return requireSupportedCast(machine, work.source0.type, work.destination.type,
                                    static_cast<CastMode>(work.mode));
    if (opcode != Opcode::Duplicate)
        requireSupportedType(machine, work.source0.type);
    if (!compares(opcode))
        requireSupportedType(machine, work.destination.type);
}

void requireAtomic(Machine &machine, Atomic atomic, Element type)
{
    const char *name = atomic == Atomic::Add   ? "SetAtomicAdd"
                       : atomic == Atomic::Max ? "SetAtomicMax"
                                               : "SetAtomicMin";
    if (((floats | setOf(BFloat16, Int8, Int16, Int32)) & setOf(type)) == 0)
        machine.stop("unsupported-api",
                     Message("No SoC has %1 for %2. Cast to a type that it takes.", name, elementName(type)));
    machine.usedApi().note(name, type, machine.call().callSite);
}

} // namespace oplab::sim
