"""Names of SoCs, of their figures and of their buffers."""

ASCEND_310 = "Ascend310"
ASCEND_310B = "Ascend310B"
ASCEND_310P = "Ascend310P"
ASCEND_610 = "Ascend610"
ASCEND_615 = "Ascend615"
ASCEND_710 = "Ascend710"
ASCEND_910 = "Ascend910"
ASCEND_910B = "Ascend910B"
ASCEND_910H = "Ascend910A"
ASCEND_910M = "Ascend910ProA"
ASCEND_910P = "Ascend910PremiumA"
ASCEND_910_93 = "Ascend910_93"
ASCEND_920A = "Ascend920A"
ASCEND_SD = "AscendSD"
HI3796CV300CS = "Hi3796CV300CS"
HI3796CV300ES = "Hi3796CV300ES"
SD3403 = "SD3403"
AIC_310P = "Ascend310PAiCore"
VEC_310P = "Ascend310PVectorCore"
AIC_610 = "Ascend610AiCore"
VEC_610 = "Ascend610VectorCore"

SOC_VERSION = "SOC_VERSION"
SHORT_SOC_VERSION = "SHORT_SOC_VERSION"
FULL_SOC_VERSION = "FULL_SOC_VERSION"
AICORE_TYPE = "AICORE_TYPE"
CORE_NUM = "CORE_NUM"
UB_SIZE = "UB_SIZE"
L1_SIZE = "L1_SIZE"
L2_SIZE = "L2_SIZE"
L0A_SIZE = "L0A_SIZE"
L0B_SIZE = "L0B_SIZE"
L0C_SIZE = "L0C_SIZE"
CUBE_SIZE = "CUBE_SIZE"
CUBE_VECTOR_SPLIT = "CUBE_VECTOR_SPLIT"

VECTOR_INST_BLOCK_NUM = 8
VECTOR_INST_BLOCK_WIDTH = 256
VECTOR_INST_MAX_REPEAT_TIMES = 255
ELEMENTS_VECTOR_OP_FP16 = 128
BLOCK_IN = 16
BLOCK_OUT = 16
BLOCK_REDUCE = 16
BLOCK_REDUCE_INT8 = 32
BLOCK_VECTOR = 1
C0_SIZE = 16
CUBE_MKN = {
    dtype: {"mac": [16, depth, 16]}
    for dtype, depth in dict(
        int4=64, int8=32, uint8=32, int16=16, int32=16, float16=16, bfloat16=16, float32=8
    ).items()
}

scope_gm = "global"
scope_ubuf = "local.UB"
scope_cbuf = "local.L1"
scope_cbuf_fusion = "local.L1_Fusion"
scope_ca = "local.L0A"
scope_cb = "local.L0B"
scope_cc = "local.L0C"
scope_reg = "local.REG"
