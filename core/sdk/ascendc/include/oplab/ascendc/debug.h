// printf, assert and tensor dumps. -DASCENDC_DUMP=0 turns them all off, as on the device.
#pragma once

#include "tensor.h"

// Now, because including it later would undo the printf macro below.
#include <cstdio>

#ifndef ASCENDC_DUMP
#define ASCENDC_DUMP 1
#endif

namespace oplab::sim {

constexpr bool dumpEnabled = ASCENDC_DUMP != 0;

template <typename... Values>
OPLAB_API void assertionFailed(const char *expression, const char *file, int line, const char *format = "",
                               Values... values)
{
    const Argument arguments[] = {{elementOf<Values>(), toBits(values)}..., {}};
    failAssertion(expression, file, line, format, arguments, sizeof...(Values));
}

} // namespace oplab::sim

namespace AscendC {

template <typename... Values>
OPLAB_API void PRINTF(const char *format, Values... values)
{
    using namespace oplab::sim;
    const Argument arguments[] = {{elementOf<Values>(), toBits(values)}..., {}};
    if constexpr (dumpEnabled)
        print(format, arguments, sizeof...(Values));
}

template <template <typename> class Tensor, typename T>
OPLAB_API void DumpTensor(const Tensor<T> &tensor, std::uint32_t desc, std::uint32_t count,
                          const ShapeInfo &shape = {})
{
    if constexpr (oplab::sim::dumpEnabled)
        oplab::sim::dumpTensor(tensor.operand(), desc, count, shape.shape, shape.shapeDim);
}

template <template <typename> class Tensor, typename T>
OPLAB_API void DumpAccChkPoint(const Tensor<T> &tensor, std::uint32_t index, std::uint32_t offset,
                               std::uint32_t count)
{
    DumpTensor(tensor[offset], index, count);
}

} // namespace AscendC

using AscendC::PRINTF;

namespace std {
using AscendC::PRINTF;
}

// A macro, because the C library's printf would win a call that has no values.
#define printf(...) PRINTF(__VA_ARGS__)

#undef assert
#define assert(expression, ...) \
    (!::oplab::sim::dumpEnabled || (expression) \
         ? void() \
         : ::oplab::sim::assertionFailed(#expression, __FILE__, __LINE__, ##__VA_ARGS__))
#define ascendc_assert assert

// Device builds drop these two altogether, and some kernels only compile because of that.
#define ASSERT(...)
#define ASCENDC_ASSERT(...)
