#include <gtest/gtest.h>

#include "array_ops.h"
#include "graph/utils/graph_utils.h"
#include "graph/utils/type_utils.h"
#include "probe.h"

using namespace ge;
using namespace op;
using Dims = std::vector<int64_t>;

static TensorDesc describe(const Dims &dims, DataType type = DT_FLOAT16, Format format = FORMAT_ND)
{
    TensorDesc desc(Shape(dims), format, type);
    desc.SetOriginShape(Shape(dims));
    desc.SetOriginFormat(format);
    return desc;
}

static Probe probeOf(const TensorDesc &x)
{
    Probe probe;
    probe.update_input_desc_x(x);
    return probe;
}

static Dims inferred(Operator op)
{
    EXPECT_EQ(op.InferShapeAndType(), GRAPH_SUCCESS);
    return op.GetOutputDescByName("y").GetShape().GetDims();
}

TEST(Shapes, have_no_size_as_scalars_and_no_rank_when_it_is_unknown)
{
    EXPECT_EQ(Shape().GetShapeSize(), 0);
    EXPECT_EQ(Shape({2, -1}).GetShapeSize(), -1);
    EXPECT_EQ(Shape(UNKNOWN_RANK).GetDimNum(), 0U);
    EXPECT_EQ(GeShape({2, 3}).GetShapeSize(), 6);
    EXPECT_EQ(Shape({2}).GetDim(5), 0);
}

TEST(Names, go_both_ways)
{
    EXPECT_EQ(TypeUtils::DataTypeToSerialString(DT_RESOURCE), "DT_RESOURCE");
    EXPECT_EQ(TypeUtils::SerialStringToDataType("DT_INT16"), DT_INT16);
    EXPECT_EQ(TypeUtils::FormatToSerialString(FORMAT_FRACTAL_NZ), "FRACTAL_NZ");
    EXPECT_EQ(TypeUtils::SerialStringToFormat("NDC1HWC0"), FORMAT_NDC1HWC0);
}

TEST(Descriptors, are_given_as_copies)
{
    Probe probe = probeOf(describe({4}));
    probe.GetInputDesc("x").SetDataType(DT_INT8);
    EXPECT_EQ(probe.GetInputDesc(0).GetDataType(), DT_FLOAT16);
    EXPECT_EQ(probe.UpdateInputDesc("misspelt", describe({4})), GRAPH_FAILED);
}

TEST(Inputs, count_when_optional_only_once_given_and_lists_are_numbered)
{
    Probe probe;
    const OpDescPtr desc = OpDescUtils::GetOpDescFromOperator(probe);
    EXPECT_EQ(desc->MutableInputDesc("sizes"), nullptr);
    probe.create_dynamic_input_extra(2);
    EXPECT_EQ(probe.GetInputsSize(), 3U);
    EXPECT_EQ(probe.GetDynamicInputNum("extra"), 2);
    probe.UpdateDynamicInputDesc("extra", 1, describe({7}));
    EXPECT_EQ(desc->GetInputNameByIndex(3), "extra1");
    EXPECT_EQ(desc->GetInputDesc(3).GetShape().GetDims(), Dims{7});
}

TEST(Attributes, have_defaults_and_keep_their_type)
{
    Probe probe;
    EXPECT_EQ(probe.get_attr_pads(), Dims({1, 2}));
    float scale = 0;
    EXPECT_EQ(probe.GetAttr("scale", scale), GRAPH_FAILED);
    probe.SetAttr("scale", 2);
    EXPECT_EQ(probe.GetAttr("scale", scale), GRAPH_FAILED);
    probe.SetAttr("pads", {3, 4}).SetAttr("mode", "other").SetAttr("repeats", int64_t{1} << 40);
    std::vector<int32_t> pads;
    EXPECT_TRUE(AttrUtils::GetListInt(OpDescUtils::GetOpDescFromOperator(probe), "pads", pads));
    EXPECT_EQ(pads, std::vector<int32_t>({3, 4}));
    EXPECT_EQ(probe.get_attr_mode(), "other");
    int32_t narrow = 0;
    EXPECT_EQ(probe.GetAttr("repeats", narrow), GRAPH_FAILED);
}

TEST(Inference, sees_attributes_and_does_not_verify)
{
    EXPECT_EQ(inferred(probeOf(describe({4, 5})).set_attr_repeats(3).set_attr_mode("other")), Dims({12, 5}));
}

