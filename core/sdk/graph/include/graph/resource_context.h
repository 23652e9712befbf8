#pragma once

#include <oplab/graph/inference_context.h>
