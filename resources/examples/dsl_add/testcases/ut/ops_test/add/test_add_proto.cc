#include <gtest/gtest.h>
#include <vector>

#include "add.h"

class AddTest : public testing::Test
{
protected:
    // Inference reads the origin shape, so a test sets both.
    static ge::TensorDesc describe(const std::vector<int64_t> &dims, ge::DataType type = ge::DT_FLOAT16)
    {
        ge::TensorDesc desc;
        desc.SetDataType(type);
        desc.SetShape(ge::Shape(dims));
        desc.SetOriginShape(ge::Shape(dims));
        return desc;
    }

    static ge::op::Add addOf(const ge::TensorDesc &x1, const ge::TensorDesc &x2)
    {
        ge::op::Add add;
        add.UpdateInputDesc("x1", x1);
        add.UpdateInputDesc("x2", x2);
        return add;
    }
};

TEST_F(AddTest, keeps_the_shape_and_type_of_equal_inputs)
{
    ge::op::Add add = addOf(describe({2, 3, 4}), describe({2, 3, 4}));
    EXPECT_EQ(add.VerifyAllAttr(true), ge::GRAPH_SUCCESS);
    ASSERT_EQ(add.InferShapeAndType(), ge::GRAPH_SUCCESS);
    const ge::TensorDesc y = add.GetOutputDesc("y");
    EXPECT_EQ(y.GetDataType(), ge::DT_FLOAT16);
    EXPECT_EQ(y.GetShape().GetDims(), std::vector<int64_t>({2, 3, 4}));
}

TEST_F(AddTest, broadcasts_both_inputs)
{
    ge::op::Add add = addOf(describe({3, 1}), describe({-1, 1, 4}));
    ASSERT_EQ(add.InferShapeAndType(), ge::GRAPH_SUCCESS);
    EXPECT_EQ(add.GetOutputDesc("y").GetShape().GetDims(), std::vector<int64_t>({-1, 3, 4}));
}

TEST_F(AddTest, refuses_shapes_that_do_not_broadcast)
{
    EXPECT_EQ(addOf(describe({2, 3}), describe({2, 4})).InferShapeAndType(), ge::GRAPH_FAILED);
}

TEST_F(AddTest, refuses_mixed_types)
{
    EXPECT_EQ(addOf(describe({8}), describe({8}, ge::DT_FLOAT)).VerifyAllAttr(true), ge::GRAPH_FAILED);
}
