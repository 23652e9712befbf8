"""AI CPU operators through the real program. One kernel holds every fault, so that little is compiled."""

import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from workbench import EXAMPLES, attribute, oplab_json, tensor

KERNEL = """\
#include "cpu_kernel.h"
#include "cpu_kernel_utils.h"
#include "log.h"
#include "securec.h"
#include <random>
#include <unistd.h>
namespace aicpu {
const char *kProbe = "Probe";
const char *kBlocks = "Blocks";
struct Probe : CpuKernel {
    uint32_t Compute(CpuKernelContext &ctx) override { // Compute
        const std::string mode = ctx.GetAttr("mode")->GetString();
        auto *x = static_cast<float *>(ctx.Input(0)->GetData());
        auto *y = static_cast<float *>(ctx.Output(0)->GetData());
        auto *bytes = static_cast<uint8_t *>(ctx.Output(0)->GetData());
        const int64_t n = ctx.Input(0)->NumElements();
        const auto shard = [&](auto work) { return CpuKernelUtils::ParallelFor(ctx, n, 1, work); };
        KERNEL_CHECK_FALSE(mode != "refuse", 1, "Not %d of them.", int(n))
        if (mode == "shard_from_zero")
            return shard([&](int64_t begin, int64_t end) { for (int i = 0; i < end - begin; ++i) y[i] = x[i]; });
        if (mode == "shards_in_order") {
            int64_t next = 0;
            return shard([&](int64_t begin, int64_t end) { while (begin < end) y[next++] = x[begin++]; });
        }
        if (mode == "random_bytes") {
            std::mt19937 random(std::random_device{}());
            for (int64_t i = 0; i < n; ++i) bytes[i] = random();
            return 0;
        }
        if (mode == "poison") {
            printf("writing the poison\\n");
            for (int64_t i = 0; i < 4 * n; ++i) bytes[i] = i % 2 ? 0x7F : 0xF5;
            return 0;
        }
        if (mode == "in_place") {
            for (int64_t i = 0; i < n; ++i) x[i] *= 2;
            return 0;
        }
        if (mode == "no_tail") return memcpy_s(y, 4 * n, x, 4 * (n - 3));
        shard([&](int64_t begin, int64_t end) { std::copy(x + begin, x + end, y + begin); });
        if (mode == "one_past") y[n] = 1; // one_past
        if (mode == "one_before") y[-1] = 1; // one_before
        if (mode == "far_read") y[0] = x[n + 5000]; // far_read
        if (mode == "crash") *static_cast<volatile int *>(nullptr) = 1; // crash
        if (mode == "hang") for (volatile bool always = true; always;) {} // hang
        if (mode == "scribble") x[0] = -1;
        if (mode == "shrink") ctx.Output(0)->GetTensorShape()->SetDimSizes({n - 1});
        if (mode == "unit_axis") ctx.Output(0)->GetTensorShape()->SetDimSizes({1, n});
        if (mode == "describe") {
            const auto at = [&](const char *name) { return ctx.GetAttr(name); };
            char text[4];
            const std::vector<double> seen = {
                double(at("i")->GetInt()), at("f")->GetFloat(), double(at("b")->GetBool()),
                double(at("t")->GetDataType()), double(at("li")->GetListInt()[1]), at("lf")->GetListFloat()[1],
                double(at("lb")->GetListBool()[1]), double(at("ls")->GetListString()[1].size()),
                double(at("ll")->GetListListInt()[2][1]), double(at("empty")->ListIntSize()),
                double(at("f")->GetInt()), double(at("absent") == nullptr), double(ctx.GetInputsSize()),
                double(ctx.Input(1)->GetData() == nullptr), double(ctx.Input(2)->GetDataType()),
                double(ctx.Input(2)->GetTensorShape()->GetFormat()), double(ctx.Input(2)->GetDataSize()),
                double(memcpy_s(text, 4, x, 5)), double(strcpy_s(text, 4, "four")),
                double(snprintf_s(text, 4, 3, "%d", 123))};
            std::copy(seen.begin(), seen.end(), y);
        }
        return 0;
    }
};
struct Blocks : CpuKernel {
    uint32_t Compute(CpuKernelContext &ctx) override {
        const int64_t blocks = ctx.GetAttr("block_num")->GetInt(), block = ctx.GetAttr("block_id")->GetInt();
        for (int64_t i = block; i < ctx.Output(0)->NumElements(); i += blocks)
            static_cast<float *>(ctx.Output(0)->GetData())[i] = block;
        return 0;
    }
};
REGISTER_CPU_KERNEL(kProbe, Probe);
REGISTER_CPU_KERNEL(kBlocks, Blocks);
}
"""

