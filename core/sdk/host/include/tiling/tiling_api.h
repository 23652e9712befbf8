#pragma once

#include <oplab/host/matmul_tiling.h>
#include <oplab/host_api.h>
