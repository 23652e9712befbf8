"""The mode of a compilation, and what the operator leaves for its tiling."""

from __future__ import annotations

from typing import Any

from oplab_classic.session import missing_members

from .op_info import OpInfo

_open_contexts: list[OpContext] = []


class OpContext:
    def __init__(self, op_mode: str | None = None) -> None:
        self._op_mode = op_mode
        self._build_type: str | None = None
        self._op_infos: list[OpInfo] = []
        self._compile_info: dict[str, Any] = {}
        self._build_results: dict[str, Any] = {}
        self._additions: dict[str, Any] = {}

    def __enter__(self) -> OpContext:
        _open_contexts.append(self)
        return self

    def __exit__(self, *_error: object) -> None:
        del _open_contexts[_open_contexts.index(self) :]

    def __getattr__(self, name: str) -> Any:
        return missing_members("tbe.common.context.OpContext")(name)

    def get_op_mode(self) -> str | None:
        return self._op_mode

    def set_op_mode(self, op_mode: str) -> None:
        self._op_mode = op_mode

    def get_build_type(self) -> str | None:
        return self._build_type

    def set_build_type(self, build_type: str) -> None:
        self._build_type = build_type

    def add_op_info(self, op_info: OpInfo) -> None:
        self._op_infos.append(op_info)

    def get_op_info(self, name: str | None = None) -> Any:
        named = {info.op_name: info for info in self._op_infos}
        return self._op_infos if name is None else named.get(name)

    def add_compile_info(self, k: str, v: Any) -> None:
        self._compile_info[k] = v

    def get_compile_info(self, k: str | None = None) -> Any:
        return self._compile_info if k is None else self._compile_info.get(k)

    def add_build_res(self, k: str, v: Any) -> None:
        self._build_results[k] = v

    def get_build_res(self, k: str | None = None) -> Any:
        return self._build_results if k is None else self._build_results.get(k)

    def add_addition(self, key: str, value: Any) -> None:
        self._additions[key] = value

    def get_addition(self, key: str) -> Any:
        return self._additions.get(key)


def get_context() -> OpContext | None:
    return _open_contexts[-1] if _open_contexts else None


def get_op_mode() -> str | None:
    return _open_contexts[-1].get_op_mode() if _open_contexts else None


def in_dynamic() -> bool:
    return get_op_mode() == "dynamic"
