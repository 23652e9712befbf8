"""What a job has to say, as English text with %1, %2... that the engine translates."""

from __future__ import annotations

from typing import Any


class Finding(Exception):
    """Raised, it ends the job as an error; returned, it is a warning."""

    def __init__(self, text: str, *arguments: object, kind: str = "script-error") -> None:
        super().__init__(text)
        self.text = text
        self.arguments = [str(argument) for argument in arguments]
        self.kind = kind
        self.file = ""
        self.line = 0

    def at(self, file: str, line: int) -> Finding:
        self.file = file
        self.line = line
        return self

    def at_function(self, function: object) -> Finding:
        code = getattr(function, "__code__", None)
        return self.at(code.co_filename, code.co_firstlineno) if code else self

    def to_event(self, severity: str) -> dict[str, Any]:
        return {
            "event": "finding",
            "kind": self.kind,
            "severity": severity,
            "text": self.text,
            "arguments": self.arguments,
            "file": self.file,
            "line": self.line,
        }
