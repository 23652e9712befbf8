"""Operators of dynamic shapes."""

import numpy as np
import pytest
from oplab_classic import session
from tbe import dsl, tvm


def dynamic(shape, run_shape=None, ranges=None, **keys):
    return {"shape": shape, "run_shape": run_shape, "range": ranges, **keys}


def shapes(mode, *descriptions):
    with session.opened(session.Soc()):
        (classified,) = dsl.classify(descriptions, mode)
        return dsl.variable_shape(classified)


def kernel_of(mode, descriptions, formula):
    with session.opened(session.Soc()) as opened:
        schedules, tensors = [], []
        for classified in dsl.classify(descriptions, mode):
            with dsl.compute():
                data = [each for each in classified if each.get("rel_pos_to_reduce") != "axis"]
                inputs = [tvm.placeholder(shape, "float32") for shape in dsl.variable_shape(data)]
                tensors.append([*inputs, formula(*inputs, *(each["value"] for each in classified[len(data) :]))])
            schedules.append(dsl.auto_schedule(tensors[-1][-1]))
        dsl.build(schedules, {"name": "probe", "tensor_list": tensors})
    return opened.kernels[0]


def test_the_run_shape_is_the_one_class():
    assert shapes("elewise", dynamic([-1, 4], [3, 4]), dynamic([-2], [2, 6])) == [[12], [12]]
    assert shapes("broadcast", dynamic([-1, -1], [3, 1]), dynamic([-1], [5])) == [[3, 1], [1, 5]]


def test_a_run_shape_follows_the_operators_reshaping():
    assert shapes("broadcast", dynamic([1, -1, -1], [3, 5])) == [[1, 3, 5]]
    assert shapes("broadcast", dynamic([-1, 5], [2, 3, 5])) == [[6, 5]]
    with pytest.raises(RuntimeError, match="does not fit"):
        shapes("broadcast", dynamic([-1, 4], [3, 5]))


def test_a_case_that_only_builds_gets_shapes_that_fit_their_ranges_and_each_other():
    first, second = (
        dynamic([-1, -1, -1], ranges=[(1, None), (20, 30), (1, 5)]),
        dynamic([-1, 7], ranges=[(25, 99), (7, 7)]),
    )
    assert shapes("broadcast", first, second) == [[16, 25, 1], [1, 25, 7]]


def test_a_reduction():
    descriptions = [dynamic([-1, -1], [2, 3]), {"shape": [1], "value": [-1], "rel_pos_to_reduce": "axis"}]
    kernel = kernel_of("reduce", descriptions, dsl.reduce_sum)
    assert kernel.evaluate([np.arange(6, dtype=np.float32)])[0].tolist() == [3, 12]


def test_bit_masks_keep_their_shape_and_type():
    kernel = kernel_of("elewise", [dynamic([-1], [3])], lambda x: dsl.vsel(dsl.vcmp(x, 1, "gt", "bit"), x, 0))
    assert kernel.evaluate([np.array([1, 1.0001, 3], np.float32)])[0].tolist() == [0, np.float32(1.0001), 3]


@pytest.mark.parametrize(
    "description, formula, text",
    [
        (dynamic([-1]), dsl.vabs, "run_shape"),
        (dynamic([16]), lambda x: dsl.vadds(x, dsl.var_attr("alpha", dtype="float32")), "tbe.dsl.var_attr"),
        (dynamic([16]), lambda x: dsl.broadcast(x, [dsl.var("rows"), 16]), "tbe.dsl.var"),
    ],
)
def test_what_was_made_up_builds_but_does_not_run(description, formula, text):
    kernel = kernel_of("elewise", [description], formula)
    with pytest.raises(session.UnsupportedApi, match=text):
        kernel.evaluate([np.zeros(16, np.float32)])


def test_an_unknown_mode_is_named():
    with pytest.raises(session.UnsupportedApi, match="transdata"):
        shapes("transdata", dynamic([4]))
