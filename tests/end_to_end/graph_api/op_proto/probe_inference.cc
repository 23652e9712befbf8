#include "probe.h"

#include "dims.h"
#include "graph/utils/op_desc_utils.h"
#include "op_log.h"
#include "unused.h"

namespace ge {

// y has the dimensions in `sizes` if that is a constant, and else x's with the first repeated.
IMPLEMT_INFERFUNC(Probe, inferProbe)
{
    if (op.get_attr_repeats() < 0) {
        OP_LOGE(op.GetName(), "%ld repeats", op.get_attr_repeats());
        return GRAPH_PARAM_INVALID;
    }
    std::vector<int64_t> dims = repeated(op.get_input_desc_x().GetShape().GetDims(), op.get_attr_repeats());
    if (Tensor sizes; op.GetInputConstData("sizes", sizes) == GRAPH_SUCCESS)
        dims = dimsIn(sizes.GetData(), sizes.GetSize());
    const GeTensorDescPtr y = OpDescUtils::GetOpDescFromOperator(op)->MutableOutputDesc(0);
    y->SetShape(GeShape(dims));
    y->SetDataType(op.get_input_desc_x().GetDataType());
    return GRAPH_SUCCESS;
}

IMPLEMT_VERIFIER(Probe, verifyProbe)
{
    op.SetAttr("verified", true);
    return op.get_attr_mode() == "plain" ? GRAPH_SUCCESS : GRAPH_FAILED;
}

INFER_FUNC_REG(Probe, inferProbe);
VERIFY_FUNC_REG(Probe, verifyProbe);
COMMON_INFER_FUNC_REG(Pair, BROADCAST_INFER("a", "b", "y"));

} // namespace ge
