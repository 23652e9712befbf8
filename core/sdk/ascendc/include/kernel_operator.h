// The Ascend C kernel API, as Oplab's simulator provides it.
#pragma once

#include "oplab/ascendc/core_sync.h"
#include "oplab/ascendc/cube.h"
#include "oplab/ascendc/debug.h"
#include "oplab/ascendc/language.h"
#include "oplab/ascendc/library_rows.h"
#include "oplab/ascendc/mixed_types.h"
#include "oplab/ascendc/pipe.h"
#include "oplab/ascendc/scalar_utilities.h"
#include "oplab/ascendc/tensor_list.h"
#include "oplab/ascendc/tensor_operators.h"
#include "oplab/ascendc/utilities.h"
#include "oplab/ascendc/vector_convert.h"
#include "oplab/ascendc/vector_math.h"
#include "oplab/ascendc/vector_move.h"
#include "oplab/ascendc/vector_sort.h"

// The compiler expands a short copy in place after it has instrumented the code, where the simulator would not see
// it.
extern "C" void *oplabCopyBytes(void *destination, const void *source, decltype(sizeof(0)) bytes) __asm__("memcpy");
#define __builtin_memcpy oplabCopyBytes // NOLINT(bugprone-reserved-identifier)
