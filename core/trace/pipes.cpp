#include "pipes.h"

#include "support/tr.h"

#include <map>

namespace oplab {

std::optional<PipeRole> pipeNamed(const QString &name)
{
    using enum PipeRole;
    static const std::map<QString, PipeRole> roles = {
        {"SCALAR", Scalar}, {"SCALARLDST", Scalar}, {"FLOWCTRL", Scalar},   {"MTE2", Load},
        {"MTE1", CubeFeed}, {"VECTOR", Vector},     {"VEC", Vector},        {"CUBE", Cube},
        {"MAC", Cube},      {"FIXP", CubeDrain},    {"FIXPIPE", CubeDrain}, {"MTE3", Store},
        {"ALL", Other},     {"CACHEMISS", Other}};
    if (const auto role = roles.find(name.toUpper()); role != roles.end())
        return role->second;
    return name.startsWith("RVEC") ? std::optional(Vector) : std::nullopt;
}

int pipeOrder(const QString &name)
{
    return 2 * static_cast<int>(pipeNamed(name).value_or(PipeRole::Other)) + (name == "SCALAR" ? 0 : 1);
}

QString describePipe(const QString &name)
{
    switch (pipeNamed(name).value_or(PipeRole::Other)) {
    case PipeRole::Scalar: return Tr::tr("%1 (scalar code)", name);
    case PipeRole::Load: return Tr::tr("%1 (loads from global memory)", name);
    case PipeRole::CubeFeed: return Tr::tr("%1 (feeding the cube unit)", name);
    case PipeRole::Vector: return Tr::tr("%1 (vector arithmetic)", name);
    case PipeRole::Cube: return Tr::tr("%1 (matrix arithmetic)", name);
    case PipeRole::CubeDrain: return Tr::tr("%1 (emptying the cube unit)", name);
    case PipeRole::Store: return Tr::tr("%1 (stores to global memory)", name);
    case PipeRole::Other: break;
    }
    return name;
}

} // namespace oplab
