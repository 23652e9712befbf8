"""Measures the loading of large traces. docs/performance.md has the method and the figures."""

import os
import random
import sys
import tempfile
from pathlib import Path

from speed_targets import peak_mebibytes, report

MILLION = 1_000_000
LOAD_WITH_PYTHON = "import json, os, sys; json.load(open(sys.argv[1])); os._exit(0)"
PIPES = {"SCALAR": "MOV_XD_IMM", "MTE2": "MOV_OUT_TO_UB", "VECTOR": "VADD", "MTE3": "MOV_UB_TO_OUT"}


def simulator_events(count):
    """The vendor's all-core form: 16 cores of four pipes, and 400 instructions with their lines."""
    draw = random.Random(0).randrange
    clocks = {(f"core{core // 2}.veccore{core % 2}", pipe): 0 for core in range(16) for pipe in PIPES}
    lanes = list(clocks)
    for _ in range(count):
        core, pipe = lane = lanes[draw(len(lanes))]
        start, duration, site = clocks[lane] + draw(40), 1 + draw(300), draw(100)
        clocks[lane] = start + duration
        yield (
            f'{{"args":{{"code":"/src/kernel.cpp:{site + 1}","detail":"XD:X1={start:#x}",'
            f'"pc_addr":"{4096 + 4 * site:#x}"}},"dur":{duration / 1000},"name":"{PIPES[pipe]}",'
            f'"ph":"X","pid":"{core}","tid":"{pipe}","ts":{start / 1000}}}'
        )


def profiler_events(count):
    """Short events, with epoch times in strings. Python is quickest on these."""
    draw = random.Random(0).randrange
    clock = 1784177172123456789
    for _ in range(count):
        clock += draw(5000)
        yield (
            f'{{"name":"Op{draw(200)}","pid":1,"tid":{draw(16)},"ts":"{clock // 1000}.{clock % 1000:03}",'
            f'"dur":{draw(20000) / 1000},"ph":"X"}}'
        )


def write(path, events):
    with path.open("w") as file:
        file.write('{"traceEvents":[' + next(events))
        file.writelines("," + event for event in events)
        file.write("]}")
    os.sync()
    return path


def measure(oplab, folder, name, events):
    small, large = (write(folder / f"{count}.json", events(count * MILLION)) for count in (1, 10))
    load_small, load_large = ([oplab, "trace", path] for path in (small, large))
    results = [
        report(f"{name}: 1M slices", 0.15, load_small, [sys.executable, "-c", LOAD_WITH_PYTHON, small], count=5),
        report(f"{name}: 10M slices against 1M", 12, load_large, load_small, count=5),
    ]
    each = peak_mebibytes(load_large) * 2**20 / (10 * MILLION)
    print(f"{name + ': peak resident memory for 10M':44} {each:6.1f} bytes a slice (target 64)")
    return [*results, each <= 64]


def main():
    results = []
    for name, events in (("simulator", simulator_events), ("profiler", profiler_events)):
        with tempfile.TemporaryDirectory() as folder:
            results += measure(sys.argv[1], Path(folder), name, events)
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
