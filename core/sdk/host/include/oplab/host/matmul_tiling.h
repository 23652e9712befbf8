// Works out a Matmul's tiling. The result is consistent and fits the SoC, but is not the one that the vendor's
// search would choose.
#pragma once

#include "library_tiling.h"

namespace matmul_tiling {

enum class TPosition : std::uint8_t {
    GM,
    A1,
    A2,
    B1,
    B2,
    C1,
    C2,
    CO1,
    CO2,
    VECIN,
    VECOUT,
    VECCALC,
    TSCM,
    LCM = VECCALC
};
enum class CubeFormat : std::uint8_t { ND, NZ, ND_ALIGN = 5, VECTOR = 7, ROW_MAJOR = ND };
enum class DataType : std::uint8_t {
    DT_FLOAT,
    DT_FLOAT16,
    DT_INT8,
    DT_INT32,
    DT_UINT8,
    DT_BF16 = 27,
    DT_BFLOAT16 = 33
};
enum class MatrixTraverse : std::uint8_t { NOSET, FIRSTM, FIRSTN };
enum class DequantType : std::uint8_t { SCALAR, TENSOR };

struct PlatformInfo
{
    platform_ascendc::SocVersion socVersion = platform_ascendc::SocVersion::ASCEND910B;
    std::uint64_t l1Size = 0;
    std::uint64_t l0CSize = 0;
    std::uint64_t ubSize = 0;
    std::uint64_t l0ASize = 0;
    std::uint64_t l0BSize = 0;
};

} // namespace matmul_tiling

#pragma GCC visibility push(default)

namespace oplab::host {

/// What the setters have said. -1 leaves a size to the tiling.
struct MatmulWishes
{
    matmul_tiling::PlatformInfo platform;
    std::int64_t inputBytes = 2;
    std::int32_t orgM = -1;
    std::int32_t orgN = -1;
    std::int32_t orgKa = -1;
    std::int32_t orgKb = -1;
    std::int32_t m = -1;
    std::int32_t n = -1;
    std::int32_t k = -1;
    std::int32_t singleM = -1;
    std::int32_t singleN = -1;
    std::int32_t singleK = -1;
    std::int32_t baseM = -1;
    std::int32_t baseN = -1;
    std::int32_t baseK = -1;
    std::int32_t largestBaseM = -1;
    std::int32_t largestBaseN = -1;
    std::int32_t largestBaseK = -1;
    std::int32_t cores = 1;
    bool hasBias = false;
    matmul_tiling::MatrixTraverse traverse = matmul_tiling::MatrixTraverse::NOSET;
};

/// False if no tiling fits.
bool tileMatmul(const MatmulWishes &wishes, AscendC::tiling::TCubeTiling &tiling);

} // namespace oplab::host

#pragma GCC visibility pop

namespace matmul_tiling {

class MatmulApiTiling
{
public:
    MatmulApiTiling() : MatmulApiTiling(*platform_ascendc::PlatformAscendCManager::GetInstance()) {}
    explicit MatmulApiTiling(const PlatformInfo &platform) : m_wishes{platform} {}

    explicit MatmulApiTiling(const platform_ascendc::PlatformAscendC &platform)
    {
        using platform_ascendc::CoreMemType;
        platform.GetCoreMemSize(CoreMemType::L1, m_wishes.platform.l1Size);
        platform.GetCoreMemSize(CoreMemType::L0_A, m_wishes.platform.l0ASize);
        platform.GetCoreMemSize(CoreMemType::L0_B, m_wishes.platform.l0BSize);
        platform.GetCoreMemSize(CoreMemType::L0_C, m_wishes.platform.l0CSize);
    }

    std::int32_t SetAType(TPosition, CubeFormat, DataType type, bool = false)
    {
        m_wishes.inputBytes = type == DataType::DT_FLOAT                                ? 4
                              : type == DataType::DT_INT8 || type == DataType::DT_UINT8 ? 1
                                                                                        : 2;
        return 0;
    }

    // The kernel's MatmulType says these again, and they change no size here.
    std::int32_t SetBType(TPosition, CubeFormat, DataType, bool = false) { return 0; }
    std::int32_t SetCType(TPosition, CubeFormat, DataType) { return 0; }
    std::int32_t SetBiasType(TPosition, CubeFormat, DataType) { return 0; }
    std::int32_t SetDequantType(DequantType) { return 0; }
    template <typename... Options>
    void SetMatmulConfigParams(Options...)
    {}

