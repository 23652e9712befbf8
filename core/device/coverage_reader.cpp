#include "coverage_reader.h"

#include "compiler_errors.h"
#include "project/source_text.h"
#include "support/child_process.h"
#include "support/files.h"

#include <QDir>
#include <QRegularExpression>

namespace oplab {

namespace {

QString findGcov(const QString &compiler)
{
    static const QRegularExpression name(R"([gc]\+\+(?=[^/]*$))");
    const QString own = compiler.contains(name) ? findProgram(QString(compiler).replace(name, "gcov")) : QString();
    QString gcov = own.isEmpty() ? findProgram("gcov") : own;
    if (gcov.isEmpty())
        throw Error(Tr::tr("Coverage needs gcov, which comes with g++ and was not found."));
    return gcov;
}

/// gcov also gives a line the branches of the API's code that was inlined into it.
void dropInlinedBranches(const QString &path, std::map<int, Coverage::Line> &lines)
{
    static const QRegularExpression branching(R"(\b(if|for|while|switch)\b|\?|&&|\|\|)");
    const QStringList code = QFileInfo(path).isFile() ? codeOf(readBytes(path)).split(u'\n') : QStringList();
    for (auto &[number, line] : lines) {
        if (!code.value(number - 1).contains(branching))
            line = {line.isReached};
    }
}

} // namespace

Coverage readCoverage(const QString &folder, const QString &compiler, const Cancellation &cancellation)
{
    QStringList arguments = {"--json-format", "--stdout", "--branch-probabilities"};
    const QFileInfoList notes = QDir(folder).entryInfoList({"*.gcno"}, QDir::Files);
    if (notes.isEmpty())
        return {};
    for (const QFileInfo &file : notes)
        arguments << file.filePath();
    const ChildProcess::Outcome outcome = ChildProcess(findGcov(compiler), arguments).finish(cancellation);
    if (!outcome.succeeded)
        throw Error(Tr::tr("gcov could not read the kernel's counts: %1", outcome.errors.trimmed()));

    // A line is there once for each template instance and each build. A branch counts as taken if any took it.
    Coverage coverage;
    std::map<std::pair<QString, int>, std::vector<bool>> taken;
    for (const QString &document : outcome.output.split(u'\n', Qt::SkipEmptyParts)) {
        const Json unit = Json::parse(document.toStdString());
        for (const Json &file : unit.at("files")) {
            const QString path = QDir::cleanPath(file.at("file"));
            for (const Json &entry : isUsersFile(path) ? file.at("lines") : Json::array()) {
                Coverage::Line &line = coverage.files[path][entry.at("line_number")];
                std::vector<bool> &ways = taken[{path, entry.at("line_number")}];
                ways.resize(std::max(ways.size(), entry.at("branches").size()));
                for (std::size_t way = 0; way < entry.at("branches").size(); ++way)
                    ways[way] = ways[way] || entry.at("branches")[way].at("count") > 0;
                line = {line.isReached || entry.at("count") > 0, static_cast<int>(ways.size()),
                        static_cast<int>(std::count(ways.begin(), ways.end(), true))};
            }
        }
    }
    for (auto &[path, lines] : coverage.files)
        dropInlinedBranches(path, lines);
    return coverage;
}

} // namespace oplab
