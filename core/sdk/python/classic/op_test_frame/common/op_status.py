"""Values for a case's "expect"."""

__all__ = ["FAILED", "SUCCESS"]

SUCCESS = "success"
FAILED = "failed"
