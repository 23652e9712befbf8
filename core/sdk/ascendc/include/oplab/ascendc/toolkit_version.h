// What stands in for the toolkit's version in kernels and in assertion messages.
#pragma once

#define CANN_VERSION_STR "oplab-sim"
#define CANN_TIMESTAMP 20260101000000000UL
