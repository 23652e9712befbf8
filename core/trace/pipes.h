#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace oplab {

/// What a pipe of an AI core is for. Newer cores have more pipes, which get Other.
enum class PipeRole : std::uint8_t { Scalar, Load, CubeFeed, Vector, Cube, CubeDrain, Store, Other };

/// Nothing for a name that is no known pipe's.
std::optional<PipeRole> pipeNamed(const QString &name);

/// Lanes follow the way that data takes through a core.
int pipeOrder(const QString &name);

/// Such as "MTE2 (loads from global memory)".
QString describePipe(const QString &name);

} // namespace oplab
