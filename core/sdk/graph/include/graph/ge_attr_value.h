#pragma once

#include <oplab/graph/attributes.h>
