// The bounds-checked C library that CANN ships. As there, a call that fails clears its destination where it can.
#pragma once

#include <cerrno>
#include <cstdarg>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>

using errno_t = int;

#ifndef EOK
#define EOK 0
#endif
#define EINVAL_AND_RESET 150
#define ERANGE_AND_RESET 162
#define EOVERLAP_AND_RESET 182

#define SECUREC_MEM_MAX_LEN 0x7fffffffUL
#define SECUREC_STRING_MAX_LEN 0x7fffffffUL

namespace oplab::securec {

inline bool isCapacity(size_t bytes)
{
    return bytes > 0 && bytes <= SECUREC_MEM_MAX_LEN;
}

inline bool overlap(const void *first, const void *second, size_t bytes)
{
    const auto one = reinterpret_cast<size_t>(first);
    const auto other = reinterpret_cast<size_t>(second);
    return one != other && (one < other ? other - one : one - other) < bytes;
}

} // namespace oplab::securec

inline errno_t memset_s(void *dest, size_t destMax, int value, size_t count)
{
    if (!oplab::securec::isCapacity(destMax))
        return ERANGE;
    if (dest == nullptr)
        return EINVAL;
    std::memset(dest, value, count < destMax ? count : destMax);
    return count <= destMax ? EOK : ERANGE_AND_RESET;
}

inline errno_t memmove_s(void *dest, size_t destMax, const void *src, size_t count)
{
    if (!oplab::securec::isCapacity(destMax))
        return ERANGE;
    if (dest == nullptr)
        return EINVAL;
    if (src == nullptr || count > destMax) {
        std::memset(dest, 0, destMax);
        return src == nullptr ? EINVAL_AND_RESET : ERANGE_AND_RESET;
    }
    std::memmove(dest, src, count);
    return EOK;
}

inline errno_t memcpy_s(void *dest, size_t destMax, const void *src, size_t count)
{
    if (oplab::securec::isCapacity(destMax) && dest != nullptr && src != nullptr && count <= destMax
        && oplab::securec::overlap(dest, src, count)) {
        std::memset(dest, 0, destMax);
        return EOVERLAP_AND_RESET;
    }
    return memmove_s(dest, destMax, src, count);
}

inline errno_t strncpy_s(char *dest, size_t destMax, const char *src, size_t count)
{
    if (!oplab::securec::isCapacity(destMax))
        return ERANGE;
    if (dest == nullptr)
        return EINVAL;
    const size_t length = src != nullptr ? strnlen(src, count < destMax ? count : destMax) : 0;
    if (src == nullptr || length == destMax) {
        dest[0] = '\0';
        return src == nullptr ? EINVAL_AND_RESET : ERANGE_AND_RESET;
    }
    std::memmove(dest, src, length);
    dest[length] = '\0';
    return EOK;
}

inline errno_t strcpy_s(char *dest, size_t destMax, const char *src)
{
    return strncpy_s(dest, destMax, src, destMax);
}

inline errno_t strncat_s(char *dest, size_t destMax, const char *src, size_t count)
{
    if (!oplab::securec::isCapacity(destMax))
        return ERANGE;
    if (dest == nullptr)
        return EINVAL;
    const size_t used = strnlen(dest, destMax);
    const errno_t result = used < destMax ? strncpy_s(dest + used, destMax - used, src, count) : EINVAL_AND_RESET;
    if (result != EOK)
        dest[0] = '\0';
    return result;
}

inline errno_t strcat_s(char *dest, size_t destMax, const char *src)
{
    return strncat_s(dest, destMax, src, destMax);
}

inline char *strtok_s(char *text, const char *delimiters, char **context)
{
    if (delimiters == nullptr || context == nullptr || (text == nullptr && *context == nullptr))
        return nullptr;
    return strtok_r(text, delimiters, context);
}

/// Gives the length of what fitted.
inline int vsnprintf_truncated_s(char *dest, size_t destMax, const char *format, va_list arguments)
{
    if (dest == nullptr || format == nullptr || !oplab::securec::isCapacity(destMax))
        return -1;
    const int length = std::vsnprintf(dest, destMax, format, arguments);
    return length < static_cast<int>(destMax) ? length : static_cast<int>(destMax) - 1;
}

/// Keeps what fitted, and gives -1 if that was not all.
inline int vsnprintf_s(char *dest, size_t destMax, size_t count, const char *format, va_list arguments)
{
    if (dest == nullptr || format == nullptr || !oplab::securec::isCapacity(destMax))
        return -1;
    const size_t room = count < destMax ? count + 1 : destMax;
    const int length = std::vsnprintf(dest, room, format, arguments);
    return length < static_cast<int>(room) ? length : -1;
}

inline int vsprintf_s(char *dest, size_t destMax, const char *format, va_list arguments)
{
    const int length = vsnprintf_s(dest, destMax, destMax, format, arguments);
    if (length < 0 && dest != nullptr && oplab::securec::isCapacity(destMax))
        dest[0] = '\0';
    return length;
}

inline int snprintf_truncated_s(char *dest, size_t destMax, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf_truncated_s(dest, destMax, format, arguments);
    va_end(arguments);
    return length;
}

inline int snprintf_s(char *dest, size_t destMax, size_t count, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf_s(dest, destMax, count, format, arguments);
    va_end(arguments);
    return length;
}

inline int sprintf_s(char *dest, size_t destMax, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsprintf_s(dest, destMax, format, arguments);
    va_end(arguments);
    return length;
}
