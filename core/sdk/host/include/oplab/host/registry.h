// What a project's host library registers when it is loaded. The registry lives in the host program.
#pragma once

#include "contexts.h"

#pragma GCC visibility push(default)

namespace ops {
class OpDef;
}

namespace optiling {
class TilingDef;
}

namespace oplab::host {

using TilingFunction = ge::graphStatus (*)(gert::TilingContext *);
using TilingParseFunction = ge::graphStatus (*)(gert::TilingParseContext *);
using InferShapeFunction = ge::graphStatus (*)(gert::InferShapeContext *);
using InferShapeRangeFunction = ge::graphStatus (*)(gert::InferShapeRangeContext *);
using InferDataTypeFunction = ge::graphStatus (*)(gert::InferDataTypeContext *);

struct Implementation
{
    ops::OpDef *definition = nullptr;
    TilingFunction tiling = nullptr;
    TilingParseFunction parse = nullptr;
    void *(*makeCompileInfo)() = nullptr;
    InferShapeFunction inferShape = nullptr;
    InferDataTypeFunction inferDataType = nullptr;
    /// The inputs whose values host functions read.
    std::vector<std::int32_t> valueDependencies;
};

/// Made on first use, since an OpDef and a separate registration may come in either order.
Implementation &implementationOf(const char *op);

/// `name` is an operator's, or an operator's followed by `_` and a tiling key.
bool registerTilingClass(const char *name, optiling::TilingDef *prototype);

template <typename CompileInfo>
void *makeCompileInfo()
{
    return new CompileInfo();
}

} // namespace oplab::host

#pragma GCC visibility pop

namespace gert {

class OpImplRegisterV2
{
public:
    explicit OpImplRegisterV2(const char *op) : m_implementation(&oplab::host::implementationOf(op)) {}

    OpImplRegisterV2 &Tiling(oplab::host::TilingFunction function, std::size_t = 0)
    {
        m_implementation->tiling = function;
        return *this;
    }
    template <typename CompileInfo>
    OpImplRegisterV2 &TilingParse(oplab::host::TilingParseFunction function)
    {
        m_implementation->parse = function;
        m_implementation->makeCompileInfo = &oplab::host::makeCompileInfo<CompileInfo>;
        return *this;
    }
    OpImplRegisterV2 &InferShape(oplab::host::InferShapeFunction function)
    {
        m_implementation->inferShape = function;
        return *this;
    }
    OpImplRegisterV2 &InferDataType(oplab::host::InferDataTypeFunction function)
    {
        m_implementation->inferDataType = function;
        return *this;
    }
    OpImplRegisterV2 &InferShapeRange(oplab::host::InferShapeRangeFunction) { return *this; }
    OpImplRegisterV2 &InputsDataDependency(std::initializer_list<std::int32_t> inputs)
    {
        m_implementation->valueDependencies.insert(m_implementation->valueDependencies.end(), inputs);
        return *this;
    }
    OpImplRegisterV2 &TilingInputsDataDependency(std::initializer_list<std::int32_t> inputs)
    {
        return InputsDataDependency(inputs);
    }

private:
    oplab::host::Implementation *m_implementation;
};

} // namespace gert

#define OPLAB_JOIN_NOW(left, right) left##right
#define OPLAB_JOIN(left, right) OPLAB_JOIN_NOW(left, right)
#define OPLAB_UNIQUE_NAME OPLAB_JOIN(oplabRegistration, __COUNTER__)

#define IMPL_OP(Op) \
    [[maybe_unused]] static const ::gert::OpImplRegisterV2 OPLAB_UNIQUE_NAME = ::gert::OpImplRegisterV2(#Op)
#define IMPL_OP_OPTILING(Op) IMPL_OP(Op)
#define IMPL_OP_INFERSHAPE(Op) IMPL_OP(Op)
