#include "typed_values.h"

#include "error.h"
#include "tr.h"

#include <QLocale>

#include <algorithm>
#include <limits>

namespace oplab {

std::uint64_t wholeNumber(const QString &text, const QString &subject, std::uint64_t smallest,
                          std::uint64_t largest)
{
    bool isNumber = false;
    const std::uint64_t number = text.toULongLong(&isNumber);
    if (!isNumber || number < smallest || number > largest)
        throw Error(Tr::tr("%1 takes a whole number from %2 to %3, not \"%4\".", subject, smallest, largest, text));
    return number;
}

double realNumber(const QString &text, const QString &subject, double smallest, double largest)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber || !(number >= smallest && number <= largest))
        throw Error(Tr::tr("%1 takes a number from %2 to %3, not \"%4\".", subject, smallest, largest, text));
    return number;
}

std::vector<std::int64_t> typedSizes(QString text, const QString &subject)
{
    text = text.remove(u'[').remove(u']').trimmed();
    std::vector<std::int64_t> sizes;
    for (const QString &size : text.isEmpty() ? QStringList() : text.split(u','))
        sizes.push_back(
            static_cast<std::int64_t>(wholeNumber(size, subject, 0, std::numeric_limits<std::int64_t>::max())));
    return sizes;
}

qsizetype choice(const QString &text, const QString &subject, const QStringList &names)
{
    const auto found =
        std::ranges::find(names, text.trimmed().toLower(), [](const QString &name) { return name.toLower(); });
    if (found == names.end())
        throw Error(Tr::tr("%1 takes one of %2, not \"%3\".", subject, names.join(", "), text));
    return found - names.begin();
}

QString shortestText(double number)
{
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

} // namespace oplab
