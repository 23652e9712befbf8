#include "element.h"

#include <array>
#include <cstring>

namespace oplab {

ExactNumber decodeElement(DataType type, const std::byte *element)
{
    return withStorageType(type, [&](auto stored) {
        std::memcpy(static_cast<void *>(&stored), element, sizeof(stored));
        return ExactNumber(valueOf(stored));
    });
}

void encodeElement(DataType type, long double value, std::byte *element)
{
    withStorageType(type, [&]<typename T>(T) {
        const T stored = storedAs<T>(value);
        std::memcpy(element, &stored, sizeof(stored));
    });
}

long double roundTrip(DataType type, long double value)
{
    std::array<std::byte, sizeof(std::complex<double>)> element{};
    encodeElement(type, value, element.data());
    return decodeElement(type, element.data()).real();
}

} // namespace oplab
