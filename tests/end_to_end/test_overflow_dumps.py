"""`oplab overflow` on dumps."""

import json
import random

import numpy as np
import pytest
from dumps import (
    CARRIER,
    CLEAN,
    GOOD,
    HEADING,
    INF,
    LOST,
    MASK,
    ORIGIN,
    OVERFLOWED,
    analyse,
    node,
    roles,
    scalar,
    value,
    write_dump,
    write_kernel,
)
from workbench import oplab, oplab_json

CHAIN = {
    "Torch.add.0.forward": CLEAN,
    "Torch.exp.0.forward": ORIGIN,
    "Torch.mul.0.forward": CARRIER,
    "Torch.isnan.0.forward": node([LOST], value(True, False, dtype="torch.bool")),
}
ROWS = [
    'Add,Default/Add-op0,1,0,1700000000000010,input,0,12,float16,"(2,3)",1,-1,2,',
    'Add,Default/Add-op0,1,0,1700000000000010,output,0,12,float16,"(2,3)",2,-2,3,',
    'Exp,Default/Exp-op1,2,0,1700000000000020,input,0,12,float16,"(2,3)",20,-2,30,',
    'Exp,Default/Exp-op1,2,0,1700000000000020,output,0,12,float16,"(2,3)",inf,0.1,inf,',
    'Sub,Default/Sub-op2,3,0,1700000000000030,input,0,12,float16,"(2,3)",inf,0.1,inf,',
    'Sub,Default/Sub-op2,3,0,1700000000000030,output,0,12,float16,"(2,3)",nan,nan,nan,',
]


def first_of(*arguments):
    outcome = analyse(*arguments)
    assert outcome.status == (1 if outcome.json["first"] else 0), outcome.log
    return outcome.json["first"] and outcome.json["first"]["name"]


def test_the_origin_is_told_from_what_passes_it_on(tmp_path):
    outcome = analyse(write_dump(tmp_path, CHAIN))
    assert "Infinity" in (tmp_path / "dump.json").read_text()
    assert (outcome.status, outcome.json["nodes"], outcome.json["first"]["name"]) == (1, 4, "Torch.exp.0.forward")
    assert list(roles(outcome).values()) == ["origin", "propagation", "absorbs"]


@pytest.mark.parametrize("bad", [value("inf"), value(1, "-inf"), value("nan", "nan"), value(1, -INF), LOST])
def test_every_spelling_of_a_bad_value_counts(tmp_path, bad):
    assert first_of(write_dump(tmp_path, {"Torch.a.0.forward": node([GOOD], [[None, bad]])})) == "Torch.a.0.forward"


HARMLESS = {
    "unwritten": {"Torch.empty.0.forward": node([], LOST), "Tensor.copy_.0.forward": node([LOST, GOOD], GOOD)},
    "unwritten view": {"Torch.empty.0.forward": node([], LOST), "Tensor.view.0.forward": node([LOST], LOST)},
    "filled": {"Torch.full.0.forward": node([scalar(-INF)], MASK)},
    "masked": {
        "Tensor.masked_fill_.0.forward": node([GOOD, scalar(-INF)], MASK),
        "Tensor.__add__.0.forward": node([GOOD, MASK], MASK),
        "Functional.softmax.0.forward": node([MASK], GOOD),
    },
    "mask from outside": {"Tensor.__add__.0.forward": node([GOOD, MASK], MASK)},
    "receiving buffer": {"Distributed.recv.0.forward": node([LOST], GOOD)},
    "no elements": {"Torch.cat.0.forward": node([GOOD], value(None, None, shape=[0]))},
    "flag alone": {"Torch.mm.0.forward": {**CLEAN, "is_nan": 1}},
}


@pytest.mark.parametrize("name", HARMLESS)
def test_harmless_values_raise_no_alarm_and_hide_no_fault(tmp_path, name):
    assert first_of(write_dump(tmp_path, HARMLESS[name])) is None
    assert first_of(write_dump(tmp_path, HARMLESS[name] | CHAIN)) == "Torch.exp.0.forward"


@pytest.mark.parametrize(
    ("before", "name", "faulty"),
    [
        ("masked", "Functional.softmax.1.forward", node([MASK], LOST)),
        ("masked", "Torch.mul.0.forward", node([MASK], value(INF, -INF))),
        ("masked", "Torch.mean.0.forward", node([MASK], value(-INF, -INF, []))),
        ("unwritten", "Torch.add.0.forward", node([LOST, GOOD], LOST)),
    ],
)
def test_what_is_harmless_can_be_misused(tmp_path, before, name, faulty):
    assert first_of(write_dump(tmp_path, HARMLESS[before] | {name: faulty})) == name


def test_bad_values_from_nowhere_are_not_passed_over(tmp_path):
    outcome = analyse(write_dump(tmp_path, {"Torch.add.0.forward": CLEAN, "Torch.mul.0.forward": CARRIER}))
    assert (outcome.status, outcome.json["first"]["role"]) == (1, "entry")


