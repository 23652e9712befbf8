#include "case_text.h"

namespace oplab {
namespace {

using testing::ElementsAre;

QStringList summaries(const QString &text)
{
    QStringList lines;
    for (const SubCase &subCase : subCasesIn(text))
        lines << subCase.name + u' ' + shapeText(subCase.inputs[0].shape) + shapeText(subCase.outputs[0].shape);
    return lines;
}

constexpr const char *twoByTwo = R"("shape": [[1], [2]], "type": ["float16", "float"])";

TEST(Expansion, TypesVaryFasterThanShapes)
{
    EXPECT_THAT(summaries(caseText()), ElementsAre("C_case_001_ND_float16 [2, 2][2, 2]"));
    EXPECT_THAT(summaries(caseText("", twoByTwo, twoByTwo)),
                ElementsAre("C_sub_case_001_ND_float16 [1][1]", "C_sub_case_002_ND_float [1][1]",
                            "C_sub_case_003_ND_float16 [2][2]", "C_sub_case_004_ND_float [2][2]"));
}

TEST(Expansion, MindSporeModeHasItsOwnOrderAndNames)
{
    EXPECT_THAT(summaries(caseText(R"("st_mode": "ms_python_train")", twoByTwo, twoByTwo)),
                ElementsAre("C_sub_1_float16 [1][1]", "C_sub_2_float16 [2][2]", "C_sub_3_float [1][1]",
                            "C_sub_4_float [2][2]"));
}

TEST(Expansion, SeveralRangesKeepInputsAndOutputsPaired)
{
    const auto subCases = subCasesIn(caseText(
        "", R"("type": ["float16", "float"], "value_range": [[0, 1], [5, 6]])", R"("type": ["float16", "float"])"));
    ASSERT_EQ(subCases.size(), 4);
    for (std::size_t index = 0; index < subCases.size(); ++index) {
        EXPECT_EQ(subCases[index].inputs[0].type, subCases[index].outputs[0].type);
        EXPECT_EQ(subCases[index].inputs[0].range.low, index % 2 * 5);
    }
}

TEST(Expansion, EachDynamicShapeGetsItsOwnTypicalShape)
{
    EXPECT_THAT(summaries(caseText(
                    "", R"("shape": [[-1], [9], [-2]], "typical_shape": [[3], [4, 5]], "shape_range": [1, -1])",
                    R"("shape": [[-1], [9], [-2]], "typical_shape": [[3], [9], [4, 5]])")),
                ElementsAre(Mentions("[3][3]"), Mentions("[9][9]"), Mentions("[4, 5][4, 5]")));
}

TEST(Expansion, AnOptionalInputIsLeftOutByFormatOrType)
{
    for (const char *keys : {R"("format": "RESERVED")", R"("format": "undefined")", R"("type": "UNDEFINED")"})
        EXPECT_EQ(subCasesIn(caseText("", keys)).at(0).inputs[0].type, std::nullopt);
}

TEST(Expansion, IntegersWithNoRangeAreNotAllZero)
{
    EXPECT_EQ(subCasesIn(caseText("", R"("type": "int32")")).at(0).inputs[0].range.high, 10);
}

TEST(Expansion, RefusesTwoSubCasesWithOneName)
{
    const QString text =
        caseText("", twoByTwo, twoByTwo).chopped(1) + u',' + caseText(R"("case_name": "C_sub")").mid(1);
    EXPECT_THAT(problemsIn(parseCases(text)), ElementsAre(Mentions("C_sub_case_001_ND_float16")));
}

TEST(Expansion, RefusesAnExplosionAtOnce)
{
    const Json tensor = {{"format", std::vector<std::string>(1000, "ND")},
                         {"type", std::vector<std::string>(1000, "float")}};
    const std::string keys = tensor.dump().substr(1, tensor.dump().size() - 2);
    EXPECT_THAT(problemsIn(parseCases(caseText("", keys.c_str(), keys.c_str()))), ElementsAre(Mentions("limit")));
}

} // namespace
} // namespace oplab
