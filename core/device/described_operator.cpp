#include "described_operator.h"

#include "support/tr.h"

namespace oplab {

Soc defaultSoc(const QStringList &declared)
{
    const Soc usual = Soc::named("ascend910b").value();
    if (!declared.contains(usual.family)) {
        for (const QString &name : declared) {
            if (const std::optional<Soc> soc = Soc::named(name))
                return *soc;
        }
    }
    return usual;
}

std::optional<DescribedOperator> describeOperator(SimHost &host, const std::optional<QString> &library,
                                                  const QString &op, const std::optional<Soc> &soc, Task &task)
{
    if (!library)
        return std::nullopt;
    const std::optional<Json> description = host.call("describe", *library, {{"op", op}}, task);
    if (!description) {
        // Whatever went wrong, no case has been tried yet, so none can count it as its expected failure.
        if (task.findings.back().kind != kinds::buildError)
            task.fail(kinds::buildError, Tr::tr("The operator's definition could not be loaded."));
        return std::nullopt;
    }
    const QStringList declared = OperatorDefinition::declaredSocs(*description);
    const Soc chosen = soc.value_or(defaultSoc(declared));
    return DescribedOperator{*library, chosen, declared, OperatorDefinition(op, *description, chosen.family)};
}

} // namespace oplab
