// Arm's half-precision type and its scalar arithmetic, on other processors.
#pragma once

#if defined(__aarch64__)
#include_next <arm_fp16.h>
#else

#include <cmath>

using float16_t = _Float16;
using __fp16 = _Float16; // NOLINT(bugprone-reserved-identifier)

inline float16_t vaddh_f16(float16_t a, float16_t b)
{
    return a + b;
}

inline float16_t vsubh_f16(float16_t a, float16_t b)
{
    return a - b;
}

inline float16_t vmulh_f16(float16_t a, float16_t b)
{
    return a * b;
}

inline float16_t vdivh_f16(float16_t a, float16_t b)
{
    return a / b;
}

inline float16_t vnegh_f16(float16_t a)
{
    return -a;
}

inline float16_t vabsh_f16(float16_t a)
{
    return static_cast<float16_t>(std::fabs(static_cast<float>(a)));
}

inline float16_t vsqrth_f16(float16_t a)
{
    return static_cast<float16_t>(std::sqrt(static_cast<float>(a)));
}

#endif
