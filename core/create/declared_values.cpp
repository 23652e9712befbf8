#include "declared_values.h"

#include "cases/field.h"
#include "cases/read_attribute.h"
#include "tensor/data_type.h"

#include <QRegularExpression>

#include <fmt/format.h>

namespace oplab {
namespace {

const QString listPrefix = "list_";

/// A number that came through a float gets that float's shortest digits.
Json realValue(double number)
{
    if (!std::isfinite(number))
        return QString::number(number);
    const bool isFloat =
        std::abs(number) <= std::numeric_limits<float>::max() && static_cast<float>(number) == number;
    return isFloat ? QByteArray::fromStdString(fmt::format("{}", static_cast<float>(number))).toDouble() : number;
}

bool isEnclosed(const QString &text, const QStringList &pairs)
{
    return text.size() >= 2 && pairs.contains(text.left(1) + text.right(1));
}

Json parseScalar(const QString &text, const QString &type)
{
    static const QRegularExpression suffix(R"((?<=[\d.])[ful]+$)", QRegularExpression::CaseInsensitiveOption);
    const QString bare = isEnclosed(text, {"\"\"", "''"}) ? text.mid(1, text.size() - 2) : text;
    if (type == "string" || type == "data_type")
        return bare;
    if (const QString word = bare.toLower(); word == "true" || word == "false")
        return word == "true";
    const QString digits = QString(bare).remove(suffix);
    bool isNumber = false;
    if (const std::int64_t whole = digits.toLongLong(&isNumber); isNumber)
        return whole;
    const double real = digits.toDouble(&isNumber);
    return isNumber ? Json(real) : Json();
}

Json parseLiteral(const QString &text, const QString &type)
{
    if (!type.startsWith(listPrefix))
        return parseScalar(text, type);
    const bool hasBrackets = isEnclosed(text, {"[]", "{}", "()"}) && splitList(text).size() == 1;
    Json list = Json::array();
    for (const QString &item : splitList(hasBrackets ? text.mid(1, text.size() - 2) : text))
        list.push_back(parseLiteral(item, type.mid(listPrefix.size())));
    return list;
}

} // namespace

QStringList splitList(const QString &text)
{
    QStringList parts = {QString()};
    int depth = 0;
    QChar quote;
    for (const QChar character : text) {
        if (!quote.isNull())
            quote = character == quote ? QChar() : quote;
        else if (character == u'"' || character == u'\'')
            quote = character;
        else if (QStringView(u"([{").contains(character))
            ++depth;
        else if (QStringView(u")]}").contains(character))
            --depth;
        // The second is the comma of Chinese keyboards.
        if ((character == u',' || character == u'\uFF0C') && depth == 0 && quote.isNull())
            parts.emplace_back();
        else
            parts.back() += character;
    }
    for (QString &part : parts)
        part = part.trimmed();
    if (parts.back().isEmpty())
        parts.removeLast();
    return parts;
}

QString caseTypeName(const QString &declared)
{
    static const QRegularExpression prefix("^(ge::)?dt_");
    static const std::map<QString, QString> aliases = {
        {"bf16", "bfloat16"}, {"fp16", "float16"}, {"half", "float16"}, {"fp32", "float"}, {"float64", "double"}};
    const QString name = declared.toLower().remove(prefix);
    if (const auto alias = aliases.find(name); alias != aliases.end())
        return alias->second;
    return dataTypeNamed(name) ? name : declared;
}

QString caseAttributeType(const QString &declared)
{
    static const QRegularExpression shortString("str$");
    const QString wanted = declared.toLower().remove(u'_').replace(shortString, "string");
    for (const QString &name : attributeTypeNames()) {
        if (QString(name).remove(u'_') == (wanted == "type" ? "datatype" : wanted))
            return name;
    }
    return {};
}

Json attributeValue(const Json &value, const QString &type)
{
    if (type.startsWith(listPrefix)) {
        Json list = Json::array();
        for (const Json &item : value.is_array() ? value : Json::array({value})) {
            list.push_back(attributeValue(item, type.mid(listPrefix.size())));
            if (list.back().is_null())
                return {};
        }
        return list;
    }
    if (type == "int" && value.is_number_integer())
        return value;
    if (type == "int" && value.is_boolean())
        return value.get<bool>() ? 1 : 0;
    if (type == "bool" && (value.is_boolean() || value == 0 || value == 1))
        return value.is_boolean() ? value.get<bool>() : value == 1;
    if (type == "float" && (value.is_number() || nonFiniteNumber(value)))
        return value.is_number() ? realValue(value.get<double>()) : value;
    if (type == "string" && value.is_string())
        return value;
    if (type == "data_type" && value.is_string() && dataTypeNamed(caseTypeName(value.get<QString>())))
        return caseTypeName(value.get<QString>());
    return {};
}

Json parseAttributeValue(const QString &text, const QString &type)
{
    return attributeValue(parseLiteral(text.trimmed(), type), type);
}

} // namespace oplab
