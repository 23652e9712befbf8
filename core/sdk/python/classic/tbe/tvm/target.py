from __future__ import annotations

import contextlib

from oplab_classic.session import missing_members


def cce(*_arguments: object, **_options: object) -> contextlib.AbstractContextManager[None]:
    """The SoC is the run's, so there is nothing to choose."""
    return contextlib.nullcontext()


__getattr__ = missing_members("tvm.target")
