#pragma once

#include <oplab/host_api.h>
