// Both functions block, and leave warnings among the task's findings. They throw Cancelled, or Error having
// written nothing.
#pragma once

#include "project/operator_sources.h"
#include "support/task.h"
#include "tensor/shape.h"

#include <map>

namespace oplab {

struct ModelInput
{
    QString name;
    QString type;
    /// -1 for an unknown size, and {-2} for an unknown rank.
    Shape shape;
};

struct CreateOptions
{
    OperatorSource source;
    /// Empty for the source's, else the operator's default.
    QString soc;
    /// Empty for testcases/st/<operator>/<SoC or aicpu_kernel> under the project's root.
    QString outputFolder;
    /// An ONNX model or a TensorFlow graph; empty for cases without shapes.
    QString modelPath;
    /// Replace the shapes of the model's inputs of these names.
    std::map<QString, Shape> inputShapes;
    QString interpreter;
    QString compiler;
};

struct CreatedCases
{
    QString casePath;
    QString scriptPath;
};

std::vector<ModelInput> readModelInputs(const QString &modelPath, const QString &interpreter, Task &task);

/// Writes a new case file, and a starter reference script unless the operator's is there already.
CreatedCases createCases(const CreateOptions &options, Task &task);

} // namespace oplab
