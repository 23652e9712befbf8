#include "script_outline.h"

#include <QRegularExpression>

namespace oplab {

std::vector<FunctionOutline> outlineScript(const QString &source)
{
    // Comments and strings are matched too, so that a "def" inside one is passed over.
    static const QRegularExpression piece(R"re(^def[ \t]+(\w+)|#[^\n]*+)re"
                                          R"re(|("""|''')(?:[^"'\\]++|\\.|(?!\2)["'])*+\2)re"
                                          R"re(|(["'])(?:[^"'\\\n]++|\\.|(?!\3)["'])*+\3)re",
                                          QRegularExpression::MultilineOption
                                              | QRegularExpression::DotMatchesEverythingOption
                                              | QRegularExpression::UseUnicodePropertiesOption);
    std::vector<FunctionOutline> functions;
    for (const QRegularExpressionMatch &match : piece.globalMatch(source)) {
        if (match.capturedLength(1) > 0)
            functions.push_back(
                {match.captured(1),
                 static_cast<int>(QStringView(source).first(match.capturedStart()).count(u'\n')) + 1});
    }
    return functions;
}

} // namespace oplab
