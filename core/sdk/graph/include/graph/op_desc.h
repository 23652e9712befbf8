#pragma once

#include <oplab/graph/op_desc.h>
