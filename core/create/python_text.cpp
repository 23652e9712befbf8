#include "python_text.h"

#include <QRegularExpression>

namespace oplab {
namespace {

constexpr qsizetype longestLine = 116;
const QString indent = "    ";

QString indented(const QStringList &lines)
{
    QString text;
    for (const QString &line : lines)
        text += (line.isEmpty() ? line : indent + line) + u'\n';
    return text;
}

} // namespace

bool isPythonName(const QString &name)
{
    // Python folds some other letters together, so only ASCII is sure to match by name.
    static const QRegularExpression identifier(QRegularExpression::anchoredPattern("[A-Za-z_][A-Za-z0-9_]*"));
    static const QStringList reserved =
        QStringLiteral("False None True and as assert async await break class continue def del elif else except "
                       "finally for from global if import in is lambda nonlocal not or pass raise return try while "
                       "with yield __debug__ NotImplementedError")
            .split(u' ');
    return name.contains(identifier) && !reserved.contains(name);
}

QString pythonLiteral(const Json &value)
{
    if (value.is_array()) {
        QStringList items;
        for (const Json &item : value)
            items << pythonLiteral(item);
        return u'[' + items.join(", ") + u']';
    }
    if (value.is_boolean())
        return value.get<bool>() ? "True" : "False";
    // JSON's numbers and string escapes are Python's too.
    return value.is_string() || value.is_number() ? QString::fromUtf8(serialize(value).chopped(1)) : "None";
}

QString pythonFunction(const QString &name, const QStringList &parameters, const QStringList &docstring,
                       const QStringList &body)
{
    static const QRegularExpression unfit("[^A-Za-z0-9_]");
    const QString ownName = isPythonName(name) ? name : "function_" + QString(name).replace(unfit, "_");
    QString text = "def " + ownName + u'(' + parameters.join(", ") + "):\n";
    if (text.size() > longestLine)
        text = "def " + ownName + "(\n" + indented((parameters.join(",\n") + u',').split(u'\n')) + "):\n";

    QStringList lines;
    for (const QString &line : docstring) {
        QString escaped = pythonLiteral(line).mid(1).chopped(1);
        // A quote only needs its backslash where it could be part of the closing three.
        if (!line.contains("\"\"") && !line.contains(u'\\'))
            escaped.replace("\\\"", "\"");
        lines << escaped;
    }
    lines.front().prepend("\"\"\"");
    text += indented(lines + QStringList{"\"\"\""} + body);
    if (ownName != name)
        text += "\n\nglobals()[" + pythonLiteral(name) + "] = " + ownName + u'\n';
    return text;
}

} // namespace oplab
