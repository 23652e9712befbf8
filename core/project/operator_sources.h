#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace oplab {

enum class OperatorKind : std::uint8_t { AscendC, AiCore, AiCpu };

/// A file that declares an operator.
struct OperatorSource
{
    QString name;
    OperatorKind kind = OperatorKind::AscendC;
    QString path;
    /// The parent of op_host, tbe or cpukernel; else the file's folder.
    QString projectRoot;
    /// An AI Core .ini's SoC folder if it is in one, "aicpu_kernel" for AI CPU, else empty.
    QString soc;

    bool operator==(const OperatorSource &) const = default;
};

/// What stands in place of a SoC's name for an AI CPU operator.
inline const QString aiCpuFolder = QStringLiteral("aicpu_kernel");

/// The names in a C++ file's OP_ADD calls, or the sections of an operator information .ini. Empty for any other
/// file, and for one that cannot be read. Only reads text.
std::vector<OperatorSource> operatorsIn(const QString &path);

} // namespace oplab
