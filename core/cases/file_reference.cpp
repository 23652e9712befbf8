#include "file_reference.h"

#include "support/files.h"
#include "support/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace oplab {

FileReference resolveFile(const Field &field, const QString &writtenPath)
{
    const SourceLocation location = field.location();
    const QDir folder(folderOf(location.file));
    const QString path = QString(writtenPath).replace(u'\\', u'/');
    const QString resolved = QDir::cleanPath(folder.filePath(path));
    const bool isAbsolute = path.startsWith(u'/') || path.mid(1, 2) == ":/";
    if (!isAbsolute || QFileInfo(resolved).isFile())
        return {resolved, location};

    // The longest tail of the path that exists here is the likeliest.
    for (QStringList steps = path.split(u'/', Qt::SkipEmptyParts); !steps.isEmpty(); steps.removeFirst()) {
        const QString candidate = QDir::cleanPath(folder.filePath(steps.join(u'/')));
        if (QFileInfo(candidate).isFile()) {
            field.warn(
                Tr::tr("%1 is not on this machine. Using %2, beside the case file.", writtenPath, candidate));
            return {candidate, location};
        }
    }
    return {writtenPath, location};
}

ScriptFunction readScriptFunction(const Field &field, const QString &defaultFunction)
{
    static const QRegularExpression form(R"(^(.+?)\s*(?::([^:/\\]*))?$)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch parts = form.match(field.text());
    const QString function = parts.captured(2).remove(u' ');
    return {resolveFile(field, parts.captured(1)), function.isEmpty() ? defaultFunction : function};
}

} // namespace oplab
