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

/// Nothing, and an error among the task's findings, if the operator does not take this sub-case.
std::optional<OperatorCall> fitToOperator(const SubCase &subCase, const TensorPaths &paths,
                                          const OperatorDefinition &definition, Task &task);

} // namespace oplab
