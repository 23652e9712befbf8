#include "case_analysis.h"

#include <QByteArray>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QTextStream>

namespace oplab {
namespace {

std::uint64_t saturatingSum(std::uint64_t first, std::uint64_t second)
{
    return first + std::min(second, std::numeric_limits<std::uint64_t>::max() - first);
}

void measure(CaseAnalysis::Entry &entry)
{
    for (std::size_t position = 0; position < entry.read->subCaseCount(); ++position) {
        const std::uint64_t bytes = tensorBytes(entry.read->subCase(position));
        entry.largestBytes = std::max(entry.largestBytes, bytes);
        entry.totalBytes = saturatingSum(entry.totalBytes, bytes);
    }
}

ProblemMark markFor(const Finding &finding, const CaseDocument &document, const QByteArray &text)
{
    if (finding.location.valuePath.empty())
        return {finding};
    const TextIndex::Span span = document.spanOf(finding.location.valuePath);
    const auto begin = static_cast<qsizetype>(span.begin);
    const qsizetype lineBegin = text.lastIndexOf('\n', begin) + 1;
    const QString value = QString::fromUtf8(text.mid(begin, static_cast<qsizetype>(span.end) - begin));
    return {finding, QString::fromUtf8(text.mid(lineBegin, begin - lineBegin)).size(),
            value.left(value.indexOf(u'\n')).size()};
}

} // namespace

CaseAnalysis::CaseAnalysis(const QString &path, const QString &text) : file(path, text)
{
    const Json &root = file.document().root();
    if (!root.is_array())
        blocker = *firstError(file.problems());
    entries.resize(root.is_array() ? root.size() : 0);

    std::vector<Finding> problems = file.problems();
    for (const Case &read : file.cases()) {
        entries[read.index].read = &read;
        measure(entries[read.index]);
        std::ranges::copy(checkRunnable(read), std::back_inserter(problems));
    }
    sortByLine(problems);
    const QByteArray bytes = text.toUtf8();
    for (const Finding &problem : problems) {
        marks.push_back(markFor(problem, file.document(), bytes));
        if (const std::string &valuePath = problem.location.valuePath; !valuePath.empty())
            entries.at(std::stoul(valuePath.substr(1))).problems.push_back(problem);
    }
}

std::uint64_t tensorBytes(const SubCase &subCase)
{
    std::uint64_t bytes = 0;
    for (const auto *tensors : {&subCase.inputs, &subCase.outputs}) {
        for (const TensorDescription &tensor : *tensors) {
            Shape sizes = tensor.shape;
            sizes.push_back(tensor.type ? byteSize(*tensor.type) : 0);
            bytes = saturatingSum(bytes, elementCount(sizes));
        }
    }
    return bytes;
}

bool isCaseFile(const QString &path)
{
    constexpr qint64 openingCharacters = 8192;
    QFile file(path);
    if (!path.endsWith(".json", Qt::CaseInsensitive) || !QFileInfo(path).isFile()
        || !file.open(QIODevice::ReadOnly))
        return false;
    const QString opening = QTextStream(&file).read(openingCharacters);
    const bool hasCaseKey = opening.contains(u"\"case_name\"") || opening.contains(u"\"input_desc\"");
    return (hasCaseKey || opening.simplified().remove(u' ') == "[]")
           && JsonScanner(opening.toStdString()).peek() == '[';
}

} // namespace oplab
