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

    /// What is opened and run: a case file or a unit test.
    QString firstFile = "tests/st/cases.json";

    /// Into a new folder within `parentFolder`. Returns the copy's first file. Throws Error.
    QString copyInto(const QString &parentFolder) const;
};

std::vector<Example> examples();

} // namespace oplab
