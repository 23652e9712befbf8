"""Sorting and merging, against NumPy's stable sort."""

import numpy as np
from api_calls import BARRIER, FLOATS, Call, c_type, check, whole


def records(scores, indexes):
    """As elements of the scores' type. The two bytes after a half are reserved."""
    words = np.ma.masked_all((scores.size, 8 // scores.itemsize), scores.dtype)
    words.data[:] = 0
    words[:, 0] = scores.ravel()
    words[:, words.shape[1] // 2 :] = indexes.astype(np.uint32).reshape(-1, 1).view(scores.dtype)
    return words


def in_runs(scores, indexes, length):
    """Largest first, and ties in their first order."""
    order = np.argsort(-scores.reshape(-1, length), kind="stable")
    return [np.take_along_axis(values.reshape(-1, length), order, 1).ravel() for values in (scores, indexes)]


def unsorted(dtype):
    # Tied scores whose indexes are in no order, to show that position breaks the tie.
    return whole(dtype, 256, 1, 40) - 20.5, np.arange(256, dtype=np.uint32) * 77 % 256 + 70000


def sort_calls(dtype):
    element = c_type(dtype)
    scores, indexes = unsorted(dtype)
    given, work = {"scores": scores, "indexes": indexes}, f"scratch.ReinterpretCast<{element}>()"
    by_32 = records(*in_runs(scores[:160], indexes[:160], 32))
    values, order = in_runs(scores[:160], indexes[:160], 160)
    yield Call("Sort32(out, scores, indexes, 5)", given, out=by_32)
    yield Call(f"auto work = {work}; Sort<{element}, false>(out, scores, indexes, work, 5)", given, out=by_32)
    yield Call(
        f"""LocalTensor<{element}> joined, work = {work}; Concat(joined, scores, work, 10);
        Sort<{element}, true>(out, joined, indexes, work, 5); {BARRIER} Extract(values, order, out, 5)""",
        given,
        out=records(values, order),
        values=values,
        order=order,
    )
    sizes = f"out.SetValue(0, GetSortLen<{element}>(96)); out.SetValue(1, GetSortOffset<{element}>(32))"
    yield Call(sizes, {}, out=np.uint32([96, 32]) * 8 // scores.itemsize)


def merge_calls(dtype):
    element = c_type(dtype)
    scores, indexes = in_runs(*unsorted(dtype), 32)
    given = {"in": records(scores, indexes).data}
    lists = ", ".join(f"in[{start * 8 // scores.itemsize}]" for start in (0, 32, 64, 96))

    def merged(lengths):
        members = np.concatenate([32 * number + np.arange(length) for number, length in enumerate(lengths)])
        return members[np.argsort(-scores[members], kind="stable")]

    def call(lengths, statements, members, **results):
        code = f"""MrgSortSrcList<{element}> lists({lists});
            uint16_t lengths[4] = {{{str(lengths)[1:-1]}}}; {statements}"""
        return Call(code, given, out=records(scores[members], indexes[members]), **results)

    uneven = [32, 7, 20, 13]
    for count in (2, 3, 4):
        yield call(
            uneven, f"MrgSort(out, lists, MrgSort4Info(lengths, false, {2**count - 1}, 1))", merged(uneven[:count])
        )
    twice = in_runs(scores, np.arange(256), 128)[1]
    yield call([32] * 4, "MrgSort(out, lists, MrgSort4Info(lengths, false, 15, 2))", twice)
    yield call(
        uneven, f"uint32_t taken[4]; MrgSort<{element}, false>(out, lists, lengths, taken, 15, 1)", merged(uneven)
    )

    members = merged(uneven)
    ends = np.isin(members, 32 * np.arange(4) + uneven - 1)
    members = members[: np.argmax(ends) + 1]
    counts = np.bincount(members // 32, minlength=4).astype(np.uint32)
    report = "; for (int i = 0; i < 4; ++i) counts.SetValue(i, taken[i])"
    for statements in (
        f"""MrgSort(out, lists, MrgSort4Info(lengths, true, 15, 1)); {BARRIER}
        uint16_t taken[4]; GetMrgSortResult(taken[0], taken[1], taken[2], taken[3])""",
        f"uint32_t taken[4]; MrgSort<{element}, true>(out, lists, lengths, taken, 15, 1)",
    ):
        yield call(uneven, statements + report, members, counts=counts)


def test_sorts_and_merges(bench):
    check(bench, [call for dtype in FLOATS for kind in (sort_calls, merge_calls) for call in kind(dtype)])
