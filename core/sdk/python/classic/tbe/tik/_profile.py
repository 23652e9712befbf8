"""The chip that a program is recorded for."""

from __future__ import annotations

from typing import Any

from oplab_classic import session

_KIB = 1024
_PRODUCTS = {
    "mini": session.Soc("Ascend310", "ascend310", 2, 2, 248 * _KIB, 1024 * _KIB, 256 * _KIB),
    "cloud": session.Soc("Ascend910A", "ascend910", 32, 32, 256 * _KIB, 1024 * _KIB, 256 * _KIB),
    "aic": session.Soc("Ascend310P3", "ascend310p", 8, 8, 256 * _KIB, 1024 * _KIB, 256 * _KIB),
}

FIRST_GENERATION = ("ascend310", "ascend910")
SEPARATE_CORES = ("ascend910b", "ascend910_93")
L0_BYTES = 64 * _KIB


class Dprofile:
    """The SoC of the run, unless an old operator names a product."""

    def __init__(
        self, ai_core_arch: str | None = None, ai_core_version: str | None = None, ddk_version: str | None = None
    ) -> None:
        if ai_core_version is not None and ai_core_version.lower() not in _PRODUCTS:
            raise session.UnsupportedApi(f"tbe.tik.Dprofile({ai_core_arch!r}, {ai_core_version!r})")
        self._soc = session.current().soc if ai_core_version is None else _PRODUCTS[ai_core_version.lower()]

    def __getattr__(self, name: str) -> Any:
        return session.missing_members("tbe.tik.Dprofile")(name)

    def get_aicore_num(self) -> int:
        return self._soc.vector_cores if self._soc.core_type == "VectorCore" else self._soc.cube_cores

    def get_unified_buffer_size(self) -> int:
        return self._soc.ub_bytes

    def get_l1_buffer_size(self) -> int:
        return self._soc.l1_bytes

    def get_l0a_buffer_size(self) -> int:
        return L0_BYTES

    def get_l0b_buffer_size(self) -> int:
        return L0_BYTES

    def get_l0c_buffer_size(self) -> int:
        return self._soc.l0c_bytes

    def get_product_name(self) -> str:
        for product, soc in _PRODUCTS.items():
            if soc.family == self._soc.family:
                return product
        raise session.UnsupportedApi(f"tbe.tik.Dprofile.get_product_name on {self._soc.name}")
