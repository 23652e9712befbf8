#include "dims.h"

std::vector<int64_t> repeated(std::vector<int64_t> dims, int64_t repeats)
{
    if (!dims.empty())
        dims[0] *= repeats;
    return dims;
}