    std::int32_t SetShape(std::int32_t m, std::int32_t n, std::int32_t k)
    {
        return set(m_wishes.m, m, m_wishes.n, n, m_wishes.k, k);
    }
    std::int32_t SetOrgShape(std::int32_t m, std::int32_t n, std::int32_t k) { return SetOrgShape(m, n, k, k); }
    std::int32_t SetOrgShape(std::int32_t m, std::int32_t n, std::int32_t ka, std::int32_t kb)
    {
        return set(m_wishes.orgM, m, m_wishes.orgN, n, m_wishes.orgKa, ka, m_wishes.orgKb, kb);
    }
    std::int32_t SetFixSplit(std::int32_t m = -1, std::int32_t n = -1, std::int32_t k = -1)
    {
        return set(m_wishes.baseM, m, m_wishes.baseN, n, m_wishes.baseK, k);
    }
    std::int32_t SetSplitRange(std::int32_t m = -1, std::int32_t n = -1, std::int32_t k = -1, std::int32_t = -1,
                               std::int32_t = -1, std::int32_t = -1)
    {
        return set(m_wishes.largestBaseM, m, m_wishes.largestBaseN, n, m_wishes.largestBaseK, k);
    }
    std::int32_t SetBias(bool hasBias = false) { return set(m_wishes.hasBias, hasBias); }
    std::int32_t EnableBias(bool hasBias = false) { return SetBias(hasBias); }
    std::int32_t SetTraverse(MatrixTraverse traverse) { return set(m_wishes.traverse, traverse); }

    std::int32_t SetBufferSpace(std::int32_t l1Bytes = -1, std::int32_t l0cBytes = -1, std::int32_t = -1,
                                std::int32_t = -1)
    {
        PlatformInfo &platform = m_wishes.platform;
        return set(platform.l1Size, l1Bytes >= 0 ? l1Bytes : platform.l1Size, platform.l0CSize,
                   l0cBytes >= 0 ? l0cBytes : platform.l0CSize);
    }

    std::int64_t GetTiling(AscendC::tiling::TCubeTiling &tiling)
    {
        return oplab::host::tileMatmul(m_wishes, m_tiling) ? set(tiling, m_tiling) : -1;
    }

    std::int64_t GetTiling(optiling::TCubeTiling &tiling)
    {
        const std::int64_t status = GetTiling(m_tiling);
        tiling.loadFrom(&m_tiling);
        return status;
    }

    std::int32_t GetBaseM() const { return m_tiling.baseM; }
    std::int32_t GetBaseN() const { return m_tiling.baseN; }
    std::int32_t GetBaseK() const { return m_tiling.baseK; }

protected:
    static std::int32_t set() { return 0; }

    template <typename Member, typename Value, typename... Rest>
    static std::int32_t set(Member &member, const Value &value, Rest &&...rest)
    {
        member = value;
        return set(rest...);
    }

    oplab::host::MatmulWishes m_wishes;
    AscendC::tiling::TCubeTiling m_tiling;
};

using MatmulApiTilingBase = MatmulApiTiling;

class MultiCoreMatmulTiling : public MatmulApiTiling
{
public:
    using MatmulApiTiling::MatmulApiTiling;

    std::int32_t SetDim(std::int32_t cores) { return set(m_wishes.cores, cores); }
    std::int32_t SetSingleShape(std::int32_t m = -1, std::int32_t n = -1, std::int32_t k = -1)
    {
        return set(m_wishes.singleM, m, m_wishes.singleN, n, m_wishes.singleK, k);
    }
    std::int32_t GetSingleShape(std::int32_t &m, std::int32_t &n, std::int32_t &k) const
    {
        return set(m, m_tiling.singleCoreM, n, m_tiling.singleCoreN, k, m_tiling.singleCoreK);
    }

    std::int32_t GetCoreNum(std::int32_t &cores, std::int32_t &down, std::int32_t &across) const
    {
        if (m_tiling.singleCoreM <= 0)
            return -1;
        return set(cores, m_tiling.usedCoreNum, down, (m_tiling.M - 1) / m_tiling.singleCoreM + 1, across,
                   (m_tiling.N - 1) / m_tiling.singleCoreN + 1);
    }
};

} // namespace matmul_tiling
