// Types, lists and attribute values as declarations and models write them, turned into what case files take.
#pragma once

#include "support/json.h"

#include <QStringList>

namespace oplab {

/// Splits at the commas outside brackets and quotes, trims each part, and allows a comma at the end.
QStringList splitList(const QString &text);

/// From such as `DT_FLOAT` or `fp16`. A type that case files lack comes back as it was.
QString caseTypeName(const QString &declared);

/// From such as `listInt` or `Str`. Empty if case files have no such type.
QString caseAttributeType(const QString &declared);

/// Null if the value does not fit the type.
Json attributeValue(const Json &value, const QString &type);
/// From a literal of an .ini or of C++. Null if it is not one of that type.
Json parseAttributeValue(const QString &text, const QString &type);

} // namespace oplab
