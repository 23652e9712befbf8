#pragma once

#include "overflow/dump.h"

namespace oplab {

struct DumpCaseOptions
{
    QString projectPath;
    /// Empty if the project has only one.
    QString op;
    /// Empty for testcases/st/<operator> under the project's root.
    QString outputFolder;
    QString compiler;
};

/// Writes a case that gives the project's operator what the node was given, and looks for overflow. Blocks, and
/// leaves warnings among the task's findings. Gives the case file's path, or throws having written nothing.
QString createCaseFromDump(const DumpPart &part, const DumpNode &node, const DumpCaseOptions &options, Task &task);

} // namespace oplab
