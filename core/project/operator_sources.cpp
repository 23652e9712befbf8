#include "operator_sources.h"

#include "operator_info_file.h"
#include "source_text.h"
#include "support/error.h"
#include "support/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace oplab {
namespace {

/// The parent of the innermost folder above `path` that has this name, or an empty string.
QString parentOf(const QString &folderName, const QString &path)
{
    const qsizetype position = path.lastIndexOf(u'/' + folderName + u'/');
    return position < 0 ? QString() : path.left(std::max<qsizetype>(position, 1));
}

std::vector<OperatorSource> operatorsInCode(const QString &path)
{
    static const QRegularExpression directive(R"(^[ \t]*#(?:[^\n\\]|\\\r?\n|\\)*+)",
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression registration(R"(\bOP_ADD\s*\(\s*(\w+)\s*[,)])");
    const QByteArray source = readBytes(path);
    if (!source.contains("OP_ADD"))
        return {};
    const QString root = parentOf("op_host", path);
    std::vector<OperatorSource> operators;
    for (const QRegularExpressionMatch &match : registration.globalMatch(codeOf(source).remove(directive))) {
        if (std::ranges::count(operators, match.captured(1), &OperatorSource::name) == 0)
            operators.push_back(
                {match.captured(1), OperatorKind::AscendC, path, root.isEmpty() ? folderOf(path) : root, {}});
    }
    return operators;
}

/// An .ini lies in <root>/<engine's folder>/op_info_cfg, or in <root>/op_info_cfg.
QString rootOfInfoFile(const QString &path)
{
    static const QStringList engineFolders = {"tbe", "cpukernel", "ai_core", "aicpu"};
    const QString owner = parentOf("op_info_cfg", path);
    if (owner.isEmpty())
        return folderOf(path);
    return engineFolders.contains(QFileInfo(owner).fileName()) ? folderOf(owner) : owner;
}

QString socFolderOf(const QString &path)
{
    static const QRegularExpression chip(R"(^ascend\d\w*$)", QRegularExpression::CaseInsensitiveOption);
    const QString folder = folderOf(path);
    const QString name = QFileInfo(folder).fileName();
    const bool isAmongSocFolders = folderOf(folder).endsWith("/op_info_cfg/ai_core");
    return isAmongSocFolders || name.contains(chip) ? name : QString();
}

std::vector<OperatorSource> operatorsInInfoFile(const QString &path)
{
    std::vector<OperatorSource> operators;
    for (const OperatorInfoFile::Section &section : OperatorInfoFile::load(path).sections) {
        if (!section.describesOperator() || std::ranges::count(operators, section.name, &OperatorSource::name) > 0)
            continue;
        if (section.isAiCpu())
            operators.push_back({section.name, OperatorKind::AiCpu, path, rootOfInfoFile(path), aiCpuFolder});
        else
            operators.push_back(
                {section.name, OperatorKind::AiCore, path, rootOfInfoFile(path), socFolderOf(path)});
    }
    return operators;
}

} // namespace

std::vector<OperatorSource> operatorsIn(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isFile() || file.size() > textFileLimitBytes)
        return {};
    try {
        const QString suffix = file.suffix().toLower();
        if (suffix == "ini")
            return operatorsInInfoFile(absolutePath(path));
        if (suffix == "cpp" || suffix == "cc" || suffix == "cxx")
            return operatorsInCode(absolutePath(path));
    } catch (const Error &) { // A file that cannot be read declares nothing.
    }
    return {};
}

} // namespace oplab
