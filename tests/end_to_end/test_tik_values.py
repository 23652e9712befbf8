"""What TIK's calls compute, against NumPy."""

import numpy as np
from tbe import tik
from tik_programs import ASCEND_310P, ASCEND_910, Program
from workbench import EXAMPLES, oplab_json

RANDOM = np.random.default_rng(8)


def drawn(count, dtype="float32", low=-4.0, high=4.0):
    return RANDOM.uniform(low, high, count).astype(dtype)


def test_arithmetic_in_long_and_short_forms(tmp_path):
    program = Program(tmp_path)
    t = program.tik
    a, b, p = drawn(128), drawn(128), drawn(128, low=0.5)
    x, y, positive = map(program.loaded, (a, b, p))
    out, work = program.ub("float32", 128), program.ub("float32", 256)

    def both_forms(name, operands, expected, sources):
        getattr(t, "v" + name)(64, out, *operands, 2, *[1] * (sources + 1), *[8] * (sources + 1))
        program.expect("v" + name, out, expected)
        if name not in ("sqrt", "div", "maxs", "mins", "lrelu"):
            t.vec_dup(64, out, 0, 2, 8)
            getattr(t, "vec_" + name)(64, out, *operands, 2, *[8] * (sources + 1))
            program.expect("vec_" + name, out, expected)

    for name, expected in (("abs", abs(a)), ("exp", np.exp(a)), ("relu", np.maximum(a, 0))):
        both_forms(name, [x], expected, 1)
    for name, expected in (("ln", np.log(p)), ("rec", 1 / p), ("rsqrt", p**-0.5), ("sqrt", p**0.5)):
        both_forms(name, [positive], expected, 1)
    for name, function in zip(
        ("add", "sub", "mul", "div", "max", "min"),
        (np.add, np.subtract, np.multiply, np.divide, np.maximum, np.minimum),
    ):
        both_forms(name, [x, y], function(a, b), 2)
    for name, function in (("adds", np.add), ("muls", np.multiply), ("maxs", np.maximum), ("mins", np.minimum)):
        both_forms(name, [x, -1.5], function(a, np.float32(-1.5)), 1)
    both_forms("lrelu", [x, 0.25], np.where(a > 0, a, a / 4), 1)
    for name, expected in (("ln", np.log(p)), ("rec", 1 / p), ("rsqrt", p**-0.5)):
        getattr(t, f"vec_{name}_high_preci")(64, out, positive, work, 2, 8, 8)
        program.expect("refined_" + name, out, expected)

    for name, expected in (("vmla", p * p + 2), ("vmadd", p * 2 + p), ("vmaddrelu", p * 2 + p)):
        t.vector_dup(64, out, 2, 2, 1, 8)
        getattr(t, name)(64, out, positive, positive, 2, 1, 1, 1, 8, 8, 8)
        program.expect(name, out, expected)
    t.vec_dup(64, out, 2, 2, 8)
    t.vec_axpy(64, out, positive, t.Scalar("float32", init_value=4), 2, 8, 8)
    program.expect("axpy", out, 4 * p + 2)

    m, n = drawn(128, "uint16", 0, 60000), drawn(128, "uint16", 0, 60000)
    left, right, words = program.loaded(m), program.loaded(n), program.ub("uint16", 128)
    for name, operands, expected in (
        ("vand", (left, right, 1, 1, 1, 1, 8, 8, 8), m & n),
        ("vor", (left, right, 1, 1, 1, 1, 8, 8, 8), m | n),
        ("vnot", (left, 1, 1, 1, 8, 8), ~m),
        ("vshl", (left, 3, 1, 1, 1, 8, 8), m << 3),
        ("vshr", (left, 3, 1, 1, 1, 8, 8), m >> 3),
    ):
        getattr(t, name)(128, words, *operands)
        program.expect(name, words, expected)
    program.assert_right()


