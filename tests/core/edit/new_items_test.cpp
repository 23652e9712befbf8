#include "edit/new_items.h"
#include "test_support.h"

namespace oplab {
namespace {

TEST(NewItems, ANameThatIsTakenCountsOn)
{
    const Json list = Json::parse(R"([{"name": "Test_009"}, {"name": "Test_010"}, {"name": "x"}, 5])");
    EXPECT_EQ(unusedName("y", list, "name"), "y");
    EXPECT_EQ(unusedName("Test_009", list, "name"), "Test_011");
    EXPECT_NE(unusedName("x", list, "name"), "x");
}

TEST(NewItems, ANewTensorKeepsListsPaired)
{
    const Json model = Json::parse(
        R"({"input_desc": [{"name": "x", "type": ["float", "int32"], "format": "ND", "shape": [[1], [2], [3]]}]})");
    const Json tensor = tensorLike(model, false);
    EXPECT_EQ(tensor["type"].size(), 2);
    EXPECT_EQ(tensor["shape"].size(), 3);
    EXPECT_FALSE(tensor.contains("name"));
}

TEST(NewItems, ANewCaseTakesAfterAnyModel)
{
    const Json cases = Json::parse(
        R"([{"case_name": "Test_Neg_001", "op": "Neg", "calc_expect_func_file": "r.py:f", "input_desc": 7}, null])");
    const Json added = caseLike(cases[0], cases);
    EXPECT_EQ(added["op"], "Neg");
    EXPECT_EQ(added["calc_expect_func_file"], "r.py:f");
    EXPECT_NE(added["case_name"], "Test_Neg_001");
    EXPECT_TRUE(caseLike(cases[1], cases).contains("case_name"));
}

} // namespace

} // namespace oplab
