import pytest
from workbench import COPY, case, tensor


def test_assert_prints_the_manuals_message(bench):
    path = bench.kernel(
        "int assertFlag = 10; assert(assertFlag == 10);\n"
        'assert(assertFlag != 10, "The assertFlag value is %d.\\n", assertFlag); // HERE'
    )
    outcome = bench.run()
    outcome.assert_error("assert")
    place = f"{path}:{outcome.findings[0]['line']}"
    message = (
        f"[ASSERT][CANN_VERSION : oplab-sim][TimeStamp : 20260101000000000] {place}: "
        "Assertion `assertFlag != 10' The assertFlag value is 10."
    )
    assert outcome.findings[0]["message"] == message
    assert message in outcome.log.splitlines()


def test_assert_needs_no_message_and_its_expression_is_no_format(bench):
    bench.kernel("int d = 7; assert(n %d == 0); // HERE")
    bench.run().assert_error("assert", "Assertion `n %d == 0'")


@pytest.mark.parametrize("include", ["", "#include <cstdio>\n#include <cmath>\n#include <algorithm>"])
def test_printf_converts_by_the_arguments_own_type(bench, include):
    bench.kernel(
        r"""printf("%d %i %u %x %f %f %s %p|%5.1f%% %lld %d\n", int8_t(-3), int64_t(-1) << 40, ~0ull, 255,
                   half(1.5), bfloat16_t(-2), CANN_VERSION_STR, (void *)16, 2.25f, CANN_TIMESTAMP);
            PRINTF("core %d", GetBlockIdx());"""
        + COPY,
        before=include,
    )
    lines = bench.run().log.splitlines()
    assert (
        "-3 -1099511627776 18446744073709551615 ff 1.500000 -2.000000 oplab-sim 0x10|  2.2% 20260101000000000 %d"
        in lines
    )
    assert "core 0" in lines


def test_tensor_dumps(bench):
    bench.kernel(
        "DataCopy(other, xs, 8); uint32_t shape[] = {2, 3}; DumpTensor(other, 5, 2);"
        "DumpAccChkPoint(xs, 6, 2, 2); DumpTensor(xs, 7, 4, ShapeInfo(2, shape));" + COPY
    )
    log = bench.run(
        case(dtype="float16", shape=[4], input_desc=[tensor("x", "float16", [4], value=[1, 2, 3, 4.5])])
    ).log
    assert "DumpTensor: desc=6, addr=4, data_type=float16, position=GM, dump_size=2\n[3.000000, 4.500000]\n" in log
    assert "DumpTensor: desc=5, addr=400, data_type=float16, position=UB, dump_size=2\n[" in log
    assert "data is not enough.\n[[1.000000,2.000000,3.000000],\n[4.500000,-,-]]\n" in log


def test_the_projects_cmake_file_can_turn_it_all_off(bench):
    bench.kernel(
        'printf("visible\\n"); DumpTensor(xs, 1, 8); assert(false);' + COPY, "#include <cstdio>\n#include <cassert>"
    )
    assert bench.run().kinds() == ["assert"]
    bench.write("op_kernel/CMakeLists.txt", "add_ops_compile_options(ALL OPTIONS -DASCENDC_DUMP=0)")
    outcome = bench.run()
    outcome.assert_clean()
    assert "visible" not in outcome.log and "DumpTensor" not in outcome.log


@pytest.mark.parametrize("lines, warnings", [(900, []), (1100, ["dump-limit"])])
def test_each_core_may_print_one_megabyte(bench, lines, warnings):
    bench.kernel(f'for (int i = 0; i < {lines}; ++i) printf("{"." * 1000}\\n"); if (block_idx == 0)' + COPY)
    outcome = bench.run(case(cores=2))
    assert (outcome.statuses, outcome.kinds("warning")) == (["passed"], warnings)


@pytest.mark.parametrize("printing, warnings", [("", ["dump-limit"]), ('printf("also\\n");', [])])
def test_a_kernel_that_only_asserts_has_one_kilobyte(bench, printing, warnings):
    bench.kernel(f'{printing} assert(false, "{"." * 1100}");')
    assert bench.run().kinds("warning") == warnings
