// Projects often carry this header. Theirs is used if it is on the include path, and the guard is the one that it
// has, so that a file that reaches both gets one.
#if __has_include_next(<status.h>)
#include_next <status.h>
#elif !defined(KERNEL_STATUS_H)
#define KERNEL_STATUS_H

#include <cstdint>

namespace aicpu {

enum KernelStatus : uint32_t {
    KERNEL_STATUS_OK = 0,
    KERNEL_STATUS_PARAM_INVALID = 1,
    KERNEL_STATUS_INNER_ERROR = 2,
    KERNEL_STATUS_TIMEOUT = 3,
    KERNEL_STATUS_PROTOBUF_ERROR = 4,
    KERNEL_STATUS_SHARDER_ERROR = 5,
    KERNEL_STATUS_END_OF_SEQUENCE = 201,
};

} // namespace aicpu

#endif
