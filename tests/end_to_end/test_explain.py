"""oplab explain, and the HTML report: what is done with a finished run."""

import json
import shutil
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pytest
from workbench import case, oplab, oplab_json, tensor

IN_PLACE = "GlobalTensor<float> xs, ys; xs.SetGlobalBuffer((float *)x); ys.SetGlobalBuffer((float *)y);"

CHAIN = """
    const uint32_t part = n / GetBlockNum(), first = GetBlockIdx() * part;
    DataCopy(in, xs[first], part); // LOAD
    Muls(other, in, 3.0f, part); // TRIPLE
    Add(out, other, in, part); // SUM
    DataCopy(ys[first], out, part); // STORE
"""


def explain(run, index, **options):
    folder = options.get("folder", run.json["run_dir"])
    return oplab_json("explain", folder, "--case", run.cases[0]["name"], "--output", "y", "--index", index)


def marker(step):
    return Path(step["file"]).read_text().splitlines()[step["line"] - 1].split("// ")[-1]


def steps(told):
    return [(step["depth"], step["instruction"] or step["kind"], step["value"]) for step in told.json["chain"]]


def first_input(run, dtype=np.float32):
    return np.fromfile(run.cases[0]["inputs"][0]["path"], dtype)


@pytest.fixture
def chain_run(bench):
    bench.kernel(CHAIN)
    bench.reference("x['value'] * 3 + x['value']")
    return bench.run(case(shape=[4, 64], cores=4))


def test_it_gives_the_core_the_line_and_each_value_back_to_the_load(chain_run):
    x = first_input(chain_run)[200]
    tripled = x * np.float32(3)
    told = explain(chain_run, 200)
    assert (told.status, told.json["expected"], told.json["actual"]) == (0, tripled + x, tripled + x)
    assert [(write["core"], marker(write)) for write in told.json["writes"]] == [(3, "STORE")]
    assert (told.json["coordinates"], told.json["inputs"]) == ([3, 8], [{"name": "x", "index": 200, "value": x}])
    assert steps(told) == [
        (0, "DataCopy", tripled + x),
        (1, "Add", tripled + x),
        (2, "Muls", tripled),
        (3, "DataCopy", x),
        (4, "input", x),
        (3, "scalar", 3),
        (2, "DataCopy", x),
    ]
    assert [marker(step) for step in told.json["chain"][:4]] == ["STORE", "SUM", "TRIPLE", "LOAD"]
    assert (told.json["chain"][4]["index"], told.json["chain"][6]["repeated"]) == (200, True)


def test_it_shows_the_run_after_the_project_has_changed_and_the_folder_has_moved(bench, chain_run, tmp_path):
    before = explain(chain_run, 7).json
    moved = shutil.move(chain_run.json["run_dir"], tmp_path / "moved")
    for path in Path(moved).rglob("*.bin"):
        path.unlink()
    bench.kernel("")
    bench.reference("x['value'] * 0")
    after = explain(chain_run, 7, folder=moved)
    assert {**after.json, "remark": None} == before
    assert "made again from its seed" in after.log


def test_a_select_follows_its_comparison_and_only_the_side_that_it_took(bench):
    bench.kernel("""
        auto mask = buffers[2].Get<uint8_t>()[512];
        DataCopy(in, xs, n); Duplicate(other, -1.0f, n);
        CompareScalar(mask, in, 50.0f, CMPMODE::GT, n);
        Select(out, mask, in, other, SELMODE::VSEL_TENSOR_TENSOR_MODE, n);
        DataCopy(ys, out, n);""")
    run = bench.run()
    x = first_input(run)
    low, high = int(np.argmin(x)), int(np.argmax(x))
    operands = {index: [s[1:] for s in steps(explain(run, index)) if s[0] == 2] for index in (low, high)}
    assert operands == {
        low: [("CompareScalar", 0), ("Duplicate", -1)],
        high: [("CompareScalar", 1), ("DataCopy", x[high])],
    }


def test_strides_and_padding_lead_to_the_right_source(bench):
    bench.kernel("""
        DataCopyPad(in, xs, DataCopyExtParams{8, 20, 12, 0, 0}, DataCopyPadExtParams<float>{true, 1, 2, 9.0f});
        Adds(out, in, 0.0f, 32, 1, {1, 2, 8, 8});
        Duplicate(out[32], 0.0f, 32);
        DataCopy(ys, out, n);""")
    run = bench.run()
    source = next(step for step in explain(run, 10).json["chain"] if step["kind"] == "input")
    assert (source["index"], source["value"]) == (17, first_input(run)[17])
    assert (3, "padding", None) in steps(explain(run, 8))


def test_scalar_code_shows_every_write_and_the_loads_before_the_last(bench):
    bench.kernel("""
        float *raw = (float *)y;
        for (uint32_t i = 0; i < n; ++i) ys.SetValue(i, 1); // FIRST
        for (uint32_t i = 0; i < n; ++i) raw[i] += xs.GetValue(n - 1 - i); // SECOND
        """)
    run = bench.run()
    x = first_input(run)[0]
    told = explain(run, 63)
    assert [marker(write) for write in told.json["writes"]] == ["FIRST", "SECOND"]
    assert {(0, "*pointer", np.float32(1) + x), (2, "input", x), (2, "SetValue", 1)} <= set(steps(told))


