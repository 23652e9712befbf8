#include "field.h"

#include "support/spelling.h"
#include "support/tr.h"

#include <cmath>

namespace oplab {

std::optional<double> nonFiniteNumber(const Json &value)
{
    const QString text =
        value.is_string() ? value.get<QString>().trimmed().toLower().replace("infinity", "inf") : QString();
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && !std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString Field::key() const
{
    const QStringList steps = QString::fromStdString(m_path).split(u'/', Qt::SkipEmptyParts);
    const auto found =
        std::find_if(steps.rbegin(), steps.rend(), [](const QString &step) { return !step.front().isDigit(); });
    return found != steps.rend() ? *found : QString();
}

Field Field::operator[](const char *key) const
{
    return {memberOf(*m_value, key), m_path + '/' + key, *m_document, *m_problems};
}

Field Field::required(const char *key) const
{
    Field member = (*this)[key];
    if (member.json().is_null())
        member.fail(m_value->contains(key) ? Tr::tr("\"%1\" is null, and needs a value.", key)
                                           : Tr::tr("\"%1\" is missing.", key));
    return member;
}

std::vector<Field> Field::items() const
{
    if (!m_value->is_array())
        fail(Tr::tr("\"%1\" must be a list.", key()));
    std::vector<Field> fields;
    for (const Json &item : *m_value)
        fields.emplace_back(item, m_path + '/' + std::to_string(fields.size()), *m_document, *m_problems);
    return fields;
}

std::vector<Field> Field::choices(int depth) const
{
    const bool isList = m_value->is_array() && (depth == 0 || (!m_value->empty() && m_value->front().is_array()));
    if (isList && m_value->empty())
        fail(Tr::tr("\"%1\" is an empty list, and needs at least one entry.", key()));
    return isList ? items() : std::vector{*this};
}

QString Field::text() const
{
    if (!m_value->is_string())
        fail(Tr::tr("\"%1\" must be text in quotes.", key()));
    return m_value->get<QString>().trimmed();
}

double Field::number() const
{
    if (const std::optional<double> special = nonFiniteNumber(*m_value))
        return *special;
    if (!m_value->is_number())
        fail(Tr::tr("\"%1\" needs a number here.", key()));
    return m_value->get<double>();
}

std::int64_t Field::integer() const
{
    // Scripts and spreadsheets write 8 as 8.0.
    if (const double real = m_value->is_number_float() ? m_value->get<double>() : NAN;
        real == std::trunc(real) && std::abs(real) <= 0x1p53)
        return static_cast<std::int64_t>(real);
    if (!m_value->is_number_integer() || (m_value->is_number_unsigned() && m_value->get<std::int64_t>() < 0))
        fail(Tr::tr("\"%1\" needs a whole number here.", key()));
    return m_value->get<std::int64_t>();
}

bool Field::boolean() const
{
    if (!m_value->is_boolean())
        fail(Tr::tr("\"%1\" needs true or false here.", key()));
    return m_value->get<bool>();
}

qsizetype Field::oneOf(const QStringList &names, const QString &what) const
{
    const QString name = text();
    const auto found = std::ranges::find_if(
        names, [&](const QString &known) { return known.compare(name, Qt::CaseInsensitive) == 0; });
    if (found == names.end())
        fail(Tr::tr("\"%1\" is not a known %2.", name, what) + didYouMean(name, names));
    return found - names.begin();
}

void Field::checkKeys(const QStringList &known, const QStringList &ignored) const
{
    if (!m_value->is_object())
        fail(Tr::tr("An object in braces is needed here."));
    for (const auto &member : m_value->items()) {
        const QString name = QString::fromStdString(member.key());
        if (!known.contains(name) && !ignored.contains(name))
            (*this)[member.key().c_str()].warn(Tr::tr("The key \"%1\" is unknown and has no effect.", name)
                                               + didYouMean(name, known));
    }
}

void Field::warn(const QString &message) const
{
    m_problems->push_back({{}, Severity::Warning, message, location()});
}

void Field::fail(const QString &message) const
{
    m_problems->push_back({{}, Severity::Error, message, location()});
    throw InvalidField();
}

} // namespace oplab
