#include <gtest/gtest.h>

#include "register/op_tiling_registry.h"

class AddTiling : public testing::Test
{
protected:
    bool tile(const std::vector<int64_t> &shape, const std::string &dtype)
    {
        optiling::TeOpTensor tensor;
        tensor.shape = shape;
        tensor.dtype = dtype;
        const optiling::TeOpTensorArg argument{optiling::TensorArgType::TA_SINGLE, {tensor}};
        optiling::TeOpParas paras;
        paras.op_type = "Add";
        paras.inputs = {argument, argument};
        paras.outputs = {argument};
        auto &registered = optiling::OpTilingFuncRegistry::RegisteredOpFuncInfo().at(paras.op_type);
        return registered.GetOpTilingFunc()(paras, optiling::OpCompileInfo(), runInfo);
    }

    std::vector<int64_t> tilingData()
    {
        std::vector<int64_t> numbers;
        for (int64_t number = 0; optiling::ByteBufferGet(runInfo.tiling_data, number);)
            numbers.push_back(number);
        return numbers;
    }

    optiling::OpRunInfo runInfo{};
};

TEST_F(AddTiling, spreads_a_large_tensor_over_all_cores)
{
    ASSERT_TRUE(tile({64, 1024}, "float16"));
    EXPECT_EQ(runInfo.block_dim, 32U);
    EXPECT_EQ(tilingData(), std::vector<int64_t>({65536, 2048}));
}

TEST_F(AddTiling, gives_a_core_no_less_than_a_block)
{
    ASSERT_TRUE(tile({20}, "float32"));
    EXPECT_EQ(runInfo.block_dim, 3U);
    EXPECT_EQ(tilingData(), std::vector<int64_t>({20, 8}));
}

TEST_F(AddTiling, refuses_an_unknown_size)
{
    EXPECT_FALSE(tile({-1, 16}, "float16"));
}
