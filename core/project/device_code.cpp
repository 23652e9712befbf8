#include "device_code.h"

#include "source_text.h"
#include "support/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace oplab {

namespace {

bool isLaunchHeader(const QString &name, const QString &folder)
{
    static const QRegularExpression vendors(R"(^(torch|pybind11/|aclrtlaunch_|tikicpulib|aclnn))");
    if (name.contains(vendors))
        return true;
    const QString path = folder + u'/' + name;
    const QByteArray header = QFileInfo(path).isFile() ? readBytes(path) : QByteArray();
    return header.contains("acl/acl.h") && !header.contains("__aicore__");
}

/// Whether what comes before a brace starts a function that a kernel cannot call.
bool startsHostFunction(const QString &head)
{
    static const QRegularExpression function(R"(^[^=(]*\w\s*\([\s\S]*\)\s*(const|noexcept|->[^;]*)?\s*$)");
    static const QRegularExpression forDevice(R"(\b(__aicore__|__global__|constexpr|struct|class|union|enum)\b)");
    return head.contains(function) && !head.contains(forDevice);
}

/// `dropsDefinition` gets what comes before a brace at namespace scope, and all of that definition.
template <typename DropsDefinition>
QByteArray blankedOut(QByteArray source, const QString &folder, const QRegularExpression &droppedHeaders,
                      DropsDefinition dropsDefinition)
{
    static const QRegularExpression directive(R"(^[ \t]*#(?:[^\n\\]|\\\r?\n|\\)*+)",
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression include(R"(#\s*include\s*["<]([^">]+))");
    static const QRegularExpression scope(R"(\b(namespace[\w\s:]*|extern\s*)$)");
    const QByteArray original = source;
    const auto blank = [&](qsizetype first, qsizetype end) {
        std::replace_if(
            source.begin() + first, source.begin() + end, [](char byte) { return byte != '\n'; }, ' ');
    };

    QString code = codeOf(source);
    std::vector<QRegularExpressionMatch> directives;
    for (const QRegularExpressionMatch &match : directive.globalMatch(QString(code))) {
        directives.push_back(match);
        std::fill_n(code.begin() + match.capturedStart(), match.capturedLength(), u' ');
    }

    qsizetype start = 0;
    for (qsizetype position = 0; position < code.size(); ++position) {
        if (code[position] == u'{' && !code.mid(start, position - start).contains(scope)) {
            const QString head = code.mid(start, position - start);
            for (int depth = 1; depth > 0 && position + 1 < code.size();) {
                const QChar next = code[++position];
                depth += next == u'{' ? 1 : next == u'}' ? -1 : 0;
            }
            if (dropsDefinition(head, code.mid(start, position - start)))
                blank(start, position + 1);
        }
        if (QStringView(u";{}").contains(code[position]))
            start = position + 1;
    }

    // Conditions may open inside a function and close outside it, so the directives come back.
    for (const QRegularExpressionMatch &match : directives) {
        const QByteArray line = original.mid(match.capturedStart(), match.capturedLength());
        const QRegularExpressionMatch included = include.match(QString::fromUtf8(line));
        if (included.hasMatch()
            && (included.captured(1).contains(droppedHeaders) || isLaunchHeader(included.captured(1), folder)))
            blank(match.capturedStart(), match.capturedEnd());
        else
            source.replace(match.capturedStart(), line.size(), line);
    }
    return source;
}

} // namespace

QByteArray deviceCodeOf(const QByteArray &source, const QString &folder)
{
    static const QRegularExpression hostHeaders("^(tiling|register)/");
    static const QRegularExpression callsRuntime(R"(\b(aclrt\w+|aclInit)\s*\(|<<<)");
    return blankedOut(source, folder, hostHeaders, [](const QString &head, const QString &whole) {
        return startsHostFunction(head) || (whole.contains(callsRuntime) && !whole.contains("__aicore__"));
    });
}

QByteArray tilingCodeOf(const QByteArray &source, const QString &folder)
{
    static const QRegularExpression kernelHeaders("^(kernel_operator|lib/)");
    static const QRegularExpression notTiling(R"(\b(__aicore__|__global__|aclrt\w+)\b|<<<|\bmain\s*\()");
    return blankedOut(source, folder, kernelHeaders,
                      [](const QString &, const QString &whole) { return whole.contains(notTiling); });
}

} // namespace oplab
