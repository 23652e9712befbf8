"""What real projects ask of the build: CMake's paths, shared headers, template keys and a lenient compiler."""

import shutil

from workbench import COPY, Workbench, case, tensor


def test_cmake_gives_include_paths_and_definitions_to_both_sides(bench):
    bench.write(
        "CMakeLists.txt",
        """
        project(probe)
        set(SHARED ${CMAKE_CURRENT_SOURCE_DIR}/shared)
        include_directories(${SHARED}/include)
        add_definitions(-DHOST_CORES=2)
        add_ops_compile_options(ALL OPTIONS -DFACTOR=3)
        """,
    )
    bench.write("shared/include/offset.h", "constexpr int offset = 1;")
    bench.host(tiling="context->SetBlockDim(HOST_CORES + offset);", before='\n#include "offset.h"\n')
    bench.kernel(
        "if (block_idx == 0)" + COPY.replace("GetValue(i)", "GetValue(i) * FACTOR + offset"), '#include "offset.h"'
    )
    bench.reference("3 * x['value'] + 1")
    outcome = bench.run()
    outcome.assert_clean()
    assert outcome.cases[0]["cores"] == 3


def test_a_library_shares_the_headers_of_a_folder_with_no_kernel(tmp_path):
    bench = Workbench(tmp_path / "kernels/probe")
    bench.write("../../CMakeLists.txt", "project(library)")
    bench.write("../shared/op_kernel/helpers.h", "constexpr int first = 0;")
    bench.write("../another/op_kernel/helpers.h", "#error")
    bench.write("../another/op_kernel/another.cpp", "")
    bench.kernel(COPY.replace("i = 0", "i = first"), '#include "helpers.h"')
    bench.run().assert_clean()


def test_two_operators_in_one_project(bench):
    bench.kernel(COPY.replace("xs.", "-xs."), entry="negate")
    shutil.move(bench.root / "op_kernel/probe.cpp", bench.root / "op_kernel/negate.cpp")
    bench.kernel(COPY)
    bench.write("op_host/negate.cpp", (bench.root / "op_host/probe.cpp").read_text().replace("Probe", "Negate"))
    bench.script("def expected(x): return x['value']\ndef negated(x): return -x['value']")
    bench.run(case(), case("N", op="Negate", calc_expect_func_file="reference.py:negated")).assert_clean()


KEYS = """
    #include "ascendc/host_api/tiling/template_argument.h"
    ASCENDC_TPL_ARGS_DECL(Probe, ASCENDC_TPL_UINT_DECL(FACTOR, ASCENDC_TPL_8_BW, ASCENDC_TPL_UI_LIST, 2, 5, 7),
                          ASCENDC_TPL_BOOL_DECL(NEGATES, 0, 1));
    ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_UINT_SEL(FACTOR, ASCENDC_TPL_UI_LIST, 2, 5),
                                         ASCENDC_TPL_BOOL_SEL(NEGATES, 0, 1)));
"""


def test_a_template_key_picks_the_kernels_arguments(bench):
    bench.write("op_kernel/keys.h", KEYS)
    bench.host(tiling="context->SetTilingKey(GET_TPL_TILING_KEY(tiling.get_length(), tiling.get_length() == 5));")
    bench.write(
        "op_host/probe.cpp", '#include "../op_kernel/keys.h"\n' + (bench.root / "op_host/probe.cpp").read_text()
    )
    path = bench.kernel(
        COPY.replace("GetValue(i)", "GetValue(i) * (NEGATES ? -FACTOR : FACTOR)"), '#include "keys.h"'
    )
    path.write_text(path.read_text().replace('extern "C"', "template <int FACTOR, int NEGATES>"))
    bench.reference("x['value'] * {2: 2, 5: -5, 7: 7}[x['value'].size]")
    outcome = bench.run(case(shape=[[2], [5], [7]]))
    assert (outcome.statuses, outcome.kinds()) == (["passed", "passed", "failed"], ["tiling-key"]), outcome.log


def test_a_call_of_mixed_types_is_an_error_only_where_it_is_used(bench):
    helper = """template <bool isUsed> void mix(LocalTensor<float> wide, LocalTensor<half> narrow) {
        if constexpr (isUsed) Add(wide, wide, narrow, 8); // HERE
    }"""
    bench.kernel(COPY + "mix<false>(out, in.ReinterpretCast<half>());", helper)
    bench.run().assert_clean()
    bench.kernel(COPY + "mix<true>(out, in.ReinterpretCast<half>());", helper)
    bench.run().assert_error("build-error", "Add takes tensors of one type")


def test_tiling_may_count_on_an_absent_input_keeping_its_index(bench):
    bench.host(
        'Input("bias").ParamType(ops::OPTIONAL); Input("x"); Output("y");',
        "if (context->GetInputShape(1) == nullptr) return ge::GRAPH_FAILED;",
    )
    bench.kernel(COPY, parameters="bias x y")
    outcome = bench.run(case(input_desc=[tensor("x", value_range=[1, 9])]))
    assert (outcome.statuses, outcome.kinds("warning")) == (["passed"], ["rejected"])