TEST(Inference, turns_any_error_into_a_failure_and_tells_when_there_is_none)
{
    EXPECT_EQ(probeOf(describe({4})).set_attr_repeats(-1).InferShapeAndType(), GRAPH_FAILED);
    EXPECT_EQ(Bare().InferShapeAndType(), GRAPH_PARAM_INVALID);
}

TEST(Inference, sees_a_scalar_without_an_origin_shape)
{
    EXPECT_EQ(inferred(probeOf(TensorDesc(Shape({4, 5})))), Dims());
}

TEST(Inference, works_in_origin_formats_and_returns_to_storage_formats)
{
    TensorDesc x = describe({2, 5, 6, 20}, DT_FLOAT16, FORMAT_NHWC);
    x.Update(Shape({2, 2, 5, 6, 16}), FORMAT_NC1HWC0, DT_FLOAT16);
    Probe probe = probeOf(x).set_attr_repeats(2);
    for (const auto &[format, dims] : {std::pair(FORMAT_NC1HWC0, Dims{4, 2, 5, 6, 16}),
                                       {FORMAT_NCHW, {4, 20, 5, 6}},
                                       {FORMAT_FRACTAL_Z, {60, 1, 16, 16}},
                                       {FORMAT_FRACTAL_NZ, {4, 5, 2, 1, 16, 16}}}) {
        TensorDesc y = x;
        y.SetFormat(format);
        probe.update_output_desc_y(y);
        EXPECT_EQ(inferred(probe), dims);
        EXPECT_EQ(probe.get_output_desc_y().GetOriginShape().GetDims(), Dims({4, 5, 6, 20}));
        EXPECT_EQ(probe.get_input_desc_x().GetShape().GetDims(), x.GetShape().GetDims());
    }
    x.SetFormat(FORMAT_FRACTAL_ZN_LSTM);
    probe.update_output_desc_y(x);
    EXPECT_THROW(probe.InferShapeAndType(), std::runtime_error);
}

TEST(Inference, reads_a_linked_constant)
{
    const Dims sizes = {9, 8};
    const Tensor value(describe({2}, DT_INT64), reinterpret_cast<const uint8_t *>(sizes.data()), 16);
    EXPECT_EQ(inferred(probeOf(describe({4})).set_input_sizes(Const().set_attr_value(value))), sizes);
    EXPECT_EQ(inferred(probeOf(describe({4})).set_input_sizes(Data())), Dims{4});
}

TEST(Inference, broadcasts_with_the_ready_made_function)
{
    Operator op = OperatorFactory::CreateOperator("op", "Pair");
    op.UpdateInputDesc("a", describe({3, 1}));
    op.UpdateInputDesc("b", describe({2, 1, 4}));
    EXPECT_EQ(inferred(op), Dims({2, 3, 4}));
    op.UpdateInputDesc("b", describe({2, 4}));
    EXPECT_EQ(op.InferShapeAndType(), GRAPH_FAILED);
}

TEST(Verification, makes_the_common_checks_unless_told_not_to)
{
    Probe probe = probeOf(describe({4}));
    EXPECT_EQ(probe.VerifyAllAttr(), GRAPH_FAILED);
    EXPECT_EQ(probe.VerifyAllAttr(true), GRAPH_SUCCESS);
    bool verified = false;
    probe.GetAttr("verified", verified);
    EXPECT_TRUE(verified);
    EXPECT_EQ(probe.set_attr_scale(1).VerifyAllAttr(), GRAPH_SUCCESS);
    EXPECT_EQ(probe.set_attr_mode("other").VerifyAllAttr(true), GRAPH_FAILED);
    EXPECT_EQ(probeOf(describe({-1})).set_attr_scale(1).VerifyAllAttr(), GRAPH_FAILED);
}

TEST(Graphs, hold_linked_operators_in_order)
{
    Data data("data");
    Probe probe("probe");
    probe.set_input_x(data).set_input_sizes(Const("sizes"));
    data.update_output_desc_y(describe({6}));
    EXPECT_EQ(probe.get_input_desc_x().GetShape().GetDims(), Dims{6});
    const ComputeGraphPtr graph = GraphUtils::GetComputeGraph(Graph("g").SetInputs({data}).SetOutputs({probe}));
    ASSERT_EQ(graph->TopologicalSorting(), GRAPH_SUCCESS);
    ASSERT_EQ(graph->GetAllNodes().size(), 3U);
    EXPECT_EQ(graph->GetAllNodes()[2], NodeUtils::GetNodeFromOperator(probe));
    EXPECT_EQ(NodeUtils::GetInDataNodeByIndex(*graph->FindNode("probe"), 1)->GetName(), "sizes");
}
