// Template tiling keys. The host's GET_TPL_TILING_KEY checks its arguments against the declared selections and
// keeps them; the kernel is then compiled for those alone, so on its side the declarations say nothing.
#pragma once

#define ASCENDC_TPL_1_BW 1
#define ASCENDC_TPL_2_BW 2
#define ASCENDC_TPL_4_BW 4
#define ASCENDC_TPL_8_BW 8
#define ASCENDC_TPL_UI_RANGE 0
#define ASCENDC_TPL_UI_LIST 1
#define ASCENDC_TPL_UI_MIX 2

#ifdef __CCE_AICORE__
#define ASCENDC_TPL_ARGS_DECL(...)
#define ASCENDC_TPL_SEL(...)
#else
#include <oplab/host/template_keys.h>
#endif
