// The log of custom kernels, which a device keeps in the call's workspace.
#pragma once

#include "cpu_context.h"
#include "toolchain/slog.h"

#define OPLAB_CUST_KERNEL_LOG(ctx, level, ...) \
    do { \
        static_cast<void>(static_cast<const ::aicpu::CpuKernelContext &>(ctx)); \
        Dlog(AICPU, level, __VA_ARGS__); \
    } while (false)

#define CUST_KERNEL_LOG_DEBUG(ctx, ...) OPLAB_CUST_KERNEL_LOG(ctx, DLOG_DEBUG, __VA_ARGS__)
#define CUST_KERNEL_LOG_INFO(ctx, ...) OPLAB_CUST_KERNEL_LOG(ctx, DLOG_INFO, __VA_ARGS__)
#define CUST_KERNEL_LOG_WARNING(ctx, ...) OPLAB_CUST_KERNEL_LOG(ctx, DLOG_WARN, __VA_ARGS__)
#define CUST_KERNEL_LOG_ERROR(ctx, ...) OPLAB_CUST_KERNEL_LOG(ctx, DLOG_ERROR, __VA_ARGS__)
