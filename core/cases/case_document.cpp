#include "case_document.h"

#include "support/tr.h"

#include <QRegularExpression>

namespace oplab {

CaseDocument::CaseDocument(QString path, const QString &text)
    : m_path(std::move(path)), m_text(text.toStdString()), m_index(m_text)
{
    if (m_index.tooDeepAt() != std::string::npos)
        addProblem(Severity::Error, m_index.tooDeepAt(),
                   Tr::tr("Lists and objects are nested more than %1 deep.", TextIndex::depthLimit));
    else if (text.trimmed().isEmpty())
        addProblem(Severity::Error, 0, Tr::tr("The file is empty."));
    else
        parse();
}

SourceLocation CaseDocument::locate(const std::string &valuePath) const
{
    return {m_path, m_index.lineAt(spanOf(valuePath).begin), valuePath};
}

void CaseDocument::parse()
{
    // Quoting adds no line, so positions in the quoted text give the right line.
    std::string quoted;
    std::size_t copied = 0;
    for (const auto [begin, end] : m_index.nonFiniteNumbers()) {
        quoted += m_text.substr(copied, begin - copied) + '"' + m_text.substr(begin, end - begin) + '"';
        copied = end;
    }
    quoted += m_text.substr(copied);

    try {
        m_root = Json::parse(quoted, nullptr, true, true);
    } catch (const Json::exception &error) {
        const auto *located = dynamic_cast<const Json::parse_error *>(&error);
        const std::size_t lastRead = located != nullptr ? std::min(located->byte, quoted.size()) - 1 : 0;
        const QString cause = QString::fromUtf8(error.what())
                                  .remove(QRegularExpression(
                                      R"(^\[.*?\] (parse error at .*?: )?(syntax error while parsing .*? - )?)"));
        constexpr qsizetype longestCause = 200;
        const bool isUnclosed =
            cause.contains(QRegularExpression("^invalid string: control character U\\+000[AD]"));
        m_problems.push_back(
            {{},
             Severity::Error,
             Tr::tr("This is not valid JSON: %1.",
                    isUnclosed ? Tr::tr("a string has no closing quote on this line") : cause.left(longestCause)),
             {m_path, TextIndex(quoted).lineAt(lastRead)}});
        return;
    }
    for (const auto [begin, end] : m_index.repeatedKeys())
        addProblem(Severity::Warning, begin,
                   Tr::tr("The key %1 is repeated. This last one counts.", m_text.substr(begin, end - begin)));
}

void CaseDocument::addProblem(Severity severity, std::size_t offset, const QString &message)
{
    m_problems.push_back({{}, severity, message, {m_path, m_index.lineAt(offset)}});
}

} // namespace oplab
