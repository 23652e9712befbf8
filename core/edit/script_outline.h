#pragma once

#include <QString>

#include <vector>

namespace oplab {

struct FunctionOutline
{
    QString name;
    int line = 0;
};

/// The functions that a Python script defines at its top level, found without running it.
std::vector<FunctionOutline> outlineScript(const QString &source);

} // namespace oplab
