"""The frame in which unit tests of TBE operators are written."""

from oplab_classic.module_names import lazy_members

__getattr__ = lazy_members(__name__)
