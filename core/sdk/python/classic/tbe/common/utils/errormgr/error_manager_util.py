"""From an error's dictionary to its message."""

from __future__ import annotations

from typing import Any, NoReturn

from oplab_classic.session import missing_members

__all__ = ["get_error_message", "raise_runtime_error"]


def get_error_message(args: dict[str, Any]) -> str:
    details = ", ".join(f"{key} = {value}" for key, value in args.items() if key != "errCode")
    return f"{args.get('errCode', 'Error')}: {details}"


def raise_runtime_error(args: dict[str, Any]) -> NoReturn:
    raise RuntimeError(args, get_error_message(args))


def refuse(code: str, message: str, **details: Any) -> NoReturn:
    raise RuntimeError({"errCode": code, **details}, message)


__getattr__ = missing_members(__name__)