def test_masks_strides_conversions_and_selections(tmp_path):
    program = Program(tmp_path)
    t = program.tik
    h, g = drawn(256, "float16"), drawn(256, "float16")
    g[::5] = h[::5]
    x, y, out = program.loaded(h), program.loaded(g), program.ub("float16", 256)
    lane = np.arange(256)

    for name, mask, repeats, keys, is_active in (
        ("count", 5, 2, {}, lane % 128 < 5),
        ("scalar_count", t.Scalar("int32", init_value=70), 1, {}, lane < 70),
        ("bits", [1, 6], 2, {}, np.isin(lane % 128, (1, 2, 64))),
        ("counter", 200, 1, {"mask_mode": "counter"}, lane < 200),
    ):
        t.vec_dup(128, out, 9, 2, 8)
        t.vadds(mask, out, x, 0, repeats, 1, 1, 8, 8, **keys)
        program.expect(name, out, np.where(is_active, h, 9))
    t.vadd(128, out, x, y[16], 1, 1, 2, 0, 8, 8, 8)
    program.expect("block_strides", out, h.reshape(8, 2, 16)[:, 0] + g[16:32])
    t.vec_sub(16, out, x, y, 3, 1, 4, 2)
    program.expect("repeat_strides", out, h.reshape(4, 64)[:3, :16] - g.reshape(8, 32)[:3, :16])

    halves = np.arange(-32, 32, dtype="float32") / 2
    source, whole = program.loaded(halves), program.ub("int32", 64)
    for mode, expected in (
        ("round", np.rint(halves)),
        ("floor", np.floor(halves)),
        ("ceil", np.ceil(halves)),
        ("away-zero", np.sign(halves) * np.ceil(abs(halves))),
        ("to-zero", np.trunc(halves)),
    ):
        t.vec_conv(64, mode, whole, source, 1, 8, 8)
        program.expect(mode.replace("-", "_"), whole, expected)
    t.vconv(64, "", out, whole, 1, 1, 1, 4, 8, deqscale=0.5)
    program.expect("scaled", out, np.trunc(halves) / 2)
    wide = program.ub("float32", 128)
    t.vconv(64, "none", wide, x, 2, 1, 1, 8, 4)
    program.expect("widened", wide, h[:128])

    bits = program.ub("uint16", 16)
    relations = {"lt": np.less, "le": np.less_equal, "gt": np.greater, "ge": np.greater_equal}
    for name, holds in {**relations, "eq": np.equal, "ne": np.not_equal}.items():
        getattr(t, "vec_cmpv_" + name)(bits, x, y, 2, 8, 8)
        program.expect(name, bits, np.packbits(holds(h, g), bitorder="little").view("uint16"))
    t.vcmpvs_gt(bits, x, 0, 2, 1, 8)
    t.vec_sel(128, 2, out, bits, x, y, 2, 8, 8, 8)
    program.expect("tensors", out, np.where(h > 0, h, g))
    t.vec_sel(128, 1, out, bits, x, 7, 2, 8, 8)
    program.expect("scalar", out, np.where(h > 0, h, 7))
    t.vsel(128, 0, out, t.mov_tensor_to_cmpmask(bits[8]), x, y, 2, 1, 1, 1, 8, 8, 8)
    program.expect("same_bits", out, np.where(np.tile(h[128:] > 0, 2), h, g))
    register = t.vcmp_lt(16, x[240], y[240], 1, 1)
    t.mov_cmpmask_to_tensor(bits, register)
    program.expect("register", bits, [*np.packbits(h[240:] < g[240:], bitorder="little").view("uint16"), *[0] * 7])
    program.assert_right()


