"""A case's tolerances."""

from __future__ import annotations

import dataclasses

from oplab_classic.session import missing_members

__all__ = ["PrecisionStandard", "get_default_standard"]


@dataclasses.dataclass
class PrecisionStandard:
    """The names mislead: `atol` and `max_atol` are relative, and `rtol` is the share that may exceed `atol`."""

    rtol: float
    atol: float
    max_atol: float | None = None
    precision_type: str = "percent"


def get_default_standard(dtype: object) -> PrecisionStandard:
    if dtype == "float32":
        return PrecisionStandard(0.0001, 0.0001, 0.01)
    if dtype in ("int8", "uint8"):
        return PrecisionStandard(0.001, 1, 1, "absolute")
    return PrecisionStandard(0.001, 0.001, 0.1)


__getattr__ = missing_members(__name__)
