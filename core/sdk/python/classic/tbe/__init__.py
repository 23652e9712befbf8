"""The Tensor Boost Engine's API. Each part is imported when it is first used."""

from oplab_classic.module_names import lazy_members

__getattr__ = lazy_members(__name__)
