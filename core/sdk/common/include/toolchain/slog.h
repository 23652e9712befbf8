// CANN's log, on standard error. ASCEND_GLOBAL_LOG_LEVEL picks the lowest level that is printed, as it does there.
#pragma once

#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#define DLOG_DEBUG 0
#define DLOG_INFO 1
#define DLOG_WARN 2
#define DLOG_ERROR 3
#define DLOG_NULL 4
#define DLOG_EVENT 0x10

#define DEBUG_LOG_MASK 0x00010000
#define SECURITY_LOG_MASK 0x00100000
#define RUN_LOG_MASK 0x01000000

/// The modules that operators log as. All share one level.
enum { SLOG = 0, APP = 33, AICPU = 36, FE = 39, GE = 45, TBE = 57, OP = 63 };

namespace oplab::slog {

inline int lowestLevel()
{
    static const char *const setting = std::getenv("ASCEND_GLOBAL_LOG_LEVEL");
    return setting != nullptr && *setting >= '0' && *setting <= '4' ? *setting - '0' : DLOG_ERROR;
}

inline void print(int level, const char *file, int line, const char *format, ...)
{
    static const char *const names[] = {"DEBUG", "INFO", "WARNING", "ERROR"};
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const char *slash = std::strrchr(file, '/');
    std::fprintf(stderr, "[%s] %s:%d: %s\n", level >= DLOG_DEBUG && level <= DLOG_ERROR ? names[level] : "EVENT",
                 slash != nullptr ? slash + 1 : file, line, text);
}

} // namespace oplab::slog

inline int dlog_getlevel(int, int *enableEvent)
{
    if (enableEvent != nullptr)
        *enableEvent = 1;
    return oplab::slog::lowestLevel();
}

inline int CheckLogLevel(int, int level)
{
    return level >= oplab::slog::lowestLevel() ? 1 : 0;
}

// The arguments of a message that is not printed are not evaluated.
#define Dlog(moduleId, level, ...) \
    do { \
        if (CheckLogLevel(static_cast<int>(moduleId), level) == 1) \
            ::oplab::slog::print(level, __FILE__, __LINE__, __VA_ARGS__); \
    } while (false)

#define DlogSub(moduleId, submodule, level, ...) Dlog(moduleId, level, __VA_ARGS__)
#define dlog_debug(moduleId, ...) Dlog(moduleId, DLOG_DEBUG, __VA_ARGS__)
#define dlog_info(moduleId, ...) Dlog(moduleId, DLOG_INFO, __VA_ARGS__)
#define dlog_warn(moduleId, ...) Dlog(moduleId, DLOG_WARN, __VA_ARGS__)
#define dlog_error(moduleId, ...) Dlog(moduleId, DLOG_ERROR, __VA_ARGS__)
#define dlog_event(moduleId, ...) Dlog(moduleId, DLOG_EVENT, __VA_ARGS__)
