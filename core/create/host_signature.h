#pragma once

#include "device/soc.h"
#include "project/operator_sources.h"
#include "signature.h"

namespace oplab {

struct HostSignature
{
    Signature signature;
    /// The one asked for, or else the operator's default.
    Soc soc;
    Soc defaultSoc;
};

/// Compiles an Ascend C operator's host code, and asks its OpDef.
HostSignature readHostSignature(const OperatorSource &source, const std::optional<Soc> &soc,
                                const QString &compiler, Task &task);

} // namespace oplab
