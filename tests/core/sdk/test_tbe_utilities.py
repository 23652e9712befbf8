"""TBE's checks, shape arithmetic, platform answers and old module names."""

import importlib
import itertools
import json
from pathlib import Path

import numpy as np
import pytest
from impl.util import util_common, util_select_op_base
from oplab_classic import session
from oplab_classic.session import Soc, UnsupportedApi
from tbe.common import platform
from tbe.common.context import OpContext
from tbe.common.platform.soc_spec import OTHER_SOCS
from tbe.common.utils import para_check, shape_util

SOCS = json.loads((Path(__file__).resolve().parents[3] / "resources/simulator/socs.json").read_text())
SHAPES = [shape for rank in (1, 2, 3) for shape in itertools.product((1, 2, 3), repeat=rank)]


def tensor(**changes):
    whole = {"shape": (2,), "ori_shape": (2,), "format": "ND", "ori_format": "ND", "dtype": "float16", **changes}
    return {key: value for key, value in whole.items() if value is not None}


@para_check.check_op_params(
    para_check.REQUIRED_INPUT,
    para_check.OPTION_OUTPUT,
    para_check.OPTION_ATTR_FLOAT,
    para_check.OPTION_ATTR_LIST_LIST_INT,
    para_check.KERNEL_NAME,
)
def operator(x, y=None, alpha=1.0, pads=(), kernel_name="op"):
    return "called"


@pytest.mark.parametrize(
    "mode, arguments",
    [
        ("pre-static", {"x": None}),
        ("pre-static", {"x": tensor(ori_shape=None)}),
        ("pre-static", {"x": tensor(dtype="float")}),
        ("pre-static", {"x": tensor(format="XY")}),
        ("pre-static", {"x": tensor(shape=(1,) * 9)}),
        ("pre-static", {"x": tensor(shape=(-1,))}),
        ("pre-static", {"y": [tensor()]}),
        ("pre-static", {"alpha": 1}),
        ("pre-static", {"alpha": float("inf")}),
        ("pre-static", {"pads": [[1, 2.0]]}),
        ("pre-static", {"kernel_name": "1st"}),
        ("pre-static", {"kernel_name": "k" * 201}),
        ("dynamic", {"x": tensor(shape=(-1,), ori_shape=(-1,))}),
        ("dynamic", {"x": tensor(shape=(-1,), ori_shape=(-1,), range=[(5, 4)])}),
    ],
)
def test_check_op_params_refuses(mode, arguments):
    with OpContext(mode), pytest.raises(RuntimeError) as raised:
        operator(**{"x": tensor(), **arguments})
    assert raised.value.args[0]["errCode"].startswith("E8")


def test_check_op_params_accepts():
    with OpContext("dynamic"):
        dynamic = tensor(shape=(-1,), ori_shape=(-1,), range=[(1, None)])
        assert operator(dynamic, tensor(shape=(-2,)), 0, [[1], []], kernel_name="_k1") == "called"


def test_broadcasting_agrees_with_numpy():
    for left, right in itertools.product(SHAPES, repeat=2):
        try:
            wanted = np.broadcast_shapes(left, right)
        except ValueError:
            with pytest.raises(RuntimeError):
                shape_util.broadcast_shapes(left, right)
            continue
        assert tuple(shape_util.broadcast_shapes(left, right)[2]) == wanted
        a, b = np.arange(np.prod(left)), np.arange(np.prod(right)) * 100
        merged = shape_util.refine_shapes_for_broadcast(left, right)
        assert np.array_equal(
            (a.reshape(merged[0]) + b.reshape(merged[1])).flat, (a.reshape(left) + b.reshape(right)).flat
        )
    assert shape_util.refine_shapes_for_broadcast((2, 3, 1, 4, 5), (4, 5)) == ([6, 20], [1, 20])


@pytest.mark.parametrize(
    "refine", [shape_util.refine_shape_axes, shape_util.simplify_axis_shape, shape_util.shape_refine]
)
def test_refined_reductions_give_the_same_sums(refine):
    for shape in SHAPES:
        values = np.arange(np.prod(shape)) ** 2
        for count in range(1, len(shape) + 1):
            for axes in itertools.combinations(range(-len(shape), 0), count):
                new_shape, new_axes = refine(list(shape), list(axes))
                assert np.array_equal(
                    values.reshape(new_shape).sum(tuple(new_axes)).flat, values.reshape(shape).sum(axes).flat
                )
    assert refine([2, 1, 3, 4], [3])[0] in ([6, 4], [2, 3, 4])


