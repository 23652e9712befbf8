"""Prototype tests and tiling tests through `oplab ut`. What the C++ API does is asserted in graph_api/."""

import re
import shutil
from pathlib import Path

import pytest
from workbench import EXAMPLES, oplab_json

API_PROJECT = Path(__file__).parent / "graph_api"

MANUAL_TEST = """\
#include <gtest/gtest.h>
#include <vector>
#include "add.h"
class AddTest : public testing::Test {};
TEST_F(AddTest, add_test_case_1) {
    ge::op::Add add_op;
    ge::TensorDesc tensorDesc;
    ge::Shape shape({2, 3, 4});
    tensorDesc.SetDataType(ge::DT_FLOAT16);
    tensorDesc.SetShape(shape);
    tensorDesc.SetOriginShape(shape);
    add_op.UpdateInputDesc("x1", tensorDesc);
    add_op.UpdateInputDesc("x2", tensorDesc);
    EXPECT_EQ(add_op.InferShapeAndType(), ge::GRAPH_SUCCESS);
    auto output_desc = add_op.GetOutputDesc("y");
    EXPECT_EQ(output_desc.GetDataType(), ge::DT_FLOAT16); // HERE
    EXPECT_EQ(output_desc.GetShape().GetDims(), std::vector<int64_t>({2, 3, 4}));
}
"""


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("name", "kind", "total"), [("dsl_add", "proto", 4), ("dsl_add", "tiling", 3), ("add", "tiling", 3)]
)
def test_the_examples_pass(tmp_path, name, kind, total):
    outcome = oplab_json("ut", EXAMPLES / name, "--type", kind, "-out", tmp_path)
    outcome.assert_clean()
    assert len(outcome.cases) == total


@pytest.mark.parametrize("kind", ["proto", "tiling"])
def test_the_api_behaves_as_its_own_tests_say(tmp_path, kind):
    outcome = oplab_json("ut", API_PROJECT, "--type", kind, "--project", API_PROJECT, "-out", tmp_path)
    outcome.assert_clean()
    written = "".join(path.read_text() for path in API_PROJECT.rglob(f"test_*_{kind}.cc"))
    assert len(outcome.cases) == len(re.findall(r"^TEST\(", written, re.MULTILINE))
    if kind == "proto":
        assert 'The input "x" of Probe has no origin shape' in outcome.log
        assert 'Probe has no input named "misspelt"' in outcome.log


def test_the_manuals_test_tells_a_right_prototype_from_a_wrong_one_and_from_a_missing_call(tmp_path):
    project = shutil.copytree(EXAMPLES / "dsl_add", tmp_path / "project")
    test = project / "testcases/ut/ops_test/add/test_add_proto.cc"
    source = project / "op_proto/add.cc"
    test.write_text(MANUAL_TEST)
    oplab_json("ut", test).assert_clean()

    edit(source, "y.SetDataType(x1.GetDataType());", "")
    outcome = oplab_json("ut", test)
    assert (outcome.status, outcome.statuses) == (1, ["failed"])
    assert "HERE" in MANUAL_TEST.splitlines()[outcome.findings[0]["line"] - 1]

    edit(source, "y.SetShape(Shape(dims));", "op.AddControlInput(op); // HERE")
    oplab_json("ut", test).assert_error("unsupported-api", "Operator::AddControlInput")

    edit(source, "op.AddControlInput(op);", "void definedNowhere(); definedNowhere();")
    outcome = oplab_json("ut", test)
    assert (outcome.status, outcome.kinds()) == (1, ["build-error"])
    assert "definedNowhere" in outcome.findings[0]["message"]