SMALL_KERNEL = """\
#include "cpu_kernel.h"
{before}
namespace aicpu {{
const char *kProbe = "Probe";
struct Probe : CpuKernel {{
    uint32_t Compute(CpuKernelContext &ctx) override {{
        auto *x = static_cast<float *>(ctx.Input(0)->GetData());
        auto *y = static_cast<float *>(ctx.Output(0)->GetData());
        for (int64_t i = 0; i < ctx.Input(0)->NumElements(); ++i) y[i] = {value};
        return 0;
    }}
}};
REGISTER_CPU_KERNEL(kProbe, Probe);
}}
"""

REFERENCES = """\
import numpy as np
def same(x): return [x["value"]]
def doubled(x): return [x["value"] * 2]
def rounded_twice(x): return [x["value"] * x["value"] - np.float32(1)]
"""

INFO = """\
[Blocks]
opInfo.engine=DNN_VM_AICPU
opInfo.flagSupportBlockDim=True
opInfo.blockDimByIndex=0
[Probe]
opInfo.engine=DNN_VM_AICPU
"""

PROTOTYPE = "REG_OP(Probe).ATTR(i, Int, 99).ATTR(f, Float, 2.5f).OP_END_FACTORY_REG(Probe)\n"


def write(root, name, text):
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def case(mode, reference="same", shape=(37,), attributes=(), **keys):
    return {
        "case_name": mode,
        "op": "Probe",
        **({"calc_expect_func_file": f"reference.py:{reference}"} if reference else {}),
        "input_desc": [tensor("x", shape=shape, value_range=[1, 100])],
        "output_desc": [tensor("y", shape=shape)],
        "attr": [attribute("mode", "string", mode), *attributes],
        **keys,
    }


def run(root, *cases, flags=()):
    write(root, "testcases/st/Probe/aicpu_kernel/reference.py", REFERENCES)
    path = write(root, "testcases/st/Probe/aicpu_kernel/Probe_case.json", json.dumps(cases))
    return oplab_json("run", "-i", path, *flags)


def line_of(finding):
    return Path(finding["file"]).read_text().splitlines()[finding["line"] - 1]


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    root = tmp_path_factory.mktemp("算子 probe")
    write(root, "cpukernel/impl/probe_kernels.cc", KERNEL)
    write(root, "cpukernel/op_info_cfg/aicpu_kernel/probe.ini", INFO)
    write(root, "op_proto/probe.h", PROTOTYPE)
    return root


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    return shutil.copytree(EXAMPLES / "aicpu_row_norm", tmp_path_factory.mktemp("example") / "project")


def test_the_example_passes_its_system_tests(example):
    outcome = oplab_json("run", "-i", example / "testcases/st/RowNorm/aicpu_kernel/RowNorm_case.json")
    assert (outcome.status, outcome.statuses) == (0, ["passed"] * 8), outcome.log


def test_the_example_passes_its_unit_tests_until_it_is_broken(example, tmp_path):
    command = ("ut", example / "testcases/ut", "--type", "aicpu", "-out", tmp_path)
    outcome = oplab_json(*command)
    assert (outcome.status, outcome.statuses) == (0, ["passed"] * 3), outcome.log

    source = example / "cpukernel/impl/row_norm_kernels.cc"
    correct = source.read_text()
    source.write_text(correct.replace("row < end", "row < end - 1"))
    outcome = oplab_json(*command)
    source.write_text(correct)
    assert (outcome.status, outcome.statuses) == (1, ["failed", "failed", "passed"]), outcome.log


