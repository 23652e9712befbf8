// What a tiling function can ask about the SoC.
#pragma once

#include <cstdint>

namespace platform_ascendc {

enum class CoreMemType : std::uint8_t { L0_A, L0_B, L0_C, L1, L2, UB, HBM, RESERVED };
enum class SocVersion : std::int32_t {
    ASCEND910,
    ASCEND910B,
    ASCEND310P,
    ASCEND310B,
    ASCEND910_93,
    RESERVED_VERSION = 99999
};

} // namespace platform_ascendc

namespace fe {

using LocalMemType = platform_ascendc::CoreMemType;

struct PlatFormInfos
{
    std::uint32_t GetCoreNum() const { return vectorCores; }
    void GetLocalMemSize(LocalMemType type, std::uint64_t &size) const
    {
        size = memoryBytes[static_cast<int>(type)];
    }

    platform_ascendc::SocVersion version = platform_ascendc::SocVersion::RESERVED_VERSION;
    std::uint32_t cubeCores = 0;
    std::uint32_t vectorCores = 0;
    std::uint32_t systemWorkspaceBytes = 0;
    /// By CoreMemType. L2 and HBM are not modelled, and read 0.
    std::uint64_t memoryBytes[static_cast<int>(LocalMemType::RESERVED) + 1] = {};
};

} // namespace fe

namespace platform_ascendc {

class PlatformAscendC
{
public:
    explicit PlatformAscendC(fe::PlatFormInfos *platform) : m_platform(platform) {}

    std::uint32_t GetCoreNum() const { return m_platform->vectorCores; }
    std::uint32_t GetCoreNumAiv() const { return m_platform->vectorCores; }
    std::uint32_t GetCoreNumVector() const { return 0; }
    std::uint32_t GetCoreNumAic() const { return m_platform->cubeCores; }
    void GetCoreMemSize(const CoreMemType &type, std::uint64_t &size) const
    {
        m_platform->GetLocalMemSize(type, size);
    }
    std::uint32_t GetLibApiWorkSpaceSize() const { return m_platform->systemWorkspaceBytes; }
    SocVersion GetSocVersion() const { return m_platform->version; }

    /// The block count for `slices` pieces of work, where several vector cores may share one block.
    std::uint32_t CalcTschBlockDim(std::uint32_t slices, std::uint32_t cubeCores, std::uint32_t vectorCores) const
    {
        if (cubeCores == 0 || vectorCores == 0 || cubeCores > vectorCores)
            return slices;
        const std::uint32_t ratio = vectorCores / cubeCores;
        return (slices + ratio - 1) / ratio;
    }

private:
    fe::PlatFormInfos *m_platform;
};

/// For host code that has no context. It always describes the SoC of the run.
class PlatformAscendCManager
{
public:
    __attribute__((visibility("default"))) static PlatformAscendC *GetInstance(const char *socVersion = nullptr);
};

} // namespace platform_ascendc
