// The part of an AI CPU operator's library that oplab-sim-host calls.
#pragma GCC visibility push(default)
#include "kernel_call.h"
#pragma GCC visibility pop

#include "cpu_kernel_register.h"
#include "cpu_kernel_utils.h"

#include <algorithm>

// There only if some of the library's code counts its lines.
extern "C" __attribute__((weak, visibility("hidden"))) void __gcov_exit(); // NOLINT(bugprone-reserved-identifier)

using namespace aicpu;

namespace {

void describe(std::shared_ptr<Tensor> tensor, const OplabAicpuTensor &given)
{
    CpuKernelUtils::SetTensorName(given.name, tensor);
    tensor->SetDataType(static_cast<DataType>(given.type));
    tensor->GetTensorShape()->SetDimSizes({given.dims, given.dims + given.rank});
    tensor->GetTensorShape()->SetFormat(static_cast<Format>(given.format));
    tensor->SetData(given.data);
    tensor->SetDataSize(given.bytes);
}

std::vector<std::vector<int64_t>> rowsOf(const OplabAicpuAttribute &given)
{
    std::vector<std::vector<int64_t>> rows;
    for (const int64_t *next = given.integers; rows.size() < given.count; next += rows.back().size())
        rows.emplace_back(next, next + given.rowLengths[rows.size()]);
    return rows;
}

void addAttribute(NodeDef &node, const OplabAicpuAttribute &given)
{
    const std::shared_ptr<AttrValue> value = CpuKernelUtils::CreateAttrValue();
    const std::string type = given.type;
    if (type == "int")
        value->SetInt(*given.integers);
    else if (type == "bool")
        value->SetBool(*given.integers != 0);
    else if (type == "data_type")
        value->SetDataType(static_cast<DataType>(*given.integers));
    else if (type == "float")
        value->SetFloat(*given.floats);
    else if (type == "string")
        value->SetString(*given.strings);
    else if (type == "list_int")
        value->SetListInt({given.integers, given.integers + given.count});
    else if (type == "list_bool")
        value->SetListBool(std::vector<bool>(given.integers, given.integers + given.count));
    else if (type == "list_float")
        value->SetListFloat({given.floats, given.floats + given.count});
    else if (type == "list_string")
        value->SetListString(std::vector<std::string>(given.strings, given.strings + given.count));
    else
        value->SetListListInt(rowsOf(given));
    node.AddAttrs(given.name, value.get());
}

void addInteger(NodeDef &node, const char *name, int64_t value)
{
    addAttribute(node, {name, "int", 1, &value, nullptr, nullptr, nullptr});
}

std::shared_ptr<NodeDef> nodeFor(const OplabAicpuCall &call)
{
    std::shared_ptr<NodeDef> node = CpuKernelUtils::CreateNodeDef();
    node->SetOpType(call.op);
    for (size_t index = 0; index < call.inputCount; ++index)
        describe(node->AddInputs(), call.inputs[index]);
    for (size_t index = 0; index < call.outputCount; ++index)
        describe(node->AddOutputs(), call.outputs[index]);
    for (size_t index = 0; index < call.attributeCount; ++index)
        addAttribute(*node, call.attributes[index]);
    return node;
}

} // namespace

const void *oplabAicpuFind(const char *op)
{
    const std::shared_ptr<CpuKernel> kernel = CpuKernelRegister::Instance().GetCpuKernel(op);
    return kernel ? **reinterpret_cast<const void *const *const *>(kernel.get()) : nullptr;
}

uint32_t oplabAicpuRun(const OplabAicpuCall *call)
{
    const int64_t blocks =
        std::clamp<int64_t>(call->blockUnits, 1, CpuKernelUtils::GetCPUNum(CpuKernelContext(DEVICE)));
    std::shared_ptr<NodeDef> node;
    // Backwards, like the shards of a ParallelFor.
    for (int64_t block = blocks - 1; block >= 0; --block) {
        node = nodeFor(*call);
        if (call->blockUnits > 0) {
            addInteger(*node, "block_num", blocks);
            addInteger(*node, "block_id", block);
        }
        CpuKernelContext context(DEVICE);
        context.Init(node.get());
        if (const uint32_t status = CpuKernelRegister::Instance().RunCpuKernel(context); status != 0)
            return status;
    }
    static std::vector<std::vector<int64_t>> shapes;
    shapes.resize(call->outputCount);
    for (size_t index = 0; index < call->outputCount; ++index) {
        shapes[index] = node->MutableOutputs(static_cast<int32_t>(index))->GetTensorShape()->GetDimSizes();
        call->outputs[index].dims = shapes[index].data();
        call->outputs[index].rank = shapes[index].size();
    }
    return 0;
}

void oplabAicpuSaveCoverage()
{
    if (__gcov_exit != nullptr)
        __gcov_exit();
}
