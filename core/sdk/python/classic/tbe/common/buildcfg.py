"""Compiler settings. They can be set and read back, and change no result."""

from __future__ import annotations

from typing import Any

from oplab_classic.session import missing_members

__all__ = ["build_config", "build_config_update", "get_current_build_config"]


class _Settings:
    """Called in the new API, and entered as it is in the old."""

    def __init__(self, values: dict[str, Any]) -> None:
        self.values = values

    def __call__(self, **values: Any) -> _Settings:
        return _Settings({**self.values, **values})

    def __enter__(self) -> _Settings:
        _entered.append(self)
        return self

    def __exit__(self, *_error: object) -> None:
        _entered.pop()


_entered: list[_Settings] = []
build_config = _Settings({})


def build_config_update(config: _Settings, name: str, value: Any) -> _Settings:
    return config(**{name: value})


def get_current_build_config(name: str) -> Any:
    """False for whatever has not been set."""
    return next((settings.values[name] for settings in reversed(_entered) if name in settings.values), False)


# In CANN this is a package, and operators import from its modules.
__path__: list[str] = []
__getattr__ = missing_members(__name__)
