#pragma once

#include <QTextCursor>

#include <optional>

namespace oplab {

struct BracketPair
{
    /// Positions in the document. `partner` is -1 if the bracket has none.
    int bracket = 0;
    int partner = -1;
};

/// For the bracket after the cursor, or else before it. Brackets in strings and comments do not count. Nothing if
/// there is none, or its partner is too far away to look for at every keystroke.
std::optional<BracketPair> bracketsAt(const QTextCursor &cursor);

} // namespace oplab
