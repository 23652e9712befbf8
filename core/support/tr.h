#pragma once

#include <QCoreApplication>
#include <QString>

#include <string>
#include <type_traits>

namespace oplab {

template <typename T>
QString toText(const T &value)
{
    if constexpr (std::is_arithmetic_v<T>)
        return QString::number(value);
    else if constexpr (std::is_same_v<T, std::string>)
        return QString::fromStdString(value);
    else
        return QString(value);
}

/// Replaces %1, %2... in one pass, so a value that itself holds "%1" stays as it is.
QString fillIn(const QString &pattern, const QStringList &values);

/// The engine's one translation context.
struct Tr
{
    template <typename... Values>
    static QString tr(const char *text, const Values &...values)
    {
        return fillIn(QCoreApplication::translate("oplab::Tr", text), {toText(values)...});
    }
};

} // namespace oplab
