#include "gtest/gtest.h"

#include "cpu_kernel_utils.h"
#include "cpu_nodedef_builder.h"
#include "status.h"

#include <vector>

using namespace aicpu;

class RowNormTest : public testing::Test
{
protected:
    uint32_t Normalize(std::vector<float> x, const std::vector<int64_t> &shape, float epsilon,
                       DataType type = DT_FLOAT)
    {
        y.assign(x.size(), -1);
        const auto node = NodeDefBuilder::CreateNodeDef();
        NodeDefBuilder(node.get(), "row_norm", "RowNorm")
            .Input({"x", type, shape, x.data()})
            .Output({"y", type, shape, y.data()})
            .Attr("epsilon", epsilon);
        CpuKernelContext ctx(DEVICE);
        EXPECT_EQ(ctx.Init(node.get()), KERNEL_STATUS_OK);
        return CpuKernelRegister::Instance().RunCpuKernel(ctx);
    }

    std::vector<float> y;
};

TEST_F(RowNormTest, each_row_gets_unit_length)
{
    ASSERT_EQ(Normalize({3, 4, 0, -2, 8, 6}, {3, 2}, 1e-6F), KERNEL_STATUS_OK);
    EXPECT_EQ(y, (std::vector<float>{0.6F, 0.8F, 0, -1, 0.8F, 0.6F}));
}

TEST_F(RowNormTest, a_short_row_is_divided_by_epsilon)
{
    ASSERT_EQ(Normalize({0, 0, 1, 0}, {2, 2}, 4), KERNEL_STATUS_OK);
    EXPECT_EQ(y, (std::vector<float>{0, 0, 0.25F, 0}));
}

TEST_F(RowNormTest, integers_are_refused)
{
    EXPECT_EQ(Normalize({1, 2}, {2}, 1e-6F, DT_INT32), KERNEL_STATUS_PARAM_INVALID);
}
