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
BATCH_SIZE = 10
GENERATED = re.compile("cmake_pch|_autogen/")


class Unit(NamedTuple):
    source: str
    flags: tuple[str, ...]


def parsing_flags(arguments: list[str]) -> tuple[str, ...]:
    """Only what decides how the file parses: clang cannot read g++'s precompiled headers or all its flags."""
    flags = ["-fPIC"]
    for argument, following in zip(arguments, arguments[1:]):
        if argument in FLAGS_WITH_A_VALUE and "cmake_pch" not in following:
            flags += [argument, following]
        elif argument.startswith(("-D", "-I", "-std=")):
            flags.append(argument)
    return tuple(flags)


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


def batches_of(units: list[Unit]) -> list[list[Unit]]:
    """Most of a file's time goes into the library headers, which files that are parsed as one pay for once."""
    neighbours: dict[tuple[str, ...], list[Unit]] = {}
    for unit in units:
        neighbours.setdefault((os.path.dirname(unit.source), *unit.flags), []).append(unit)
    return [
        group[start : start + BATCH_SIZE]
        for group in neighbours.values()
        for start in range(0, len(group), BATCH_SIZE)
    ]


def clean_units(batch: list[Unit]) -> list[Unit]:
    *others, last = batch
    included = [flag for unit in others for flag in ("-include", unit.source)]
    result = subprocess.run(
        ["clang-tidy", "--quiet", last.source, "--", *last.flags, *included],
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode == 0:
        return batch
    if not others:
        print(result.stdout or result.stderr, flush=True)
        return []
    # Either one of them is at fault, or two have private names that clash.
    middle = len(batch) // 2
    return clean_units(batch[:middle]) + clean_units(batch[middle:])


def main() -> int:
    build = Path(sys.argv[1])
    PASSED.mkdir(parents=True, exist_ok=True)
    settings = subprocess.check_output(["clang-tidy", "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    units = units_in(build / "compile_commands.json") + example_units(build)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        fingerprints = pool.map(lambda unit: fingerprint(unit, settings), units)
        markers = {unit: PASSED / name for unit, name in zip(units, fingerprints)}
        for clean in pool.map(clean_units, batches_of([unit for unit in units if not markers[unit].exists()])):
            for unit in clean:
                markers[unit].touch()
    clean_count = sum(marker.exists() for marker in markers.values())
    print(f"clang-tidy: {clean_count} of {len(markers)} files are clean")
    return 0 if clean_count == len(markers) else 1


if __name__ == "__main__":
    sys.exit(main())
