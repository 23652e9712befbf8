// The "launch" of a case's "oplab" key: how to call a kernel that has no OpDef.
#pragma once

#include "field.h"
#include "tensor/data_type.h"

namespace oplab {

struct DirectLaunch
{
    /// A number, an attribute's name, or a tensor's name followed by ".size".
    struct Value
    {
        Json written;
        SourceLocation location;
    };

    struct Member
    {
        DataType type = DataType::UInt32;
        Value value;
    };

    struct Argument
    {
        enum Kind : std::uint8_t { Plain, Workspace, Structure };

        Kind kind = Plain;
        /// For Plain also a tensor's name, or null. For Workspace its bytes.
        Value value;
        std::vector<Member> members;
        /// C++ that finishes the structure at `data`, and the file that declares what it calls.
        QString call;
        QString source;
    };

    /// Empty for the operator's name. It may end in template arguments.
    QString entry;
    /// From the project's folder. Empty to look through the project.
    QString source;
    Value blockDim;
    QStringList definitions;
    /// Nothing for the inputs and then the outputs.
    std::optional<std::vector<Argument>> arguments;

    /// Records its problems through `field`, and throws InvalidField if any is an error.
    static DirectLaunch read(const Field &field, const QStringList &tensorNames, const QStringList &attributeNames);
};

} // namespace oplab
