#pragma once

#include <oplab/graph/tensor.h>
