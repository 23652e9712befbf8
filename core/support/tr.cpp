#include "tr.h"

namespace oplab {

QString fillIn(const QString &pattern, const QStringList &values)
{
    QString text;
    for (qsizetype index = 0; index < pattern.size(); ++index) {
        const int number =
            pattern[index] == u'%' && index + 1 < pattern.size() ? pattern[index + 1].digitValue() : 0;
        if (number >= 1 && number <= values.size()) {
            text += values[number - 1];
            ++index;
        } else {
            text += pattern[index];
        }
    }
    return text;
}

} // namespace oplab
