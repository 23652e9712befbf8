#pragma once

#include <QString>

#include <stdexcept>

namespace oplab {

/// Something that the user can put right, said in a sentence that is fit to show.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace oplab
