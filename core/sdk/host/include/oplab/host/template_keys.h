// The host's side of template tiling keys.
#pragma once

#include <cstdint>
#include <vector>

#pragma GCC visibility push(default)

namespace oplab::host {

/// The values that a template parameter is declared with, or that one selection allows it.
struct TemplateParameter
{
    /// Null for an entry that is no parameter.
    const char *name = nullptr;
    std::vector<std::uint64_t> values;
    /// In the key, which holds the value itself or its position among the values.
    std::uint32_t bits = 0;
    bool isCodedByPosition = false;
};

using TemplateParameters = std::vector<TemplateParameter>;

/// `list` is the mode, and then ranges, values or both, as the mode says.
std::vector<std::uint64_t> listedValues(const std::vector<std::uint64_t> &list);

/// Ends the job if no selection allows the arguments. The kernel is built for the arguments of the key that the
/// tiling function sets.
std::uint64_t templateKey(const TemplateParameters &declared, const std::vector<TemplateParameters> &selections,
                          const std::vector<std::uint64_t> &arguments);

template <typename... Values>
std::vector<std::uint64_t> asNumbers(Values... values)
{
    return {static_cast<std::uint64_t>(values)...};
}

} // namespace oplab::host

#pragma GCC visibility pop

#define OPLAB_TPL(name, bits, ...) \
    ::oplab::host::TemplateParameter \
    { \
#name, ::oplab::host::asNumbers(__VA_ARGS__), bits \
    }
#define OPLAB_TPL_LIST(name, bits, ...) \
    ::oplab::host::TemplateParameter \
    { \
#name, ::oplab::host::listedValues(::oplab::host::asNumbers(__VA_ARGS__)), bits, true \
    }

#define ASCENDC_TPL_ARGS_DECL(op, ...) \
    [[maybe_unused]] static const ::oplab::host::TemplateParameters oplabTemplateParameters \
    { \
        __VA_ARGS__ \
    }
#define ASCENDC_TPL_DTYPE_DECL(name, ...) OPLAB_TPL(name, 8, __VA_ARGS__)
#define ASCENDC_TPL_DATATYPE_DECL(name, ...) OPLAB_TPL(name, 8, __VA_ARGS__)
#define ASCENDC_TPL_FORMAT_DECL(name, ...) OPLAB_TPL(name, 8, __VA_ARGS__)
#define ASCENDC_TPL_BOOL_DECL(name, ...) OPLAB_TPL(name, 1, __VA_ARGS__)
#define ASCENDC_TPL_UINT_DECL(name, bits, ...) OPLAB_TPL_LIST(name, bits, __VA_ARGS__)

#define ASCENDC_TPL_SEL(...) \
    [[maybe_unused]] static const ::std::vector<::oplab::host::TemplateParameters> oplabTemplateSelections \
    { \
        __VA_ARGS__ \
    }
#define ASCENDC_TPL_ARGS_SEL(...) \
    ::oplab::host::TemplateParameters \
    { \
        __VA_ARGS__ \
    }
#define ASCENDC_TPL_DTYPE_SEL(name, ...) OPLAB_TPL(name, 0, __VA_ARGS__)
#define ASCENDC_TPL_DATATYPE_SEL(name, ...) OPLAB_TPL(name, 0, __VA_ARGS__)
#define ASCENDC_TPL_FORMAT_SEL(name, ...) OPLAB_TPL(name, 0, __VA_ARGS__)
#define ASCENDC_TPL_BOOL_SEL(name, ...) OPLAB_TPL(name, 0, __VA_ARGS__)
#define ASCENDC_TPL_UINT_SEL(name, ...) OPLAB_TPL_LIST(name, 0, __VA_ARGS__)
// The kernel's own code names its structure, and shows which cores it needs.
#define ASCENDC_TPL_TILING_STRUCT_SEL(...) \
    ::oplab::host::TemplateParameter {}
#define ASCENDC_TPL_KERNEL_TYPE_SEL(...) \
    ::oplab::host::TemplateParameter {}
#define ASCENDC_TPL_DETERMINISTIC_SEL(...) \
    ::oplab::host::TemplateParameter {}

#define GET_TPL_TILING_KEY(...) \
    ::oplab::host::templateKey(oplabTemplateParameters, oplabTemplateSelections, \
                               ::oplab::host::asNumbers(__VA_ARGS__))
#define ASCENDC_TPL_SEL_PARAM(context, ...) (context)->SetTilingKey(GET_TPL_TILING_KEY(__VA_ARGS__))

enum : std::uint8_t {
    C_DT_FLOAT,
    C_DT_FLOAT16,
    C_DT_INT8,
    C_DT_INT32,
    C_DT_UINT8,
    C_DT_INT16 = 6,
    C_DT_UINT16,
    C_DT_UINT32,
    C_DT_INT64,
    C_DT_UINT64,
    C_DT_DOUBLE,
    C_DT_BOOL,
    C_DT_BF16 = 27
};
enum : std::uint8_t { C_FORMAT_NCHW, C_FORMAT_NHWC, C_FORMAT_ND, C_FORMAT_NC1HWC0, C_FORMAT_FRACTAL_NZ = 29 };
