// How tests describe a call of a kernel.
#pragma once

#include "cpu_kernel.h"
#include "cpu_kernel_register.h"
#include "cpu_node_def.h"

#include <memory>
#include <string>
#include <vector>

namespace aicpu {

class NodeDefBuilder
{
public:
    struct InputOutputNode
    {
        std::string node;
        DataType dType;
        std::vector<int64_t> dims;
        void *data;
        Format format;
    };

    static std::shared_ptr<NodeDef> CreateNodeDef();

    NodeDefBuilder(NodeDef *nodeDef, std::string name, std::string opName);

    NodeDefBuilder &Input(const InputOutputNode &input);
    NodeDefBuilder &Output(const InputOutputNode &output);

    NodeDefBuilder &Attr(std::string name, int32_t value);
    NodeDefBuilder &Attr(std::string name, int64_t value);
    NodeDefBuilder &Attr(std::string name, float value);
    NodeDefBuilder &Attr(std::string name, double value);
    NodeDefBuilder &Attr(std::string name, bool value);
    NodeDefBuilder &Attr(std::string name, DataType value);
    NodeDefBuilder &Attr(std::string name, const std::string &value);
    NodeDefBuilder &Attr(std::string name, const std::vector<bool> &value);
    NodeDefBuilder &Attr(std::string name, const std::vector<std::string> &value);
    NodeDefBuilder &Attr(std::string name, const std::vector<int64_t> &value);
    NodeDefBuilder &Attr(std::string name, const std::vector<std::vector<int64_t>> &value);
    NodeDefBuilder &Attr(std::string name, const std::vector<float> &value);
    NodeDefBuilder &Attr(std::string name, const std::vector<DataType> &value);
    /// `type` is "shape".
    NodeDefBuilder &Attr(std::string name, const std::vector<int64_t> &dims, std::string type);
    /// `type` is "shape_list".
    NodeDefBuilder &Attr(std::string name, const std::vector<std::vector<int64_t>> &shapeLists, std::string type);
    NodeDefBuilder &Attr(std::string name, Tensor *tensor);
    NodeDefBuilder &Attr(std::string name, std::vector<Tensor *> &tensors);

private:
    NodeDef *m_node;
};

} // namespace aicpu
