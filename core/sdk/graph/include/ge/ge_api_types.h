#pragma once

#include <oplab/graph/types.h>