def test_a_correct_kernel_has_no_findings(probe):
    in_place = case("in_place", "doubled", output_desc=[tensor("x", shape=[37])])
    run(probe, case("copy", shape=[[1], [37], [64, 1024]]), in_place).assert_clean()


def test_values_that_look_unwritten_are_no_alarm(probe):
    size = [1 << 20]
    outcome = run(
        probe, case("poison", None), case("random_bytes", None, size, output_desc=[tensor("y", "uint8", size)])
    )
    assert "unwritten-output" not in outcome.kinds(), outcome.log
    assert outcome.output(np.uint16).tolist() == [0x7FF5] * 74
    assert outcome.log.count("writing the poison") == 1


@pytest.mark.parametrize(
    ("mode", "kind", "text", "line"),
    [
        ("one_past", "out-of-bounds", "writes byte 148 of output y, which has 148 bytes", "one_past"),
        ("one_before", "out-of-bounds", "writes byte -1 of output y", "one_before"),
        ("far_read", "out-of-bounds", "byte 20148 of input x", "far_read"),
        ("crash", "crash", "null pointer", "crash"),
        ("hang", "timeout", "still running", "hang"),
        ("refuse", "rejected", "Compute returned 1", "Compute"),
        ("shrink", "case-error", "the shape [36], and the case says [37]", "Compute"),
    ],
)
def test_a_fault_is_found_on_its_line(probe, mode, kind, text, line):
    outcome = run(probe, case(mode), flags=["--timeout", "1"] if mode == "hang" else [])
    assert (outcome.status, outcome.kinds()) == (1, [kind]), outcome.log
    assert text in outcome.findings[0]["message"]
    assert line_of(outcome.findings[0]).endswith("// " + line)


def test_errors_are_logged_and_a_refusal_can_be_expected(probe):
    outcome = run(probe, case("refuse", expect="failed"))
    assert outcome.statuses == ["passed"]
    assert "Not 37 of them." in outcome.log


def test_unwritten_elements_are_counted_and_marked(probe):
    outcome = run(probe, case("no_tail"))
    assert outcome.kinds() == ["unwritten-output"], outcome.log
    assert "3 of the 37 elements of output y, from index 34 to 36" in outcome.findings[0]["message"]
    [mask] = Path(outcome.cases[0]["outputs"][0]["actual_path"]).parent.glob("*.unwritten")
    assert np.flatnonzero(np.unpackbits(np.fromfile(mask, np.uint8), bitorder="little")).tolist() == [34, 35, 36]


def test_mistakes_about_shards_fail(probe):
    assert run(probe, case("shard_from_zero"), case("shards_in_order")).statuses == ["failed", "failed"]


def test_what_may_be_meant_only_warns(probe):
    outcome = run(probe, case("scribble"), case("unit_axis"))
    assert (outcome.status, outcome.kinds("warning")) == (0, ["input-written", "case-error"]), outcome.log


def test_the_kernel_gets_every_kind_of_attribute_and_input(probe):
    attributes = [
        attribute("i", "int", -7),
        attribute("b", "bool", True),
        attribute("t", "data_type", "int64"),
        attribute("li", "list_int", [4, 5]),
        attribute("lf", "list_float", [1, 0.25]),
        attribute("lb", "list_bool", [False, True]),
        attribute("ls", "list_string", ["a", "abc"]),
        attribute("ll", "list_list_int", [[1, 2, 3], [4], [5, 6]]),
        attribute("empty", "list_int", []),
    ]
    left_out = {"format": "RESERVED", "type": "UNDEFINED", "shape": []}
    inputs = [
        tensor("x", shape=[20]),
        {"name": "gap", **left_out},
        tensor("image", "bfloat16", [1, 2, 3, 4], format="NHWC"),
        {"name": "last", **left_out},
    ]
    outcome = run(probe, case("describe", None, [20], attributes, input_desc=inputs))
    assert outcome.kinds() == [], outcome.log
    seen = outcome.output(np.float32).tolist()
    assert seen[:12] == [-7, 2.5, 1, 9, 5, 0.25, 1, 3, 6, 0, 0, 1]
    assert seen[12:17] == [3, 1, 27, 1, 48]
    assert seen[17:] == [162, 162, 3]


