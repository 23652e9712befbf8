// Projects often carry this header. Theirs is used if it is on the include path, and the guard is the one that it
// has, so that a file that reaches both gets one.
#if __has_include_next(<log.h>)
#include_next <log.h>
#elif !defined(CPU_KERNELS_LOG_H)
#define CPU_KERNELS_LOG_H

#include "toolchain/slog.h"

#include <cstdint>

#include <unistd.h>

#define KERNEL_LOG_DEBUG(...) dlog_debug(AICPU, __VA_ARGS__)
#define KERNEL_LOG_INFO(...) dlog_info(AICPU, __VA_ARGS__)
#define KERNEL_LOG_WARN(...) dlog_warn(AICPU, __VA_ARGS__)
#define KERNEL_LOG_ERROR(...) dlog_error(AICPU, __VA_ARGS__)
#define KERNEL_LOG_EVENT(...) dlog_event(AICPU, __VA_ARGS__)

// Kernels write the checks with and without a semicolon, so each is a whole statement.
#define KERNEL_CHECK_FALSE_EXEC(condition, ...) \
    if (!(condition)) { \
        __VA_ARGS__; \
    }

#define KERNEL_CHECK_FALSE(condition, errorCode, ...) \
    KERNEL_CHECK_FALSE_EXEC((condition), KERNEL_LOG_ERROR(__VA_ARGS__); return errorCode)
#define KERNEL_CHECK_FALSE_VOID(condition, ...) KERNEL_CHECK_FALSE((condition), , __VA_ARGS__)
#define KERNEL_CHECK_NULLPTR(value, errorCode, ...) KERNEL_CHECK_FALSE((value) != nullptr, errorCode, __VA_ARGS__)
#define KERNEL_CHECK_NULLPTR_VOID(value, ...) KERNEL_CHECK_FALSE_VOID((value) != nullptr, __VA_ARGS__)

#define KERNEL_HANDLE_ERROR(expression, ...) \
    { \
        const uint32_t oplabStatus = (expression); \
        KERNEL_CHECK_FALSE(oplabStatus == 0, oplabStatus, __VA_ARGS__) \
    }

#define KERNEL_CHECK_ASSIGN_64S_MULTI(A, B, result, errorCode) \
    { \
        int64_t oplabProduct = 0; \
        KERNEL_CHECK_FALSE(!__builtin_mul_overflow((A), (B), &oplabProduct), errorCode, "%s times %s overflows.", \
                           #A, #B) \
        (result) = oplabProduct; \
    }

#endif
