"""Checks of an operator's arguments. Each failure is a RuntimeError, which tests expect."""

from __future__ import annotations

import functools
import math
import re
from collections.abc import Sequence
from typing import Any, Callable

from oplab_classic.session import missing_members

from ..context import get_op_mode
from .errormgr.error_manager_util import refuse

Function = Callable[..., Any]

SHAPE_SIZE_LIMIT = DIM_LIMIT = MAX_UNKNOWN_SHAPE_NUM = 2**31 - 1
RANK_LIMIT = 8
MAX_KERNEL_NAME_LEN = 200
NONE_TYPE = type(None)
OP_NAME = PARAM_NAME = ""

KERNEL_NAME = "kernel_name"
REQUIRED_INPUT = "required_input"
OPTION_INPUT = "option_input"
DYNAMIC_INPUT = "dynamic_input"
REQUIRED_OUTPUT = "required_output"
OPTION_OUTPUT = "option_output"
DYNAMIC_OUTPUT = "dynamic_output"
REQUIRED_ATTR_INT = "REQUIRED_ATTR_INT"
REQUIRED_ATTR_FLOAT = "REQUIRED_ATTR_FLOAT"
REQUIRED_ATTR_STR = "REQUIRED_ATTR_STR"
REQUIRED_ATTR_BOOL = "REQUIRED_ATTR_BOOL"
REQUIRED_ATTR_TYPE = "REQUIRED_ATTR_TYPE"
REQUIRED_ATTR_LIST_INT = "REQUIRED_ATTR_LIST_INT"
REQUIRED_ATTR_LIST_FLOAT = "REQUIRED_ATTR_LIST_FLOAT"
REQUIRED_ATTR_LIST_BOOL = "REQUIRED_ATTR_LIST_BOOL"
REQUIRED_ATTR_LIST_LIST_INT = "REQUIRED_ATTR_LIST_LIST_INT"
OPTION_ATTR_INT = "OPTION_ATTR_INT"
OPTION_ATTR_FLOAT = "OPTION_ATTR_FLOAT"
OPTION_ATTR_STR = "OPTION_ATTR_STR"
OPTION_ATTR_BOOL = "OPTION_ATTR_BOOL"
OPTION_ATTR_TYPE = "OPTION_ATTR_TYPE"
OPTION_ATTR_LIST_INT = "OPTION_ATTR_LIST_INT"
OPTION_ATTR_LIST_FLOAT = "OPTION_ATTR_LIST_FLOAT"
OPTION_ATTR_LIST_BOOL = "OPTION_ATTR_LIST_BOOL"
OPTION_ATTR_LIST_LIST_INT = "OPTION_ATTR_LIST_LIST_INT"

ALL_FORMAT_LIST = [
    *("ND", "NCHW", "NHWC", "NDHWC", "NCDHW", "CHWN", "HWCN", "DHWCN", "ND_RNN_BIAS"),
    *("NC1HWC0", "NC1HWC0_C04", "NDC1HWC0", "C1HWNCoC0"),
    *("FRACTAL_NZ", "FRACTAL_Z", "FRACTAL_Z_C04", "FRACTAL_Z_3D", "FRACTAL_ZN_LSTM", "FRACTAL_ZN_RNN"),
]
ALL_DTYPE_LIST = (
    *(f"{kind}{bits}" for kind in ("int", "uint") for bits in (8, 16, 32, 64)),
    *("int4", "uint1", "bool", "bfloat16", "float16", "float32", "float64", "double"),
    *("complex32", "complex64", "complex128"),
)

_CODES = {f"OP_ERROR_CODE_{number:03}": f"E80{number:03}" for number in range(28)}
globals().update(_CODES)

__all__ = [
    "check_and_init_5hdc_reduce_support",
    "check_dtype",
    "check_dtype_rule",
    "check_elewise_shape_range",
    "check_format",
    "check_input_type",
    "check_kernel_name",
    "check_op_params",
    "check_reduce_shape_rule",
    "check_shape",
    "check_shape_rule",
    "check_shape_size",
    "check_tensor_shape_size",
    "is_scalar",
]
# `from te.utils.op_utils import *` is how old operators get the constants.
__all__ += [name for name in dir() if name.isupper() and not name.startswith("_")]

_ATTRIBUTE_TYPES = {"INT": int, "FLOAT": float, "STR": str, "BOOL": bool}


def _allows_unknown_sizes() -> bool:
    return get_op_mode() in ("dynamic", None)


def _require_type(value: Any, wanted: Any, name: str) -> None:
    if not isinstance(value, wanted):
        names = " or ".join(kind.__name__ for kind in (wanted if isinstance(wanted, tuple) else (wanted,)))
        refuse("E80003", f"{name} must be of type {names}, and is of type {type(value).__name__}.", param_name=name)


