#pragma once

#include "sim_host.h"

namespace oplab {

/// A suspect is a read of unwritten memory whose value the kernel's scalar code took. This launches the kernel
/// again with other values there, and gives an error for each suspect that changes an output or the kernel's path.
/// `answer` is the first launch's, whole or partial.
std::vector<Finding> probeSuspects(SimHost &host, const QString &library, Json request, const Json &answer,
                                   const Task &task);

} // namespace oplab
