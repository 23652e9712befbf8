"""Other people's case files and the vendor's verdicts. They are not ours to ship, so these skip without them."""

import json
import os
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
