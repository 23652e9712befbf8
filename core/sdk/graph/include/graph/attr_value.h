#pragma once

#include <oplab/graph/operator.h>
