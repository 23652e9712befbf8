#pragma once

#include "cases/sub_case.h"
#include "cases/tensor_paths.h"
#include "support/task.h"

namespace oplab {

/// A sub-case with a "launch", in the form that the host program takes.
struct DirectCall
{
    Json parameters = Json::array();
    Json tiling;
    /// DTYPE_X for each named tensor, as compiler flags.
    QStringList typeDefinitions;
};

/// Runs an argument's "call" on the bytes of its fields, and gives the bytes that it leaves; or nothing, and an
/// error among the task's findings.
using StructureFiller = std::function<std::optional<Json>(const DirectLaunch::Argument &, const Json &bytes)>;

/// Nothing, and an error among the task's findings, if the launch does not fit the sub-case.
std::optional<DirectCall> makeDirectCall(const SubCase &subCase, const TensorPaths &paths,
                                         const StructureFiller &fill, Task &task);

} // namespace oplab
