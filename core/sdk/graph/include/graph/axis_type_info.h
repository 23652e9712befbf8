#pragma once

#include <oplab/graph/axis_type_info.h>
