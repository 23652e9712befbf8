"""Operators' ways of refusing their arguments: a RuntimeError of a dictionary and a message."""

from oplab_classic.module_names import lazy_members

from .error_manager_util import get_error_message, raise_runtime_error
from .error_manager_vector import *  # noqa: F403

__all__ = ["get_error_message", "raise_runtime_error"]
__getattr__ = lazy_members(__name__)
