"""New cases, from an operator's declaration and from models that the tests build."""

import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper
from workbench import EXAMPLES, oplab_json

TENSORFLOW_PYTHON = os.environ.get("OPLAB_TENSORFLOW_PYTHON")
needs_tensorflow = pytest.mark.skipif(
    not TENSORFLOW_PYTHON, reason="no TensorFlow: set OPLAB_TENSORFLOW_PYTHON to an interpreter that has it"
)

AI_CORE = "tbe/op_info_cfg/ai_core/ascend910/op.ini"
AI_CPU = "cpukernel/op_info_cfg/aicpu_kernel/op.ini"


class Created:
    def __init__(self, *arguments):
        outcome = oplab_json("create", "-i", *arguments)
        assert outcome.status == 0, outcome.log
        self.path = Path(outcome.json["case_path"])
        self.script = Path(outcome.json["script_path"])
        self.warnings = [problem["message"] for problem in outcome.json["problems"]]
        self.cases = json.loads(self.path.read_text())

    def column(self, key, case=0):
        return [each.get(key) for each in self.cases[case]["input_desc"] + self.cases[case]["output_desc"]]

    def attributes(self, case=0):
        return {each["name"]: each["value"] for each in self.cases[case].get("attr", [])}

    def combinations(self):
        """Of every sub-case, each tensor's format and type."""
        return [
            " ".join(f"{layout}:{dtype}" for layout, dtype in zip(formats, types))
            for case in range(len(self.cases))
            for formats in zip(*self.column("format", case))
            for types in zip(*self.column("type", case))
        ]

    def finish_reference(self, expression):
        self.script.write_text(
            re.sub(r"raise NotImplementedError.*", "return " + expression, self.script.read_text())
        )

    def run(self):
        return oplab_json("run", "-i", self.path)


def refusal(*arguments):
    outcome = oplab_json("create", "-i", *arguments)
    assert outcome.status == 2, outcome.log
    return outcome.log


def example(name, folder):
    return shutil.copytree(EXAMPLES / name, folder / name)


def ini(bench, op, inputs, outputs, more=""):
    """With no types or formats, so it fits any node."""
    lines = [f"input{n}.name={name}" for n, name in enumerate(inputs.split())]
    lines += [f"output{n}.name={name}" for n, name in enumerate(outputs.split())]
    return bench.write(AI_CORE, "\n".join([f"[{op}]", *lines, *more.split()]))


def test_new_cases_fail_until_the_reference_is_written_and_then_pass(tmp_path):
    project = example("clamp", tmp_path)
    created = Created(project / "op_host/clamp.cpp")
    assert re.fullmatch(
        r"testcases/st/Clamp/Ascend910B3/Clamp_case_\d{14}\.json", str(created.path.relative_to(project))
    )
    assert created.warnings == []
    assert created.column("type") == [["float16", "bfloat16", "float", "int32"]] * 2
    assert created.column("shape") == [[], []]
    assert created.attributes() == {"lowest": 0, "highest": 6}

    created.path.write_text(created.path.read_text().replace('"shape": []', '"shape": [100]'))
    unfinished = created.run()
    assert (unfinished.status, unfinished.kinds()) == (1, ["script-error"] * 4)
    assert all("NotImplementedError" in finding["message"] for finding in unfinished.findings)
    created.finish_reference('[x["value"].astype(float).clip(lowest, highest)]')
    assert created.run().statuses == ["passed"] * 4


def test_the_compiled_definition_is_asked_and_types_stay_paired(bench):
    bench.host("""
        // Input("commented_out");
        std::vector<ge::DataType> in = {ge::DT_FLOAT16, ge::DT_INT8, ge::DT_INT8};
        std::vector<ge::Format> formats = {ge::FORMAT_ND, ge::FORMAT_ND, ge::FORMAT_NCHW};
        for (const char *each : {"a", "b"}) Input(each).DataType(in).Format(formats);
        Input("bias").ParamType(ops::OPTIONAL).DataType(in).Format(formats);
        Output("y").ParamType(ops::DYNAMIC).DataType({ge::DT_FLOAT, ge::DT_INT32, ge::DT_INT32}).Format(formats);
        Attr("epsilon").AttrType(ops::OPTIONAL).Float(1e-5f);
        Attr("axes").AttrType(ops::REQUIRED).ListInt();
        AICore().AddConfig("ascend310p");
    """)
    created = Created(bench.root)
    assert created.path.parent.name.startswith("Ascend310P")
    assert created.column("name") == ["a", "b", "bias", "y0"]
    assert created.combinations() == [
        "ND:float16 ND:float16 UNDEFINED:UNDEFINED ND:float",
        "ND:int8 ND:int8 UNDEFINED:UNDEFINED ND:int32",
        "NCHW:int8 NCHW:int8 UNDEFINED:UNDEFINED NCHW:int32",
    ]
    assert created.attributes() == {"cores": 1, "epsilon": 1e-5, "axes": None}
    assert len(created.warnings) == 1 and "axes" in created.warnings[0]
    assert "def calc_expect_func(a, b, bias=None, *, y0, cores, epsilon, axes):" in created.script.read_text()


