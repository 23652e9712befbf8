#include <gtest/gtest.h>

#include "oplab/tiling_test.h"

namespace {

// The fields of AddCustomTilingData.
struct Tiling
{
    uint64_t totalLength;
    uint64_t coreLength;
    uint32_t tileLength;
};

oplab::TilingCase addOf(const std::vector<int64_t> &x, const std::vector<int64_t> &y, ge::DataType type)
{
    return oplab::TilingCase("AddCustom").input(x, type).input(y, type).output(x, type);
}

} // namespace

TEST(AddCustomTiling, uses_every_vector_core_of_the_soc)
{
    const oplab::TilingResult result = addOf({48, 2048}, {48, 2048}, ge::DT_FLOAT16).soc("Ascend910B1").run();
    ASSERT_EQ(result.status, ge::GRAPH_SUCCESS);
    EXPECT_EQ(result.blockDim, 48U);
    const auto tiling = result.dataAs<Tiling>();
    EXPECT_EQ(tiling.totalLength, 48U * 2048);
    EXPECT_EQ(tiling.coreLength, 2048U);
    EXPECT_EQ(tiling.tileLength, 8192U);
}

TEST(AddCustomTiling, gives_a_core_no_less_than_a_block)
{
    const oplab::TilingResult result = addOf({20}, {20}, ge::DT_FLOAT).run();
    ASSERT_EQ(result.status, ge::GRAPH_SUCCESS);
    EXPECT_EQ(result.blockDim, 3U);
    EXPECT_EQ(result.dataAs<Tiling>().coreLength, 8U);
}

TEST(AddCustomTiling, refuses_inputs_of_different_shapes)
{
    EXPECT_EQ(addOf({8}, {16}, ge::DT_FLOAT).run().status, ge::GRAPH_FAILED);
}
