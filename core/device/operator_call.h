#pragma once

#include "cases/tensor_paths.h"
#include "operator_definition.h"
#include "support/task.h"

namespace oplab {

/// A sub-case fitted to an operator's declaration, in the form that the host program takes.
struct OperatorCall
{
    /// One entry per declared parameter, each with its tensors.
    Json inputs = Json::array();
    Json outputs = Json::array();
    /// In declared order, defaults filled in.
    Json attributes = Json::array();
    /// DTYPE_X and its kin, as compiler flags.
    QStringList typeDefinitions;
};

/// One tensor of a parameter. `index` is its place among the sub-case's inputs or outputs.
Json tensorJson(const TensorDescription &tensor, std::size_t index, const TensorPaths &paths, bool isOutput);

/// Makes an output the memory of an input, updated in place. Throws Rejection.
void shareMemory(Json &input, Json &output, const CaseSettings &settings);

/// Nothing, and an error among the task's findings, if the operator does not take this sub-case.
std::optional<OperatorCall> fitToOperator(const SubCase &subCase, const TensorPaths &paths,
                                          const OperatorDefinition &definition, Task &task);

} // namespace oplab
