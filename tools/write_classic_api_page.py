"""Writes docs/classic-api.md from the Python packages and the C++ headers that classic operators use."""

from __future__ import annotations

import importlib
import inspect
import re
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SDK = ROOT / "core/sdk"
PAGE = ROOT / "docs/classic-api.md"

INTRODUCTION = """\
# The API of classic operators

Oplab has everything on this page. Python that uses anything else fails with that name, as `unsupported-api`.
`tools/write_classic_api_page.py` writes the page from the packages and the headers. [The API](api.md) has Ascend C.
"""

MODULES = {
    "Unit tests": [
        "op_test_frame.ut",
        "op_test_frame.common.precision_info",
        "op_test_frame.common.op_status",
        "op_test_frame.utils.op_param_util",
    ],
    "The DSL": ["tbe.dsl", "tbe.tvm"],
    "TIK": ["tbe.tik"],
    "Utilities": [
        "tbe.common.utils.para_check",
        "tbe.common.utils.shape_util",
        "tbe.common.utils.errormgr.error_manager_vector",
        "tbe.common.utils.errormgr.error_manager_util",
        "tbe.common.utils.log",
        "tbe.common.platform",
        "tbe.common.context",
        "tbe.common.register",
        "tbe.common.buildcfg",
        "te.platform.fusion_manager",
        "impl.util.platform_adapter",
        "impl.util.util_select_op_base",
        "impl.util.util_common",
        "impl.util.util_attr_common",
        "mindspore.ops.op_info_register",
    ],
}
#: Where a name on the page is not that of our module.
OUR_MODULES = {
    "te.platform.fusion_manager": "tbe.common.fusion",
    "mindspore.ops.op_info_register": "oplab_classic.mindspore_op_info",
}
HEADERS = {
    "Prototypes and tiling": SDK / "graph/include",
    "AI CPU": SDK / "aicpu/include",
    "For both": SDK / "common/include",
}


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def table(title: str, heads: list[str], rows: list[list[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return f"## {title}\n\n" + "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def methods_of(kind: type, documented: list[type]) -> list[str]:
    """Without those of Python's own classes, and of a base class that has a row."""
    inherited = {name for base in kind.__mro__[1:] if base in [*documented, tuple] for name in dir(base)}
    members = inspect.getmembers(kind, lambda member: inspect.isfunction(member) or isinstance(member, property))
    return [name for name, _ in members if not name.startswith("_") and name not in inherited]


def module_rows(name: str) -> list[list[str]]:
    module = importlib.import_module(OUR_MODULES.get(name, name))
    names = sorted(module.__all__, key=lambda public: (public.isupper(), public.lower(), public))
    classes = {public: vars(module)[public] for public in names if inspect.isclass(vars(module).get(public))}
    methods = {public: methods_of(kind, list(classes.values())) for public, kind in classes.items()}
    class_rows = [[f"class `{public}`", quoted(own)] for public, own in methods.items() if own]
    return [[f"`{name}`", quoted(names)], *class_rows]


def alias_section() -> str:
    old_names: dict[str, list[str]] = {}
    for old, behind in importlib.import_module("oplab_classic.module_names").ALIASES.items():
        if behind and old not in OUR_MODULES and behind[0] not in OUR_MODULES.values():
            old_names.setdefault(behind[0], []).append(old)
    return table("Old names", ["Module", "Also"], [[f"`{new}`", quoted(old)] for new, old in old_names.items()])


def header_row(path: Path, folder: Path) -> list[str]:
    """What is inside a class is indented, and what is Oplab's own has that in its name."""
    text = re.sub(
        r"^namespace (?:oplab|detail)\b.*?^\} // namespace", "", path.read_text("utf-8"), flags=re.M | re.S
    )
    classes = re.findall(r"^(?:class|struct|enum(?: class)?) (\w+)\b(?![;<:])", text, re.M)
    macros = re.findall(r"^#\s*define (?!OPLAB|\w+_H\b)([A-Za-z]\w*)", text, re.M)
    return [
        f"`{path.relative_to(folder).as_posix()}`",
        quoted(dict.fromkeys(classes)),
        quoted(dict.fromkeys(macros)),
    ]


def header_section(title: str, folder: Path) -> str:
    rows = [header_row(path, folder) for path in sorted(folder.rglob("*.h"))]
    declaring = [row for row in rows if any(row[1:])]
    others = [name for name, *declared in rows if not any(declared)]
    rest = (
        f"\nThese include the headers above, or have only functions and constants: {', '.join(others)}.\n"
        if others
        else ""
    )
    return table(title, ["Header", "Types", "Macros"], declaring) + rest


def page() -> str:
    sys.path.insert(0, str(SDK / "python/classic"))
    python = [
        table(title, ["In", "Names"], [row for name in names for row in module_rows(name)])
        for title, names in MODULES.items()
    ]
    native = [header_section(title, folder) for title, folder in HEADERS.items()]
    return "\n".join([INTRODUCTION, *python, alias_section(), *native])


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    PAGE.write_text(page(), encoding="utf-8")
