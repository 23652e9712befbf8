#include "edit/completion.h"
#include "edit/script_outline.h"
#include "edit/value_text.h"
#include "support/error.h"
#include "test_support.h"

namespace oplab {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using enum ValueKind;

QStringList labelsAfter(const QString &text)
{
    QStringList labels;
    for (const Suggestion &suggestion : completeCaseFile(text).suggestions)
        labels << suggestion.label;
    return labels;
}

TEST(Completion, OffersTheKeysThatAnObjectStillLacks)
{
    EXPECT_THAT(labelsAfter(R"([{"op": "A", )"),
                AllOf(Contains("case_name"), Not(Contains("op")), Not(Contains("shape"))));
    EXPECT_THAT(labelsAfter(R"([{"input_desc": [{}, {"va)"), ElementsAre("value_range", "value"));
    EXPECT_THAT(labelsAfter(R"([{"output_desc": [{"va)"), IsEmpty());
    EXPECT_THAT(labelsAfter(R"([{"attr": [{"name": "type", )"), ElementsAre("type", "value"));
}

TEST(Completion, OffersValues)
{
    EXPECT_THAT(labelsAfter(R"([{"expect": )"), ElementsAre("success", "failed"));
    EXPECT_THAT(labelsAfter(R"([{"input_desc": [{"type": ["int8", /* } */ "FLOAT)"),
                ElementsAre("float16", "float", "float32"));
    EXPECT_THAT(labelsAfter(R"([{"oplab": {"zero_outputs": t)"), ElementsAre("true"));
    EXPECT_THAT(labelsAfter(R"([{"attr": [{"type": "bool", "value": )"), ElementsAre("true", "false", "fuzz"));
    EXPECT_THAT(labelsAfter(R"([{"attr": [{"type": "int", "value": )"), ElementsAre("fuzz"));
}

TEST(Completion, ReplacesTheWordWithItsQuote)
{
    const Completion completion = completeCaseFile(R"([{"名": "😀", "case_)");
    EXPECT_EQ(completion.prefix, "case_");
    EXPECT_EQ(completion.replaced, 6);
    EXPECT_TRUE(completion.isInString);
    EXPECT_EQ(completion.suggestions.at(0).insertion, R"("case_name": )");
}

TEST(Completion, IsSilentWhereNothingCanBeTyped)
{
    for (const char *text : {"", "x", "[]", "]]", "[{ // ", "[{ /* a\n", R"([{"expect": "failed")", R"([{"op")",
                             R"([{"attr": [])", R"([{"unknown": {)", R"({"a": )"})
        EXPECT_THAT(labelsAfter(text), IsEmpty()) << text;
}

TEST(ValueText, ReadsBackWhatItShows)
{
    const std::vector<std::tuple<ValueKind, const char *, const char *>> fields = {
        {Text, R"("名 x")", ""},
        {Types, R"("float16")", ""},
        {Types, R"(["float"])", ""},
        {Types, R"(["bool", "bool", "UNDEFINED"])", ""},
        {Formats, R"(["ND", "FRACTAL_NZ"])", ""},
        {Distributions, R"("fuzz")", ""},
        {Shapes, "[]", ""},
        {Shapes, "[[]]", ""},
        {Shapes, "[-1, 0, 9007199254740993]", ""},
        {Shapes, "[[], [], [2, 3], []]", ""},
        {Ranges, "[-1e-30, 1.0]", ""},
        {Ranges, "[[0.1, 1.0], [2, 3]]", ""},
        {Data, "[[1, 2.5], [true, 18446744073709551615]]", ""},
        {Data, R"("data/输入（1）.bin")", ""},
        {AttributeType, R"("list_int")", ""},
        {AttributeValue, "-3", "int"},
        {AttributeValue, "1.0", "float"},
        {AttributeValue, R"("-inf")", "float"},
        {AttributeValue, "false", "bool"},
        {AttributeValue, R"(" a，b ")", "string"},
        {AttributeValue, R"("bfloat16")", "data_type"},
        {AttributeValue, "[]", "list_int"},
        {AttributeValue, R"([0.5, "nan"])", "list_float"},
        {AttributeValue, "[true, false]", "list_bool"},
        {AttributeValue, R"(["a, b", ""])", "list_string"},
        {AttributeValue, "[]", "list_list_int"},
        {AttributeValue, "[[]]", "list_list_int"},
        {AttributeValue, "[[1], [], [2, 3]]", "list_list_int"}};
    for (const auto &[kind, written, type] : fields) {
        const Json value = Json::parse(written);
        EXPECT_EQ(parseValue(kind, valueText(kind, value), value, type).dump(), value.dump());
    }
}

TEST(ValueText, TakesWhatPeopleType)
{
    EXPECT_EQ(parseValue(Shapes, "8x2048; 7").dump(), "[[8,2048],[7]]");
    EXPECT_EQ(parseValue(Shapes, "（８，２）").dump(), "[8,2]");
    EXPECT_EQ(parseValue(Shapes, "(3,), (4,)").dump(), "[[3],[4]]");
    EXPECT_EQ(parseValue(Shapes, "[1][2];").dump(), "[[1],[2]]");
    EXPECT_EQ(parseValue(Types, "FLOAT16 int8").dump(), R"(["float16","int8"])");
    EXPECT_EQ(parseValue(Data, "1, 2").dump(), "[1,2]");
    EXPECT_EQ(parseValue(AttributeValue, "1", {}, "float").dump(), "1.0");
    EXPECT_EQ(parseValue(Ranges, " ").dump(), "null");
}

TEST(ValueText, SaysWhatIsWrong)
{
    const auto refusal = [](ValueKind kind, const QString &text) {
        try {
            return QString::fromStdString(parseValue(kind, text).dump());
        } catch (const Error &error) {
            return error.message();
        }
    };
    EXPECT_THAT(refusal(Types, "flaot16"), Mentions("\"float16\"?"));
    EXPECT_THAT(refusal(Shapes, "2, 1.5"), Mentions("\"1.5\" is not a whole number"));
    EXPECT_THAT(refusal(Ranges, "1, 2, 3"), Mentions("two numbers"));
    EXPECT_THAT(refusal(Data, "[1,"), Mentions("list of numbers"));
}

TEST(ValueText, AnAttributeKeepsItsValueIfTheNewTypeTakesIt)
{
    EXPECT_EQ(valueForAttributeType("float", 2).dump(), "2.0");
    EXPECT_EQ(valueForAttributeType("list_int", 2).dump(), "[2]");
    EXPECT_EQ(valueForAttributeType("list_string", {1, 2}).dump(), R"(["1","2"])");
    EXPECT_EQ(valueForAttributeType("int", "text").dump(), "0");
    EXPECT_EQ(valueForAttributeType("bool", Json()).dump(), "false");
    EXPECT_EQ(valueForAttributeType("data_type", 1).dump(), R"("float16")");
}

QStringList functionsIn(const QString &source)
{
    QStringList functions;
    for (const FunctionOutline &function : outlineScript(source))
        functions << function.name + u':' + QString::number(function.line);
    return functions;
}

TEST(ScriptOutline, ListsOnlyTopLevelFunctions)
{
    EXPECT_THAT(functionsIn(R"py('''It's "quoted"
def in_text(): pass'''
# def in_comment(): """
def first(a="\"", b='"""'):
    def inner(): pass
class C:
    def method(self): pass
@decorated
def  期望 (
)py"),
                ElementsAre("first:4", "期望:9"));
}

TEST(ScriptOutline, GetsPastLongStrings)
{
    const QString table = "x = \"\"\"" + QString("0.5, ").repeated(200'000) + "\"\"\"\n";
    EXPECT_THAT(functionsIn(table + "def after(): pass"), ElementsAre("after:2"));
}

} // namespace
} // namespace oplab
