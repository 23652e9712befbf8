#pragma once

#include <oplab/graph/log.h>
