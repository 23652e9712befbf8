// For a project that has no op_log.h of its own.
#pragma once

#include <oplab/graph/log.h>

#define OPLAB_OP_LOG(level, op, format, ...) \
    Dlog(OP, level, "%s: " format, ::oplab::graph::Name(op).c_str(), ##__VA_ARGS__)
#define OP_LOGD(op, ...) OPLAB_OP_LOG(DLOG_DEBUG, op, __VA_ARGS__)
#define OP_LOGI(op, ...) OPLAB_OP_LOG(DLOG_INFO, op, __VA_ARGS__)
#define OP_LOGW(op, ...) OPLAB_OP_LOG(DLOG_WARN, op, __VA_ARGS__)
#define OP_LOGE(op, ...) OPLAB_OP_LOG(DLOG_ERROR, op, __VA_ARGS__)
