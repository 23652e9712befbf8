"""Matches a case's inputs, outputs and attributes to a reference function's parameters."""

from __future__ import annotations

import difflib
import inspect
from typing import Any, Callable, NamedTuple

from .findings import Finding


class Argument(NamedTuple):
    """The name is empty for an unnamed tensor, and the value None for one that is left out."""

    name: str
    value: Any


class Call(NamedTuple):
    positional: list[Any]
    keywords: dict[str, Any]
    warning: Finding | None = None


Bound = dict[str, Argument]


def _is_required(parameter: inspect.Parameter) -> bool:
    return parameter.default is parameter.empty


def _unused(arguments: list[Argument], bound: Bound) -> list[Argument]:
    return [argument for argument in arguments if not any(argument is used for used in bound.values())]


def _fill_in_order(
    parameters: list[inspect.Parameter],
    bound: Bound,
    inputs: list[Argument],
    outputs: list[Argument],
    attributes: list[Argument],
) -> None:
    """In msopst's order: inputs, outputs, attributes."""
    inputs, outputs, attributes = (_unused(arguments, bound) for arguments in (inputs, outputs, attributes))
    for parameter in parameters:
        if parameter.name in bound:
            continue
        # A default such as `alpha=1.0` is not waiting for an output's description.
        takes_output = _is_required(parameter) or parameter.default is None
        source = inputs or (outputs if takes_output else []) or attributes
        if source:
            bound[parameter.name] = source.pop(0)


def _by_position(
    parameters: list[inspect.Parameter],
    by_name: Bound,
    inputs: list[Argument],
    outputs: list[Argument],
    attributes: list[Argument],
) -> Bound:
    if _unused([argument for argument in inputs if argument.value is not None], by_name):
        # With inputs x, y and parameters x1, x2, y, the one name that matches is a coincidence.
        bound = {name: argument for name, argument in by_name.items() if any(argument is a for a in attributes)}
        _fill_in_order(parameters, bound, inputs, outputs, attributes)
        return bound
    # Every input has found its name, so a parameter among them is for an optional input that the case omits.
    bound = dict(by_name)
    input_names = {argument.name for argument in inputs}
    last_input = max((index for index, p in enumerate(parameters) if p.name in input_names), default=0)
    bound.update(
        {p.name: Argument("None", None) for p in parameters[:last_input] if p.name not in bound and _is_required(p)}
    )
    _fill_in_order([p for p in parameters if _is_required(p)], bound, [], outputs, attributes)
    return bound


def _near_miss(parameters: list[inspect.Parameter], bound: Bound, arguments: list[Argument]) -> Finding | None:
    """A misspelt name is dropped without an error when its parameter has a default."""
    open_names = [parameter.name for parameter in parameters if parameter.name not in bound]
    for argument in _unused([argument for argument in arguments if argument.value is not None], bound):
        for name in difflib.get_close_matches(argument.name, open_names, 1, 0.7):
            return Finding(
                "The reference does not get %1, and its parameter %2 keeps its default.", argument.name, name
            )
    return None


def bind(
    function: Callable[..., Any], inputs: list[Argument], outputs: list[Argument], attributes: list[Argument]
) -> Call:
    """By name, dropping what the function does not take; by position when names leave it short."""
    everything = list(inspect.signature(function).parameters.values())
    takes_any_name = any(p.kind is p.VAR_KEYWORD for p in everything)
    takes_any_number = any(p.kind is p.VAR_POSITIONAL for p in everything)
    parameters = [p for p in everything if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    required = [parameter.name for parameter in parameters if _is_required(parameter)]

    # Inputs come last, so that one updated in place wins over the output of the same name.
    bound = {
        argument.name: argument
        for argument in [*outputs, *attributes, *inputs]
        if argument.name
        and (argument.value is not None or argument.name in required)
        and (takes_any_name or any(parameter.name == argument.name for parameter in parameters))
    }
    has_room = takes_any_number or any(parameter.name not in bound for parameter in parameters)
    gets_no_input = bool(inputs) and has_room and not any(argument.name in bound for argument in inputs)
    extra: list[Any] = []
    warning = _near_miss(parameters, bound, [*inputs, *attributes])

    if gets_no_input or any(name not in bound for name in required):
        bound = _by_position(parameters, bound, inputs, outputs, attributes)
        missing = [name for name in required if name not in bound]
        if missing:
            raise Finding("The case has nothing for the reference's parameter %1.", missing[0]).at_function(
                function
            )
        extra = [argument.value for argument in _unused(inputs, bound)] if takes_any_number else []
        pairs = [f"{p.name} = {bound[p.name].name or '(unnamed)'}" for p in parameters if p.name in bound]
        warning = Finding(
            "The reference's parameters do not match the case's names, so they are bound by position: %1.",
            ", ".join(pairs) or "*",
        )

    values = {name: argument.value for name, argument in bound.items()}
    leading = [
        p for p in parameters if p.kind is p.POSITIONAL_ONLY or (extra and p.kind is p.POSITIONAL_OR_KEYWORD)
    ]
    positional = [values.pop(parameter.name, parameter.default) for parameter in leading]
    return Call(positional + extra, values, warning and warning.at_function(function))
