"""Writes docs/api.md from resources/simulator/api.json."""

from __future__ import annotations

import json
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TABLE = ROOT / "resources/simulator/api.json"
PAGE = ROOT / "docs/api.md"
FAMILIES = {"ascend910b": "910B, 910_93", "ascend310p": "310P", "ascend310b": "310B", "ascend910": "910"}
SHORTER = {"bfloat": "bf", "float": "f", "uint": "u", "int": "i", "any": "yes"}

INTRODUCTION = """\
# The API

The simulator has everything on this page. The columns say which [SoCs](simulator.md#socs) have it too, and for
which types: those of the source, or of the destination where there is no source. `f16` is `half`, `bf16` is
`bfloat16_t`, `f32` is `float`, and `i8` to `u64` are the signed and unsigned integers. A kernel that uses what its
SoC lacks gets a warning. `+ - * / & |` and the comparisons also work on whole tensors, as in `sum = left + right`.

The entries follow the vendor's documentation, and allow more where it is unclear. Names in brackets are other names
for the entry before them, or belong with it. `tools/write_api_page.py` writes this page from
`resources/simulator/api.json`.
"""


class Api(NamedTuple):
    name: str
    aliases: list[str]
    types: dict[str, str]
    note: str = ""


def names_of(api: Api) -> str:
    return f"`{api.name}`" + (f" (`{' '.join(api.aliases)}`)" if api.aliases else "")


def cells_of(api: Api) -> list[str]:
    cells = [api.types.get(family, "no") for family in FAMILIES]
    for word, short in SHORTER.items():
        cells = [cell.replace(word, short) for cell in cells]
    return [*cells, api.note]


def section(title: str, apis: list[Api]) -> str:
    """Neighbours that differ only in name share a row."""
    rows = [["API", *FAMILIES.values(), "In the simulator"], ["---"] * (len(FAMILIES) + 2)]
    rows += [[", ".join(map(names_of, alike)), *cells] for cells, alike in groupby(apis, cells_of)]
    has_notes = any(api.note for api in apis)
    return f"## {title}\n\n" + "".join(f"| {' | '.join(row if has_notes else row[:-1])} |\n" for row in rows)


def page() -> str:
    groups = json.loads(TABLE.read_text(encoding="utf-8"))["groups"]
    sections = [section(group["title"], [Api(**api) for api in group["apis"]]) for group in groups]
    return "\n".join([INTRODUCTION, *sections])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
