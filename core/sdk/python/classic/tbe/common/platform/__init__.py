"""The SoC that an operator is compiled for."""

from oplab_classic.module_names import lazy_members

from .constants import *  # noqa: F403
from .soc_spec import get_bit_len, get_block_size, get_soc_spec, set_current_compile_soc_info, te_set_version
from .support import api_check_support, intrinsic_check_support

__all__ = [
    "api_check_support",
    "get_bit_len",
    "get_block_size",
    "get_soc_spec",
    "intrinsic_check_support",
    "set_current_compile_soc_info",
    "te_set_version",
]
__getattr__ = lazy_members(__name__)
