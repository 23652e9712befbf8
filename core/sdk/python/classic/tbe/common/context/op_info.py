"""What the framework knows of the node that is being compiled."""

from __future__ import annotations

from typing import Any


class OpInfo:
    def __init__(self, op_name: str, op_type: str) -> None:
        self.op_name = op_name
        self.op_type = op_type
        self.pattern: str | None = None
        self.kernel_name: str | None = None
        self.inputs: list[Any] = []
        self.outputs: list[Any] = []
        self.attrs: list[Any] = []
        self.extra_params: dict[str, Any] = {}
        self.precision_mode = ""
