"""Drives the real oplab program on a small operator whose kernel, cases and reference each test writes."""

import json
import os
import subprocess
import textwrap
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "resources/examples"
OPLAB = os.environ.get("OPLAB", str(ROOT / "build/bin/oplab"))

HOST = """\
#include "register/op_def_registry.h"
#include "register/tilingdata_base.h"
namespace optiling {
BEGIN_TILING_DATA_DEF(ProbeTiling)
TILING_DATA_FIELD_DEF(uint32_t, length);
/*fields*/
END_TILING_DATA_DEF;
REGISTER_TILING_DATA_CLASS(Probe, ProbeTiling)
static ge::graphStatus tile(gert::TilingContext *context) {
    ProbeTiling tiling;
    tiling.set_length(context->GetOutputShape(0)->GetStorageShape().GetShapeSize());
    context->SetBlockDim(*context->GetAttrs()->GetInt(0));
    /*tiling*/
    tiling.SaveToBuffer(context->GetRawTilingData()->GetData(), context->GetRawTilingData()->GetCapacity());
    context->GetRawTilingData()->SetDataSize(tiling.GetDataSize());
    return ge::GRAPH_SUCCESS;
}
}
struct Probe : ops::OpDef {
    explicit Probe(const char *name) : OpDef(name) {
        Attr("cores").AttrType(ops::OPTIONAL).Int(1);
        /*definition*/
        AICore().SetTiling(optiling::tile);
    }
};
OP_ADD(Probe);
"""

KERNEL = """\
#include "kernel_operator.h"
using namespace AscendC;
{before}
extern "C" __global__ __aicore__ void {entry}({parameters}, GM_ADDR workspace, GM_ADDR tiling) {{
    GET_TILING_DATA(data, tiling);
    const uint32_t n = data.length;
{setup}
{body}
}}
"""

# Gives a kernel its tensors, and three on-chip buffers of 1024 bytes: `in` and `other` like x, `out` like y.
SETUP = """\
    GlobalTensor<DTYPE_X> xs; xs.SetGlobalBuffer((DTYPE_X *)x);
    GlobalTensor<DTYPE_Y> ys; ys.SetGlobalBuffer((DTYPE_Y *)y);
    TPipe pipe; TBuf<> buffers[3];
    for (auto &buffer : buffers) pipe.InitBuffer(buffer, 1024);
    auto in = buffers[0].Get<DTYPE_X>(), other = buffers[1].Get<DTYPE_X>();
    auto out = buffers[2].Get<DTYPE_Y>();
"""

COPY = "for (uint32_t i = 0; i < n; ++i) ys.SetValue(i, xs.GetValue(i));"

# For kernels that are about something else than the order of their pipes.
ORDERED_COPIES = "".join(
    f"\n#define {name}(...) (PipeBarrier<PIPE_ALL>(), {name}(__VA_ARGS__), PipeBarrier<PIPE_ALL>())"
    for name in ("DataCopy", "DataCopyPad")
)


def oplab(*arguments, **options):
    return subprocess.run([OPLAB, *map(str, arguments)], capture_output=True, text=True, timeout=120, **options)


class Outcome:
    """A command run with --json."""

    def __init__(self, process):
        self.status = process.returncode
        self.log = process.stderr
        self.json = json.loads(process.stdout)
        self.cases = self.json.get("cases", [])
        self.statuses = [case.get("status") for case in self.cases]
        self.findings = [finding for case in self.cases for finding in case.get("findings", [])]

    def kinds(self, severity="error"):
        return [finding["kind"] for finding in self.findings if finding["severity"] == severity]

    def output(self, dtype, case=0, index=0):
        return np.fromfile(self.cases[case]["outputs"][index]["actual_path"], dtype)

    def assert_clean(self):
        assert (self.status, self.findings, set(self.statuses)) == (0, [], {"passed"}), self.log

    def assert_error(self, kind, text=""):
        """The only error is of this kind, on the line that the test marked with HERE."""
        assert (self.status, self.kinds()) == (1, [kind]), self.log
        finding = next(finding for finding in self.findings if finding["severity"] == "error")
        assert text in finding["message"]
        assert "HERE" in Path(finding["file"]).read_text().splitlines()[finding["line"] - 1]


def oplab_json(*arguments, **options):
    return Outcome(oplab(*arguments, "--json", **options))


def tensor(name, dtype="float", shape=(64,), **keys):
    return {"name": name, "format": "ND", "type": dtype, "shape": shape, **keys}


def attribute(name, kind, value):
    return {"name": name, "type": kind, "value": value}


def case(name="C", dtype="float", shape=(64,), cores=1, **keys):
    return {
        "case_name": name,
        "op": "Probe",
        "calc_expect_func_file": "reference.py:expected",
        "input_desc": [tensor("x", dtype, shape, value_range=[1, 100])],
        "output_desc": [tensor("y", dtype, shape)],
        "attr": [attribute("cores", "int", cores)],
        **keys,
    }


class Workbench:
    """Starts as an operator that copies x to y, with a reference and a case to match."""

    def __init__(self, root):
        self.root = root
        self.case_path = root / "tests/st/cases.json"
        self.host()
        self.kernel(COPY)
        self.reference("x['value']")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))
        return path

    def host(self, definition='Input("x"); Output("y");', tiling="", fields="", before=""):
        text = (
            HOST.replace("/*definition*/", definition).replace("/*tiling*/", tiling).replace("/*fields*/", fields)
        )
        self.write("op_host/probe.cpp", text.replace("namespace optiling {", "namespace optiling {" + before))

    def kernel(self, body, before="", entry="probe", parameters="x y", setup=SETUP, ordered=True):
        before += ORDERED_COPIES if ordered else ""
        declared = ", ".join("GM_ADDR " + name for name in parameters.split())
        return self.write(
            "op_kernel/probe.cpp",
            KERNEL.format(body=body, before=before, entry=entry, parameters=declared, setup=setup),
        )

    def reference(self, expression, parameters="x"):
        self.script(f"import numpy as np\ndef expected({parameters}): return {expression}\n")

    def script(self, text):
        self.write("tests/st/reference.py", text)

    def command(self, *cases):
        self.write(self.case_path, json.dumps(list(cases) or [case()], indent=1))
        return ["run", "-i", self.case_path]

    def run(self, *cases, flags=(), **options):
        return oplab_json(*self.command(*cases), *flags, **options)
