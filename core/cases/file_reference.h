#pragma once

#include "field.h"
#include "sub_case.h"

namespace oplab {

/// `script.py`, `script.py:` or `script.py:function`, as a case file has it.
struct WrittenScript
{
    QString path;
    /// Empty for the default.
    QString function;

    static WrittenScript parse(const QString &text);
    QString toText() const { return function.isEmpty() ? path : path + u':' + function; }
};

/// Resolves a path against a case file's folder. An absolute path that does not exist here is taken to be
/// from another machine, and is looked for beside the case file.
QString findNamedFile(const QString &folder, const QString &writtenPath);

/// As findNamedFile(), with a warning if it takes another file than the one named.
FileReference resolveFile(const Field &field, const QString &writtenPath);

ScriptFunction readScriptFunction(const Field &field, const QString &defaultFunction);

} // namespace oplab
