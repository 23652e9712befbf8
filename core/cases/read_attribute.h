#pragma once

#include "field.h"
#include "sub_case.h"

namespace oplab {

const QStringList &attributeTypeNames();

Attribute readAttribute(const Field &attribute);

} // namespace oplab
