"""References, fuzz functions, input data and expectations."""

import os
from pathlib import Path

import numpy as np
import pytest
from workbench import COPY, attribute, case, oplab_json, tensor

TYPES = ["float16", "bfloat16", "float", "float32", "double", "bool"] + [
    f"{u}int{bits}" for u in ("", "u") for bits in (8, 16, 32, 64)
]


def test_every_type_goes_through_kernel_and_reference(bench):
    bench.kernel(
        "__builtin_memcpy(y, x, n * ELEMENT_BYTES);",
        setup="",
        before="""
        constexpr int sizes[] = {4, 2, 1, 4, 1, 0, 2, 2, 4, 8, 8, 8, 1, 0, 0, 0, 8, 16};
        #define ELEMENT_BYTES (ORIG_DTYPE_X == DT_BF16 ? 2 : sizes[ORIG_DTYPE_X % 27])""",
    )
    bench.run(case(dtype=[*TYPES, "complex64", "complex128"], error_threshold=[0, 0])).assert_clean()


def test_bfloat16_uses_ml_dtypes_where_it_is_installed(bench):
    bench.reference("print('got', x['value'].dtype) or np.array([1.5, -2])")
    given = case(dtype="bfloat16", shape=[2], input_desc=[tensor("x", "bfloat16", [2], value=[1.5, -2])])
    bench.write("absent/ml_dtypes.py", "raise ImportError")
    bench.write("present/ml_dtypes.py", "from numpy import int16 as bfloat16")
    for folder, dtype in (("absent", "float32"), ("present", "int16")):
        outcome = bench.run(given, env={**os.environ, "PYTHONPATH": str(bench.root / folder)})
        outcome.assert_clean()
        assert f"got {dtype}" in outcome.log


def test_given_values_are_used_exactly(bench):
    values = [2**63 - 1, -(2**63), 2**53 + 1, 0]
    np.array(values, np.int64).tofile(bench.root / "tests/st/x.bin")
    cases = [
        case(name, "int64", [2, 2], input_desc=[tensor("x", "int64", [2, 2], value=value)])
        for name, value in (("L", values), ("B", "x.bin"))
    ]
    outcome = bench.run(*cases)
    assert [outcome.output(np.int64, index).tolist() for index in range(2)] == [values, values]


def test_a_dynamic_shape_runs_with_its_typical_shape(bench):
    dynamic = {"shape": [-1, 4], "typical_shape": [3, 4], "shape_range": [[1, 10], [4, 4]]}
    bench.reference("x['value'] if x['shape'] == y['shape'] == [3, 4] else None", "x, y")
    bench.run(case(input_desc=[tensor("x", **dynamic)], output_desc=[tensor("y", **dynamic)])).assert_clean()


def test_data_depends_on_seed_and_name_alone(bench):
    def inputs(*flags):
        outcome = bench.run(case(shape=[[64]] * 3), flags=flags)
        return [Path(result["inputs"][0]["path"]).read_bytes() for result in outcome.cases]

    together = inputs("--jobs", 3)
    assert len(set(together)) == 3
    assert inputs("--jobs", 1) == together
    assert inputs("-c", "C_sub_case_003_ND_float") == together[2:]
    assert set(inputs("--seed", 1)).isdisjoint(together)


@pytest.mark.parametrize(
    "statement, kind, text",
    [
        ("raise ValueError('no good')", "script-error", "ValueError: no good"),
        ("__import__('sys').exit(0)", "script-error", "SystemExit"),
        ("input()", "script-error", "EOFError"),
        ("__import__('time').sleep(60)", "timeout", "still running"),
    ],
)
def test_a_scripts_trouble_fails_that_case_only(bench, statement, kind, text):
    bench.script(f"""
        def expected(x):
            print('size', x['value'].size)
            if x['value'].size == 1: {statement} # HERE
            return [x['value']]""")
    outcome = bench.run(case(shape=[[1], [2]]), flags=["--jobs", 1, "--timeout", 2])
    outcome.assert_error(kind, text)
    assert outcome.statuses == ["failed", "passed"]
    assert "size 1\nTraceback" in outcome.log and "oplab_worker" not in outcome.log
    assert Path(outcome.cases[1]["log_path"]).read_text() == "size 2\n"


