// The types that describe a Matmul. Its configurations choose among the vendor's code paths, which give one result,
// so the simulator reads none of their fields.
#pragma once

#include "tensor.h"

enum class CubeFormat : std::uint8_t { ND, NZ, ND_ALIGN = 5, VECTOR = 7, ROW_MAJOR = ND };
enum class LayoutMode : std::uint8_t { NONE };
enum class BatchMode : std::uint8_t { NONE, BATCH_LESS_THAN_L1, BATCH_LARGE_THAN_L1, SINGLE_LARGE_THAN_L1 };
enum class IterateOrder : std::uint8_t { ORDER_M, ORDER_N, UNDEF };
enum class MatmulConfigMode : std::uint8_t { CONFIG_NORM, CONFIG_MDL, CONFIG_SPECIALMDL, CONFIG_IBSHARE };

struct MatmulConfig
{
    bool doNorm = false;
    bool doBasicBlock = false;
    bool doMultiDataLoad = false;
    std::uint32_t basicM = 0;
    std::uint32_t basicN = 0;
    std::uint32_t basicK = 0;
    bool intrinsicsCheck = false;
    bool enVecND2NZ = false;
    std::uint32_t doMTE2Preload = 0;
    bool enUnitFlag = true;
    bool enableInit = true;
    bool enableEnd = true;
    bool enableGetTensorC = true;
    bool enableSetOrgShape = true;
    bool enableSetBias = true;
    bool enableSetTail = true;
    bool enableQuantVector = true;
    bool enableSetDefineData = true;
};

struct MatmulShapeParams
{
    std::uint32_t singleCoreM;
    std::uint32_t singleCoreN;
    std::uint32_t singleCoreK;
    std::uint32_t basicM;
    std::uint32_t basicN;
    std::uint32_t basicK;
};

template <typename... Options>
constexpr MatmulConfig GetNormalConfig(Options...)
{
    return {true};
}
template <typename... Options>
constexpr MatmulConfig GetIBShareNormConfig(Options...)
{
    return {};
}
template <typename... Options>
constexpr MatmulConfig GetMDLConfig(Options...)
{
    return {false, false, true};
}
template <typename... Options>
constexpr MatmulConfig GetSpecialMDLConfig(Options...)
{
    return {};
}
template <MatmulConfigMode mode, typename... Options>
constexpr MatmulConfig GetMMConfig(Options...)
{
    return {};
}

template <typename... Options>
constexpr MatmulConfig GetBasicConfig(std::uint32_t m, std::uint32_t n, std::uint32_t k, Options...)
{
    return {false, true, false, m, n, k};
}

constexpr MatmulConfig CFG_NORM = GetNormalConfig();
constexpr MatmulConfig CFG_MDL = GetMDLConfig();
constexpr MatmulConfig CFG_IBSHARE_NORM = GetIBShareNormConfig();
constexpr MatmulConfig MM_CFG_BB = GetBasicConfig(128, 128, 128);

namespace AscendC {

template <TPosition position, CubeFormat cubeFormat, typename Type, bool mayBeTransposed = false,
          LayoutMode layoutMode = LayoutMode::NONE, bool isShared = false>
struct MatmulType
{
    using T = Type;
    static constexpr TPosition pos = position;
    static constexpr CubeFormat format = cubeFormat;
    static constexpr bool isTrans = mayBeTransposed;
    static constexpr LayoutMode layout = layoutMode;
    static constexpr bool ibShare = isShared;
};

template <auto copyOut = nullptr, auto copyA = nullptr, auto copyB = nullptr>
struct MatmulCallBackFunc
{
};

} // namespace AscendC
