"""The errors of vector operators. The misspelt names are the vendor's."""

from __future__ import annotations

from typing import Any, NoReturn

from oplab_classic.session import missing_members

from .error_manager_util import refuse

__all__ = [
    "raise_err_check_params_rules",
    "raise_err_dtype_invalid",
    "raise_err_input_dtype_not_supported",
    "raise_err_input_format_invalid",
    "raise_err_input_param_not_in_range",
    "raise_err_input_param_range_invalid",
    "raise_err_input_shape_invalid",
    "raise_err_input_value_invalid",
    "raise_err_inputs_dtype_not_equal",
    "raise_err_inputs_shape_not_equal",
    "raise_err_miss_mandatory_parameter",
    "raise_err_pad_mode_invalid",
    "raise_err_specific_reson",
    "raise_err_two_input_dtype_invalid",
    "raise_err_two_input_format_invalid",
    "raise_err_two_input_shape_invalid",
]


def _refuse(code: str, op_name: str, message: str) -> NoReturn:
    refuse(code, f"{op_name}: {message}", op_name=op_name)


def raise_err_input_value_invalid(op_name: str, param_name: Any, excepted_value: Any, real_value: Any) -> NoReturn:
    _refuse("E80000", op_name, f"{param_name} must be {excepted_value}, and is {real_value}.")


def raise_err_miss_mandatory_parameter(op_name: str, param_name: Any) -> NoReturn:
    _refuse("E80001", op_name, f"{param_name} is missing.")


def raise_err_input_param_not_in_range(
    op_name: str, param_name: Any, min_value: Any, max_value: Any, value: Any
) -> NoReturn:
    _refuse("E80002", op_name, f"{param_name} is {value}, outside {min_value} to {max_value}.")


def raise_err_input_param_range_invalid(
    op_name: str, param_name: Any, min_value: Any, max_value: Any, real_value: Any
) -> NoReturn:
    _refuse("E80012", op_name, f"{param_name} has {real_value} dimensions, outside {min_value} to {max_value}.")


def raise_err_input_dtype_not_supported(
    op_name: str, param_name: Any, excepted_dtype_list: Any, dtype: Any
) -> NoReturn:
    _refuse("E80008", op_name, f"{param_name} is {dtype}, and not one of {excepted_dtype_list}.")


def raise_err_dtype_invalid(op_name: str, param_name: Any, expected_list: Any, dtype: Any) -> NoReturn:
    _refuse("E60005", op_name, f"{param_name} is {dtype}, and not one of {expected_list}.")


def raise_err_check_params_rules(op_name: str, rule_desc: Any, param_name: Any, param_value: Any) -> NoReturn:
    _refuse("E80009", op_name, f"{param_name} is {param_value}, against the rule: {rule_desc}")


def raise_err_input_format_invalid(
    op_name: str, param_name: Any, excepted_format_list: Any, actual_format: Any
) -> NoReturn:
    _refuse("E80015", op_name, f"{param_name} is in {actual_format}, and not in one of {excepted_format_list}.")


def raise_err_inputs_shape_not_equal(
    op_name: str, param_name1: Any, param_name2: Any, param1_shape: Any, param2_shape: Any, expect_shape: Any
) -> NoReturn:
    _refuse(
        "E80017",
        op_name,
        f"{param_name1} is {param1_shape} and {param_name2} {param2_shape}, not both {expect_shape}.",
    )


def raise_err_inputs_dtype_not_equal(
    op_name: str, param_name1: Any, param_name2: Any, param1_dtype: Any, param2_dtype: Any
) -> NoReturn:
    _refuse("E80018", op_name, f"{param_name1} is {param1_dtype}, and {param_name2} is {param2_dtype}.")


def raise_err_input_shape_invalid(op_name: str, param_name: Any, error_detail: Any) -> NoReturn:
    _refuse("E80028", op_name, f"the shape of {param_name}: {error_detail}")


def raise_err_two_input_shape_invalid(
    op_name: str, param_name1: Any, param_name2: Any, error_detail: Any
) -> NoReturn:
    _refuse("E80029", op_name, f"the shapes of {param_name1} and {param_name2}: {error_detail}")


def raise_err_two_input_dtype_invalid(
    op_name: str, param_name1: Any, param_name2: Any, error_detail: Any
) -> NoReturn:
    _refuse("E80030", op_name, f"the types of {param_name1} and {param_name2}: {error_detail}")


def raise_err_two_input_format_invalid(
    op_name: str, param_name1: Any, param_name2: Any, error_detail: Any
) -> NoReturn:
    _refuse("E80031", op_name, f"the formats of {param_name1} and {param_name2}: {error_detail}")


def raise_err_specific_reson(op_name: str, reason: Any) -> NoReturn:
    _refuse("E61001", op_name, f"{reason}")


def raise_err_pad_mode_invalid(op_name: str, expected_pad_mode: Any, actual_pad_mode: Any) -> NoReturn:
    _refuse("E60021", op_name, f"the padding is {actual_pad_mode}, and not {expected_pad_mode}.")


__getattr__ = missing_members(__name__)
