// What the vendor's compiler gives every kernel without an include: qualifiers, type codes, scalar
// built-ins and the tiling macros.
#pragma once

#include "scalar_types.h"
#include "toolkit_version.h"

// Kernels hide their `<<<>>>` launchers, which g++ cannot parse, behind one of these two.
#ifndef ASCENDC_CPU_DEBUG
#define ASCENDC_CPU_DEBUG 1
#endif
#ifndef __CCE_KT_TEST__
#define __CCE_KT_TEST__ 1
#endif

#define __aicore__
#define __global__
// Qualifiers that name the task type, which the build reads from the entry's declaration.
#define __vector__
#define __cube__
#define __mix__(cubes, vectors)
#define __kfc_workspace__
#define __gm__
#define __ubuf__
#define __cbuf__
#define __ca__
#define __cb__
#define __cc__
#define __forceinline__ inline
#define __inout_pipe__(...)
#define __in_pipe__(...)
#define __out_pipe__(...)
#define GM_ADDR __gm__ uint8_t *

#define likely(condition) __builtin_expect(static_cast<bool>(condition), 1)
#define unlikely(condition) __builtin_expect(static_cast<bool>(condition), 0)

// The build names the SoC. This is for editors and linters that read the headers alone.
#ifndef __CCE_AICORE__
#define __CCE_AICORE__ 220
#endif

// Macros rather than enumerators, because kernels test them in `#if`.
#define DT_FLOAT 0
#define DT_FLOAT16 1
#define DT_INT8 2
#define DT_INT32 3
#define DT_UINT8 4
#define DT_INT16 6
#define DT_UINT16 7
#define DT_UINT32 8
#define DT_INT64 9
#define DT_UINT64 10
#define DT_DOUBLE 11
#define DT_BOOL 12
#define DT_COMPLEX64 16
#define DT_COMPLEX128 17
#define DT_BF16 27
#define FORMAT_NCHW 0
#define FORMAT_NHWC 1
#define FORMAT_ND 2
#define FORMAT_NC1HWC0 3
#define FORMAT_FRACTAL_Z 4
#define FORMAT_HWCN 16
#define FORMAT_NDHWC 27
#define FORMAT_FRACTAL_NZ 29
#define FORMAT_NCDHW 30
#define FORMAT_NDC1HWC0 32

// The build declares OplabTilingData from the host's tiling class, unless the kernel names a structure.
#define REGISTER_TILING_DEFAULT(Struct) using OplabTilingData = Struct
// Kernels that use several name each in GET_TILING_DATA_WITH_STRUCT.
#define REGISTER_TILING_FOR_TILINGKEY(condition, Struct) static_assert(sizeof(Struct) > 0)
#define GET_TILING_DATA_WITH_STRUCT(Struct, name, pointer) \
    Struct name; \
    ::oplab::sim::loadTilingData(&name, pointer, sizeof(name))
#define GET_TILING_DATA(name, pointer) GET_TILING_DATA_WITH_STRUCT(OplabTilingData, name, pointer)
#define GET_TILING_DATA_MEMBER(Struct, member, name, pointer) \
    decltype(Struct::member) name; \
    ::oplab::sim::loadTilingData(&name, (pointer) + offsetof(Struct, member), sizeof(name))
#define TILING_KEY_IS(key) (::oplab::sim::isTilingKey(static_cast<uint64_t>(key)))
#define TILING_KEY_VAR (::oplab::sim::tilingKey())

// Templates, so that they yield to the C library's functions in a kernel that includes <cmath>.
template <typename T>
OPLAB_API auto sqrt(T value)
{
    if constexpr (std::is_integral_v<T>)
        return static_cast<T>(__builtin_sqrt(static_cast<double>(value)));
    else
        return __builtin_sqrtf(static_cast<float>(value));
}

template <typename T>
constexpr T abs(T value)
{
    return value < 0 ? static_cast<T>(-value) : value;
}

template <typename A, typename B>
constexpr auto min(A left, B right)
{
    return right < left ? right : left;
}

template <typename A, typename B>
constexpr auto max(A left, B right)
{
    return left < right ? right : left;
}
