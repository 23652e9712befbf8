"""The one module through which most operators import the API. Each part is loaded when it is asked for."""

from __future__ import annotations

import importlib
from typing import Any

from oplab_classic.session import missing_members

_MODULES = {
    "tbe": "tbe.dsl",
    "tik": "tbe.tik",
    "tvm": "tbe.tvm",
    "operation": "tbe.dsl.base.operation",
    "para_check": "tbe.common.utils.para_check",
    "shape_util": "tbe.common.utils.shape_util",
    "log": "tbe.common.utils.log",
    "error_manager": "tbe.common.utils.errormgr",
    "error_manager_util": "tbe.common.utils.errormgr.error_manager_util",
    "error_manager_vector": "tbe.common.utils.errormgr.error_manager_vector",
    "tbe_context": "tbe.common.context",
    "tbe_register": "tbe.common.register",
    "tbe_build": "tbe.common.buildcfg",
    "buildcfg": "tbe.common.buildcfg",
    "tbe_platform": "te.platform",
    "PlatformApi": "te.platform",
    "platform_info": "tbe.common.platform",
}
_MEMBERS = {
    "classify": "tbe.dsl.classify",
    "tbe_classify": "tbe.dsl.classify",
    "tuple_sum": "tbe.dsl.tuple_sum",
    "register_operator": "tbe.common.register.register_operator",
    "register_operator_compute": "tbe.common.register.register_op_compute",
    "get_current_build_config": "tbe.common.buildcfg.get_current_build_config",
}

__all__ = ["OpImplMode", "OpPatternMode", "TbeContextKey", *_MODULES, *_MEMBERS]


class OpPatternMode:
    NONE = ""
    ELEWISE = "elewise"
    ELEWISE_WITH_BROADCAST = "broadcast"
    REDUCE = "reduce"
    TUPLE_REDUCE = "tuple_reduce"
    NORM = "norm"
    GATHER = "gather"
    TRANSDATA = "transdata"


class OpImplMode:
    HIGH_PRECISION = "high_precision"
    HIGH_PERFORMANCE = "high_performance"
    SUPER_PERFORMANCE = "super_performance"


class TbeContextKey:
    PATTERN = "pattern"


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return importlib.import_module(_MODULES[name])
    if name in _MEMBERS:
        module, _, member = _MEMBERS[name].rpartition(".")
        return getattr(importlib.import_module(module), member)
    if name in ("is_vgatherb", "is_supported_vlrelu"):
        return importlib.import_module("tbe.common.platform").api_check_support("tik." + name.rpartition("_")[2])
    return missing_members(__name__)(name)
