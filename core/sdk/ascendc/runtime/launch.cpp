#include "launch.h"

#include "common/user_library.h"
#include "machine.h"
#include "sparing_executor.h"
#include "tracer.h"
#include "work_recorder.h"

#include <chrono>
#include <cstring>

#include <dlfcn.h>

namespace oplab::sim {
namespace {

std::uint64_t byteCount(const Json &tensor)
{
    return tensor.at("elements").get<std::uint64_t>() * tensor.at("element_bytes").get<std::uint64_t>();
}

class TensorMapper
{
public:
    TensorMapper(Machine &machine, bool zeroOutputs) : m_machine(machine), m_zeroOutputs(zeroOutputs) {}

    /// The pointer that the kernel gets for one parameter: null, a tensor, or a list of tensors.
    void *mapParameter(const Json &parameter)
    {
        const Json &tensors = parameter.at("tensors");
        if (parameter.at("is_list"))
            return mapList(parameter.at("name"), tensors);
        return tensors.empty() ? nullptr : mapTensor(tensors.front());
    }

    const std::uint8_t *addressOf(const std::string &path) const { return m_mapped.at(path); }

private:
    /// An output that updates an input in place appears twice under one path, and is mapped once.
    std::uint8_t *mapTensor(const Json &tensor)
    {
        std::uint8_t *&address = m_mapped[tensor.at("path")];
        if (address == nullptr) {
            address = tensor.at("is_output")
                          ? mapOutput(tensor)
                          : m_machine.memory().mapFile(tensor.at("label"), tensor.at("path"), byteCount(tensor),
                                                       DeviceMemory::Backing::PrivateCopy);
            if (!tensor.at("is_output") || tensor.contains("initial_path") || m_zeroOutputs)
                m_machine.memory().noteFilled(address);
        }
        return address;
    }

    std::uint8_t *mapOutput(const Json &tensor)
    {
        const std::string label = tensor.at("label");
        const std::uint64_t bytes = byteCount(tensor);
        DeviceMemory &memory = m_machine.memory();
        std::uint8_t *address = memory.mapFile(label, tensor.at("path"), bytes, DeviceMemory::Backing::NewFile);
        if (tensor.contains("initial_path")) {
            std::memcpy(address,
                        memory.mapFile(label, tensor.at("initial_path"), bytes, DeviceMemory::Backing::PrivateCopy),
                        bytes);
        } else if (!m_zeroOutputs) {
            poison(address, bytes);
            m_machine.writeTracker().watch(
                {label, address, tensor.at("elements"), tensor.at("element_bytes"), tensor.at("unwritten_path")});
        }
        return address;
    }

    /// In the layout that ListTensorDesc reads.
    void *mapList(const std::string &name, const Json &tensors)
    {
        std::vector<std::uint64_t> words(1);
        for (const Json &tensor : tensors) {
            const std::vector<std::uint64_t> shape = tensor.at("shape");
            words.push_back(tensors.size() << 32 | shape.size());
            words.insert(words.end(), shape.begin(), shape.end());
        }
        words.resize(std::max<std::size_t>(words.size(), 2));
        words.front() = words.size() * sizeof(std::uint64_t);
        for (const Json &tensor : tensors)
            words.push_back(reinterpret_cast<std::uintptr_t>(mapTensor(tensor)));
        const std::size_t bytes = words.size() * sizeof(std::uint64_t);
        return std::memcpy(m_machine.memory().allocate("tensor list " + name, bytes), words.data(), bytes);
    }

    Machine &m_machine;
    bool m_zeroOutputs;
    std::map<std::string, std::uint8_t *> m_mapped;
};

void allocateWorkspace(Machine &machine, std::uint64_t requestedBytes, std::uint64_t systemBytes)
{
    // A tiling function that asks for less than the system part has counted its own part alone.
    const std::uint64_t userBytes = requestedBytes >= systemBytes ? requestedBytes - systemBytes : requestedBytes;
    machine.systemWorkspace = machine.memory().allocate("system workspace", systemBytes);
    machine.userWorkspace = machine.memory().allocate("workspace", userBytes);
    poison(machine.userWorkspace, userBytes);
}

} // namespace

Json launchKernel(const Json &request)
{
    const Json &soc = request.at("soc");
    const Json &tiling = request.at("tiling");
    void *library = loadUserLibrary(request.at("library"));
    const auto parameterCount = reinterpret_cast<std::size_t (*)()>(dlsym(library, "oplabParameterCount"))();
    const auto entry = reinterpret_cast<void (*)(void *const *)>(dlsym(library, "oplabLaunch"));

    const std::size_t tensorCount = request.at("parameters").size();
    if (parameterCount < tensorCount || parameterCount > tensorCount + 2)
        stopWithError("build-error", Message("The kernel takes %1 parameters. The operator has %2 inputs and "
                                             "outputs, which workspace and tiling follow.",
                                             parameterCount, tensorCount));

    Machine machine({soc.at("name"), soc.at("vector_cores"), soc.at("ub_bytes"), soc.at("has_data_copy_pad"),
                     soc.at("compare_takes_mask"), soc.at("skips_invalid_casts"), tiling.at("block_dim"),
                     tiling.at("key")});
    TensorMapper mapper(machine, request.at("zero_outputs"));
    std::vector<void *> arguments;
    for (const Json &parameter : request.at("parameters"))
        arguments.push_back(mapper.mapParameter(parameter));

    allocateWorkspace(machine, tiling.at("workspace_bytes"), soc.at("system_workspace_bytes"));
    arguments.push_back(machine.userWorkspace);
    const std::vector<std::uint8_t> tilingData = tiling.at("data");
    std::uint8_t *tilingMemory = machine.memory().allocate("tiling data", tilingData.size());
    std::ranges::copy(tilingData, tilingMemory);
    machine.memory().noteFilled(tilingMemory);
    arguments.push_back(tilingMemory);

    Dl_info loaded{};
    dladdr(reinterpret_cast<void *>(entry), &loaded);
    const auto libraryBase = reinterpret_cast<std::uintptr_t>(loaded.dli_fbase);
    std::optional<Tracer> tracer;
    std::optional<WorkRecorder> recorder;
    std::optional<SparingExecutor> sparingExecutor;
    if (request.contains("trace"))
        tracer.emplace(machine, request.at("trace"), mapper.addressOf(request.at("trace").at("path")), libraryBase);
    if (request.contains("timing"))
        recorder.emplace(machine, request.at("timing"), libraryBase);
    if (request.contains("executed_sites"))
        sparingExecutor.emplace(machine, request.at("executed_sites").get<std::set<std::uint64_t>>(), libraryBase);

    const auto started = std::chrono::steady_clock::now();
    machine.run([&] {
        entry(arguments.data());
        if (tracer)
            tracer->settle();
    });
    if (tracer)
        return tracer->finish();
    return {{"seconds", std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count()},
            {"timing", recorder ? recorder->finish() : Json()}};
}

} // namespace oplab::sim
