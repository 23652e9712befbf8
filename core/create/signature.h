#pragma once

#include "support/task.h"

#include <QStringList>

namespace oplab {

/// What an operator takes and gives, whichever kind of file declared it.
struct Signature
{
    struct Tensor
    {
        /// May be empty.
        QString name;
        bool isOptional = false;
        bool isList = false;
        /// Entry i of every tensor's lists makes one combination, and a single entry holds for all. A list may be
        /// empty, and may hold names that case files lack.
        QStringList types;
        QStringList formats;
        /// The types are a set, which goes with any type of the other tensors.
        bool anyOfTypes = false;
        SourceLocation typesLocation;
        SourceLocation formatsLocation;
    };

    struct Attribute
    {
        QString name;
        /// As case files spell it.
        QString type;
        bool isRequired = false;
        /// Null if there is none.
        Json defaultValue;
    };

    /// The inputs, then the outputs.
    std::vector<Tensor> tensors() const
    {
        std::vector<Tensor> all = inputs;
        all.insert(all.end(), outputs.begin(), outputs.end());
        return all;
    }

    QString name;
    SourceLocation location;
    std::vector<Tensor> inputs;
    std::vector<Tensor> outputs;
    std::vector<Attribute> attributes;
};

} // namespace oplab
