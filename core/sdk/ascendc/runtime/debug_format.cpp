#include "debug_format.h"

#include "instruction.h"
#include "lane_conversion.h"

#include <fmt/printf.h>

#include <bit>
#include <cstring>

namespace oplab::sim {
namespace {

bool isSigned(Element type)
{
    return type < Element::Half && static_cast<int>(type) % 2 == 0;
}

std::int64_t wholeValue(const Argument &argument)
{
    const unsigned unused = isSigned(argument.type) ? 64 - 8 * elementBytes(argument.type) : 0;
    return static_cast<std::int64_t>(argument.bits << unused) >> unused;
}

double realValue(const Argument &argument)
{
    if (argument.type == Element::Double)
        return std::bit_cast<double>(argument.bits);
    if (!isFloating(argument.type))
        return isSigned(argument.type) ? static_cast<double>(wholeValue(argument))
                                       : static_cast<double>(argument.bits);
    float value = 0;
    loadLanes(reinterpret_cast<const std::uint8_t *>(&argument.bits), argument.type, &value, 1);
    return value;
}

/// `flags` runs from the percent sign to the end of the precision.
std::string convert(const std::string &flags, char conversion, const Argument &argument)
{
    const std::string specification = flags + conversion;
    if (conversion == 's' && argument.type == Element::Other)
        return fmt::sprintf(specification,
                            argument.bits != 0 ? reinterpret_cast<const char *>(argument.bits) : "(null)");
    if (conversion == 'p')
        return fmt::format("{:#x}", argument.bits);
    if (std::strchr("feg", conversion) != nullptr)
        return fmt::sprintf(specification, realValue(argument));
    if (isFloating(argument.type))
        return fmt::sprintf(flags + 'f', realValue(argument));
    if (std::strchr("xXuc", conversion) != nullptr)
        return fmt::sprintf(specification, argument.bits);
    return isSigned(argument.type) ? fmt::sprintf(flags + 'd', wholeValue(argument))
                                   : fmt::sprintf(flags + 'u', argument.bits);
}

struct TensorText
{
    const std::uint8_t *data;
    Element type;
    std::uint32_t count;
    std::uint64_t next = 0;
    std::string text;

    void appendRows(std::span<const std::uint32_t> shape, const char *separator)
    {
        text += '[';
        for (std::uint32_t index = 0; index < shape.front(); ++index) {
            if (index > 0)
                text += shape.size() > 1 ? ",\n" : separator;
            if (shape.size() > 1)
                appendRows(shape.subspan(1), separator);
            else
                appendValue();
        }
        text += ']';
    }

    void appendValue()
    {
        if (next >= count) {
            text += '-';
            return;
        }
        Argument value{type, 0};
        std::memcpy(&value.bits, data + next++ * elementBytes(type), elementBytes(type));
        text += convert("%", 'd', value);
    }
};

} // namespace

std::string formatMessage(const char *format, std::span<const Argument> arguments)
{
    std::string text;
    while (const char *percent = std::strchr(format, '%')) {
        text.append(format, percent);
        const char *flagsEnd = percent + 1 + std::strspn(percent + 1, "-+ #.0123456789");
        const char *conversion = flagsEnd + std::strspn(flagsEnd, "hlzjt");
        format = *conversion != '\0' ? conversion + 1 : conversion;
        if (*conversion == '%') {
            text += '%';
        } else if (*conversion == '\0' || arguments.empty() || std::strchr("diuxXcfegsp", *conversion) == nullptr) {
            text.append(percent, format);
        } else {
            text += convert(std::string(percent, flagsEnd), *conversion, arguments.front());
            arguments = arguments.subspan(1);
        }
    }
    return text + format;
}

std::string formatTensor(const std::uint8_t *data, Element type, std::uint32_t count,
                         std::span<const std::uint32_t> shape)
{
    TensorText tensor{data, type, count, 0, {}};
    if (shape.empty()) {
        tensor.appendRows({&count, 1}, ", ");
        return tensor.text + '\n';
    }
    std::uint64_t shapeSize = 1;
    for (const std::uint32_t size : shape)
        shapeSize *= size;
    if (shapeSize != count)
        tensor.text =
            fmt::format("shape is [{}], dumpSize is {}, {}\n", fmt::join(shape, ", "), count,
                        shapeSize > count ? "data is not enough." : "dumpSize is greater than shapeSize.");
    tensor.appendRows(shape, ",");
    return tensor.text + '\n';
}

} // namespace oplab::sim
