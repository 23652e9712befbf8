#include "unit_test_outline.h"

#include "project/source_text.h"
#include "support/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace oplab {

QStringList spelledOutTests(const QStringList &paths)
{
    static const QRegularExpression test(R"(^[ \t]*TEST(?:_F)?\s*\(\s*(\w+)\s*,\s*(?!DISABLED_)(\w+)\s*\))",
                                         QRegularExpression::MultilineOption);
    // The window waits for this.
    constexpr qsizetype mostFiles = 200;
    QStringList names;
    for (const QString &path : paths.mid(0, mostFiles)) {
        if (const QFileInfo file(path);
            path.endsWith(".py") || !file.isReadable() || file.size() > textFileLimitBytes)
            continue;
        for (const QRegularExpressionMatch &match : test.globalMatch(codeOf(readBytes(path))))
            names << match.captured(1) + u'.' + match.captured(2);
    }
    return names;
}

} // namespace oplab