def test_the_worker_stays_alive_and_is_replaced_when_it_dies(bench):
    bench.script("""
        import os
        def expected(x):
            print('worker', os.getpid())
            return os.abort() if x['value'].size == 3 else x['value']""")
    outcome = bench.run(case(shape=[[1], [2], [3], [4]]), flags=["--jobs", 1])
    workers = [line for line in outcome.log.splitlines() if line.startswith("worker")]
    assert outcome.statuses == ["passed", "passed", "failed", "passed"]
    assert workers[0] == workers[1] == workers[2] != workers[3]


@pytest.mark.parametrize("returned", ["None", "[]", "[None]", "[x['value']] * 2", "x['value'][1:]", "x", "'text'"])
def test_a_reference_that_gives_no_proper_result_is_never_a_pass(bench, returned):
    bench.reference(returned)
    outcome = bench.run()
    assert (outcome.status, len(outcome.kinds())) == (1, 1)


def test_a_reference_can_import_its_neighbours_and_use_other_names(bench):
    bench.write("tests/st/helper.py", "def same(tensor): return tensor['value'].astype('float64')")
    bench.script("from helper import same\ndef expected(input_a, out): return same(input_a)")
    outcome = bench.run(case(dtype="float16"))
    assert outcome.statuses == ["passed"]
    assert "by position: input_a = x, out = y" in outcome.findings[0]["message"]
    assert not list(bench.root.rglob("__pycache__"))


def test_a_weak_test_is_called_out(bench):
    outcome = bench.run(case(input_desc=[tensor("x", value_range=[0, 0.005])]))
    assert (outcome.statuses, outcome.kinds("warning")) == (["passed"], ["weak-test"])


def test_a_case_with_no_reference_is_unchecked(bench):
    outcome = bench.run(case(calc_expect_func_file=""))
    assert (outcome.status, outcome.statuses, outcome.cases[0]["outputs"][0]["passed"]) == (0, ["unchecked"], None)
    assert bench.run(case(calc_expect_func_file=""), flags=["--require-checked"]).status == 1


@pytest.mark.parametrize(
    "kernel, returned, status",
    [
        ("assert(false);", "x['value']", "passed"),
        (COPY, "-x['value']", "passed"),
        (COPY, "x['value']", "failed"),
        (COPY, "1 / 0", "failed"),
        (COPY, "x['value'][1:]", "failed"),
        ("does not compile", "x['value']", "failed"),
    ],
)
def test_an_expected_failure_must_be_the_operators_own(bench, kernel, returned, status):
    bench.kernel(kernel)
    bench.reference(returned)
    outcome = bench.run(case(expect="failed"))
    assert (outcome.statuses, outcome.status) == ([status], int(status == "failed"))


def fuzz_case(calls, **input_keys):
    return case(
        fuzz_impl="reference.py",
        fuzz_case_num=calls,
        shape="fuzz",
        input_desc=[tensor("x", shape="fuzz", **input_keys)],
    )


