#pragma once

#include "support/json.h"

#include <QStringList>

namespace oplab {

/// The kinds of value that a case's fields hold, as far as typing them goes.
enum class ValueKind : std::uint8_t {
    Text,
    Types,
    Formats,
    Distributions,
    Shapes,
    Ranges,
    Data,
    AttributeType,
    AttributeValue,
};

/// The names that a field of this kind takes. Empty if it is not a matter of choosing.
QStringList choicesFor(ValueKind kind);

/// A field's value as one line to read and edit, such as `float16, float` or `[8, 2048], [7]`.
QString valueText(ValueKind kind, const Json &value);

/// The reverse, which also takes `8x2048; 7` and full-width punctuation. Empty text gives null. A single choice is
/// put in a list if `previous` was one. Throws Error.
Json parseValue(ValueKind kind, const QString &text, const Json &previous = {}, const QString &attributeType = {});

/// `value` if it suits an attribute of that type, else the type's plainest value.
Json valueForAttributeType(const QString &type, const Json &value);

} // namespace oplab
