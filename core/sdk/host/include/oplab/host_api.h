// The whole host API. Each of the vendor's header names leads here.
#pragma once

#include "host/op_def.h"
#include "host/tiling_def.h"

// The vendor's headers bring these in, and host code relies on it.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <limits>
