"""The table of APIs agrees with the headers, with its page, and with the list of what is missing."""

import json
import re
import runpy
import subprocess
from collections import Counter

from workbench import ROOT

INCLUDES = [ROOT / "core/sdk/ascendc/include", ROOT / "core/sdk/host/include"]
OPCODES = INCLUDES[0] / "oplab/ascendc/opcodes.h"
# Instructions that a kernel issues without naming them.
IMPLICIT_OPCODES = {"PointerRead", "PointerWrite", "GetTilingData"}
TYPES = {"float16", "bfloat16", "float32", "float64"} | {
    f"{u}int{bits}" for u in ("", "u") for bits in (8, 16, 32, 64)
}

GROUPS = json.loads((ROOT / "resources/simulator/api.json").read_text())["groups"]
APIS = [api for group in GROUPS for api in group["apis"]]
NAMES = [name for api in APIS for name in (api["name"], *api["aliases"])]


def words_in(text):
    return set(re.findall(r"\w+", re.sub("//.*", "", text)))


def words_in_headers():
    """Macros are only in the headers' text, and names that macros paste together only in their expansion."""
    headers = [path for folder in INCLUDES for path in folder.rglob("*.h") if path != OPCODES]
    command = ["g++", "-std=gnu++17", "-E", "-P", "-w", *(f"-I{folder}" for folder in INCLUDES), "-xc++"]
    expanded = subprocess.check_output([*command, INCLUDES[1] / "tiling/tiling_api.h"], text=True)
    return words_in("\n".join([expanded, *(path.read_text() for path in headers)]))


def test_the_page_is_current():
    page = runpy.run_path(str(ROOT / "tools/write_api_page.py"))["page"]()
    assert (ROOT / "docs/api.md").read_text() == page, "run tools/write_api_page.py"


def test_every_name_is_in_the_headers():
    assert sorted(set(NAMES) - words_in_headers()) == []


def test_every_opcode_has_an_entry_under_its_own_name():
    opcodes = set(re.findall(r"\bX\((\w+)\)", OPCODES.read_text()))
    assert opcodes - {api["name"] for api in APIS} == IMPLICIT_OPCODES


def test_no_name_has_two_entries():
    assert [name for name, count in Counter(NAMES).items() if count > 1] == []


def test_families_and_types_are_known():
    families = {soc["family"] for soc in json.loads((ROOT / "resources/simulator/socs.json").read_text())}
    for api in APIS:
        assert api["types"] and set(api["types"]) <= families, api["name"]
        assert all(types == "any" or set(types.split()) <= TYPES for types in api["types"].values()), api["name"]


def test_what_is_listed_as_missing_is_in_no_header():
    missing = words_in(re.sub("#.*", "", (ROOT / "resources/simulator/missing_api.txt").read_text()))
    assert sorted(missing & words_in_headers()) == []
