"""Matches a case's inputs, outputs and attributes to a reference function's parameters."""

from __future__ import annotations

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


def _by_position(
    parameters: list[inspect.Parameter], inputs: list[Argument], outputs: list[Argument], attributes: list[Argument]
) -> dict[str, Argument]:
    names = {parameter.name for parameter in parameters}
    bound = {attribute.name: attribute for attribute in attributes if attribute.name in names}
    open_parameters = [parameter for parameter in parameters if parameter.name not in bound]
    other_attributes = [attribute for attribute in attributes if attribute.name not in names]
    # Many references have no parameter for the outputs. A function of exactly inputs and attributes is one.
    takes_outputs = len(open_parameters) != len(inputs) + len(other_attributes)
    rest = [*outputs, *other_attributes] if takes_outputs else other_attributes
    if len(open_parameters) < len(inputs) + len(rest) and not any(
        p.default is p.empty for p in open_parameters[len(inputs) :]
    ):
        # What follows the inputs all has defaults, and is too short to be the outputs and attributes.
        rest = []
    for parameter, argument in zip(open_parameters, [*inputs, *rest]):
        # A default such as `alpha=1.0` is not waiting for an output's description.
        if parameter.default in (parameter.empty, None) or not any(argument is output for output in outputs):
            bound[parameter.name] = argument
    return bound


def bind(
    function: Callable[..., Any], inputs: list[Argument], outputs: list[Argument], attributes: list[Argument]
) -> Call:
    """By name, dropping what the function does not take; by position when names leave it short."""
    everything = list(inspect.signature(function).parameters.values())
    kinds = {parameter.kind for parameter in everything}
    parameters = [p for p in everything if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    required = [parameter.name for parameter in parameters if parameter.default is parameter.empty]
    takes_any_name = inspect.Parameter.VAR_KEYWORD in kinds

    # Inputs come last, so that one updated in place wins over the output of the same name.
    bound = {
        argument.name: argument
        for argument in [*outputs, *attributes, *inputs]
        if argument.name
        and (argument.value is not None or argument.name in required)
        and (takes_any_name or any(parameter.name == argument.name for parameter in parameters))
    }
    has_inputs = any(argument.value is not None for argument in inputs)
    takes_positions = bool(parameters) or inspect.Parameter.VAR_POSITIONAL in kinds
    gets_no_input = has_inputs and takes_positions and not any(argument.name in bound for argument in inputs)
    extra: list[Any] = []
    warning = None

    if gets_no_input or any(name not in bound for name in required):
        bound = _by_position(parameters, inputs, outputs, attributes)
        missing = [name for name in required if name not in bound]
        if missing:
            raise Finding("The case has nothing for the reference's parameter %1.", missing[0]).at_function(
                function
            )
        if inspect.Parameter.VAR_POSITIONAL in kinds:
            extra = [argument.value for argument in inputs if not any(argument is used for used in bound.values())]
        pairs = [f"{name} = {argument.name or '(unnamed)'}" for name, argument in bound.items()]
        warning = Finding(
            "The reference's parameters do not match the case's names, so they are bound by position: %1.",
            ", ".join(pairs) or "*",
        ).at_function(function)

    values = {name: argument.value for name, argument in bound.items()}
    leading = [
        p for p in parameters if p.kind is p.POSITIONAL_ONLY or (extra and p.kind is p.POSITIONAL_OR_KEYWORD)
    ]
    positional = [values.pop(parameter.name, parameter.default) for parameter in leading]
    return Call(positional + extra, values, warning)
