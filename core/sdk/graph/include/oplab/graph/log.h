// The graph engine's log macros and its error manager. Both write to the log of toolchain/slog.h.
#pragma once

#include "types.h"

#include <toolchain/slog.h>

#define GELOGD(...) dlog_debug(GE, __VA_ARGS__)
#define GELOGI(...) dlog_info(GE, __VA_ARGS__)
#define GELOGW(...) dlog_warn(GE, __VA_ARGS__)
#define GELOGE(status, ...) dlog_error(GE, __VA_ARGS__)
#define GEEVENT(...) dlog_event(GE, __VA_ARGS__)
#define GE_LOGE(...) dlog_error(GE, __VA_ARGS__)
#define USER_GE_LOGE(...) dlog_error(GE, __VA_ARGS__)
// Projects' own log macros end in `while (TMP_LOG != 0)`, as CANN's do.
#define TMP_LOG 0

inline bool IsLogEnable(int module, int level)
{
    return CheckLogLevel(module, level) == 1;
}

#define GE_CHECK_NOTNULL(pointer) \
    do { \
        if ((pointer) == nullptr) { \
            GE_LOGE("%s is null", #pointer); \
            return ::ge::GRAPH_PARAM_INVALID; \
        } \
    } while (false)

// Code that reports an error logs it as well, so the report is a level lower and is not seen twice.
#define REPORT_INNER_ERROR(code, ...) dlog_warn(GE, __VA_ARGS__)
#define REPORT_CALL_ERROR(code, ...) dlog_warn(GE, __VA_ARGS__)
#define REPORT_INPUT_ERROR(code, keys, values) ErrorManager::GetInstance().ATCReportErrMessage(code, keys, values)

class ErrorManager
{
public:
    static ErrorManager &GetInstance();

    int ReportErrMessage(const std::string &code, const std::map<std::string, std::string> &arguments);
    void ATCReportErrMessage(const std::string &code, const std::vector<std::string> &keys = {},
                             const std::vector<std::string> &values = {});
};