def check_shape(
    shape: Any,
    min_dim: int = 0,
    max_dim: int = DIM_LIMIT,
    min_rank: int = 0,
    max_rank: int = RANK_LIMIT,
    min_size: int = 0,
    max_size: int = SHAPE_SIZE_LIMIT,
    param_name: str = PARAM_NAME,
) -> None:
    """As in CANN, `max_size` is not enforced, and `max_dim` only for dynamic shapes."""
    name = f"The shape of {param_name}" if param_name else "The shape"
    _require_type(shape, (list, tuple), name)
    for size in shape:
        _require_type(size, int, f"Each size in {list(shape)}")
    is_dynamic = get_op_mode() == "dynamic" or (_allows_unknown_sizes() and any(size < 0 for size in shape))
    if is_dynamic:
        min_dim, min_rank = -2, 0
    if not min_rank <= len(shape) <= max_rank:
        refuse("E80012", f"{name} has {len(shape)} dimensions, outside {min_rank} to {max_rank}.")
    if any(size < min_dim or (is_dynamic and size > max_dim) for size in shape):
        refuse("E80002", f"{name}, {list(shape)}, has a size outside {min_dim} to {max_dim}.")
    if not is_dynamic and math.prod(shape) < min_size:
        refuse("E80011", f"{name}, {list(shape)}, has fewer than {min_size} elements.")


def check_dtype(dtype: Any, check_list: Sequence[str] = ALL_DTYPE_LIST, param_name: str = PARAM_NAME) -> None:
    name = f"The dtype of {param_name}" if param_name else "The dtype"
    if dtype is None:
        refuse("E80007", f"{name} is missing.", param_name=param_name)
    _require_type(dtype, str, name)
    if dtype.lower() not in check_list:
        refuse("E80008", f"{name} is {dtype}, and not one of {check_list}.", param_name=param_name)


def check_format(data_format: Any, check_list: Sequence[str] | None = None, param_name: str = PARAM_NAME) -> None:
    allowed = ALL_FORMAT_LIST if check_list is None else check_list
    if data_format is None or data_format not in allowed:
        name = f"The format of {param_name}" if param_name else "The format"
        refuse("E80015", f"{name} is {data_format}, and not one of {allowed}.", param_name=param_name)


def check_kernel_name(kernel_name: Any) -> None:
    if kernel_name is None:
        return
    if len(str(kernel_name)) > MAX_KERNEL_NAME_LEN:
        refuse("E80002", f"The kernel's name is longer than {MAX_KERNEL_NAME_LEN} characters.")
    if not re.fullmatch(r"[A-Za-z_]\w*", str(kernel_name), re.ASCII):
        refuse("E80020", f"The kernel's name, {kernel_name}, is not an identifier.")


def _check_range(shape: Sequence[int], ranges: Any, name: str) -> None:
    _require_type(ranges, (list, tuple), f"The range of {name}")
    if len(ranges) != len(shape):
        refuse("E80021", f"{name} has {len(shape)} dimensions and {len(ranges)} ranges.", param_name=name)
    for bounds in ranges:
        if len(bounds) != 2:
            refuse("E80023", f"A range of {name} is {bounds}, and not a pair.", param_name=name)
        low, high = bounds[0], MAX_UNKNOWN_SHAPE_NUM if bounds[1] is None else bounds[1]
        if not (isinstance(low, int) and isinstance(high, int) and 0 <= low <= high <= MAX_UNKNOWN_SHAPE_NUM):
            refuse("E80022", f"A range of {name} is {bounds}, which holds no size.", param_name=name)


def _check_tensor(tensor: Any, name: str) -> None:
    _require_type(tensor, dict, name)
    for key in ("shape", "format", "ori_shape", "ori_format", "dtype"):
        if key not in tensor:
            refuse("E80004", f'{name} has no "{key}".', param_name=name, key=key)
    for key in ("shape", "ori_shape"):
        check_shape(tensor[key], param_name=name)
    if -2 in tensor["shape"]:
        tensor["range"] = [(0, None)]
    elif -1 in tensor["ori_shape"]:
        if "range" not in tensor:
            refuse("E80004", f'{name} has a dynamic shape and no "range".', param_name=name, key="range")
        _check_range(tensor["shape"], tensor["range"], name)
    for key in ("format", "ori_format"):
        check_format(tensor[key], param_name=name)
    check_dtype(tensor["dtype"], param_name=name)
    tensor.setdefault("param_name", name)


def _check_attribute(value: Any, kind: str, name: str) -> None:
    if kind.startswith("LIST_"):
        _require_type(value, (list, tuple), name)
        for item in value:
            _check_attribute(item, kind.removeprefix("LIST_"), f"Each item of {name}")
    elif kind == "TYPE":
        check_dtype(value, param_name=name)
    elif kind in _ATTRIBUTE_TYPES:
        _require_type(value, _ATTRIBUTE_TYPES[kind], name)
        if kind == "FLOAT" and not math.isfinite(value):
            refuse("E80000", f"{name} is {value}, and not a finite number.", param_name=name)


