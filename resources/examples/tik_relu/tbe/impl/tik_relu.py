"""y = max(x, 0) in TIK, spread over the cores and double-buffered."""

from __future__ import annotations

import math
from typing import Any

from tbe import tik
from tbe.common import platform
from tbe.common.utils import para_check

BLOCK_BYTES = 32
REPEAT_BYTES = 256
TILE_BYTES = 16 * 1024
ELEMENT_BYTES = {"float16": 2, "float32": 4}


def relu_of_tile(program: tik.Tik, x_gm: tik.Tensor, y_gm: tik.Tensor, first: Any, count: int) -> None:
    size = ELEMENT_BYTES[x_gm.dtype]
    lanes = REPEAT_BYTES // size
    repeats, rest = divmod(count, lanes)
    # A copy moves whole blocks. The last one may reach into the padding after the tensor.
    blocks = math.ceil(count * size / BLOCK_BYTES)

    x_ub = program.Tensor(x_gm.dtype, (count,), name="x_ub", scope=tik.scope_ubuf)
    y_ub = program.Tensor(x_gm.dtype, (count,), name="y_ub", scope=tik.scope_ubuf)
    program.data_move(x_ub, x_gm[first], 0, 1, blocks, 0, 0)
    if repeats > 0:
        program.vec_relu(lanes, y_ub, x_ub, repeats, 8, 8)
    if rest > 0:
        program.vec_relu(rest, y_ub[repeats * lanes], x_ub[repeats * lanes], 1, 8, 8)
    program.data_move(y_gm[first], y_ub, 0, 1, blocks, 0, 0)


def tik_relu(x: dict[str, Any], y: dict[str, Any], kernel_name: str = "tik_relu") -> tik.Tik:
    dtype = x["dtype"].lower()
    para_check.check_dtype(dtype, tuple(ELEMENT_BYTES), param_name="x")
    para_check.check_shape(x["shape"], param_name="x")

    total = math.prod(x["shape"])
    tile = TILE_BYTES // ELEMENT_BYTES[dtype]
    tiles, tail = divmod(total, tile)
    tiles_per_core = max(1, math.ceil(tiles / platform.get_soc_spec("CORE_NUM")))
    cores = max(1, math.ceil(tiles / tiles_per_core))

    program = tik.Tik()
    x_gm = program.Tensor(dtype, (total,), name="x_gm", scope=tik.scope_gm)
    y_gm = program.Tensor(dtype, (total,), name="y_gm", scope=tik.scope_gm)
    with program.for_range(0, cores, block_num=cores) as core:
        own_tiles = program.Scalar("int64", name="own_tiles")
        program.scalar_min(own_tiles, tiles - core * tiles_per_core, tiles_per_core)
        # Two threads give each tensor in the loop two buffers, so that one tile loads while another is stored.
        with program.for_range(0, own_tiles, thread_num=2) as turn:
            relu_of_tile(program, x_gm, y_gm, (core * tiles_per_core + turn) * tile, tile)
        if tail > 0:
            with program.if_scope(core == cores - 1):
                relu_of_tile(program, x_gm, y_gm, tiles * tile, tail)
    program.BuildCCE(kernel_name=kernel_name, inputs=[x_gm], outputs=[y_gm])
    return program
