#include "instruction.h"

namespace oplab::sim {

const char *opcodeName(Opcode opcode)
{
    static constexpr std::array names = {
        "Add",         "Sub",         "Mul",       "Div",           "Max",        "Min",
        "And",         "Or",          "Adds",      "Muls",          "Maxs",       "Mins",
        "ShiftLeft",   "ShiftRight",  "LeakyRelu", "Axpy",          "Abs",        "Exp",
        "Ln",          "Sqrt",        "Rsqrt",     "Reciprocal",    "Relu",       "Not",
        "Duplicate",   "Cast",        "Compare",   "CompareScalar", "Select",     "DataCopy",
        "DataCopyPad", "GetValue",    "SetValue",  "*pointer",      "*pointer",   "GET_TILING_DATA",
        "DumpTensor",  "AllocTensor", "EnQue",     "DeQue",         "FreeTensor", "SetFlag",
        "WaitFlag",    "PipeBarrier", "SyncAll"};
    static_assert(names.size() == static_cast<std::size_t>(Opcode::SyncAll) + 1);
    return names[static_cast<std::size_t>(opcode)];
}

const char *pipeName(Pipe pipe)
{
    static constexpr std::array names = {"S", "V", "M", "MTE1", "MTE2", "MTE3", "FIX", "ALL"};
    return names[static_cast<std::size_t>(pipe)];
}

} // namespace oplab::sim
