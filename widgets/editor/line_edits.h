#pragma once

#include "highlight/highlighter.h"

#include <QTextCursor>

namespace oplab {

// Edits to the lines that a cursor touches. Each is one step to undo.

/// Indents the new line as the old one, and further after an opening bracket or Python's colon.
void breakLine(QTextCursor &cursor, Language language);
/// With nothing selected, it inserts spaces up to the next stop.
void indentLines(QTextCursor &cursor);
void unindentLines(const QTextCursor &cursor);
void toggleComment(const QTextCursor &cursor, Language language);

} // namespace oplab
