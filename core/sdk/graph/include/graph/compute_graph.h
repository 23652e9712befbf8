#pragma once

#include <oplab/graph/graph.h>
#include <oplab/graph/registry.h>