def test_a_block_kernel_is_called_once_for_each_block(probe):
    outcome = run(probe, case("blocks", None, [[3, 4], [20, 1]], op="Blocks"))
    assert outcome.kinds() == [], outcome.log
    assert outcome.output(np.float32, 0).tolist() == [index % 3 for index in range(12)]
    assert outcome.output(np.float32, 1).tolist() == [index % 8 for index in range(20)]


def test_an_operator_that_nothing_registers_is_named(probe):
    outcome = run(probe, case("copy", op="Missing", expect="failed"))
    assert (outcome.status, outcome.kinds()) == (1, ["build-error"]), outcome.log
    assert "Missing" in outcome.findings[0]["message"]


def test_a_missing_api_is_named(tmp_path):
    write(tmp_path, "cpukernel/impl/probe.cc", SMALL_KERNEL.format(before="", value="ctx.GetStreamId()"))
    outcome = run(tmp_path, case("copy"))
    assert outcome.status == 1
    assert "GetStreamId" in outcome.findings[0]["message"]


def test_coverage_counts_the_lines_of_a_system_test(tmp_path):
    unused = "float unused(float x) {\n    return x;\n}"
    write(tmp_path, "cpukernel/impl/probe.cc", SMALL_KERNEL.format(before=unused, value="x[i]"))
    outcome = run(tmp_path, case("copy"), flags=["--coverage"])
    assert outcome.statuses == ["passed"], outcome.log
    missed = [line for line in outcome.log.splitlines() if "no case reached" in line]
    assert len(missed) == 1, outcome.log
    assert "probe.cc:2:" in missed[0]


def test_a_library_named_in_the_cmake_file_is_linked(tmp_path):
    library = tmp_path / "elsewhere"
    write(library, "include/twice.h", "float twice(float);\n")
    source = write(library, "twice.cpp", "float twice(float x) { return 2 * x; }\n")
    subprocess.run(["g++", "-shared", "-fPIC", source, "-o", library / "libtwice.so"], check=True)
    root = tmp_path / "project"
    write(root, "cpukernel/impl/probe.cc", SMALL_KERNEL.format(before='#include "twice.h"', value="twice(x[i])"))
    headers = f"include_directories({library}/include)\n"

    write(root, "cpukernel/CMakeLists.txt", headers)
    outcome = run(root, case("library", "doubled"))
    assert outcome.kinds() == ["build-error"], outcome.log
    assert "twice(float)" in outcome.findings[0]["message"]

    write(root, "cpukernel/CMakeLists.txt", headers + f"link_directories({library})\nlink_libraries(twice)\n")
    run(root, case("library", "doubled")).assert_clean()


@pytest.mark.skipif(
    not {"fma", "asimd"} & set(Path("/proc/cpuinfo").read_text().split()), reason="no fused multiply-add"
)
def test_multiply_adds_fuse_only_in_the_contract_mode(tmp_path):
    write(tmp_path, "cpukernel/impl/probe.cc", SMALL_KERNEL.format(before="", value="x[i] * x[i] - 1.0f"))
    inputs = [tensor("x", shape=[256], value_range=[1.1, 1.4])]
    squares = case("squares", "rounded_twice", [256], input_desc=inputs)
    strict = run(tmp_path, squares, flags=["--fp-mode", "strict"])
    assert strict.statuses == ["passed"], strict.log
    unfused = strict.output(np.float32)
    contract = run(tmp_path, squares, flags=["--fp-mode", "contract"])
    assert contract.statuses == ["passed"], contract.log
    assert 0 < np.abs(contract.output(np.float32) - unfused).max() <= 2**-24
