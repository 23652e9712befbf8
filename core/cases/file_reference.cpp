#include "file_reference.h"

#include "support/files.h"
#include "support/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace oplab {

namespace {

QString withSlashes(QString path)
{
    return path.replace(u'\\', u'/');
}

QString literalPath(const QString &folder, const QString &writtenPath)
{
    return QDir::cleanPath(QDir(folder).filePath(withSlashes(writtenPath)));
}

} // namespace

WrittenScript WrittenScript::parse(const QString &text)
{
    static const QRegularExpression form(R"(^(.+?)\s*(?::([^:/\\]*))?$)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch parts = form.match(text.trimmed());
    return {parts.captured(1), parts.captured(2).remove(u' ')};
}

QString findNamedFile(const QString &folder, const QString &writtenPath)
{
    const QString path = withSlashes(writtenPath);
    QString literal = literalPath(folder, path);
    const bool isAbsolute = path.startsWith(u'/') || path.mid(1, 2) == ":/";
    if (!isAbsolute || QFileInfo(literal).isFile())
        return literal;

    // The longest tail of the path that exists here is the likeliest.
    for (QStringList steps = path.split(u'/', Qt::SkipEmptyParts); !steps.isEmpty(); steps.removeFirst()) {
        if (QString candidate = literalPath(folder, steps.join(u'/')); QFileInfo(candidate).isFile())
            return candidate;
    }
    return writtenPath;
}

FileReference resolveFile(const Field &field, const QString &writtenPath)
{
    const SourceLocation location = field.location();
    const QString folder = folderOf(location.file);
    const QString found = findNamedFile(folder, writtenPath);
    if (found != writtenPath && found != literalPath(folder, writtenPath))
        field.warn(Tr::tr("%1 is not on this machine. Using %2, beside the case file.", writtenPath, found));
    return {found, location};
}

ScriptFunction readScriptFunction(const Field &field, const QString &defaultFunction)
{
    const WrittenScript script = WrittenScript::parse(field.text());
    return {resolveFile(field, script.path), script.function.isEmpty() ? defaultFunction : script.function};
}

} // namespace oplab
