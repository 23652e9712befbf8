"""Other people's case files and the vendor's verdicts. They are not ours to ship, so these skip without them."""

import copy
import json
import math
import os
import random
import shutil
from pathlib import Path

import numpy as np
import pytest
from workbench import ROOT, oplab_json

SAMPLES = Path(os.environ.get("OPLAB_SAMPLES", ROOT.parent / "shared/samples"))

pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="no samples: set OPLAB_SAMPLES to their folder")


def test_case_files_expand_as_msopst_expands_them():
    expectations = json.loads((SAMPLES / "st-cases/expected.json").read_text())
    assert expectations
    for name, expected in expectations.items():
        outcome = oplab_json("list", "-i", SAMPLES / "st-cases" / name)
        assert outcome.status == (0 if expected["valid"] else 2), name
        if "cases" in expected:
            assert [listed["name"] for listed in outcome.cases] == expected["cases"], name


def test_verdicts_are_the_vendors(tmp_path):
    entries = json.loads((SAMPLES / "compare-oracle.json").read_text())
    assert entries
    for entry in entries:
        for side in ("expected", "actual"):
            np.save(tmp_path / side, np.array(entry[side], entry["dtype"]))
        flags = [f"--param={key}={json.dumps(value)}" for key, value in entry["params"].items()]
        verdict = oplab_json(
            "compare", tmp_path / "expected.npy", tmp_path / "actual.npy", "--standard", entry["standard"], *flags
        ).json
        assert (verdict["passed"], verdict["error_count"]) == (entry["pass"], entry["error_count"]), entry


def test_information_files_give_cases_with_msopsts_names(tmp_path):
    """SOURCES.md has a row for each file, which ends in what msopst made of it."""
    rows = (SAMPLES / "op-info/SOURCES.md").read_text().splitlines()
    files = sorted(SAMPLES.glob("op-info/*.ini"))
    assert files
    for file in files:
        op, *lists = next(row for row in rows if file.name in row).split("|")[-2].strip().split("; ")
        names = {each.partition(": ")[0]: each.partition(": ")[2].split(", ") for each in lists}
        outcome = oplab_json("create", "-i", file, "-out", tmp_path / file.stem)
        assert outcome.status == 0, outcome.log
        for case in json.loads(Path(outcome.json["case_path"]).read_text()):
            assert case["op"] == op
            for side in ("input", "output"):
                made = [tensor.get("name", "(unnamed)") for tensor in case[side + "_desc"]]
                assert made == names.get(side + "s", ["(unnamed)"]), file
            assert {each["name"] for each in case.get("attr", [])} == set(names.get("attrs", [])) - {"none"}, file

        # All that is left to put right is the attributes that `create` pointed out.
        asked_for = {p["line"] for p in outcome.json["problems"] if p["file"] == outcome.json["case_path"]}
        problems = oplab_json("check", "-i", outcome.json["case_path"]).json["problems"]
        assert {p["line"] for p in problems if p["severity"] == "error"} <= asked_for, file


def test_traces_have_the_expected_slices_lanes_and_spans():
    expectations = json.loads((SAMPLES / "profiles/expected.json").read_text())
    assert expectations
    for name, expected in expectations.items():
        read = oplab_json("trace", SAMPLES / "profiles" / name).json
        assert (read["slices"], read["lanes"]) == (expected["slices"], expected["lanes"]), name
        assert round(read["span"], 3) == expected["span_us"], name


def sample_dumps():
    paths = sorted(SAMPLES.glob("overflow/**/dump.json"))
    assert paths
    return [(path, json.loads(path.read_text())) for path in paths]


def test_real_dumps_raise_no_alarm():
    for path, content in sample_dumps():
        read = oplab_json("overflow", path.parent).json
        assert (read["nodes"], read["first"], read["notable"]) == (len(content["data"]), None, []), path
    assert oplab_json("overflow", SAMPLES / "overflow/npy").status == 0


def float_tensors(held):
    if isinstance(held, dict) and "dtype" in held:
        return [held] if "float" in held["dtype"].lower() and "Max" in held else []
    inner = held.values() if isinstance(held, dict) else held if isinstance(held, list) else []
    return [found for each in inner for found in float_tensors(each)]


def test_a_fault_put_into_a_real_dump_is_found_at_its_node(tmp_path):
    """From the chosen node's output on, every later tensor is bad, or else none is."""
    draw = random.Random(0)
    count = 0
    for path, content in sample_dumps():
        folder = shutil.copytree(
            path.parent, tmp_path / str(count), copy_function=shutil.copyfile, dirs_exist_ok=True
        )
        names = [name for name, node in content["data"].items() if float_tensors(node.get("output"))]
        for name in draw.sample(names, min(len(names), 40)):
            faulty = copy.deepcopy(content)
            nodes = list(faulty["data"].items())
            later = [node for _, node in nodes[list(faulty["data"]).index(name) + 1 :]]
            key, bad = draw.choice([("Max", math.inf), ("Min", -math.inf), ("Max", math.nan)])
            for spoilt in float_tensors([faulty["data"][name]["output"], draw.choice([later, []])]):
                spoilt[key] = bad
            (folder / "dump.json").write_text(json.dumps(faulty))
            assert oplab_json("overflow", folder).json["first"]["name"] == name, path
            count += 1
    assert count >= 40
    print(count, "faults found")