def test_a_definition_that_does_not_compile_leaves_nothing(bench):
    bench.host("Input(unknown_name);")
    assert re.search(r"probe\.cpp:\d+: error.*unknown_name", refusal(bench.root / "op_host/probe.cpp"))
    assert not (bench.root / "testcases").exists()


def test_nothing_is_overwritten(bench):
    source = ini(bench, "Add", "x", "y")
    first = Created(source)
    first.path.write_text("my cases")
    first.script.write_text("my script")
    others = [Created(source) for _ in range(2)]
    assert len({each.path for each in [first, *others]}) == 3
    assert (first.path.read_text(), first.script.read_text()) == ("my cases", "my script")
    assert any("has no calc_expect_func" in warning for warning in others[0].warnings)


def test_an_ai_core_file_gives_exactly_its_combinations(bench, tmp_path):
    source = bench.write(
        AI_CORE,
        """\
        # A comment
        [Cast]
        input0.name=x
        input0.dtype=float16,float16,int8,int4
        input0.format=ND,NC1HWC0,ND,ND
        output0.name=y
        output0.dtype=float,float,float,float
        output0.format=ND,NC1HWC0,ND,ND
        attr.list=pads,mode,unset
        attr_mode.type=str
        attr_mode.defaultValue=round
        attr_pads.type=listListInt
        attr_pads.defaultValue=[[1, 2], [3]]
        attr_unset.type=bool
        attr_unset.paramType=optional
        """,
    )
    created = Created(source)
    assert created.path.parent.parent == bench.root / "testcases/st/Cast"
    assert created.combinations() == ["ND:float16 ND:float", "NC1HWC0:float16 NC1HWC0:float", "ND:int8 ND:float"]
    assert any("int4" in warning for warning in created.warnings)
    assert list(created.attributes().items()) == [("pads", [[1, 2], [3]]), ("mode", "round"), ("unset", None)]
    assert any("The attribute unset has no default" in warning for warning in created.warnings)
    assert Created(source, "-out", tmp_path / "new").path.parent == tmp_path / "new"


def test_an_ai_cpu_file_without_types_takes_them_from_the_prototype(bench):
    bench.write(
        "op_proto/top_k.h",
        """\
        REG_OP(TopK)
            .INPUT(x, TensorType({DT_FLOAT, DT_INT64})) // .INPUT(old, TensorType({DT_BOOL}))
            .OUTPUT(values, TensorType({DT_INT64, DT_FLOAT}))
            .OUTPUT(indices, TensorType({DT_INT32}))
            .ATTR(sorted, Bool, true)
            .OP_END_FACTORY_REG(TopK)
        """,
    )
    created = Created(bench.write(AI_CPU, "[TopK]\nopInfo.kernelSo=libcust.so"))
    assert created.path.parent == bench.root / "testcases/st/TopK/aicpu_kernel"
    assert created.combinations() == ["ND:float ND:float ND:int32", "ND:int64 ND:int64 ND:int32"]
    assert created.attributes() == {"sorted": True}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "declares no operator"),
        ("[A]\ninput0.name=x\ninput0 name", "op.ini:3: error: This line is not of the form"),
        ("[A]\ninput0.dtype=float,int8\noutput0.dtype=float,int8,bool", "op.ini:2: error: This list has 2 entries"),
        ("[A]\ninput0.dtype=flaot", 'Did you mean "float"?'),
        ("[A]\ninput0.name=x\nattr.list=axis", "op.ini:3: error: The attribute axis needs"),
        ("[A]\ninput0.name=x\n[B]\ninput0.name=x", "declares A, B. Choose one with --op"),
        ("[../A]\ninput0.name=x", "op.ini:1: error: An operator's name is"),
    ],
)
def test_a_mistake_in_an_information_file_is_named(bench, text, message):
    assert message in refusal(bench.write(AI_CORE, text))
    assert not (bench.root / "testcases").exists()


