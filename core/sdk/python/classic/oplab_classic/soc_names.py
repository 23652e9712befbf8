"""The names by which tests and operators mean a SoC."""

from __future__ import annotations

from .session import Soc

_FORMER_NAMES = {"ascend710": "ascend310p", "ascend920a": "ascend910b"}


def short_name(soc: Soc) -> str:
    return "Ascend" + soc.family.removeprefix("ascend").upper()


def names_soc(name: str, soc: Soc) -> bool:
    """By the chip's name or its family's."""
    name = name.strip().lower()
    return _FORMER_NAMES.get(name, name) in (soc.name.lower(), soc.family)
