#include "aicpu_kernels.h"

#include "project/operator_sources.h"
#include "tensor_requests.h"

namespace oplab {

Execution AiCpuKernels::run(SimHost &host, const SubCase &subCase, const TensorPaths &paths, Task &task)
{
    const CaseSettings &settings = *subCase.settings;
    task.enter(Stage::Building);
    const std::optional<QString> &library =
        m_libraries.get(settings.op, task, [&](Task &own) { return m_builder.buildAiCpuKernel(settings.op, own); });
    if (!library)
        return {};

    Json request = tensorsAndAttributesOf(subCase, paths);
    request.update({{"op", settings.op}, {"zero_outputs", settings.zeroesOutputs}});
    if (const QString folder = m_builder.coverageFolder(); !folder.isEmpty())
        request["coverage"] = folder;
    task.enter(Stage::Kernel);
    const std::optional<Json> answer = host.call("aicpu", *library, request, task);
    return {
        .completed = answer.has_value(), .soc = aiCpuFolder, .seconds = answer ? numberIn(*answer, "seconds") : 0};
}

} // namespace oplab
