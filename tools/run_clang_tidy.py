"""Runs clang-tidy on every compiled file and on the examples, skipping what passed with the same content."""

from __future__ import annotations

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "oplab-clang-tidy"
FLAGS_WITH_A_VALUE = ("-isystem", "-include")
GENERATED = re.compile("cmake_pch|_autogen/")


class Unit(NamedTuple):
    source: str
    flags: list[str]


def parsing_flags(arguments: list[str]) -> list[str]:
    """Only what decides how the file parses: clang cannot read g++'s precompiled headers or all its flags."""
    flags = ["-fPIC"]
    for argument, following in zip(arguments, arguments[1:]):
        if argument in FLAGS_WITH_A_VALUE and "cmake_pch" not in following:
            flags += [argument, following]
        elif argument.startswith(("-D", "-I", "-std=")):
            flags.append(argument)
    return flags


def units_in(database: Path) -> list[Unit]:
    return [
        Unit(entry["file"], parsing_flags(entry.get("arguments") or shlex.split(entry["command"])))
        for entry in json.loads(database.read_text())
        if not GENERATED.search(entry["file"])
    ]


def example_units(build: Path) -> list[Unit]:
    """Through the compile_commands.json that Oplab writes, which also proves that clangd can use it."""
    units = []
    for cases in sorted(ROOT.glob("resources/examples/*/tests/st/cases.json")):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(
                [build / "bin/oplab", "run", "-i", cases, "-out", folder], capture_output=True, check=False
            )
            units += units_in(Path(folder) / "compile_commands.json")
    return units


def fingerprint(unit: Unit, settings: bytes) -> str:
    rule = subprocess.run(
        ["g++", "-M", *unit.flags, unit.source], capture_output=True, text=True, check=True
    ).stdout
    digest = hashlib.sha256(settings + " ".join(unit.flags).replace(str(ROOT), "").encode())
    for word in re.findall(r"(?:\\ |[^\s\\])+", rule.partition(":")[2]):
        digest.update(Path(word.replace("\\ ", " ")).read_bytes())
    return digest.hexdigest()


def check(unit: Unit, settings: bytes) -> bool:
    marker = PASSED / fingerprint(unit, settings)
    if marker.exists():
        return True
    result = subprocess.run(
        ["clang-tidy", "--quiet", unit.source, "--", *unit.flags], capture_output=True, text=True, check=False
    )
    if result.returncode == 0:
        marker.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1])
    PASSED.mkdir(parents=True, exist_ok=True)
    settings = subprocess.check_output(["clang-tidy", "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    units = units_in(build / "compile_commands.json") + example_units(build)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: check(unit, settings), units))
    print(f"clang-tidy: {results.count(True)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
