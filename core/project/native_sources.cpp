#include "native_sources.h"

#include "support/files.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace oplab {
namespace {

bool isHeader(const QString &path)
{
    return path.endsWith(".h") || path.endsWith(".hpp");
}

QString withoutComments(const QString &path)
{
    static const QRegularExpression comment(R"re(("(?:[^"\\\n]|\\.)*+")|//[^\n]*|/\*[\s\S]*?\*/)re");
    return QString::fromLatin1(readBytes(path)).replace(comment, "\\1");
}

QSet<QString> capturesIn(const QString &text, const QRegularExpression &pattern)
{
    QSet<QString> words;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        words << match.captured(match.lastCapturedIndex());
    return words;
}

auto distanceFrom(const QString &from)
{
    return [&from](const QString &path) {
        return std::tuple(path.begin() - std::mismatch(path.begin(), path.end(), from.begin(), from.end()).first,
                          path.size(), path);
    };
}

QString withSuffix(const QString &path, const char *suffix)
{
    return path.left(path.lastIndexOf(u'.')) + suffix;
}

/// A registration names a constant, which holds the operator's name and may be in the source's own header.
QSet<QString> aiCpuKernelsIn(const QString &path)
{
    static const QRegularExpression registration(R"(\bREGISTER_CPU_KERNEL\w*\s*\(\s*(\w+))");
    QString text = withoutComments(path);
    const QSet<QString> constants = capturesIn(text, registration);
    if (const QString header = withSuffix(path, ".h"); !constants.isEmpty() && QFileInfo(header).isFile())
        text += withoutComments(header);
    QSet<QString> operators;
    for (const QString &constant : constants)
        operators += capturesIn(text, QRegularExpression("\\b" + constant + R"re(\b[\s\[\]=({]*"(\w+)")re"));
    return operators;
}

/// Matches the definition of a symbol such as `ge::Merge(long, long)`, and no declaration or call of it.
QRegularExpression definitionOf(const QString &symbol)
{
    static const QRegularExpression decoration(R"(\[abi:\w+\]|<(?:[^<>]++|(?R))*>)");
    static const QRegularExpression ofClass(R"((\w+)::(?:operator\W|~|\1\()|^(?:vtable|typeinfo) for .*?(\w+)$)");
    static const QRegularExpression lastWord(R"((\w+)(?:\(|$))");
    const QString plain = QString(symbol).remove(decoration);
    if (const QRegularExpressionMatch match = ofClass.match(plain); match.hasMatch())
        return QRegularExpression("^(?:\\w.*\\W)?" + match.captured(match.lastCapturedIndex()) + "::",
                                  QRegularExpression::MultilineOption);
    const QString name = lastWord.match(plain).captured(1);
    if (plain.contains(u'('))
        return QRegularExpression("\\b" + name + R"(\s*(\((?:[^()]++|(?1))*\))(?:\s|const|noexcept)*\{)");
    return QRegularExpression(R"(^(?!extern\b[^=\n]*$|return\b)\w[\w:<>,*& ]*[ *&:])" + name + R"(\s*[\[=;{(])",
                              QRegularExpression::MultilineOption);
}

} // namespace

SourceIndex::SourceIndex(const QString &root) : m_root(root)
{
    static const QRegularExpression generated("/(build|build_out|testcases/(libs|[su]t/out))/");
    for (const QString &top : {root, folderOf(root) + "/common"}) {
        for (QDirIterator files(top, {"*.h", "*.hpp", "*.cc", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (const QString path = files.next(); !path.mid(top.size()).contains(generated))
                m_paths.insert(files.fileName(), path);
        }
    }
}

QStringList SourceIndex::registering(UnitTestType type, const QSet<QString> &operators) const
{
    static const QRegularExpression prototype(R"(\b\w+_REG(?:ISTER)?\s*\(\s*(\w+))");
    static const QRegularExpression tiling(R"(\b(?:REGISTER_OP_TILING\w*|OP_ADD|IMPL_OP\w*)\s*\(\s*(\w+))");
    static const QRegularExpression tests("/(tests|testcases)/");
    const QRegularExpression folder(type == UnitTestType::Prototype ? "/op_proto/"
                                    : type == UnitTestType::Tiling  ? "/(op_tiling|op_host)/"
                                                                    : "/(cpukernel|aicpu)/");
    const auto registeredIn = [&](const QString &path) {
        return type == UnitTestType::AiCpu
                   ? aiCpuKernelsIn(path)
                   : capturesIn(withoutComments(path), type == UnitTestType::Prototype ? prototype : tiling);
    };
    QStringList found;
    for (const QString &path : m_paths) {
        if (const QString within = path.mid(m_root.size()); path.startsWith(m_root) && !isHeader(path)
                                                            && within.contains(folder) && !within.contains(tests)
                                                            && registeredIn(path).intersects(operators))
            found << path;
    }
    found.sort();
    return found;
}

QString SourceIndex::nearest(const QString &name, const QString &from, UnitTestType type) const
{
    static const QRegularExpression notAiCpu("/(op_proto|op_tiling|op_host|op_kernel|framework)/");
    static const QRegularExpression notGraph("/(cpukernel|aicpu|framework)/");
    const auto isElsewhere = [&](const QString &path) {
        return path.mid(m_root.size()).contains(type == UnitTestType::AiCpu ? notAiCpu : notGraph);
    };
    const auto rank = [&](const QString &path) {
        return std::pair(isElsewhere(path) && !isElsewhere(from), distanceFrom(from)(path));
    };
    QStringList candidates = m_paths.values(name.section(u'/', -1));
    candidates.removeIf([&](const QString &path) { return !path.endsWith(u'/' + name); });
    return candidates.isEmpty() ? QString() : *std::ranges::min_element(candidates, {}, rank);
}

IncludedHeaders SourceIndex::headersOf(const QString &source, UnitTestType type,
                                       const QStringList &sdkFolders) const
{
    static const QRegularExpression include(R"re(^[ \t]*#[ \t]*include[ \t]*(["<])([^">\n]+))re",
                                            QRegularExpression::MultilineOption);
    // Names such as log.h are common, and one from another part of the project would be about something else.
    static const QRegularExpression replacesSdk("/(cpukernel|aicpu|common/utils)/");
    IncludedHeaders found;
    for (qsizetype next = -1; next < found.paths.size(); ++next) {
        const QString from = next < 0 ? source : found.paths[next];
        for (const QRegularExpressionMatch &match : include.globalMatch(withoutComments(from))) {
            const QString name = QDir::cleanPath(match.captured(2));
            const auto isIn = [&](const QString &folder) { return QFileInfo(folder + u'/' + name).isFile(); };
            QString header = QDir::cleanPath(folderOf(from) + u'/' + name);
            if (match.captured(1) != u'"' || !QFileInfo(header).isFile()) {
                header = match.captured(1) == u'<' && isIn("/usr/include") ? QString() : nearest(name, from, type);
                if (const auto sdk = std::ranges::find_if(sdkFolders, isIn);
                    sdk != sdkFolders.end()
                    && !(header.contains(replacesSdk) && readBytes(*sdk + u'/' + name).contains("#include_next")))
                    continue;
                if (const QString folder = header.left(header.size() - name.size() - 1);
                    !header.isEmpty() && !found.folders.contains(folder))
                    found.folders << folder;
            }
            if (!header.isEmpty() && !found.paths.contains(header))
                found.paths << header;
        }
    }
    return found;
}

QStringList SourceIndex::aiCpuClosureOf(const QStringList &starts, const QStringList &sdkFolders) const
{
    static const QRegularExpression includesGraph(R"re(#\s*include\s*["<](?:external/)?graph/)re");
    QStringList sources = starts;
    QStringList included;
    for (qsizetype next = 0; next < sources.size(); ++next) {
        const QStringList headers = headersOf(sources[next], UnitTestType::AiCpu, sdkFolders).paths;
        included << headers;
        for (const QString &header : headers) {
            for (const QString &source : {withSuffix(header, ".cc"), withSuffix(header, ".cpp")}) {
                if (QFileInfo(source).isFile() && !sources.contains(source) && !included.contains(source)
                    && !withoutComments(header).contains(includesGraph))
                    sources << source;
            }
        }
    }
    return sources;
}

QStringList SourceIndex::sourcesNamedAs(const QStringList &headers) const
{
    QStringList sources;
    for (const QString &header : headers) {
        const QString name = header.section(u'/', -1);
        QStringList candidates = m_paths.values(withSuffix(name, ".cc")) + m_paths.values(withSuffix(name, ".cpp"));
        if (!candidates.isEmpty())
            sources << *std::ranges::min_element(candidates, {}, distanceFrom(header));
    }
    sources.removeDuplicates();
    return sources;
}

QStringList SourceIndex::registeringBeside(const QStringList &headers, const QSet<QString> &operators) const
{
    static const QRegularExpression registration(R"(\b\w+_FUNC_REG\s*\(\s*(\w+))");
    QStringList sources = sourcesNamedAs(headers);
    sources.removeIf([&](const QString &path) {
        return !capturesIn(withoutComments(path), registration).intersects(operators);
    });
    return sources;
}

QStringList SourceIndex::defining(const QString &symbol, const QStringList &headers, const QString &from) const
{
    const QRegularExpression definition = definitionOf(symbol);
    const auto lacksIt = [&](const QString &path) { return !withoutComments(path).contains(definition); };
    QStringList sources = sourcesNamedAs(headers);
    sources.removeIf(lacksIt);
    if (!sources.isEmpty())
        return sources;

    sources = m_paths.values();
    sources.removeIf([](const QString &path) { return isHeader(path) || unitTestTypeOf(path); });
    std::ranges::sort(sources, {}, distanceFrom(from));
    const auto found = std::ranges::find_if_not(sources, lacksIt);
    return found != sources.end() ? QStringList{*found} : QStringList();
}

QSet<QString> operatorsNamedIn(const QString &testPath)
{
    static const QRegularExpression mention(R"re(\bop::(\w+)|"(\w+)")re");
    static const QRegularExpression usesNamespace(R"(\busing\s+namespace\s+(?:\w*::)*op\s*;)");
    static const QRegularExpression mentionOrBareWord(mention.pattern() + R"(|(?<![\w:.>])(\w+))");
    const QString text = withoutComments(testPath);
    return capturesIn(text, text.contains(usesNamespace) ? mentionOrBareWord : mention);
}

} // namespace oplab
