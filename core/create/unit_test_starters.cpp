#include "unit_test_starters.h"

#include "host_signature.h"
#include "ini_signature.h"
#include "project/python_operator.h"
#include "project/test_files.h"
#include "proto_signature.h"
#include "python_text.h"
#include "support/files.h"
#include "tensor/data_type.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace oplab {
namespace {

const DataTypeInfo &firstTypeOf(const Signature::Tensor &tensor)
{
    return infoOf(dataTypeNamed(tensor.types.value(0)).value_or(DataType::Float16));
}

/// JSON's escapes are C++'s too.
QString cppLiteral(const Json &value)
{
    return toText(value.dump()).replace(QRegularExpression(R"(^\[(.*)\]$)"), "{\\1}");
}

/// The default, or else a plain value of its type.
Json valueOf(const Signature::Attribute &attribute, Task &task)
{
    if (!attribute.defaultValue.is_null())
        return attribute.defaultValue;
    task.warn(
        {}, Tr::tr("The attribute %1 has no default, so check the value that the test gives it.", attribute.name));
    const Json one = attribute.type.endsWith("float")    ? Json(1.0)
                     : attribute.type.endsWith("bool")   ? Json(false)
                     : attribute.type.endsWith("string") ? Json("")
                                                         : Json(1);
    return attribute.type.startsWith("list") ? Json::array({one}) : one;
}

QString implementationTest(const OperatorSource &source, Task &task)
{
    const Signature signature = readIniSignature(source, task);
    const PythonOperator op = findPythonOperator(source.projectRoot, source.name, false);
    QStringList params;
    for (const bool areOutputs : {false, true}) {
        for (const Signature::Tensor &tensor : areOutputs ? signature.outputs : signature.inputs) {
            const QString call =
                fillIn("tensor(\"%1\", \"%2\")", {areOutputs ? "output" : "input", firstTypeOf(tensor).name});
            params << (tensor.isList ? u'[' + call + u']' : call);
        }
    }
    for (const Signature::Attribute &attribute : signature.attributes)
        params << pythonLiteral(valueOf(attribute, task));
    const bool isDynamic = op.module.contains(".dynamic.");
    task.warn({}, Tr::tr("The case runs the operator, and is unchecked until you write its calc_expect_func."));
    return fillIn(
        R"(from op_test_frame.ut import OpUT

ut_case = OpUT(%1, %2, %3)


def tensor(param_type, dtype, shape=(16, 32)):
    shapes = %4
    return {**shapes, "format": "ND", "ori_format": "ND", "dtype": dtype, "value_range": [1, 9], "param_type": param_type}


def calc_expect_func(*params):
    """Gets the params below, each input with its array as "value". Returns an array for each output."""
    raise NotImplementedError


ut_case.add_precision_case(
    "all",
    {
        "case_name": "first",
        "params": [
            %5,
        ],
        # Write the function above, and then take the # off the next line.
        # "calc_expect_func": calc_expect_func,
    },
)
)",
        {pythonLiteral(source.name), pythonLiteral(op.module),
         pythonLiteral(op.function.isEmpty() ? op.module.section(u'.', -1).remove(QRegularExpression("_impl$"))
                                             : op.function),
         isDynamic ? R"({"shape": (-1, -1), "ori_shape": (-1, -1), "range": [(1, None)] * 2, "run_shape": shape})"
                   : R"({"shape": shape, "ori_shape": shape})",
         params.join(",\n            ")});
}

QString prototypeTest(const Signature &prototype, Task &task)
{
    QStringList lines;
    for (const Signature::Tensor &input : prototype.inputs) {
        if (input.isList)
            lines << fillIn("op.create_dynamic_input_%1(1);", {input.name});
        lines << fillIn("op.UpdateInputDesc(\"%1%2\", describe(ge::%3));",
                        {input.name, input.isList ? "0" : "", firstTypeOf(input).codeName});
    }
    for (const Signature::Attribute &attribute : prototype.attributes) {
        if (attribute.isRequired && attribute.type != "data_type")
            lines << fillIn("op.set_attr_%1(%2);", {attribute.name, cppLiteral(valueOf(attribute, task))});
    }
    return fillIn(R"(#include <gtest/gtest.h>

#include "%1"

class %2ProtoTest : public testing::Test {
protected:
    static ge::TensorDesc describe(ge::DataType type)
    {
        ge::TensorDesc description(ge::Shape({16, 32}), ge::FORMAT_ND, type);
        description.SetOriginShape(description.GetShape());
        return description;
    }
};

TEST_F(%2ProtoTest, infers_its_outputs)
{
    ge::op::%2 op;
    %3
    ASSERT_EQ(op.InferShapeAndType(), ge::GRAPH_SUCCESS);
    // Say what it should have inferred, as in:
    // EXPECT_EQ(op.GetOutputDesc(0).GetShape().GetDims(), std::vector<int64_t>({16, 32}));
}
)",
                  {QFileInfo(prototype.location.file).fileName(), prototype.name, lines.join("\n    ")});
}

