// The Ascend C kernel API, as Oplab's simulator provides it.
#pragma once

#include "oplab/ascendc/copy.h"
#include "oplab/ascendc/debug.h"
#include "oplab/ascendc/language.h"
#include "oplab/ascendc/pipe.h"
#include "oplab/ascendc/tensor_list.h"
#include "oplab/ascendc/utilities.h"
#include "oplab/ascendc/vector_convert.h"
#include "oplab/ascendc/vector_math.h"
