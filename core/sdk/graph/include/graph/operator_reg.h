#pragma once

#include <oplab/graph/prototype.h>
