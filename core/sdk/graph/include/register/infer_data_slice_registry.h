#pragma once

#include <oplab/graph/registry.h>
