#pragma once

#include <QString>

#include <vector>

namespace oplab {

/// One of resources/examples.
struct Example
{
    QString folderName;
    QString title;
    QString description;

    /// Into a new folder within `parentFolder`. Returns the copy's case file. Throws Error.
    QString copyInto(const QString &parentFolder) const;
};

std::vector<Example> examples();

} // namespace oplab