def test_flags_choose_among_a_projects_operators(bench):
    ini(bench, "Add", "x", "y")
    bench.write("tbe/op_info_cfg/ai_core/ascend310p/op.ini", "[Add]\ninput0.name=other\noutput0.name=y")
    assert "declares Probe, Add" in refusal(bench.root)
    assert "-soc" in refusal(bench.root, "--op", "Add")
    created = Created(bench.root, "--op", "Add", "-soc", "Ascend310P3")
    assert (created.path.parent.name, created.column("name")) == ("Ascend310P3", ["other", "y"])


def save_onnx(path, nodes, inputs, constants=None, dtype=TensorProto.FLOAT):
    graph = helper.make_graph(
        nodes,
        "model",
        [helper.make_tensor_value_info(name, dtype, shape) for name, shape in inputs.items()],
        [helper.make_tensor_value_info(nodes[-1].output[0], dtype, None)],
        [numpy_helper.from_array(value, name) for name, value in (constants or {}).items()],
    )
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)]), str(path))
    return path


@pytest.fixture
def network(tmp_path):
    nodes = [
        helper.make_node("Conv", ["image", "w1"], ["a"], "stage1/conv", strides=[2, 2]),
        helper.make_node("Conv", ["a", "w2", "bias"], ["b"]),
        helper.make_node("Reshape", ["b", "sizes"], ["c"], "flatten"),
    ]
    constants = {
        "w1": np.ones([4, 3, 3, 3], "float32"),
        "w2": np.ones([6, 4, 1, 1], "float32"),
        "bias": np.ones([6], "float32"),
        "sizes": np.array([0, -1]),
    }
    return save_onnx(tmp_path / "网络.onnx", nodes, {"image": ["batch", 3, 9, 9]}, constants)


def test_each_onnx_node_gives_a_case(bench, network):
    more = "input2.paramType=optional attr_strides.type=listInt attr_strides.defaultValue=1,1 attr_group.type=int"
    source = ini(bench, "Conv", "x w b", "y", more)
    assert "--input-shape image=SIZES" in refusal(source, "-m", network)
    assert "It has: image." in refusal(source, "-m", network, "--input-shape", "img=1")

    created = Created(source, "-m", network, "--input-shape", "image=2,3,17,17")
    assert [case["case_name"] for case in created.cases] == ["Test_stage1_conv", "Test_layer1"]
    assert created.column("shape", 0) == [[2, 3, 17, 17], [4, 3, 3, 3], [], [2, 4, 8, 8]]
    assert created.column("type", 0) == [["float"], ["float"], ["UNDEFINED"], ["float"]]
    assert created.column("shape", 1) == [[2, 4, 8, 8], [6, 4, 1, 1], [6], [2, 6, 8, 8]]
    assert [created.attributes(n) for n in (0, 1)] == [{"strides": [n, n], "group": 1} for n in (2, 1)]
    assert oplab_json("check", "-i", created.path).json == {"problems": []}


def test_a_constant_that_steers_an_onnx_node_is_kept(bench, network):
    created = Created(ini(bench, "Reshape", "x sizes", "y"), "-m", network, "--input-shape", "image=2,3,9,9")
    assert created.column("shape") == [[2, 6, 4, 4], [2], [2, 96]]
    assert created.column("value") == [None, [0, -1], None]


@pytest.mark.parametrize(("op", "warning"), [("Relu", "It has: Conv, Reshape."), ("Conv", "is skipped")])
def test_a_model_without_a_fitting_node_gives_plain_cases_and_says_so(bench, network, op, warning):
    created = Created(ini(bench, op, "x", "y"), "-m", network, "--input-shape", "image=1,3,9,9")
    assert created.column("shape") == [[], []]
    assert any(warning in each for each in created.warnings)


def test_cases_from_an_onnx_model_run(tmp_path):
    project = example("add", tmp_path)
    (project / "framework").mkdir()
    (project / "framework/plugin.cc").write_text(
        'REGISTER_CUSTOM_OP("AddCustom").OriginOpType("ai.onnx::13::Add");'
    )
    nodes = [helper.make_node("Add", ["a", "b"], ["c"], "sum")]
    model = save_onnx(tmp_path / "m.onnx", nodes, {"a": [8, 2048], "b": [8, 2048]}, dtype=TensorProto.FLOAT16)
    assert "does not work with these input shapes" in refusal(project, "-m", model, "--input-shape", "a=8,7")

    created = Created(project, "-m", model)
    created.finish_reference('[x["value"] + y["value"]]')
    outcome = created.run()
    assert [(case["name"], case["status"]) for case in outcome.cases] == [
        ("Test_sum_case_001_ND_float16", "passed")
    ]


