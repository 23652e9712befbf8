// CANN's RunCpuKernel and RunCpuKernelWithBlock take a serialised task, and are not here.
#pragma once

#include <cstdint>

struct BlkDimInfo
{
    uint32_t blockNum;
    uint32_t blockId;
};
