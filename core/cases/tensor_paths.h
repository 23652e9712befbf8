#pragma once

#include "sub_case.h"

namespace oplab {

/// Where a sub-case's raw files go. Each list has one entry per tensor, empty for one that is left out.
struct TensorPaths
{
    QStringList inputs;
    QStringList outputs;
    QStringList expected;
    /// One bit per element of an output. A device makes the file only if some element was never written.
    QStringList unwritten;
    /// For the trace and the metrics. A device makes it only if it has some.
    QString profileFolder;
    QString debugFolder;
};

/// Such as "output z", or "output 0" for one with no name.
inline QString tensorLabel(const char *role, const TensorDescription &tensor, std::size_t index)
{
    return role + (u' ' + (tensor.name.isEmpty() ? QString::number(index) : tensor.name));
}

} // namespace oplab