QString classicTilingTest(const Signature &signature)
{
    QStringList lines;
    for (const bool areOutputs : {false, true}) {
        for (const Signature::Tensor &tensor : areOutputs ? signature.outputs : signature.inputs)
            lines << fillIn("parameters.%1.push_back(argument(\"%2\"));",
                            {areOutputs ? "outputs" : "inputs", firstTypeOf(tensor).name});
    }
    return fillIn(R"(#include <gtest/gtest.h>

#include "register/op_tiling_registry.h"

class %1TilingTest : public testing::Test {
protected:
    static optiling::TeOpTensorArg argument(const std::string &type)
    {
        optiling::TeOpTensor tensor;
        tensor.shape = tensor.ori_shape = {16, 32};
        tensor.format = tensor.ori_format = "ND";
        tensor.dtype = type;
        optiling::TeOpTensorArg result;
        result.arg_type = optiling::TA_SINGLE;
        result.tensor = {tensor};
        return result;
    }
};

TEST_F(%1TilingTest, is_registered)
{
    EXPECT_EQ(optiling::OpTilingFuncRegistry::RegisteredOpFuncInfo().count("%1"), 1U);
}

// For a function of REGISTER_OP_TILING. Give it the compile information that it reads, and take DISABLED_ off.
TEST_F(%1TilingTest, DISABLED_splits_the_work)
{
    optiling::TeOpParas parameters;
    parameters.op_type = "%1";
    %2
    optiling::OpCompileInfo compileInfo;
    compileInfo.key = "splits_the_work";
    compileInfo.str = "{}";
    optiling::OpRunInfo result;
    const auto &registered = optiling::OpTilingFuncRegistry::RegisteredOpFuncInfo().at("%1");
    ASSERT_TRUE(registered.tiling_func_(parameters, compileInfo, result));
    EXPECT_GE(result.block_dim, 1U);
}
)",
                  {signature.name, lines.join("\n    ")});
}

QString ascendTilingTest(const Signature &signature, Task &task)
{
    QStringList calls;
    for (const bool areOutputs : {false, true}) {
        for (const Signature::Tensor &tensor : areOutputs ? signature.outputs : signature.inputs)
            calls << fillIn(".%1({8, 2048}, ge::%2)",
                            {areOutputs ? "output" : "input", firstTypeOf(tensor).codeName});
    }
    for (const Signature::Attribute &attribute : signature.attributes) {
        if (attribute.isRequired)
            calls << fillIn(".attr(%1, %2)", {cppLiteral(attribute.name), cppLiteral(valueOf(attribute, task))});
    }
    return fillIn(R"(#include <gtest/gtest.h>
#include <oplab/tiling_test.h>

TEST(%1TilingTest, splits_the_work)
{
    const oplab::TilingResult result = oplab::TilingCase("%1")
        %2
        .run();
    ASSERT_EQ(result.status, ge::GRAPH_SUCCESS);
    EXPECT_GE(result.blockDim, 1U);
    // result.key, result.workspaces and result.dataAsList<uint32_t>() have the rest.
}
)",
                  {signature.name, calls.join("\n        ")});
}

} // namespace

UnitTestStarters UnitTestStarters::of(const OperatorSource &source, bool areForTiling, const QString &compiler,
                                      Task &task)
{
    // It becomes part of a folder's name, and of C++ code.
    if (!source.name.contains(QRegularExpression(QRegularExpression::anchoredPattern(R"([A-Za-z_]\w*)"))))
        throw Error(Tr::tr("\"%1\" cannot be the name of an operator.", source.name));
    const QString stem = snakeCase(source.name);
    const QString start = fillIn("%1/testcases/ut/%2/%3/test_%3",
                                 {source.projectRoot, areForTiling ? "ops_tiling_test" : "ops_test", stem});
    if (areForTiling)
        return {{{start + "_tiling.cc",
                  source.kind == OperatorKind::AscendC
                      ? ascendTilingTest(readHostSignature(source, std::nullopt, compiler, task).signature, task)
                      : classicTilingTest(readIniSignature(source, task))}}};

    UnitTestStarters starters{{{start + "_impl.py", implementationTest(source, task)}}};
    if (const std::optional<Signature> prototype = readProtoSignature(source, task))
        starters.files[start + "_proto.cc"] = prototypeTest(*prototype, task);
    else
        task.warn({},
                  Tr::tr("No header in op_proto has a REG_OP for %1, so there is no prototype test.", source.name));
    return starters;
}

QStringList UnitTestStarters::existingPaths() const
{
    QStringList paths;
    for (const auto &file : files) {
        if (QFileInfo::exists(file.first))
            paths << file.first;
    }
    return paths;
}

void UnitTestStarters::write() const
{
    for (const auto &[path, text] : files) {
        makeFolder(folderOf(path));
        writeAtomically(path, text.toUtf8());
    }
}

} // namespace oplab
