#include "add.h"

namespace ge {

// False if neither size is 1 and they differ. An unknown size is taken to fit.
static bool broadcast(int64_t &size, int64_t other)
{
    if (size == 1 || (size == UNKNOWN_DIM && other != 1))
        size = other;
    return size == other || other == 1 || other == UNKNOWN_DIM;
}

IMPLEMT_COMMON_INFERFUNC(AddInferShape)
{
    const TensorDesc x1 = op.GetInputDescByName("x1");
    std::vector<int64_t> dims = x1.GetShape().GetDims();
    std::vector<int64_t> others = op.GetInputDescByName("x2").GetShape().GetDims();
    if (dims == UNKNOWN_RANK || others == UNKNOWN_RANK)
        dims = others = UNKNOWN_RANK;
    if (dims.size() < others.size())
        dims.swap(others);
    for (size_t axis = 0; axis < others.size(); ++axis) {
        if (!broadcast(dims[dims.size() - others.size() + axis], others[axis]))
            return GRAPH_FAILED;
    }

    TensorDesc y = op.GetOutputDescByName("y");
    y.SetShape(Shape(dims));
    y.SetDataType(x1.GetDataType());
    return op.UpdateOutputDesc("y", y);
}

IMPLEMT_VERIFIER(Add, AddVerify)
{
    const bool haveOneType = op.get_input_desc_x1().GetDataType() == op.get_input_desc_x2().GetDataType();
    return haveOneType ? GRAPH_SUCCESS : GRAPH_FAILED;
}

COMMON_INFER_FUNC_REG(Add, AddInferShape);
VERIFY_FUNC_REG(Add, AddVerify);

} // namespace ge