@pytest.mark.parametrize(("content", "message"), [(b"", "has no nodes"), (b"some text", "cannot read this model")])
def test_a_damaged_onnx_model_is_refused(bench, tmp_path, content, message):
    (tmp_path / "m.onnx").write_bytes(content)
    assert message in refusal(ini(bench, "Add", "x", "y"), "-m", tmp_path / "m.onnx")


@pytest.mark.parametrize(("package", "name"), [("onnx", "m.onnx"), ("tensorflow", "m.pb")])
def test_a_missing_package_is_named(bench, tmp_path, monkeypatch, package, name):
    (tmp_path / "sitecustomize.py").write_text(f"import sys\nsys.modules['{package}'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (tmp_path / name).touch()
    assert f"{sys.executable} -m pip install {package}" in refusal(
        ini(bench, "Add", "x", "y"), "-m", tmp_path / name
    )
    assert not (bench.root / "testcases").exists()


@pytest.fixture(scope="module")
def frozen_graph(tmp_path_factory):
    """The flags for a graph frozen as TensorFlow 2 does it, in which one node is then made a custom operator."""
    path = tmp_path_factory.mktemp("graph") / "frozen.pb"
    script = """
        import sys
        import tensorflow as tf
        from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

        first, second = tf.Variable(tf.ones([3, 3, 3, 4])), tf.Variable(tf.ones([1, 1, 4, 6]))

        @tf.function(input_signature=[tf.TensorSpec([None, 9, 9, 3])])
        def network(image):
            x = tf.nn.conv2d(image, first, 2, "VALID", name="stage1/conv")
            x = tf.nn.conv2d(x, second, 1, "SAME", name="stage2/conv")
            x = tf.reduce_sum(x, [1, 2], name="pool")
            return tf.nn.relu(tf.add(x, x, name="custom"))

        graph = convert_variables_to_constants_v2(network.get_concrete_function()).graph.as_graph_def()
        next(node for node in graph.node if node.name == "custom").op = "AddCustom"
        open(sys.argv[1], "wb").write(graph.SerializeToString())
    """
    subprocess.run([TENSORFLOW_PYTHON, "-c", textwrap.dedent(script), path], check=True)
    return ["-m", path, "--python", TENSORFLOW_PYTHON]


@needs_tensorflow
def test_each_tensorflow_node_gives_a_case(bench, frozen_graph):
    source = ini(bench, "Conv2D", "x filter", "y", "attr_strides.type=listInt attr_padding.type=str")
    assert "--input-shape image=SIZES" in refusal(source, *frozen_graph)
    assert "cannot build the graph" in refusal(source, *frozen_graph, "--input-shape", "image=2,9")

    created = Created(source, *frozen_graph, "--input-shape", "image:0=2,17,17,3")
    assert [case["case_name"] for case in created.cases] == ["Test_stage1_conv", "Test_stage2_conv"]
    assert created.column("shape", 0) == [[2, 17, 17, 3], [3, 3, 3, 4], [2, 8, 8, 4]]
    assert created.column("shape", 1) == [[2, 8, 8, 4], [1, 1, 4, 6], [2, 8, 8, 6]]
    assert created.column("format") == [["NHWC"]] * 3
    assert created.attributes() == {"strides": [1, 2, 2, 1], "padding": "VALID"}
    assert oplab_json("check", "-i", created.path).json == {"problems": []}


@needs_tensorflow
def test_a_constant_that_steers_a_tensorflow_node_is_kept(bench, frozen_graph):
    created = Created(ini(bench, "Sum", "x axes", "y"), *frozen_graph, "--input-shape", "image=2,9,9,3")
    assert created.column("shape") == [[2, 4, 4, 6], [2], [2, 6]]
    assert created.column("value") == [None, [1, 2], None]


@needs_tensorflow
def test_a_custom_tensorflow_node_has_its_inputs_and_asks_for_its_output(tmp_path, frozen_graph):
    created = Created(example("add", tmp_path), *frozen_graph, "--input-shape", "image=2,9,9,3")
    assert created.column("shape") == [[2, 6], [2, 6], []]
    assert created.warnings == ["The model does not tell the whole shape of z in the node custom. Fill it in."]
