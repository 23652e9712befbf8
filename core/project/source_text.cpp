#include "source_text.h"

#include <QRegularExpression>

namespace oplab {

QString codeOf(const QByteArray &source)
{
    static const QRegularExpression notCode(
        R"(//[^\n]*+|/\*[\s\S]*?\*/|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]|\\.)')");
    const QString text = QString::fromLatin1(source);
    QString code = text;
    for (const QRegularExpressionMatch &match : notCode.globalMatch(text))
        std::fill_n(code.begin() + match.capturedStart(), match.capturedLength(), u' ');
    return code;
}

} // namespace oplab
