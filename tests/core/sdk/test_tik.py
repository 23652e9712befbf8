"""What TIK refuses while it records, with no simulator."""

import numpy as np
import pytest
import tbe
from oplab_classic import session
from tbe import tik

UB = tik.scope_ubuf
UB_BYTES = session.Soc().ub_bytes


@pytest.fixture
def built():
    with session.opened(session.Soc()) as opened:
        yield opened.kernels


class Operands:
    def __init__(self):
        self.t = tik.Tik()
        self.gm = self.t.Tensor("float32", (64,), tik.scope_gm, "gm")
        self.x = self.t.Tensor("float32", (64,), UB, "x")
        self.half = self.t.Tensor("float16", (128,), UB, "half")
        self.whole = self.t.Tensor("int32", (64,), UB, "whole")


REFUSED = {
    "repeat_times must be from 0 to 255": lambda o: o.t.vec_dup(64, o.x, 0, 256, 8),
    "mask must be from 1 to 64": lambda o: o.t.vec_dup(65, o.x, 0, 1, 8),
    "must have a bit set": lambda o: o.t.vec_dup([0, 0], o.x, 0, 1, 8),
    "dst_rep_stride must be from 0 to 255": lambda o: o.t.vec_abs(64, o.x, o.x, 1, 256, 8),
    "burst must be from 1 to 65535": lambda o: o.t.data_move(o.x, o.gm, 0, 1, 0, 0, 0),
    "nburst must be from 1 to 4095": lambda o: o.t.data_move(o.x, o.gm, 0, 4096, 1, 0, 0),
    "burst must be an int": lambda o: o.t.data_move(o.x, o.gm, 0, 1, 1.5, 0, 0),
    "cannot copy from global to global": lambda o: o.t.data_move(o.gm, o.gm, 0, 1, 1, 0, 0),
    "must have one dtype": lambda o: o.t.vec_add(64, o.x, o.x, o.half, 1, 8, 8, 8),
    "and not int32": lambda o: o.t.vec_exp(64, o.whole, o.whole, 1, 8, 8),
    "gm is in global": lambda o: o.t.vec_abs(64, o.x, o.gm, 1, 8, 8),
    "scalar is int32": lambda o: o.t.vec_adds(64, o.x, o.x, o.t.Scalar("int32"), 1, 8, 8),
    "needs a round_mode": lambda o: o.t.vec_conv(64, "", o.whole, o.x, 1, 8, 8),
    "needs a deqscale": lambda o: o.t.vec_conv(64, "", o.half, o.whole, 1, 4, 8),
    "tensor big needs": lambda o: o.t.Tensor("int8", (UB_BYTES,), UB, "big"),
    "straight after an if_scope": lambda o: o.t.else_scope().__enter__(),
    "inside a for_range": lambda o: o.t.tik_break(),
    "is given 2 indexes": lambda o: o.x[1, 2],
    "cannot take the shape": lambda o: o.x.reshape((3, 3)),
    "neither an input": lambda o: (o.t.data_move(o.x, o.gm, 0, 1, 1, 0, 0), o.t.BuildCCE("k", [], [])),
    "Ascend910A has no vmaxs": lambda o: tik.Tik(tik.Dprofile("v100", "cloud")).vmaxs(
        64, o.x, o.x, 0, 1, 1, 1, 8, 8
    ),
}

LACKING = {
    "tbe.tik.Tik.mmad": lambda o: o.t.mmad(),
    "tbe.tik.Tik.tikdb.start_debug": lambda o: o.t.tikdb.start_debug({}),
    "tbe.tik.Tik.vadds with a stride_unit": lambda o: o.t.vadds(64, o.x, o.x, 0, 1, 1, 1, 8, 8, 1),
    "tbe.tik with a tensor in local.L0A": lambda o: o.t.data_move(
        o.t.Tensor("float16", (256,), tik.scope_ca, "left"), o.gm, 0, 1, 1, 0, 0
    ),
    "tbe.tik.scope_cbuf_out": lambda o: o.t.Tensor("float16", (16,), tik.scope_cbuf_out, "out"),
    "tbe.tik.Tensor.indice": lambda o: o.x[o.x.indice],
}


@pytest.mark.parametrize("text", REFUSED)
def test_a_wrong_argument_is_a_runtime_error(built, text):
    with pytest.raises(RuntimeError, match=text):
        REFUSED[text](Operands())


@pytest.mark.parametrize("name", LACKING)
def test_what_is_lacking_is_named(built, name):
    with pytest.raises(session.UnsupportedApi) as raised:
        LACKING[name](Operands())
    assert raised.value.name == name


def test_a_scope_gives_its_memory_back_and_threads_take_a_copy_each(built):
    t = tik.Tik()
    with t.new_stmt_scope():
        ended = t.Tensor("int8", (UB_BYTES,), UB, "all")
    with pytest.raises(RuntimeError, match="after the end of the scope"):
        ended[0].set_as(1)
    with t.for_range(0, 4, thread_num=2), t.for_range(0, 4, thread_num=2):
        t.Tensor("int8", (UB_BYTES // 2 - 40,), UB, "half")
        assert t.get_available_buffer_size() == 64
        with pytest.raises(RuntimeError, match="for each of 2 threads"):
            t.Tensor("int8", (33,), UB, "more")


def test_a_branch_that_a_constant_rules_out_may_have_any_count(built):
    o = Operands()
    with o.t.if_scope(False):
        o.t.vec_dup(64, o.x, 0, 256, 8)
    with o.t.elif_scope(True), pytest.raises(RuntimeError, match="repeat_times"):
        o.t.vec_dup(64, o.x, 0, 256, 8)
    with o.t.else_scope():
        o.t.vec_dup(64, o.x, 0, 256, 8)
    with pytest.raises(RuntimeError, match="repeat_times"):
        o.t.vec_dup(64, o.x, 0, 256, 8)


def test_a_kernel_has_its_parameters_and_blocks(built):
    t = tik.Tik()
    x, y = t.Tensor("float16", (2, 8), tik.scope_gm, "x"), t.Tensor("int32", [np.int64(5)], tik.scope_gm, "y")
    with t.for_range(0, 6 / 2, block_num=3):
        pass
    t.BuildCCE("pair", inputs=x, outputs=y)
    [kernel] = built
    assert (kernel.name, kernel.inputs, kernel.outputs) == ("pair", [("x", "float16", 16)], [("y", "int32", 5)])
    assert (kernel.evaluate([]), kernel.source().block_dim) == (None, 3)


def test_a_flowtable_builds_and_does_not_run(built):
    t = tik.Tik()
    t.BuildCCE("tiled", [], [], flowtable=[t.Tensor("int64", (8,), tik.scope_gm, "tiling")])
    with pytest.raises(session.UnsupportedApi, match="flowtable"):
        built[0].source()


def test_the_profile_agrees_with_the_platform(built):
    spec, profile = tbe.common.platform.get_soc_spec, tik.Dprofile()
    assert (profile.get_aicore_num(), profile.get_unified_buffer_size()) == (spec("CORE_NUM"), spec("UB_SIZE"))
