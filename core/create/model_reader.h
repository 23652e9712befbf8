#pragma once

#include "create_cases.h"

#include <QStringList>

namespace oplab {

struct ModelTensor
{
    /// Empty if the model does not say.
    QString type;
    /// As in ModelInput.
    Shape shape;
    /// Of a small constant; else null.
    Json value;
};

struct ModelNode
{
    QString name;
    /// Nothing for an optional one that is left out.
    std::vector<std::optional<ModelTensor>> inputs;
    std::vector<std::optional<ModelTensor>> outputs;
    /// Values by name.
    Json attributes;
};

struct ModelContent
{
    /// With the shapes that were given.
    std::vector<ModelInput> inputs;
    /// Those of the types that were asked for.
    std::vector<ModelNode> nodes;
    /// Of all nodes.
    QStringList nodeTypes;
};

/// Infers the model's shapes from those of its inputs. `nodeTypes` may be in any letter case.
ModelContent readModelNodes(const CreateOptions &options, const QStringList &nodeTypes, Task &task);

} // namespace oplab
