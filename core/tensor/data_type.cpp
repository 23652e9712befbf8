#include "data_type.h"

#include <algorithm>
#include <array>

namespace oplab {
namespace {

using enum DataType;

constexpr std::array<DataTypeInfo, 15> table = {{
    {Float16, "float16", 2, 'f', 1, "DT_FLOAT16", "half"},
    {BFloat16, "bfloat16", 2, 'f', 27, "DT_BF16", "bfloat16_t"},
    {Float32, "float32", 4, 'f', 0, "DT_FLOAT", "float"},
    {Float64, "double", 8, 'f', 11, "DT_DOUBLE", "double"},
    {Int8, "int8", 1, 'i', 2, "DT_INT8", "int8_t"},
    {Int16, "int16", 2, 'i', 6, "DT_INT16", "int16_t"},
    {Int32, "int32", 4, 'i', 3, "DT_INT32", "int32_t"},
    {Int64, "int64", 8, 'i', 9, "DT_INT64", "int64_t"},
    {UInt8, "uint8", 1, 'u', 4, "DT_UINT8", "uint8_t"},
    {UInt16, "uint16", 2, 'u', 7, "DT_UINT16", "uint16_t"},
    {UInt32, "uint32", 4, 'u', 8, "DT_UINT32", "uint32_t"},
    {UInt64, "uint64", 8, 'u', 10, "DT_UINT64", "uint64_t"},
    {Bool, "bool", 1, 'b', 12, "DT_BOOL", "bool"},
    {Complex64, "complex64", 8, 'c', 16, "DT_COMPLEX64", "complex64"},
    {Complex128, "complex128", 16, 'c', 17, "DT_COMPLEX128", "complex128"},
}};

template <typename Matches>
std::optional<DataType> findType(Matches matches)
{
    const auto *found = std::ranges::find_if(table, matches);
    return found != table.end() ? std::optional(found->type) : std::nullopt;
}

} // namespace

const DataTypeInfo &infoOf(DataType type)
{
    return table[static_cast<std::size_t>(type)];
}

std::optional<DataType> dataTypeNamed(const QString &name)
{
    const QString lower = name.trimmed().toLower();
    if (lower == "float")
        return Float32;
    if (lower == "float64")
        return Float64;
    return findType([&](const DataTypeInfo &info) { return lower == info.name; });
}

std::optional<DataType> dataTypeWithCode(int code)
{
    return findType([&](const DataTypeInfo &info) { return info.code == code; });
}

std::optional<DataType> dataTypeOfKind(char kind, std::uint32_t bytes)
{
    return findType([&](const DataTypeInfo &info) { return info.kind == kind && info.bytes == bytes; });
}

QStringList dataTypeNames()
{
    QStringList names = {"float"};
    for (const DataTypeInfo &info : table)
        names << info.name;
    return names;
}

} // namespace oplab
