#pragma once

#include <QByteArray>
#include <QString>

#include <nlohmann/json.hpp>

#include <optional>

template <>
struct nlohmann::adl_serializer<QString>
{
    template <typename Json>
    static void to_json(Json &json, const QString &text)
    {
        json = text.toStdString();
    }
    template <typename Json>
    static void from_json(const Json &json, QString &text)
    {
        text = QString::fromStdString(json.template get<std::string>());
    }
};

namespace oplab {

using Json = nlohmann::ordered_json;

/// One line if `indent` is negative. Ends in a newline.
inline QByteArray serialize(const Json &json, int indent = -1)
{
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n');
}

/// Null if `object` is not one, or has no such member.
inline const Json &memberOf(const Json &object, const char *key)
{
    static const Json missing;
    const auto found = object.find(key);
    return found != object.end() ? *found : missing;
}

/// Empty unless the member is a string.
inline QString textIn(const Json &object, const char *key)
{
    const Json &member = memberOf(object, key);
    return member.is_string() ? member.get<QString>() : QString();
}

/// 0 unless the member is a number.
inline double numberIn(const Json &object, const char *key)
{
    const Json &member = memberOf(object, key);
    return member.is_number() ? member.get<double>() : 0;
}

inline Json nullIfEmpty(const QString &text)
{
    return text.isEmpty() ? Json() : Json(text);
}

} // namespace oplab
