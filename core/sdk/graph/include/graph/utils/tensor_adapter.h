#pragma once

#include <oplab/graph/ge_tensor.h>
