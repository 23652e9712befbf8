"""The default schedule's Ascend C, on the simulator."""

import inspect
import json
from pathlib import Path

import pytest
from oplab_classic import session
from tbe import dsl, tvm
from workbench import ROOT, oplab_json, tensor

FAMILIES = json.loads((ROOT / "resources/simulator/socs.json").read_text())


def soc_of(family):
    cores = family["variants"][family["default"]]
    return session.Soc(family["default"], family["family"], *cores, family["ub_kib"] * 1024)


def every_instruction():
    shape = (301, 1000)
    x, row = tvm.placeholder(shape, "float32"), tvm.placeholder((1000,), "float16")
    whole, bits = tvm.placeholder(shape, "int32"), tvm.placeholder(shape, "int16")
    unused = tvm.placeholder((3,), "int8")
    half = dsl.vadd(dsl.cast_to(x, "float16"), dsl.broadcast(row, shape))
    for call in (dsl.vexp, dsl.vlog, dsl.vsqrt, dsl.vrsqrt, dsl.vrec, dsl.vabs, dsl.vrelu):
        half = call(half)
    half = dsl.vsel(dsl.vcmp(half, 1, "lt", "bit"), dsl.clip(half, 1, 0), dsl.vmod(half, half))
    counted = dsl.vmuls(dsl.vmax(dsl.floor(half), whole), 3)
    mixed = dsl.vmla(dsl.vdiv(x, x), dsl.cast_to(counted, "float32"), x)
    outputs = [
        dsl.reduce_sum(mixed, 1),
        dsl.reduce_max(half, 0),
        dsl.reduce_min(half, [0, 1]),
        dsl.cast_to(dsl.vcmpsel(half), "int8"),
        dsl.vcmp(x, mixed),
        dsl.vnot(dsl.vand(bits, bits)),
        dsl.concat([x, mixed], 0),
        dsl.broadcast(row, (1, 1000)),
    ]
    return [x, row, whole, bits, unused], outputs


def exponential(elements):
    x = tvm.placeholder((elements,), "float16")
    return [x], [dsl.vexp(x)]


def simulate(folder, soc, make_graph, target):
    with session.opened(soc) as opened:
        inputs, outputs = make_graph()
        dsl.build(dsl.auto_schedule(outputs), {"name": "exp", "tensor_list": inputs + outputs})
    (kernel,) = opened.kernels
    source = kernel.source()
    described = [
        [tensor(f"{role}{index}", each.dtype, [each.elements]) for index, each in enumerate(parameters)]
        for role, parameters in (("x", kernel.inputs), ("y", kernel.outputs))
    ]
    arguments = [each["name"] for each in described[0] + described[1]] + [{"workspace": 32}]
    launch = {"block_dim": source.block_dim, "source": "kernel.cpp", "arguments": arguments}
    case = {"case_name": "C", "op": "Probe", "input_desc": described[0], "output_desc": described[1]}
    (folder / "kernel.cpp").write_text(source.text)
    (folder / "cases.json").write_text(json.dumps([{**case, "oplab": {"launch": launch}}]))
    flags = ["-soc", soc.name, "--target", target, "--project", folder, "-out", folder / "out"]
    outcome = oplab_json("run", "-i", folder / "cases.json", *flags)
    assert (outcome.statuses, outcome.findings) == (["unchecked"], []), outcome.log
    return source


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family["family"])
def test_every_instruction_runs_without_a_finding(tmp_path, family):
    simulate(tmp_path, soc_of(family), every_instruction, "tmmodel")


@pytest.mark.parametrize("elements, cores", [(1, 1), (5000, 5), (1_500_001, 40)])
def test_the_tiles_cover_the_output_once(tmp_path, elements, cores):
    """The checker reports an element that is not written, or that two cores write."""
    assert simulate(tmp_path, session.Soc(), lambda: exponential(elements), "function").block_dim == cores


def test_the_timeline_leads_to_the_python_line(tmp_path):
    simulate(tmp_path, session.Soc(), lambda: exponential(64), "tmmodel")
    (trace,) = (tmp_path / "out").rglob("trace.json")
    events = json.loads(trace.read_text())["traceEvents"]
    (event,) = (event for event in events if event["name"] == "Exp")
    line = inspect.getsourcelines(exponential)[1] + 2
    assert f"{Path(__file__).name}:{line}" in json.dumps(event)