def test_reductions_and_rearrangements(tmp_path):
    program = Program(tmp_path, ASCEND_310P)
    t = program.tik
    a = RANDOM.permutation(256).astype("float32")
    x, out, work = program.loaded(a), program.ub("float32", 256), program.ub("float32", 64)
    for name, expected in (
        ("vcadd", a.reshape(4, 64).sum(1)),
        ("vcgadd", a.reshape(32, 8).sum(1)),
        ("vcgmax", a.reshape(32, 8).max(1)),
        ("vcgmin", a.reshape(32, 8).min(1)),
        ("vcpadd", a.reshape(128, 2).sum(1)),
    ):
        getattr(t, name)(64, out, x, 4, 1, 1, 8)
        program.expect(name, out, expected)
    for name, place in (("max", np.argmax), ("min", np.argmin)):
        getattr(t, "vc" + name)(64, out, x, 1, 1, 1, 8)
        program.expect(
            "vc" + name, out.reinterpret_cast_to("int32"), [a.view("int32")[place(a[:64])], place(a[:64])]
        )
        getattr(t, "vec_reduce_" + name)(64, out, x, work, 4, 8, cal_index=True)
        program.expect(name, out.reinterpret_cast_to("int32"), [a.view("int32")[place(a)], place(a)])
    t.vec_reduce_add(10, out, x, work, 4, 8)
    program.expect("total", out, [a.reshape(4, 64)[:, :10].sum()])

    kept = t.Scalar("uint32")
    t.vreduce(100, out, x, 2, 1, 1, 8, 0, 0, kept, "counter")
    out[50] = kept * 1.0
    program.expect("odd_lanes", out, [*a[1:100:2], 50])
    order = RANDOM.permutation(256)[:64]
    t.vgather(64, out, x, program.loaded((order * 4).astype("int32")), 1, 8)
    program.expect("gathered", out, a[order])
    t.v4dtrans(True, out, x, 32, 8)
    program.expect("channels_last", out, a.reshape(8, 32).T)

    h = drawn(512, "float16").reshape(2, 16, 16)
    squares, turned = program.loaded(h), program.ub("float16", 512)
    t.vtranspose(turned, squares[1, 0, 0])
    program.expect("square", turned, h[1].T)
    t.vec_trans(turned, squares, 2, 1, 1)
    program.expect("squares", turned, h.transpose(0, 2, 1))
    t.vnchwconv(False, False, [turned[16 * i] for i in range(16)], [squares[32 * i] for i in range(16)], 2, 16, 1)
    program.expect("lists", turned, h.reshape(16, 32).T)

    proposals = h.reshape(64, 8).copy()
    t.vextract(turned, squares, 4, 3)
    program.expect("field", turned, proposals[:, 3])
    t.vconcat(squares, turned, 2, 1)
    proposals[:32, 1] = proposals[:32, 3]
    program.expect("proposals", squares, proposals)
    program.assert_right()


def test_scalars_control_flow_and_views(tmp_path):
    program = Program(tmp_path)
    t = program.tik
    numbers = np.arange(24, dtype="int32").reshape(2, 3, 4) * 3
    x, out = program.loaded(numbers), program.ub("int64", 64)
    expected = []

    def note(value, wanted):
        out[len(expected)] = value
        expected.append(wanted)

    s, f, r = t.Scalar("int32", init_value=-7), t.Scalar("float32", init_value=2.5), t.Scalar("int32")
    for function in (
        lambda v: v // 2,
        lambda v: v % 4,
        lambda v: (3 - v) * v,
        lambda v: ~v ^ 5,
        lambda v: -v << 33,
    ):
        note(function(s), function(-7))
    note(s / 2, -3)
    note(tik.all(s < 0, tik.any(s == 1, tik.negate(f > 3))), 1)
    for view, wanted in ((x[1, 2, 3], 69), (x[13], 39), (x[1, 1:, :][0, 1, 2], 66), (x.reshape((4, -1))[2, 1], 39)):
        note(view, wanted)
    note(x[5].reinterpret_cast_to("int16")[2], 18)
    note(tik.all(x[2] == 6, x[2] != x[3], x[2] > 5), 1)
    note(x[1, 1, 0].offset, 16)
    later = s + 1
    s.set_as(10)
    note(later, 11)
    for name, operands, wanted in (
        ("abs", [s - 13], 3),
        ("sqrt", [s * 5], 7),
        ("min", [s, 4], 4),
        ("max", [s, 4], 10),
        ("countbit1", [s], 2),
        ("countbit0", [s], 62),
        ("countleading0", [s], 60),
    ):
        getattr(t, "scalar_" + name)(r, *operands)
        note(r, wanted)
    for mode, wanted in (("round", 2), ("away-zero", 3)):
        t.scalar_conv(mode, r, f)
        note(r, wanted)
    r.set_as(program.loaded(np.float32([1.0]))[0])
    note(r, 0x3F800000)

    counts = t.ScalarArray("int32", 3, init_value=0)
    with t.for_range(2, s * 2) as i:
        with t.if_scope(i == 5):
            t.tik_continue()
        with t.elif_scope(i == 12):
            t.tik_break()
        with t.else_scope():
            counts[i % 3] = counts[i % 3] + i
    for count, wanted in zip(counts, (18, 21, 21)):
        note(count, wanted)
    program.expect("scalars", out, expected)

    whole = t.Tensor("int32", (16,), tik.scope_ubuf, "whole", start_addr=4096)
    t.vec_dup(16, whole, 1, 1, 8)
    t.vec_dup(8, t.Tensor("int32", (8,), tik.scope_ubuf, "upper", start_addr=4096 + 32), 2, 1, 8)
    program.expect("overlapping", whole, [1] * 8 + [2] * 8)

    padded, rows = program.ub("int32", 16), numbers.ravel()[:10].reshape(2, 5)
    t.data_move_pad(padded, program.input(rows), 2, 12, 0, 8, 3, 2, -1)
    program.expect("padded", padded, np.pad(rows[:, :3], ((0, 0), (2, 3)), constant_values=-1))
    t.data_move_pad(program.output(rows[:, :3].copy()), program.loaded(np.pad(rows, ((0, 0), (0, 3)))), 2, 12, 0, 0)

    # More tensors than a core has buffers.
    for number in range(300):
        with t.new_stmt_scope():
            last = program.ub("int32", 8)
            if number in (0, 299):
                t.vec_dup(8, last, number, 1, 8)
                program.expect(f"tensor{number}", last, [number] * 8)
    program.assert_right()