def test_saturation_is_a_suspicion(tmp_path):
    outcome = analyse(write_dump(tmp_path, {"Torch.exp.0.forward": node([GOOD], value(65504.0))}))
    assert (outcome.status, roles(outcome)) == (0, {"Torch.exp.0.forward": "at-limit"})


def test_the_baseline_excuses_what_it_shows_too(tmp_path):
    trusted = write_dump(tmp_path / "trusted", CHAIN)
    assert first_of(write_dump(tmp_path / "a", CHAIN), "--baseline", trusted) is None
    later = write_dump(tmp_path / "b", CHAIN | {"Torch.pow.0.forward": ORIGIN})
    assert first_of(later, "--baseline", trusted) == "Torch.pow.0.forward"


@pytest.mark.parametrize("is_module_first", [False, True])
@pytest.mark.parametrize("is_numbered", [False, True])
def test_the_node_inside_a_module_is_blamed_with_its_stack(tmp_path, is_module_first, is_numbered):
    module, inner = "Module.head.Head.forward.0", "Torch.exp.0.forward"
    frames = [
        "File /a b/net.py, line 12, in forward, \n y = x.exp()",
        "File train.py, line 3, in <module>, \n go()",
    ]
    write_dump(
        tmp_path,
        dict.fromkeys([module, inner] if is_module_first else [inner, module], ORIGIN),
        construct={inner: module, module: None},
        stack={"0": [[inner], frames]} if is_numbered else {inner: frames},
    )
    outcome = analyse(tmp_path)
    assert roles(outcome) == {inner: "origin", module: "contains"}
    stack = outcome.json["first"]["stack"]
    assert [(frame["file"], frame["line"]) for frame in stack[:2]] == [("/a b/net.py", 12), ("train.py", 3)]
    assert stack[2]["text"] == module


def test_steps_go_by_number_and_ranks_by_their_communication(tmp_path):
    reduce = "Distributed.all_reduce.0.forward"
    write_dump(tmp_path / "step2/rank0", {"Torch.add.0.forward": CLEAN})
    write_dump(tmp_path / "step9/rank0", {reduce: ORIGIN, "Torch.log.0.forward": ORIGIN})
    write_dump(tmp_path / "step9/rank1", CHAIN | {reduce: node([OVERFLOWED], OVERFLOWED)})
    write_dump(tmp_path / "step10/rank0", {"Torch.add.0.forward": ORIGIN})
    outcome = analyse(tmp_path)
    assert [outcome.json["first"][key] for key in ("name", "step", "rank")] == ["Torch.exp.0.forward", 9, 1]
    assert roles(outcome)[reduce] == "propagation"


@pytest.mark.parametrize(("ending", "start"), [("\n", ""), ("\r\n\r\n", "\ufeff")])
def test_statistic_csv_is_in_the_order_of_its_times(tmp_path, ending, start):
    (tmp_path / "kernel_graph_overflow_check.json").write_text('{"common_dump_settings": {}}')
    folder = tmp_path / "rank_3/Net/0/7"
    folder.mkdir(parents=True)
    (folder / "statistic.csv").write_text(start + ending.join([HEADING, *ROWS[4:], *ROWS[:4], ""]))
    outcome = analyse(tmp_path)
    assert [outcome.json["first"][key] for key in ("name", "index", "step", "rank")] == ["Default/Exp-op1", 1, 7, 3]
    assert (outcome.json["nodes"], outcome.json["problems"]) == (3, [])


def test_a_statistic_that_cannot_be_read_is_no_pass(tmp_path):
    (tmp_path / "statistic.csv").write_text("\n".join([HEADING, *ROWS[:3], ROWS[3].replace("inf", "#NUM!")]))
    outcome = analyse(tmp_path)
    assert (outcome.status, outcome.json["nodes"]) == (2, 2)
    assert "lack a readable Max or Min" in outcome.json["problems"][0]


def test_statistics_that_are_missing_come_from_the_data(tmp_path):
    write_dump(tmp_path, {"Torch.exp.0.forward": node([GOOD], value(None, None, data_name="y.npy"))})
    assert analyse(tmp_path).status == 2
    (tmp_path / "dump_tensor_data").mkdir()
    np.save(tmp_path / "dump_tensor_data/y.npy", np.full((2, 3), np.nan, np.float16))
    assert first_of(tmp_path) == "Torch.exp.0.forward"


