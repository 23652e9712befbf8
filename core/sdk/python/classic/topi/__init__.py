"""Older still than `te`; oplab_classic.module_names has the mapping."""

from oplab_classic.module_names import lazy_members

__getattr__ = lazy_members(__name__)
