#pragma once

#include <QStringList>

namespace oplab {

/// The candidate that `word` is most likely a slip for, or an empty string if none is close.
QString closestSpelling(const QString &word, const QStringList &candidates);

/// ` Did you mean "…"?` to append to a message, or an empty string.
QString didYouMean(const QString &word, const QStringList &candidates);

} // namespace oplab
