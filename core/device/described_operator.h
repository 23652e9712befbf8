#pragma once

#include "operator_definition.h"
#include "sim_host.h"
#include "soc.h"

namespace oplab {

/// An operator as its compiled host code declares it.
struct DescribedOperator
{
    QString hostLibrary;
    Soc soc;
    /// The families that its AddConfig calls name.
    QStringList declaredSocs;
    OperatorDefinition definition;

    bool suitsSoc() const { return declaredSocs.isEmpty() || declaredSocs.contains(soc.family); }
};

/// Ascend910B3 if `declared` has its family or no known one; else the first that is known.
Soc defaultSoc(const QStringList &declared);

/// Takes the outcome of a host build, and nothing as `soc` for the default. Gives nothing, and a build error among
/// the task's findings, if the build failed or the library does not load.
std::optional<DescribedOperator> describeOperator(SimHost &host, const std::optional<QString> &library,
                                                  const QString &op, const std::optional<Soc> &soc, Task &task);

} // namespace oplab
