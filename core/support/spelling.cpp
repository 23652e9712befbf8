#include "spelling.h"

#include "tr.h"

#include <numeric>
#include <vector>

namespace oplab {
namespace {

qsizetype editDistance(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype best =
                std::min({diagonal + (letter == to[column - 1] ? 0 : 1), row[column] + 1, row[column - 1] + 1});
            diagonal = std::exchange(row[column], best);
        }
    }
    return row.back();
}

QStringList sortedParts(const QString &word)
{
    QStringList parts = word.split(u'_');
    parts.sort();
    return parts;
}

} // namespace

QString closestSpelling(const QString &word, const QStringList &candidates)
{
    constexpr qsizetype longestWord = 300;
    const QString lowerWord = word.left(longestWord).toLower();
    QString closest;
    qsizetype closestDistance = std::clamp<qsizetype>(word.size() / 2, 1, 3) + 1;
    for (const QString &candidate : candidates) {
        const QString lowerCandidate = candidate.toLower();
        const qsizetype distance =
            sortedParts(lowerWord) == sortedParts(lowerCandidate) ? 0 : editDistance(lowerWord, lowerCandidate);
        if (distance < closestDistance) {
            closest = candidate;
            closestDistance = distance;
        }
    }
    return closest;
}

QString didYouMean(const QString &word, const QStringList &candidates)
{
    const QString closest = closestSpelling(word, candidates);
    return closest.isEmpty() ? QString() : u' ' + Tr::tr("Did you mean \"%1\"?", closest);
}

} // namespace oplab
