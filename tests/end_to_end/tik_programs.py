"""Records a TIK program in the test's own process, and runs it through the real oplab."""

import json

import numpy as np
from oplab_classic import session
from tbe import tik
from workbench import oplab_json, tensor

ASCEND_910B = session.Soc()
ASCEND_910 = session.Soc("Ascend910A", "ascend910", 32, 32, 256 * 1024, 1024 * 1024, 256 * 1024)
ASCEND_310P = session.Soc("Ascend310P3", "ascend310p", 8, 8, 256 * 1024, 1024 * 1024, 256 * 1024)


class Program:
    def __init__(self, folder, soc=ASCEND_910B):
        self.folder = folder
        self.soc = soc
        with session.opened(soc):
            self.tik = tik.Tik()
        self.inputs = []
        self.outputs = []

    def input(self, values):
        name = f"x{len(self.inputs)}"
        self.inputs.append((self.tik.Tensor(values.dtype.name, values.shape, tik.scope_gm, name), values))
        return self.inputs[-1][0]

    def output(self, expected, name=None, **keys):
        name = name or f"y{len(self.outputs)}"
        self.outputs.append(
            (self.tik.Tensor(expected.dtype.name, expected.shape, tik.scope_gm, name, **keys), expected)
        )
        return self.outputs[-1][0]

    def ub(self, dtype, count, name="ub"):
        return self.tik.Tensor(dtype, (count,), tik.scope_ubuf, name)

    def loaded(self, values):
        on_chip = self.tik.Tensor(values.dtype.name, values.shape, tik.scope_ubuf, "loaded")
        self.tik.data_move(on_chip, self.input(values), 0, 1, -(-values.nbytes // 32), 0, 0)
        return on_chip

    def expect(self, name, on_chip, expected):
        expected = np.asarray(expected).astype(on_chip.dtype).ravel()
        self.tik.data_move(self.output(expected, name), on_chip, 0, 1, -(-expected.nbytes // 32), 0, 0)

    def source(self):
        with session.opened(self.soc) as opened:
            self.tik.BuildCCE("probe", [each for each, _ in self.inputs], [each for each, _ in self.outputs])
            return opened.kernels[0].source()

    def run(self, *flags):
        source = self.source()
        (self.folder / "kernel.cpp").write_text(source.text)
        for each, values in self.inputs:
            values.tofile(self.folder / f"{each.name}.bin")
        saved = str(self.folder / "expected.npz")
        np.savez(saved, *(expected for _, expected in self.outputs))
        (self.folder / "reference.py").write_text(
            f"import numpy\ndef expected(**_): return list(numpy.load({saved!r}).values())"
        )
        names = [each.name for each, _ in self.inputs + self.outputs]
        launch = {"block_dim": source.block_dim, "source": "kernel.cpp", "arguments": [*names, {"workspace": 0}]}
        case = {
            "case_name": "C",
            "op": "Probe",
            "calc_expect_func_file": "reference.py:expected",
            "input_desc": [tensor(x.name, x.dtype, x.shape, value=f"{x.name}.bin") for x, _ in self.inputs],
            "output_desc": [tensor(y.name, y.dtype, y.shape) for y, _ in self.outputs],
            "oplab": {"launch": launch},
        }
        (self.folder / "cases.json").write_text(json.dumps([case]))
        return oplab_json(
            "run", "-i", self.folder / "cases.json", "--project", self.folder, "-soc", self.soc.name, *flags
        )

    def assert_right(self, *flags):
        """Every element, where a verdict allows a few to be wrong."""
        outcome = self.run(*flags)
        assert [each for each in outcome.findings if each["kind"] != "weak-test"] == [], outcome.log
        for index, (each, expected) in enumerate(self.outputs):
            tolerance = {"float16": 1e-3, "float32": 1e-6}.get(each.dtype, 0)
            actual = outcome.output(each.dtype, index=index)
            np.testing.assert_allclose(actual, expected.ravel(), rtol=tolerance, err_msg=each.name)
        assert (outcome.status, outcome.statuses) == (0, ["passed"]), outcome.log
        return outcome
