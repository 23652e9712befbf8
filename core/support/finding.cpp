#include "finding.h"

#include "tr.h"

#include <QStringList>

#include <algorithm>

namespace oplab {

QString shortLocation(const SourceLocation &location)
{
    return location.line > 0 ? location.file.section(u'/', -1) + u':' + toText(location.line) : QString();
}

QString severityName(Severity severity)
{
    return severity == Severity::Error ? "error" : "warning";
}

Finding Finding::fromEvent(const Json &event)
{
    QStringList values;
    for (const Json &value : event.at("arguments"))
        values << value.get<QString>();
    const QString pattern = QCoreApplication::translate("oplab::Tr", event.at("text").get<std::string>().c_str());
    return {event.at("kind").get<QString>(),
            event.at("severity") == "error" ? Severity::Error : Severity::Warning,
            fillIn(pattern, values),
            {event.value("file", QString()), event.value("line", 0)}};
}

Finding Finding::fromJson(const Json &json)
{
    return {textIn(json, "kind"),
            json.at("severity") == "error" ? Severity::Error : Severity::Warning,
            textIn(json, "message"),
            {textIn(json, "file"), json.at("line").is_null() ? 0 : json.at("line").get<int>()}};
}

QString Finding::toText() const
{
    QString place = location.file;
    if (location.line > 0)
        place += u':' + QString::number(location.line);
    const QString text =
        severity == Severity::Error ? Tr::tr("error: %1", message) : Tr::tr("warning: %1", message);
    return (place.isEmpty() ? place : place + ": ") + text + (kind.isEmpty() ? kind : " [" + kind + u']');
}

Json Finding::toJson() const
{
    return {{"kind", kind},
            {"severity", severityName(severity)},
            {"file", nullIfEmpty(location.file)},
            {"line", location.line > 0 ? Json(location.line) : Json()},
            {"message", message}};
}

const Finding *firstError(const std::vector<Finding> &findings)
{
    const auto error = std::ranges::find(findings, Severity::Error, &Finding::severity);
    return error != findings.end() ? &*error : nullptr;
}

bool hasErrors(const std::vector<Finding> &findings)
{
    return firstError(findings) != nullptr;
}

void sortByLine(std::vector<Finding> &findings)
{
    std::ranges::stable_sort(findings, {}, [](const Finding &finding) { return finding.location.line; });
}

} // namespace oplab
