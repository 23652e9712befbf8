"""Attributes whose value may be unknown when a dynamic operator is compiled."""

from __future__ import annotations

import importlib
from typing import Any, NamedTuple

from oplab_classic.session import missing_members

__all__ = ["OpAttr", "get_attr_by_cls"]


class OpAttr(NamedTuple):
    attr_idx: int
    attr_name: str
    attr_type: str
    attr_value: Any = None


def get_attr_by_cls(attr_value: Any, attr_cls: OpAttr, target_dtype: str) -> Any:
    if attr_value is None:
        return importlib.import_module("tbe.dsl").var_attr(attr_cls.attr_name, dtype=target_dtype)
    return importlib.import_module("tbe.tvm").const(attr_value, target_dtype)


__getattr__ = missing_members(__name__)