def test_a_folder_of_arrays_is_measured(tmp_path):
    folder = tmp_path / "rank_0/20260101000000/step_0"
    good, bad = np.ones((2, 3), np.float16), np.array([1, np.inf], np.float16)
    write_kernel(folder, "Sub.Default_Sub-op0", 1030, [bad], [bad])
    write_kernel(folder, "Tan.Default_Tan.op1", 1020, [good], [bad])
    write_kernel(folder, "Add.Default_Add-op2", 1010, [good, good], [good])
    assert roles(analyse(tmp_path)) == {"Default_Tan.op1": "origin", "Default_Sub-op0": "propagation"}

    cut = next(folder.glob("Add*output*"))
    cut.write_bytes(cut.read_bytes()[:-4])
    outcome = analyse(tmp_path)
    assert (outcome.json["first"]["name"], outcome.json["is_whole"]) == ("Default_Tan.op1", False)
    assert cut.name in outcome.json["problems"][0]


def test_a_dump_that_breaks_off_gives_what_came_before_and_never_passes(tmp_path):
    text = (write_dump(tmp_path, CHAIN) / "dump.json").read_text()
    for before, status, nodes in [("Torch.mul", 1, 2), ("Torch.exp", 2, 1)]:
        (tmp_path / "dump.json").write_text(text[: text.index(before) + 60])
        outcome = analyse(tmp_path)
        assert (outcome.status, outcome.json["nodes"], outcome.json["is_whole"]) == (status, nodes, False)
        assert "breaks off at line" in outcome.json["problems"][0]


def test_one_damaged_rank_leaves_the_others(tmp_path):
    write_dump(tmp_path / "step0/rank0", {}).joinpath("dump.json").write_text("")
    write_dump(tmp_path / "step0/rank1", CHAIN, stack={}).joinpath("stack.json").write_text('{"a": [')
    outcome = analyse(tmp_path)
    assert (outcome.json["first"]["rank"], len(outcome.json["problems"])) == (1, 2)


def test_no_damage_crashes_or_passes_a_cut_file(tmp_path):
    text = (write_dump(tmp_path, CHAIN) / "dump.json").read_bytes()
    draw = random.Random(0)
    for _ in range(60):
        place = draw.randrange(len(text) - 1)
        (tmp_path / "dump.json").write_bytes(text[:place])
        assert oplab("overflow", tmp_path).returncode in (1, 2)
        (tmp_path / "dump.json").write_bytes(
            text[:place] + bytes([draw.choice(b'{}[]",:0\xff')]) + text[place + 1 :]
        )
        assert oplab("overflow", tmp_path, errors="replace").returncode in (0, 1, 2)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("notes.txt", "", "has no dump.json"),
        ("dump.json", "[1]", "not a dump"),
        ("dump.json", "hello", "not JSON"),
        ("dump.json", '{"data": {}}', "has no nodes"),
        ("statistic.csv", "a;b\n1;2\n", "no columns Op Name and IO"),
        ("kernel_graph_overflow_check.json", "{}", "settings of a dump"),
    ],
)
def test_what_is_no_dump_is_refused(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    finished = oplab("overflow", tmp_path)
    assert finished.returncode == 2
    assert message in finished.stderr


EXP = "DataCopy(in, xs, n); Exp(out, in, n); DataCopy(ys, out, n); // HERE"


def test_a_dumped_kernel_replays_on_the_simulator(bench, tmp_path):
    bench.kernel(EXP)
    x = np.arange(64, dtype=np.float16).reshape(4, 16) / 4
    write_kernel(tmp_path, "Probe.Default_Probe-op0", 1010, [x], [x + np.float16(INF)])
    created = analyse(tmp_path, "--create-case", "--project", bench.root)
    assert created.status == 0, created.log
    outcome = oplab_json("run", "-i", created.json["case_path"])
    outcome.assert_error("overflow", "from 11.25, element 45")
    assert np.fromfile(outcome.cases[0]["inputs"][0]["path"], np.float16).tolist() == x.ravel().tolist()


def test_a_node_with_statistics_alone_gives_a_case_with_their_range(bench, tmp_path):
    bench.kernel(EXP)
    nodes = {"NPU.probe.0.forward": node([value(30, 20, [64])], value(INF, shape=[64]), cores=scalar(1))}
    created = analyse(write_dump(tmp_path, nodes), "--create-case", "--project", bench.root)
    assert "draws random values" in created.json["problems"][0]
    written = json.loads((bench.root / created.json["case_path"]).read_text())[0]
    assert (written["input_desc"][0]["value_range"], written["attr"][0]["value"]) == ([[20, 30]], 1)
    oplab_json("run", "-i", created.json["case_path"]).assert_error("overflow")


def test_a_node_of_another_operator_makes_no_case(bench, tmp_path):
    write_dump(tmp_path, {"Torch.add.0.forward": node([GOOD, GOOD], OVERFLOWED)})
    finished = oplab("overflow", tmp_path, "--create-case", "--project", bench.root)
    assert finished.returncode == 2
    assert "takes 2 tensors, and Probe declares 1" in finished.stderr
    assert not (bench.root / "testcases").exists()
