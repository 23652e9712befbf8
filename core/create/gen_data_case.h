#pragma once

#include "create_cases.h"

namespace oplab {

struct GenDataOptions
{
    QString scriptPath;
    /// Empty to look above the script, and beside the folders there.
    QString projectPath;
    /// Empty if the project has only one.
    QString op;
    /// Empty for testcases/st/<operator> under the project's root.
    QString outputFolder;
    QString interpreter;
    QString compiler;
};

/// Runs a gen_data.py, and writes a case whose inputs and expected outputs are the files that it saves. Blocks, and
/// leaves warnings among the task's findings. Throws Cancelled, or Error having written nothing.
CreatedCases createCaseFromGenData(const GenDataOptions &options, Task &task);

} // namespace oplab
