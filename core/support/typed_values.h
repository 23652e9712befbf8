#pragma once

#include <QString>
#include <QStringList>

#include <cstdint>
#include <vector>

namespace oplab {

// Each reads what a user typed, or throws an Error that names `subject`: a flag, or a field's label.

std::uint64_t wholeNumber(const QString &text, const QString &subject, std::uint64_t smallest,
                          std::uint64_t largest);
double realNumber(const QString &text, const QString &subject, double smallest, double largest);
/// As in `8, 2048` or `[8,2048]`.
std::vector<std::int64_t> typedSizes(QString text, const QString &subject);
/// The index among `names`, in any letter case.
qsizetype choice(const QString &text, const QString &subject, const QStringList &names);

/// With the fewest digits that read back as the same number.
QString shortestText(double number);

} // namespace oplab
