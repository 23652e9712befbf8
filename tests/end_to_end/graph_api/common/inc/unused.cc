#include "unused.h"

#include "dims.h"

#error "This only calls what the test needs, so it must not be compiled."

bool isNeverCalled()
{
    if (repeated({}, 1).empty()) {
        return true;
    }
    return false;
}
