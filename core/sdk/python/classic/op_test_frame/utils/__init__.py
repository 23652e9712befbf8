"""Helpers for writing cases."""

from oplab_classic.module_names import lazy_members

__getattr__ = lazy_members(__name__)
