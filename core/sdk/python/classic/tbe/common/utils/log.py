"""Operators' log. As in CANN by default, only warnings and errors show."""

from __future__ import annotations

import sys

__all__ = ["debug", "error", "event", "info", "warn"]


def _show(level: str, log_msg: object, log_paras: tuple[object, ...]) -> None:
    print(f"[{level}]", str(log_msg) % log_paras if log_paras else log_msg, file=sys.stderr)


def debug(log_msg: object, *log_paras: object) -> None:
    """Below the level that shows."""


info = event = debug


def warn(log_msg: object, *log_paras: object) -> None:
    _show("WARNING", log_msg, log_paras)


def error(log_msg: object, *log_paras: object) -> None:
    _show("ERROR", log_msg, log_paras)