def test_cores_share_workspaces_and_atomic_outputs(tmp_path):
    program = Program(tmp_path, ASCEND_910)
    t = program.tik
    a = np.arange(64, dtype="float32").reshape(4, 16)
    x = program.input(a)
    total = program.output(a.sum(0)[:3], is_atomic_add=True)
    rotated = program.output(np.roll(a, -1, 0)[:, 8:] + 0.5)
    shared = t.Tensor("float32", (4, 16), tik.scope_gm, "shared", is_workspace=True)
    barrier = t.Tensor("int64", (16,), tik.scope_gm, "barrier", is_workspace=True, is_atomic_add=True)
    constants = t.Tensor("float32", (8,), tik.scope_gm, "constants", init_value=0.5)
    with t.for_range(0, 4, block_num=4) as core:
        row, added = program.ub("float32", 16), program.ub("float32", 8)
        staged = t.Tensor("float32", (16,), tik.scope_cbuf, "staged")
        t.data_move(staged, x[core, 0], 0, 1, 2, 0, 0)
        t.tensor_mov(row, staged, "", 1, 2, 0, 0)
        t.data_move(shared[core, 0], row, 0, 1, 2, 0, 0)
        t.set_atomic_add(1)
        t.data_move(total, row, 0, 1, 1, 0, 0)
        t.set_atomic_add(0)
        t.block_barrier(barrier)
        t.data_move(row, shared[(core + 1) % 4, 8], 0, 1, 1, 0, 0)
        t.data_move(added, constants, 0, 1, 1, 0, 0)
        t.vec_add(8, row, row, added, 1, 8, 8, 8)
        t.data_move(rotated[core, 0], row, 0, 1, 1, 0, 0)

    gapped = program.output(a[:, :8].copy())
    with t.for_range(0, 4, block_num=2) as turn, t.if_scope(turn == 3):
        rows = program.ub("float32", 96)
        t.data_move(rows, x, 0, 4, 1, 1, 2)
        t.data_move(gapped, rows, 0, 4, 1, 2, 0)
    program.assert_right()


def test_the_example_passes_its_unit_and_system_tests(tmp_path):
    example = EXAMPLES / "tik_relu"
    unit = oplab_json("ut", example, "--type", "impl", "-out", tmp_path / "ut")
    assert (unit.status, unit.statuses, unit.findings) == (0, ["passed"] * 3, []), unit.log
    cases = example / "testcases/st/TikRelu/ascend910b/TikRelu_case.json"
    oplab_json("run", "-i", cases, "-out", tmp_path / "st").assert_clean()
