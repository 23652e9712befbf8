#include <gtest/gtest.h>

#include "array_ops.h"
#include "oplab/tiling_test.h"
#include "register/op_tiling_registry.h"

using Numbers = std::vector<int64_t>;
using oplab::TilingCase;
using oplab::TilingTensor;

static TilingCase echo()
{
    return TilingCase("Echo").input({2, 3}, ge::DT_FLOAT).output({6}, ge::DT_FLOAT);
}

TEST(Classic, later_generations_take_an_operator)
{
    ge::op::Data op;
    op.update_input_desc_x(ge::TensorDesc(ge::Shape({5, 6})));
    auto &entries = optiling::OpTilingFuncRegistry::RegisteredOpFuncInfo();
    std::vector<optiling::utils::OpRunInfo> infos(3);
    ASSERT_TRUE(optiling::OpTilingRegistryInterf_V2::RegisteredOpInterf().at("Second")(op, {"key", "2"}, infos[0]));
    const auto &third = entries.at("Third");
    ASSERT_TRUE(third.tiling_func_v3_(op, third.parse_func_v3_(op, "3"), infos[1]));
    const auto &fourth = entries.at("Fourth");
    ASSERT_TRUE(fourth.IsFunctionV4() && !fourth.IsFunctionV2());
    ASSERT_TRUE(fourth.GetOpTilingFuncV4()(op, fourth.GetOpParseFuncV4()(op, "4"), infos[2]));
    for (uint32_t index = 0; index < infos.size(); ++index) {
        optiling::utils::OpRunInfo copy = infos[index];
        int64_t size = 0;
        optiling::ByteBufferGet(copy.GetAllTilingData(), size);
        EXPECT_EQ(size, 30);
        EXPECT_EQ(copy.GetBlockDim(), index + 2);
        EXPECT_EQ(copy.GetAllWorkspaces(), Numbers{64});
    }
}

TEST(Builder, takes_defaults_from_the_definition)
{
    const oplab::TilingResult result = echo().attr("scale", 2).run();
    EXPECT_EQ(result.status, ge::GRAPH_SUCCESS);
    EXPECT_EQ(result.blockDim, 8U);
    EXPECT_EQ(result.workspaces, std::vector<size_t>({0, 512}));
    EXPECT_EQ(result.dataAsList<int64_t>(), Numbers({6, -1, 0, 20, 7, 'a'}));
}

TEST(Builder, passes_values_lists_and_attributes)
{
    const TilingTensor one({1}, ge::DT_FLOAT);
    const oplab::TilingResult result = echo()
                                           .soc("Ascend910B3")
                                           .input(TilingTensor({2}, ge::DT_INT32).values<int32_t>({4, 9}))
                                           .inputList({one, one, one})
                                           .attr("mode", "z")
                                           .attr("axes", {3, 1})
                                           .attr("scale", 0.5)
                                           .run();
    EXPECT_EQ(result.blockDim, 40U);
    EXPECT_EQ(result.dataAsList<int64_t>(), Numbers({6, 9, 3, 5, 3, 'z'}));
}

TEST(Builder, parses_or_is_given_the_compile_info)
{
    TilingCase parsed = TilingCase("Parsed").soc("ascend910b").attr("capacity", 8);
    EXPECT_EQ(parsed.run().key, 192U * 1024);
    uint64_t given = 5;
    EXPECT_EQ(parsed.compileInfo(&given).run().key, 5U);
}

TEST(Builder, throws_when_the_data_does_not_fit)
{
    EXPECT_THROW(TilingCase("Parsed").soc("ascend910b").attr("capacity", 4).run(), std::runtime_error);
    EXPECT_THROW(echo().attr("scale", 1).run().dataAs<int64_t>(), std::invalid_argument);
}

TEST(Builder, throws_for_a_case_that_does_not_fit_the_operator)
{
    const TilingTensor tooFewValues = TilingTensor({2}, ge::DT_INT32).values<int32_t>({4});
    for (const TilingCase &wrong :
         {echo(), echo().attr("scale", "text"), echo().attr("scale", 1).attr("other", 1),
          echo().attr("scale", 1).soc("Ascend1"), echo().attr("scale", 1).output({1}, ge::DT_FLOAT),
          echo().attr("scale", 1).input(tooFewValues), TilingCase("Echo").attr("scale", 1), TilingCase("Missing")})
        EXPECT_THROW(wrong.run(), std::invalid_argument);
}
