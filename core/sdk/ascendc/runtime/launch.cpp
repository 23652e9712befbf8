#include "launch.h"

#include "arguments.h"
#include "common/user_library.h"
#include "definedness_checker.h"
#include "overflow_detector.h"
#include "race_checker.h"
#include "sparing_executor.h"
#include "tracer.h"
#include "work_recorder.h"

#include <dlfcn.h>

#include <chrono>

namespace oplab::sim {

namespace {

MachineSettings settingsOf(const Json &request, bool isTik)
{
    const Json &soc = request.at("soc");
    const Json &tiling = request.at("tiling");
    constexpr std::uint64_t biasTableBytes = 1024;
    constexpr std::uint64_t fixpipeBufferBytes = 2048;
    const std::int32_t vectors = tiling.value("vectors_per_block", 1);
    const std::int32_t cubes = tiling.value("cubes_per_block", 0);
    return {soc.at("name"),
            soc.at("architecture"),
            {soc.at("ub_bytes"), soc.at("l1_bytes"), soc.at("l0a_bytes"), soc.at("l0b_bytes"), soc.at("l0c_bytes"),
             biasTableBytes, fixpipeBufferBytes},
            isTik || soc.at("compare_takes_mask").get<bool>(),
            soc.at("skips_invalid_casts"),
            tiling.at("block_dim"),
            vectors,
            cubes,
            soc.at(cubes > 0 ? "cube_cores" : "vector_cores"),
            tiling.at("key"),
            isTik || tiling.value("auto_sync", true),
            isTik};
}

/// What two probes are compared by: the path that the kernel took, and its outputs.
class Digest : public InstructionConsumer
{
public:
    void consume(const Instruction &instruction) override
    {
        m_path = m_path * 1'000'003 + reinterpret_cast<std::uintptr_t>(instruction.callSite) % 4096;
    }

    Json finish(const DeviceMemory &memory) const
    {
        Json outputs = Json::array();
        for (const GlobalRegion &region : memory.regions()) {
            if (region.role == GlobalRegion::Output)
                outputs.push_back(
                    std::hash<std::string_view>()({reinterpret_cast<const char *>(region.begin), region.bytes}));
        }
        return {{"path", m_path}, {"outputs", outputs}};
    }

private:
    std::uint64_t m_path = 0;
};

std::optional<DefinednessChecker::Probe> probeOf(const Json &request, std::uintptr_t libraryBase)
{
    if (!request.contains("probe"))
        return std::nullopt;
    const Json &site = request.at("probe").at("site");
    return {{site.is_null() ? nullptr : reinterpret_cast<const void *>(libraryBase + site.get<std::uintptr_t>()),
             request.at("probe").at("fill")}};
}

} // namespace

Json launchKernel(const Json &request)
{
    void *library = loadUserLibrary(request.at("library"));
    using Entry = void (*)(void *const *);
    const auto vectorEntry = reinterpret_cast<Entry>(dlsym(library, "oplabLaunch"));
    const auto cubeEntry = reinterpret_cast<Entry>(dlsym(library, "oplabLaunchCube"));
    Dl_info loaded{};
    dladdr(reinterpret_cast<void *>(vectorEntry), &loaded);
    const auto libraryBase = reinterpret_cast<std::uintptr_t>(loaded.dli_fbase);

    const auto prepareTik = reinterpret_cast<Entry>(dlsym(library, "oplabPrepareTik"));
    Machine machine(settingsOf(request, prepareTik != nullptr));
    const Arguments arguments(machine, request, library);
    if (prepareTik != nullptr) {
        prepareTik(arguments.values());
        machine.memory().addSpareBlocks();
    }

    std::optional<DefinednessChecker> definedness;
    std::optional<RaceChecker> races;
    std::optional<OverflowDetector> overflows;
    std::optional<Tracer> tracer;
    std::optional<WorkRecorder> recorder;
    std::optional<SparingExecutor> sparingExecutor;
    Digest digest;
    const auto probe = probeOf(request, libraryBase);
    if (request.value("checks", false) || probe)
        definedness.emplace(machine, probe);
    if (probe)
        machine.addConsumer(digest);
    else if (definedness)
        races.emplace(machine);
    // The detector sees results as IEEE 754 has them, and what follows sees them as the device does.
    const auto saturation = saturationNamed(request.at("tiling").value("saturation", ""));
    if (request.contains("overflow"))
        overflows.emplace(machine, saturation, libraryBase);
    Saturator saturator(saturation);
    if (saturation != Saturation::None)
        machine.addConsumer(saturator);
    if (request.contains("trace"))
        tracer.emplace(machine, request.at("trace"), arguments.addressOf(request.at("trace").at("path")),
                       libraryBase);
    if (request.contains("timing"))
        recorder.emplace(machine, request.at("timing"), libraryBase);
    if (request.contains("executed_sites"))
        sparingExecutor.emplace(machine, request.at("executed_sites").get<std::set<std::uint64_t>>(), libraryBase);

    const auto started = std::chrono::steady_clock::now();
    const auto result = [&]() -> Json {
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
        if (const auto saveCoverage = reinterpret_cast<void (*)()>(dlsym(library, "oplabSaveCoverage"));
            saveCoverage != nullptr && request.contains("coverage")) {
            // The counts go to that folder, under the last part of the path that the compiler gave them.
            setenv("GCOV_PREFIX", request.at("coverage").get<std::string>().c_str(), 1);
            setenv("GCOV_PREFIX_STRIP", "1000", 1);
            saveCoverage();
        }
        return {{"seconds", seconds},
                {"timing", recorder ? recorder->finish() : Json()},
                {"repeats", machine.findings().counts()},
                // The engine's table is of Ascend C, which leaves out instructions that TIK has.
                {"used", prepareTik != nullptr ? Json::array() : machine.usedApi().toJson(libraryBase)},
                {"suspects", definedness ? definedness->suspects() : Json::array()},
                {"overflow", overflows ? overflows->finish() : Json()},
                {"base", libraryBase}};
    };
    setPartialResult(result);
    machine.run([&] {
        (machine.core().kind == Core::Cube ? cubeEntry : vectorEntry)(arguments.values());
        if (tracer)
            tracer->settle();
    });
    if (probe)
        return digest.finish(machine.memory());
    if (definedness)
        definedness->reportOutputs();
    return tracer ? tracer->finish() : result();
}

} // namespace oplab::sim