def test_axes_and_keys():
    axes = [-1, 0, 2]
    assert (shape_util.axis_check(3, axes), axes, shape_util.axis_check(3, -3)) == ([0, 2], [2, 0, 2], 0)
    shape_util.compare_tensor_dict_key({"shape": (1, 2)}, {"shape": [1, 2]}, "shape")
    for refused in (
        lambda: shape_util.axis_check(3, 3),
        lambda: shape_util.compare_tensor_dict_key({"dtype": "int8"}, {"dtype": "uint8"}, "dtype"),
        lambda: para_check.check_shape_rule((2, 0)),
        lambda: para_check.check_input_type(dict, int)(lambda x, n: None)({}, n=1.5),
    ):
        with pytest.raises(RuntimeError):
            refused()


def test_the_socs_agree_with_the_simulators():
    families = {family["family"]: family for family in SOCS}
    assert {soc.family for soc in OTHER_SOCS} == set(families)
    for soc in OTHER_SOCS:
        family = families[soc.family]
        assert [soc.cube_cores, soc.vector_cores] == family["variants"][soc.name]
        assert [soc.ub_bytes, soc.l1_bytes, soc.l0c_bytes] == [
            family[f"{b}_kib"] * 1024 for b in ("ub", "l1", "l0c")
        ]
        assert soc.saturation == family["saturates"]


@pytest.mark.parametrize(
    "question, socs",
    [
        (("te.lang.cce.vexp", "float32"), "910 310P 910B"),
        (("tbe.dsl.vrelu", "float32"), "310P 910B"),
        (("tbe.dsl.vadd", "int8"), ""),
        (("tik.vec_conv", "s322f32"), "910 310P 910B"),
        (("tik.vec_cmpv_ge", "float16"), "310 910 310P 910B"),
        (("tik.vgatherb",), "910B"),
        (("tik.v4dtrans", "float32"), "310P"),
        (("vexp", "float16"), ""),
    ],
)
def test_support_depends_on_the_soc(question, socs):
    supporting = []
    for name in ("310", "910", "310P", "910B"):
        with session.opened(Soc()):
            platform.te_set_version(f"Ascend{name}")
            assert platform.get_soc_spec("SHORT_SOC_VERSION") == f"Ascend{name}"
            supporting += [name] * platform.api_check_support(*question)
    assert supporting == socs.split()


@pytest.mark.parametrize(
    "old, new",
    [
        ("te.lang.cce:auto_schedule", "tbe.dsl:auto_schedule"),
        ("te.lang.cce.te_compute.elewise_compute:vmuls", "tbe.dsl:vmuls"),
        ("topi.generic:auto_schedule", "tbe.dsl:auto_schedule"),
        ("te.tvm.api:placeholder", "tbe.tvm:placeholder"),
        ("tbe.common.buildcfg.buildcfg:build_config", "te.platform.cce_build:build_config"),
        ("te.tik:Tik", "tbe.tik:Tik"),
        ("te.platform.cce_conf:get_soc_spec", "tbe.common.platform:get_soc_spec"),
        ("te.utils.op_utils:check_shape", "tbe.common.utils.para_check:check_shape"),
        ("te.utils.shape_util:axis_check", "tbe.common.utils.shape_util:axis_check"),
        ("topi.cce.util:shape_to_list", "tbe.common.utils.shape_util:shape_to_list"),
        ("impl.util.platform_adapter:classify", "tbe.dsl:classify"),
    ],
)
def test_old_names_give_the_same_objects(old, new):
    importlib.import_module("te"), importlib.import_module("topi")
    left, right = (getattr(importlib.import_module(name.split(":")[0]), name.split(":")[1]) for name in (old, new))
    assert left is right and not session.is_missing(left)


@pytest.mark.parametrize(
    "use",
    [lambda m: m(), lambda m: m == 1, lambda m: 2 * m, lambda m: m[0], list, lambda m: isinstance(1, m), range],
)
def test_any_use_of_what_is_missing_says_its_name(use):
    with pytest.raises(UnsupportedApi, match="tbe.common.rl_bank.query"):
        use(importlib.import_module("tbe.common.rl_bank").query)


def test_the_helpers_beside_operators():
    base = util_select_op_base
    assert json.loads(base.get_dynamic_param_in_json([base.gen_param("input0", "x", "float16", "ND")])) == {
        "input0": {"name": "x", "dtype": "float16", "format": "ND"}
    }
    assert json.loads(base.get_split_n_info([0], [1]))["_op_slice_info"]["splitMaps"] == [
        {
            "inputList": [{"idx": 0, "axis": [0], "headOverLap": [-1], "tailOverLap": [-1]}],
            "outputList": [{"idx": 1, "axis": [0]}],
        }
    ]
    assert (util_common.align(17, 16), util_common.is_unknown([tensor(), tensor(shape=(-2,))])) == (32, True)
