#include "declared_cases.h"

#include "case_objects.h"
#include "cases/formats.h"
#include "combinations.h"
#include "create_error.h"
#include "support/spelling.h"
#include "support/tr.h"
#include "tensor/data_type.h"

namespace oplab {
namespace {

using Tensor = Signature::Tensor;

/// A case needs an output, and is easier to finish with something to copy.
void fillGaps(Signature &signature, Task &task)
{
    if (signature.inputs.empty() && signature.outputs.empty()) {
        task.warn({},
                  Tr::tr("No inputs or outputs of %1 are declared here or in op_proto, so the case has one float "
                         "of each to change.",
                         signature.name),
                  signature.location);
        signature.inputs = signature.outputs = {Tensor{.types = {"float"}}};
    } else if (signature.outputs.empty()) {
        task.warn(
            {},
            Tr::tr("%1 declares no output, so the case checks its first input as one that is updated in place.",
                   signature.name),
            signature.location);
        signature.outputs = {signature.inputs.front()};
    }
    QStringList untyped;
    for (qsizetype index = 0; const Tensor &tensor : signature.tensors()) {
        ++index;
        if (tensor.types.isEmpty())
            untyped << (tensor.name.isEmpty() ? Tr::tr("tensor %1", index) : tensor.name);
    }
    if (!untyped.isEmpty())
        task.warn({},
                  Tr::tr("No type is declared for %1, so the types in the case are a guess.", untyped.join(", ")),
                  signature.location);
}

std::vector<Combination> usableCombinations(const Signature &signature, Task &task)
{
    const std::vector<Tensor> tensors = signature.tensors();
    QStringList unknown;
    std::vector<Finding> reasons;
    const auto check = [&](const QStringList &names, const QStringList &known, const QString &what,
                           const SourceLocation &location) {
        for (const QString &name : names) {
            if (name == leftOut || known.contains(name) || unknown.contains(name))
                continue;
            unknown << name;
            reasons.push_back({{},
                               Severity::Warning,
                               Tr::tr("Case files have no %1 \"%2\", so no case can have it.", what, name)
                                   + didYouMean(name, known),
                               location});
        }
    };
    for (const Tensor &tensor : tensors) {
        check(tensor.types, dataTypeNames(), Tr::tr("type"), tensor.typesLocation);
        check(tensor.formats, formatNames(), Tr::tr("format"), tensor.formatsLocation);
    }
    std::vector<Combination> combinations = combinationsOf(tensors);
    std::erase_if(combinations, [&](const Combination &combination) {
        return std::ranges::any_of(combination.types + combination.formats,
                                   [&](const QString &name) { return unknown.contains(name); });
    });
    if (combinations.empty())
        throw CreateError(reasons.front().message, reasons.front().location);
    std::ranges::copy(reasons, std::back_inserter(task.findings));
    return combinations;
}

QStringList column(const std::vector<QStringList> &rows, qsizetype index)
{
    QStringList entries;
    for (const QStringList &row : rows)
        entries << row[index];
    return entries;
}

} // namespace

Json declaredCases(Signature signature, Task &task)
{
    // As msopst has it, an optional input starts as left out.
    for (Tensor &input : signature.inputs) {
        if (input.isOptional)
            input.types = input.formats = {leftOut};
    }
    fillGaps(signature, task);
    // Also those with no default, as null: nobody can fill in an attribute that they cannot see.
    Json attributeValues = Json::object();
    for (const Signature::Attribute &attribute : signature.attributes)
        attributeValues[attribute.name.toStdString()] = attribute.defaultValue;
    Json cases = Json::array();
    for (const CombinationGroup &group : groupCombinations(usableCombinations(signature, task))) {
        Json inputs = Json::array();
        Json outputs = Json::array();
        for (qsizetype index = 0; const Tensor &tensor : signature.tensors()) {
            (index < std::ssize(signature.inputs) ? inputs : outputs)
                .push_back(
                    tensorObject(tensor, 0, column(group.formatRows, index), column(group.typeRows, index), {}));
            ++index;
        }
        const QString name = "Test_" + signature.name + u'_' + toText(cases.size() + 1).rightJustified(3, u'0');
        cases.push_back(caseObject(name, signature, inputs, outputs, attributeValues));
    }
    task.log(Tr::tr("The shapes are empty, for you to fill in."));
    return cases;
}

} // namespace oplab
