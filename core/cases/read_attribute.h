#pragma once

#include "field.h"
#include "sub_case.h"

namespace oplab {

Attribute readAttribute(const Field &attribute);

} // namespace oplab
