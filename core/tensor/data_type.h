#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>

namespace oplab {

enum class DataType : std::uint8_t {
    Float16,
    BFloat16,
    Float32,
    Float64,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Bool,
    Complex64,
    Complex128,
};

struct DataTypeInfo
{
    DataType type;
    /// As case files spell it.
    const char *name;
    std::uint32_t bytes;
    /// NumPy's kind letter: f, i, u, b or c.
    char kind;
    /// The graph engine's number and name for it.
    int code;
    const char *codeName;
    /// The C++ type in a kernel.
    const char *kernelType;
};

const DataTypeInfo &infoOf(DataType type);
inline std::uint32_t byteSize(DataType type)
{
    return infoOf(type).bytes;
}
inline bool isInteger(DataType type)
{
    return infoOf(type).kind == 'i' || infoOf(type).kind == 'u';
}

/// Takes any letter case, and `float` for float32.
std::optional<DataType> dataTypeNamed(const QString &name);
std::optional<DataType> dataTypeWithCode(int code);
std::optional<DataType> dataTypeOfKind(char kind, std::uint32_t bytes);
QStringList dataTypeNames();

} // namespace oplab
