// The builder's header in the operator libraries, where it brings these along.
#pragma once

#include "cpu_nodedef_builder.h"
#include "device_cpu_kernel.h"

#include <status.h>
