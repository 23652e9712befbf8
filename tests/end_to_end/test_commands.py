"""compare, check and doctor, and the JSON Schema."""

import json
import os
import sys

import jsonschema
import numpy as np
import pytest
from workbench import ROOT, case, oplab, oplab_json, tensor

VALUES = np.arange(1, 25, dtype=np.float32).reshape(2, 3, 4)
SCHEMA = jsonschema.Draft7Validator(json.loads((ROOT / "resources/schema/cases.schema.json").read_text()))


def compare(folder, expected, actual, *flags):
    """An array is saved as .npy, and bytes as a raw file."""
    paths = []
    for name, content in (("expected", expected), ("actual", actual)):
        paths.append(folder / (name + (".bin" if isinstance(content, bytes) else ".npy")))
        paths[-1].write_bytes(content) if isinstance(content, bytes) else np.save(paths[-1], content)
    return oplab_json("compare", *paths, *flags)


@pytest.mark.parametrize(
    "actual", [VALUES, VALUES.tobytes(), np.asfortranarray(VALUES), VALUES.astype(">f4"), VALUES.astype(np.float16)]
)
def test_compare_reads_tensors_however_they_were_saved(tmp_path, actual):
    outcome = compare(tmp_path, VALUES, actual, "--param", "diff_thd=0", "--param", "pct_thd=0")
    assert (outcome.status, outcome.json["passed"], outcome.json["count"], outcome.json["error_count"]) == (
        0,
        True,
        24,
        0,
    )


def test_compare_reads_bfloat16(tmp_path):
    bits = (VALUES.view(np.uint32) >> 16).astype(np.uint16)
    assert compare(tmp_path, VALUES, bits.view("V2")).status == 0
    assert compare(tmp_path, bits, (bits + 8).tobytes(), "--dtype", "BFloat16").json["error_count"] == 24


@pytest.mark.parametrize("actual", [VALUES * np.nan, VALUES[:1], VALUES.tobytes() + b"\0", b""])
def test_compare_fails_nans_and_other_sizes(tmp_path, actual):
    outcome = compare(tmp_path, VALUES, actual, "--param", "pct_thd=1")
    assert (outcome.status, outcome.json["passed"], outcome.json["error_count"]) == (1, False, 24)


def test_compare_refuses_what_it_cannot_read(tmp_path):
    assert "--dtype" in compare(tmp_path, b"1234", b"1234").json["error"]
    assert "plain numbers" in compare(tmp_path, VALUES, np.array(["a"])).json["error"]
    assert "no parameter" in compare(tmp_path, VALUES, VALUES, "--param", "rtol=1").json["error"]
    (tmp_path / "cut.npy").write_bytes((tmp_path / "actual.npy").read_bytes()[:-1])
    for name, text in (("cut.npy", "cut short"), ("absent.npy", "Cannot read"), ("/dev/null", "regular file")):
        outcome = oplab_json("compare", tmp_path / "expected.npy", tmp_path / name)
        assert outcome.status == 2 and text in outcome.json["error"]


def test_check_gives_every_problem_with_its_line(bench):
    bench.command(
        case(input_desc=[tensor("x", valeu=[1]), tensor("w", "half")]), case("D", calc_expect_func_file="absent.py")
    )
    outcome = oplab_json("check", "-i", bench.case_path)
    lines = bench.case_path.read_text().splitlines()
    found = [
        (problem["severity"], lines[problem["line"] - 1].split(":")[0].strip())
        for problem in outcome.json["problems"]
    ]
    assert found == [("warning", '"valeu"'), ("error", '"type"'), ("error", '"calc_expect_func_file"')]
    assert outcome.status == 1
    assert oplab("check", "-i", bench.write("broken.json", "[{")).returncode == 2


def test_doctor_says_what_is_missing_and_how_to_get_it(tmp_path):
    assert oplab_json("doctor").status == 0
    outcome = oplab_json("doctor", env={"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)})
    missing = {check["name"]: check["remedy"] for check in outcome.json["checks"] if not check["ok"]}
    assert outcome.status == 1 and "apt install g++" in missing["compiler"] and "numpy" in missing["python"]


def test_the_interpreter_is_the_first_with_numpy(tmp_path):
    for name, flags in (("bare", "-I -S"), ("first", ""), ("second", "")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "python3").write_text(f'#!/bin/sh\nexec "{sys.executable}" {flags} "$@"\n')
        (tmp_path / name / "python3").chmod(0o755)
    environment = {**os.environ, "OPLAB_PYTHON": "", "PATH": f"{tmp_path}/bare:{tmp_path}/first:{tmp_path}/second"}
    assert f"{tmp_path}/first/python3: Python" in oplab("doctor", env=environment).stdout


def test_the_schema_takes_our_case_files():
    paths = [*ROOT.glob("resources/examples/*/tests/st/*.json"), *ROOT.glob("tests/corpus/*.json")]
    assert len(paths) >= 10
    for path in paths:
        SCHEMA.validate(json.loads(path.read_text()))
        # The faulty kernels compute nothing that a reference could describe.
        assert len(oplab_json("check", "-i", path).json["problems"]) <= path.name.startswith("faulty_"), path


@pytest.mark.parametrize(
    "broken",
    [
        case(dtype="half"),
        case(shape=[-3]),
        case(name="a b"),
        case(cores=1.5),
        case(output_desc=[]),
        case(error_threshold=[2, 0]),
    ],
)
def test_the_schema_and_check_refuse_alike(bench, broken):
    bench.command(broken)
    assert not SCHEMA.is_valid(json.loads(bench.case_path.read_text()))
    assert oplab("check", "-i", bench.case_path).returncode == 1
