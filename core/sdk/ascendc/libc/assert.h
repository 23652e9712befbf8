// Stands in for the C library's header, whose assert would replace the kernel's.
#include "kernel_operator.h"
