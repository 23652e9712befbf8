#include "instruction.h"

namespace oplab::sim {

const char *opcodeName(Opcode opcode)
{
#define OPLAB_NAME(name) #name,
    static constexpr std::array names = {OPLAB_OPCODES(OPLAB_NAME)};
#undef OPLAB_NAME
    if (opcode == Opcode::PointerRead || opcode == Opcode::PointerWrite)
        return "*pointer";
    return opcode == Opcode::GetTilingData ? "GET_TILING_DATA" : names[static_cast<std::size_t>(opcode)];
}

const char *pipeName(Pipe pipe)
{
    static constexpr std::array names = {"S", "V", "M", "MTE1", "MTE2", "MTE3", "FIX", "ALL"};
    return names[static_cast<std::size_t>(pipe)];
}

} // namespace oplab::sim
