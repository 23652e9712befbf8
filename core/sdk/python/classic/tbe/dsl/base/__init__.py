from oplab_classic.session import missing_members

from . import operation

__all__ = ["operation"]

__getattr__ = missing_members("tbe.dsl.base")