def test_a_value_is_followed_through_another_core(bench):
    bench.host(tiling="context->GetWorkspaceSizes(1)[0] = 1024;")
    bench.kernel("""
        GlobalTensor<float> shared; shared.SetGlobalBuffer((float *)workspace);
        if (GetBlockIdx() == 1) { DataCopy(in, xs, n); DataCopy(shared, in, n); }
        SyncAll();
        if (GetBlockIdx() == 0) { DataCopy(out, shared, n); DataCopy(ys, out, n); }""")
    chain = explain(bench.run(case(cores=2)), 5).json["chain"]
    assert [step["core"] for step in chain] == [0, 0, 1, 1, None]
    assert chain[2]["memory"] == "workspace"


def test_an_element_that_nothing_wrote_has_the_nearest_store(bench):
    bench.kernel("DataCopy(in, xs, 72);\nDataCopy(ys, in, n); // HERE")
    told = explain(bench.run(case(shape=[67])), 66).json
    assert (told["actual"], told["writes"], marker(told["nearest_write"])) == ("nan", [], "HERE")


def test_an_early_element_of_a_long_kernel_keeps_its_history(bench):
    bench.kernel("""
        DataCopy(in, xs, n); DataCopy(ys, in, n);
        for (int i = 0; i < 300000; ++i) Duplicate(other, 1.0f, 256);""")
    assert [step[1] for step in steps(explain(bench.run(), 0))] == ["DataCopy", "DataCopy", "input"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--case", "D"], 'no sub-case named "D"'),
        (["--case", "C", "--output", "z"], "It has: y"),
        (["--case", "C", "--index", 256], "256 elements"),
    ],
)
def test_a_mistake_is_named(chain_run, flags, message):
    refused = oplab("explain", chain_run.json["run_dir"], *flags)
    assert (refused.returncode, message in refused.stderr) == (2, True)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(Path(path).read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_the_html_report_stands_alone_and_keeps_users_text_as_text(bench, tmp_path):
    bench.kernel(
        "DataCopy(in, xs, n);\nMuls(out, in, 2.0f, n); // <script>alert(1)</script>\nDataCopy(ys, out, n);"
    )
    tolerance = {"standard": "ulp", "owner": "<b>me</b>", "reason": "<img src=x>"}
    run = bench.run(case(oplab={"tolerances": [tolerance]}), flags=["--html", tmp_path / "run.html"])
    page = Page(tmp_path / "run.html")
    assert not {"script", "b", "img", "link"} & set(page.tags)
    assert (page.links, "rect" in page.tags) == (["#s0"], True)
    for text in ("<script>alert(1)</script>", "<img src=x>", "2 times their expected values", "RMSE"):
        assert text in page.text
    assert Page(oplab_json("report", run.json["run_dir"]).json["html_path"]).text == page.text


def test_a_run_with_only_the_first_fields_of_the_format_opens_and_says_what_it_lacks(bench):
    bench.reference("x['value'] * 2")
    folder = Path(bench.run().json["run_dir"])
    result = json.loads((folder / "result.json").read_text())
    del result["sweeps"]
    result["cases"][0]["causes"] = []
    for key in ("fp_mode", "kernel_completed", "kernel_wall_seconds", "derived_from", "refused"):
        del result["cases"][0][key]
    for key in ("rule_dtype", "tolerance_owner", "tolerance_reason", "sha256"):
        del result["cases"][0]["outputs"][0][key]
    (folder / "result.json").write_text(json.dumps(result))
    (folder / "replays.jsonl").unlink()
    assert "RMSE" in Page(oplab_json("report", folder).json["html_path"]).text
    assert "Run the case again" in oplab("explain", folder, "--case", "C").stderr


def test_tensors_that_come_out_otherwise_when_made_again_are_not_passed_off_as_the_runs(bench):
    bench.write("tests/st/gain.py", "GAIN = 1")
    bench.script("from gain import GAIN\ndef expected(x): return x['value'] * GAIN")
    run = bench.run()
    Path(run.cases[0]["outputs"][0]["expected_path"]).unlink()
    assert "not what the run had" not in explain(run, 0).json["remark"]
    bench.write("tests/st/gain.py", "GAIN = 22")
    assert "not what the run had" in explain(run, 0).json["remark"]


def test_an_input_that_is_updated_in_place_shows_what_it_held(bench):
    bench.host('Input("x"); Output("x");')
    bench.kernel("for (uint32_t i = 0; i < n; ++i) ys.SetValue(i, xs.GetValue(i) * 2);", setup=IN_PLACE)
    run = bench.run(case(output_desc=[tensor("x")]))
    x = first_input(run)[9]
    told = oplab_json("explain", run.json["run_dir"], "--case", "C", "--index", 9)
    assert steps(told) == [(0, "SetValue", 2 * x), (1, "GetValue", x), (2, "input", x)]


@pytest.mark.parametrize(
    ("code", "source"),
    [
        ("WholeReduceMax(out, in, 1, 8, 1, 1, 1, ReduceOrder::ORDER_ONLY_VALUE)", 24),
        ("Brcb(out, in[8], 1, {1, 8})", 8),
        ("Tanh(out, in[16], 8)", 19),
        ("Duplicate(offsets.ReinterpretCast<int>(), 20, 8); Gather(out, in, offsets, 0, 8)", 5),
    ],
)
def test_a_history_follows_instructions_that_move_and_combine_elements(bench, code, source):
    bench.kernel(
        f"auto offsets = other.ReinterpretCast<uint32_t>(); DataCopy(in, xs, 64); {code}; DataCopy(ys, out, 8);"
    )
    run = bench.run(case(output_desc=[tensor("y", shape=[8])], calc_expect_func_file=""))
    chain = explain(run, 3).json["chain"]
    assert chain[1]["instruction"] + "(" in code
    assert [step["index"] for step in chain if step["kind"] == "input"] == [source]
