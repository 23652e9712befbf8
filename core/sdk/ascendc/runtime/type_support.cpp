#include "type_support.h"

#include "common/events.h"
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
    case Opcode::Duplicate: return floats | integers | setOf(BFloat16);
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

void requireSupportedCast(Element from, Element to, CastMode mode, bool skipsInvalidCasts)
{
    if ((castTargets(from) & setOf(to)) == 0)
        stopWithError("unsupported-api",
                      Message("The vector unit has no Cast from %1 to %2.", elementName(from), elementName(to)));
    const bool needsMode =
        isFloating(from) && (from == to || (setOf(to) & setOf(BFloat16, Int16, Int32, Int64)) != 0);
    if (needsMode && mode == CastMode::None && skipsInvalidCasts)
        stopWithError(
            "unsupported-api",
            Message("This SoC does nothing for CAST_NONE from %1 to %2. Name a rounding mode, such as CAST_RINT.",
                    elementName(from), elementName(to)));
    if (from == Int32 && to == Half)
        reportWarning("unsupported-api", Message("On a device, Cast from int32 to float16 multiplies by the value "
                                                 "of SetDeqScale. The simulator used 1."));
    if (needsMode && mode == CastMode::None)
        reportWarning(
            "unsupported-api",
            Message("The documentation forbids CAST_NONE from %1 to %2. The simulator rounded as CAST_RINT does.",
                    elementName(from), elementName(to)));
}

} // namespace

void requireSupportedTypes(Opcode opcode, const VectorWork &work, bool skipsInvalidCasts)
{
    if (opcode == Opcode::Cast)
        return requireSupportedCast(work.source0.type, work.destination.type, static_cast<CastMode>(work.mode),
                                    skipsInvalidCasts);
    const auto require = [&](Element type) {
        if ((operandTypes(opcode) & setOf(type)) == 0)
            stopWithError("unsupported-api",
                          Message("The vector unit has no %1 for %2. Cast to a type that it takes.",
                                  opcodeName(opcode), elementName(type)));
    };
    if (opcode != Opcode::Duplicate)
        require(work.source0.type);
    if (opcode != Opcode::Compare && opcode != Opcode::CompareScalar)
        require(work.destination.type);
}

} // namespace oplab::sim
