"""The figures of the SoC that is being compiled for."""

from __future__ import annotations

import re
from typing import Any

from oplab_classic import session
from oplab_classic.session import Soc, UnsupportedApi
from oplab_classic.soc_names import names_soc, short_name

_KIB = 1024

#: What a test gets when it asks for another SoC than the run's.
OTHER_SOCS = (
    Soc("Ascend310", "ascend310", 2, 2, 248 * _KIB, 1024 * _KIB, 256 * _KIB, "all"),
    Soc("Ascend310B1", "ascend310b", 1, 1, 248 * _KIB, 1024 * _KIB, 128 * _KIB, "all"),
    Soc("Ascend310P3", "ascend310p", 8, 8, 256 * _KIB, 1024 * _KIB, 256 * _KIB, "all"),
    Soc("Ascend910A", "ascend910", 32, 32, 256 * _KIB, 1024 * _KIB, 256 * _KIB, "all"),
    Soc("Ascend910B3", "ascend910b", 20, 40, 192 * _KIB, 512 * _KIB, 128 * _KIB, "16-bit"),
    Soc("Ascend910B1", "ascend910b", 24, 48, 192 * _KIB, 512 * _KIB, 128 * _KIB, "16-bit"),
    Soc("Ascend910B2", "ascend910b", 24, 48, 192 * _KIB, 512 * _KIB, 128 * _KIB, "16-bit"),
    Soc("Ascend910_9391", "ascend910_93", 24, 48, 192 * _KIB, 512 * _KIB, 128 * _KIB, "16-bit"),
)


def get_soc_spec(key: str) -> Any:
    soc = session.current().soc
    figures = {
        # Operators that ask for this one date from when it was the family's name.
        "SOC_VERSION": short_name(soc),
        "SHORT_SOC_VERSION": short_name(soc),
        "FULL_SOC_VERSION": soc.name,
        "AICORE_TYPE": soc.core_type,
        "CORE_NUM": soc.vector_cores if soc.core_type == "VectorCore" else soc.cube_cores,
        "UB_SIZE": soc.ub_bytes,
        "L1_SIZE": soc.l1_bytes,
        "L0A_SIZE": 64 * _KIB,
        "L0B_SIZE": 64 * _KIB,
        "L0C_SIZE": soc.l0c_bytes,
        "CUBE_SIZE": [16, 16, 16],
        "CUBE_VECTOR_SPLIT": soc.vector_cores != soc.cube_cores,
    }
    if key not in figures:
        raise UnsupportedApi(f'tbe.common.platform.get_soc_spec("{key}")')
    return figures[key]


def set_current_compile_soc_info(
    soc_version: str,
    core_type: str | None = "AiCore",
    aicore_num: int | str | None = None,
    *_rest: Any,
    **_more: Any,
) -> str:
    """It holds until the case ends."""
    current = session.current()
    soc = next((soc for soc in (current.soc, *OTHER_SOCS) if names_soc(soc_version, soc)), None)
    if soc is None:
        raise UnsupportedApi(f'tbe.common.platform.set_current_compile_soc_info("{soc_version}")')
    if cores := int(aicore_num or 0):
        soc = soc._replace(cube_cores=cores, vector_cores=cores * (soc.vector_cores // soc.cube_cores))
    current.soc = soc._replace(core_type=core_type or "AiCore")
    return "success"


te_set_version = set_current_compile_soc_info


def get_bit_len(dtype: str) -> int:
    if dtype == "bool":
        return 8
    if not (match := re.fullmatch(r"[a-z]+(\d+)", dtype.lower())):
        raise RuntimeError(f"{dtype} is not a data type with a width.")
    return int(match[1])


def get_block_size() -> int:
    return 32
