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
    struct Sign
    {
        QRegularExpression folder;
        QRegularExpression registration;
    };
    static const Sign prototype{QRegularExpression("/op_proto/"),
                                QRegularExpression(R"(\b\w+_REG(?:ISTER)?\s*\(\s*(\w+))")};
    static const Sign tiling{QRegularExpression("/(op_tiling|op_host)/"),
                             QRegularExpression(R"(\b(?:REGISTER_OP_TILING\w*|OP_ADD|IMPL_OP\w*)\s*\(\s*(\w+))")};
    // Its registration names a variable, which holds the operator's name.
    static const Sign aiCpu{QRegularExpression("/(cpukernel|aicpu)/"),
                            QRegularExpression(R"re(=\s*"(\w+)"\s*;(?=[\s\S]*\bREGISTER_CPU_KERNEL))re")};
    static const QRegularExpression tests("/(tests|testcases)/");
    const Sign &sign = type == UnitTestType::Prototype ? prototype : type == UnitTestType::Tiling ? tiling : aiCpu;
    QStringList found;
    for (const QString &path : m_paths) {
        if (const QString within = path.mid(m_root.size());
            path.startsWith(m_root) && !isHeader(path) && within.contains(sign.folder) && !within.contains(tests)
            && capturesIn(withoutComments(path), sign.registration).intersects(operators))
            found << path;
    }
    found.sort();
    return found;
}

QString SourceIndex::nearest(const QString &name, const QString &from) const
{
    QStringList candidates = m_paths.values(name.section(u'/', -1));
    candidates.removeIf([&](const QString &path) { return !path.endsWith(u'/' + name); });
    const auto distance = [&](const QString &path) {
        return std::tuple(path.begin() - std::mismatch(path.begin(), path.end(), from.begin(), from.end()).first,
                          path.size(), path);
    };
    return candidates.isEmpty() ? QString() : *std::ranges::min_element(candidates, {}, distance);
}

NativeSources SourceIndex::closureOf(const QStringList &starts, const QStringList &sdkFolders) const
{
    static const QRegularExpression include(R"re(^[ \t]*#[ \t]*include[ \t]*(["<])([^">\n]+))re",
                                            QRegularExpression::MultilineOption);
    NativeSources found{starts};
    QStringList seen = starts;
    for (qsizetype next = 0; next < seen.size(); ++next) {
        const QString from = seen[next];
        for (const QRegularExpressionMatch &match : include.globalMatch(withoutComments(from))) {
            const QString name = QDir::cleanPath(match.captured(2));
            const auto isIn = [&](const QString &folder) { return QFileInfo(folder + u'/' + name).isFile(); };
            QString header = QDir::cleanPath(folderOf(from) + u'/' + name);
            if (match.captured(1) != u'"' || !QFileInfo(header).isFile()) {
                const bool isElsewhere =
                    std::ranges::any_of(sdkFolders, isIn) || (match.captured(1) == u'<' && isIn("/usr/include"));
                header = isElsewhere ? QString() : nearest(name, from);
                if (const QString folder = header.left(header.size() - name.size() - 1);
                    !header.isEmpty() && !found.includeFolders.contains(folder))
                    found.includeFolders << folder;
            }
            if (header.isEmpty() || seen.contains(header))
                continue;
            seen << header;
            for (const char *suffix : {".cc", ".cpp"}) {
                if (const QString source = header.left(header.lastIndexOf(u'.')) + suffix;
                    QFileInfo(source).isFile() && !seen.contains(source)) {
                    seen << source;
                    found.sources << source;
                }
            }
        }
    }
    return found;
}

QSet<QString> operatorsNamedIn(const QString &testPath)
{
    static const QRegularExpression mention(R"re(\bop::(\w+)|"(\w+)")re");
    return capturesIn(withoutComments(testPath), mention);
}

} // namespace oplab