def test_fuzz_takes_numpy_values_and_random_without_an_import_and_replays(bench):
    bench.script("""
        import numpy as np
        def expected(x): return x['value']
        def fuzz_branch():
            shape = [random.randint(1, 9) for _ in range(random.randint(1, 4))]
            keys = {'shape': shape, 'value': np.random.randint(1, 10, size=shape)}
            return {'input_desc': {'x': keys}, 'output_desc': {'y': {'shape': np.array(shape)}}}""")
    outcome = bench.run(fuzz_case(20, value="fuzz"))
    outcome.assert_clean()
    assert [result["name"] for result in outcome.cases] == [
        f"C_fuzz_case_{number:03}_ND_float" for number in range(1, 21)
    ]
    assert len({outcome.output(np.float32, index).size for index in range(20)}) > 10
    assert set(outcome.output(np.float32, 16)) <= set(range(1, 10))
    replayed = oplab_json("run", "-i", bench.case_path, "-c", outcome.cases[16]["name"])
    assert replayed.output(np.float32).tolist() == outcome.output(np.float32, 16).tolist()
    assert not list(bench.root.rglob("fuzz-values-*"))


def test_fuzz_may_return_a_list_and_choose_types_and_attributes(bench):
    bench.kernel("if (block_idx == 0)" + COPY)
    bench.script("""
        def expected(x): return x['value']
        def fuzz_branch():
            keys = [{'shape': [size], 'type': dtype} for size, dtype in ((3, 'int32'), (5, 'float16'))]
            return [{'input_desc': {'x': k}, 'output_desc': {'y': k},
                     'attr': {'cores': {'value': k['shape'][0]}}} for k in keys]""")
    fuzzed = {
        **fuzz_case(1, type="fuzz"),
        "output_desc": [tensor("y", "fuzz", "fuzz")],
        "attr": [attribute("cores", "int", "fuzz")],
    }
    outcome = bench.run(fuzzed)
    outcome.assert_clean()
    assert [(result["name"], result["cores"]) for result in outcome.cases] == [
        ("C_fuzz_case_001_ND_int32", 3),
        ("C_fuzz_case_002_ND_float16", 5),
    ]


@pytest.mark.parametrize(
    "returned, text", [("1 / 0", "ZeroDivisionError"), ("{}", "returned nothing for"), ("[]", "dictionary")]
)
def test_a_fuzz_function_that_fails_fails_its_sub_cases(bench, returned, text):
    bench.script(f"def expected(x): return x['value']\ndef fuzz_branch(): return {returned}")
    outcome = bench.run(fuzz_case(2), case("After"))
    assert outcome.statuses == ["failed", "failed", "passed"]
    assert text in outcome.findings[0]["message"]


def test_listing_and_checking_run_no_script(bench):
    bench.script("open(__file__ + '.ran', 'w')")
    bench.command(fuzz_case(2))
    assert len(oplab_json("list", "-i", bench.case_path).cases) == 2
    assert oplab_json("check", "-i", bench.case_path).json == {"problems": []}
    assert not list(bench.root.rglob("*.ran"))


def test_an_expected_result_of_nans_is_called_out(bench):
    bench.kernel("DataCopy(ys, out, n);")
    bench.reference("np.sqrt(-x['value'])")
    assert bench.run().kinds("warning") == ["weak-test"]


def test_one_references_settings_do_not_reach_the_next(bench):
    bench.script("""
        import sys, numpy as np
        def expected(x):
            print(np.float32(1) / 0)
            np.seterr(all='raise')
            sys.stdout.close()
            return x['value'].tolist()""")
    bench.run(case(shape=[[2], [3]]), flags=["--jobs", 1]).assert_clean()


def test_a_fuzzed_value_must_have_its_tensors_shape(bench):
    bench.script("""
        import numpy as np
        def fuzz_branch():
            return {'input_desc': {'x': {'shape': [2, 8], 'value': np.ones((8, 2))}},
                    'output_desc': {'y': {'shape': [2, 8]}}}""")
    assert "value of x has the shape [8, 2]" in bench.run(fuzz_case(1, value="fuzz")).findings[0]["message"]


def test_selecting_a_fuzz_sub_case_that_never_comes_fails(bench):
    bench.script("def fuzz_branch(): return {}")
    outcome = bench.run(fuzz_case(2), flags=["-c", "C_fuzz_case_099"])
    assert outcome.statuses == ["failed"] and "only 2 sub-cases" in outcome.log
