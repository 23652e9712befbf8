#pragma once

#include <oplab/graph/classic_tiling.h>