def _check_parameter(value: Any, kind: Any, name: str) -> None:
    need, _, what = str(kind).upper().partition("_")
    if value is None:
        if need in ("REQUIRED", "DYNAMIC"):
            refuse("E80001", f"{name} is required, and is None.", param_name=name)
    elif kind == KERNEL_NAME:
        _require_type(value, str, name)
        check_kernel_name(value)
    elif need == "DYNAMIC":
        _require_type(value, (list, tuple), name)
        if not value:
            refuse("E80001", f"{name} needs at least one tensor.", param_name=name)
        for tensor in value:
            _check_tensor(tensor, name)
    elif what in ("INPUT", "OUTPUT"):
        _check_tensor(value, name)
    # CANN lets any zero or empty value through: 0 for a float, for one.
    elif value:
        _check_attribute(value, what.removeprefix("ATTR_"), name)


def _checking(check: Callable[[Any, Any, str], None], rules: Sequence[Any]) -> Callable[[Function], Function]:
    """A decorator that gives each argument to `check`, with the rule for its position."""

    def decorate(function: Function) -> Function:
        inner = function
        while hasattr(inner, "__wrapped__"):
            inner = inner.__wrapped__
        names = inner.__code__.co_varnames[: inner.__code__.co_argcount]

        @functools.wraps(function)
        def checked(*arguments: Any, **keywords: Any) -> Any:
            given = {**dict(zip(names, arguments)), **keywords}
            for name, rule in zip(names, rules):
                if name in given:
                    check(given[name], rule, name)
            return function(*arguments, **keywords)

        if check is _check_parameter:
            vars(checked)["parameter_kinds"] = rules
        return checked

    return decorate


def check_op_params(*type_args: Any, **_type_kwargs: Any) -> Callable[[Function], Function]:
    return _checking(_check_parameter, type_args)


def _check_python_type(value: Any, wanted: Any, name: str) -> None:
    if isinstance(value, dict):
        _require_type(value.get("shape", ()), (list, tuple), f"The shape of {name}")
        _require_type(value.get("dtype", ""), str, f"The dtype of {name}")
    _require_type(value, wanted, name)


def check_input_type(*type_args: Any, **_type_kwargs: Any) -> Callable[[Function], Function]:
    return _checking(_check_python_type, type_args)


def check_dtype_rule(dtype: Any, check_list: Sequence[str], param_name: str = "default") -> None:
    check_dtype(dtype, check_list, "" if param_name == "default" else param_name)


def check_shape_rule(
    shape: Any, min_dim: int | None = None, max_dim: int | None = None, max_shape_num: int | None = None
) -> None:
    """Here `min_dim` and `max_dim` bound the rank."""
    _require_type(shape, (list, tuple), "The shape")
    least, most = 1 if min_dim is None else min_dim, RANK_LIMIT if max_dim is None else max_dim
    if not least <= len(shape) <= most:
        refuse("E60011", f"The shape has {len(shape)} dimensions, outside {least} to {most}.")
    if any(type(size) is not int or size <= 0 for size in shape):
        refuse("E60039", f"The shape, {list(shape)}, has a size that is not a positive int.")


def check_shape_size(shape: Sequence[int], limit: int = SHAPE_SIZE_LIMIT + 1) -> None:
    if math.prod(shape) >= limit:
        refuse("E60039", f"The shape, {list(shape)}, has {limit} elements or more.")


def check_tensor_shape_size(shape: Sequence[int]) -> int:
    return math.prod(shape)


def check_reduce_shape_rule(shape: Sequence[int]) -> None:
    """CANN no longer refuses anything here."""


def check_elewise_shape_range(inputs: Sequence[Any], support_broadcast: bool = False) -> None:
    """The ranges of dimensions that meet must overlap."""
    if get_op_mode() != "dynamic" or len(inputs) < 2:
        return
    for tensor in inputs:
        _require_type(tensor, dict, "Each input")
        if "shape" not in tensor or "range" not in tensor:
            refuse("E80004", 'An input has no "shape" or no "range".')
    for left, right in zip(inputs, inputs[1:]):
        for pair in zip(reversed(left["range"]), reversed(right["range"])):
            if any(len(bounds) != 2 for bounds in pair):
                refuse("E80023", f"The ranges {pair} are not both pairs.")
            lows = [low for low, _ in pair]
            overlap = all(high is None or max(lows) <= high for _, high in pair)
            if not overlap and not (support_broadcast and min(lows) <= 1):
                refuse("E80024", f"The ranges {pair[0]} and {pair[1]} have no size in common.")


def check_and_init_5hdc_reduce_support(input_tensor: dict[str, Any], axis: Sequence[int]) -> bool:
    """Whether a float16 tensor in NC1HWC0 is reduced over both parts of its channels."""
    if input_tensor.get("format") != "NC1HWC0" or not {1, 4} <= set(axis) or input_tensor["dtype"] != "float16":
        return False
    if "ori_shape" not in input_tensor or "ori_format" not in input_tensor:
        refuse("E60040", 'Reducing the channels needs "ori_shape" and "ori_format".')
    return True


def is_scalar(shape: Any) -> bool:
    return isinstance(shape, (list, tuple)) and list(shape) == [1]


__getattr__ = missing_members(__name__)
