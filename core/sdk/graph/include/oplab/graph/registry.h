// The functions that are registered for an operator type, and the macros that define and register them.
#pragma once

#include "axis_type_info.h"
#include "operator.h"

namespace ge {

using InferShapeFunc = std::function<graphStatus(Operator &)>;
using InferFormatFunc = InferShapeFunc;
using InferDataSliceFunc = InferShapeFunc;
using VerifyFunc = InferShapeFunc;
using InferAxisTypeInfoFunc = std::function<graphStatus(Operator &, std::vector<AxisTypeInfo> &)>;
using DataSliceInfo = std::vector<std::vector<std::vector<std::int64_t>>>;
using InferAxisSliceFunc =
    std::function<graphStatus(Operator &, const AxisTypeInfo &, const DataSliceInfo &, DataSliceInfo &)>;

} // namespace ge

namespace oplab::graph {

struct Prototype
{
    ge::Operator (*create)(const char *name) = nullptr;
    ge::InferShapeFunc inferShape;
    ge::VerifyFunc verify;
    ge::InferFormatFunc inferFormat;
    ge::InferDataSliceFunc inferDataSlice;
    ge::InferAxisTypeInfoFunc inferAxisTypes;
    ge::InferAxisSliceFunc inferAxisSlice;
};

/// Made on first use, since registrations come in any order.
Prototype &prototypeOf(const Name &type);

/// The first registration stays, as in CANN.
template <typename Function, typename Callable>
bool registerFunction(const char *type, Function Prototype::*slot, Callable function)
{
    if (!(prototypeOf(type).*slot))
        prototypeOf(type).*slot = function;
    return true;
}

ge::graphStatus inferElementwise(ge::Operator &op, const char *input, const char *output);
/// Sets the output's shape and leaves its type.
ge::graphStatus inferBroadcast(ge::Operator &op, const char *first, const char *second, const char *output);

} // namespace oplab::graph

namespace ge {

struct OperatorFactoryImpl
{
    // clang-format off
    static InferShapeFunc GetInferShapeFunc(const std::string &type) { return of(type).inferShape; }
    static VerifyFunc GetVerifyFunc(const std::string &type) { return of(type).verify; }
    static InferFormatFunc GetInferFormatFunc(const std::string &type) { return of(type).inferFormat; }
    static InferDataSliceFunc GetInferDataSliceFunc(const std::string &type) { return of(type).inferDataSlice; }
    static InferAxisTypeInfoFunc GetInferAxisTypeInfoFunc(const std::string &type) { return of(type).inferAxisTypes; }
    static InferAxisSliceFunc GetInferAxisSliceFunc(const std::string &type) { return of(type).inferAxisSlice; }
    // clang-format on

private:
    static const oplab::graph::Prototype &of(const std::string &type) { return oplab::graph::prototypeOf(type); }
};

graphStatus BroadCastInfer(const std::function<std::vector<std::int64_t>()> &firstShape,
                           const std::function<std::vector<std::int64_t>()> &secondShape,
                           const std::function<void(const std::vector<std::int64_t> &)> &setShape);

} // namespace ge

#define OPLAB_GRAPH_JOIN_NOW(left, right) left##right
#define OPLAB_GRAPH_JOIN(left, right) OPLAB_GRAPH_JOIN_NOW(left, right)
#define OPLAB_REGISTER(type, slot, ...) \
    [[maybe_unused]] static const bool OPLAB_GRAPH_JOIN(oplabPrototype, __COUNTER__) = \
        ::oplab::graph::registerFunction(type, &::oplab::graph::Prototype::slot, __VA_ARGS__)
#define OPLAB_WITH_CLASS(Type, ...) \
    [](::ge::Operator &untyped) -> ::ge::graphStatus { \
        op::Type typed(untyped, ::oplab::graph::AlreadyDeclared()); \
        return (__VA_ARGS__)(typed); \
    }

#define IMPLEMT_COMMON_INFERFUNC(function) static ::ge::graphStatus function(::ge::Operator &op)
#define IMPLEMT_INFERFUNC(Type, function) static ::ge::graphStatus function(op::Type &op)
#define IMPLEMT_VERIFIER(Type, function) static ::ge::graphStatus function(op::Type op)
#define IMPLEMT_INFERFORMAT_FUNC IMPLEMT_INFERFUNC
#define IMPLEMT_INFER_DATA_SLICE IMPLEMT_INFERFUNC
#define IMPLEMT_COMMON_INFER_DATA_SLICE IMPLEMT_COMMON_INFERFUNC
#define IMPLEMT_COMMON_INFER_AXIS_TYPE_INFO(function) \
    static ::ge::graphStatus function(::ge::Operator &op, std::vector<::ge::AxisTypeInfo> &axis_type)

#define COMMON_INFER_FUNC_REG(Type, ...) \
    OPLAB_REGISTER(#Type, inferShape, [](::ge::Operator &op) -> ::ge::graphStatus { return (__VA_ARGS__)(op); })
#define INFER_FUNC_REG(Type, ...) OPLAB_REGISTER(#Type, inferShape, OPLAB_WITH_CLASS(Type, __VA_ARGS__))
#define VERIFY_FUNC_REG(Type, ...) OPLAB_REGISTER(#Type, verify, OPLAB_WITH_CLASS(Type, __VA_ARGS__))
#define INFER_FORMAT_FUNC_REG(Type, ...) OPLAB_REGISTER(#Type, inferFormat, OPLAB_WITH_CLASS(Type, __VA_ARGS__))
#define INFER_DATA_SLICE_FUNC_REG(Type, ...) \
    OPLAB_REGISTER(#Type, inferDataSlice, OPLAB_WITH_CLASS(Type, __VA_ARGS__))
#define INFER_AXIS_TYPE_INFO_REG(Type, function) OPLAB_REGISTER(#Type, inferAxisTypes, function)
#define INFER_AXIS_SLICE_FUNC_REG(Type, function) OPLAB_REGISTER(#Type, inferAxisSlice, function)

// Value ranges are only inferred while a model is compiled. These let such a file compile, and a test that wants
// to call the function finds no CallInferValueRangeFunc.
#define IMPL_INFER_VALUE_RANGE_FUNC(Type, function) [[maybe_unused]] IMPLEMT_INFERFUNC(Type, function)
#define INFER_VALUE_RANGE_DEFAULT_REG(Type) static_assert(true)
#define INFER_VALUE_RANGE_CUSTOM_FUNC_REG(Type, when, function) static_assert(true)

#define ELMTWISE_INFER_SHAPEANDTYPE(input, output) \
    [](::ge::Operator each) { return ::oplab::graph::inferElementwise(each, input, output); }
#define BROADCAST_INFER(first, second, output) \
    [](::ge::Operator each) { return ::oplab::graph::inferBroadcast(each, first, second, output); }
