"""The vendor's many module names, served by our few modules.

A name with no file becomes a view. It shows the members of the modules behind it, and any other member says its
name when it is used, so an import alone never fails a test file.
"""

from __future__ import annotations

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, Callable

from .session import UnsupportedApi, is_missing, missing_members

VENDOR_PACKAGES = ("tbe", "te", "topi", "op_test_frame")

_DSL = "tbe.dsl"
_PLATFORM = "tbe.common.platform"
_UTILS = "tbe.common.utils"
_OPERATION = "tbe.dsl.base.operation"
_BUILD = "tbe.common.buildcfg"
_OLD_PLATFORM_PARTS = ("cce_conf", "cce_params", "cce_intrin", "cce_policy")

#: A name that is not here shows its parent's member of that name, and then the parent itself.
ALIASES: dict[str, tuple[str, ...]] = {
    "te.lang": (),
    "te.lang.cce": ("tbe.dsl.auto_cast", _DSL),
    "te.lang.cce.util": (_UTILS,),
    "te.lang.cce.te_compute": (_DSL,),
    "te.lang.dynamic": (_DSL,),
    "te.lang.base": (_DSL, _OPERATION, "tbe.common.register"),
    "te.lang.base.operation": (_OPERATION,),
    "te.tvm": ("tbe.tvm",),
    "te.tvm.api": ("tbe.tvm",),
    "te.tik": ("tbe.tik",),
    "te.platform": (_PLATFORM, _BUILD),
    **{f"te.platform.{part}": (_PLATFORM,) for part in _OLD_PLATFORM_PARTS},
    "te.platform.cce_build": (_BUILD,),
    "te.platform.fusion_manager": ("tbe.common.fusion",),
    "te.utils": (_UTILS,),
    "te.utils.op_utils": (_UTILS,),
    "te.utils.error_manager": (f"{_UTILS}.errormgr",),
    "topi.generic": (_DSL,),
    "topi.cce": (),
    "topi.cce.util": (_UTILS,),
    "tbe.common.platform.platform_info": (_PLATFORM,),
    "mindspore": (),
    "mindspore.ops": ("oplab_classic.mindspore_op_info",),
}


def _member_of(owner: Any, name: str) -> Any:
    member = getattr(owner, name, None)
    return None if is_missing(member) else member


class _View(ModuleType):
    def __init__(self, name: str, behind: Sequence[Any]) -> None:
        super().__init__(name)
        self.__behind = behind

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return [public for owner in self.__behind for public in _public_names(owner)]
        if name.startswith("__"):
            raise AttributeError(name)
        if f"{self.__name__}.{name}" in ALIASES:
            return importlib.import_module(f"{self.__name__}.{name}")
        for owner in self.__behind:
            if (member := _member_of(owner, name)) is not None:
                return member
        return missing_members(self.__name__)(name)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        """Importing `tbe.dsl.compute.math` puts a module where the function `tbe.dsl.compute` was."""
        if self.__behind and callable(self.__behind[0]) and not isinstance(self.__behind[0], ModuleType):
            return self.__behind[0](*arguments, **keywords)
        raise UnsupportedApi(self.__name__)


def _public_names(owner: Any) -> list[str]:
    return list(getattr(owner, "__all__", None) or [name for name in dir(owner) if not name.startswith("_")])


class _ViewImporter:
    """It comes last, so a real module wins: MindSpore's, for one."""

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        parent = name.rpartition(".")[0]
        is_served = (
            name in ALIASES
            or parent.partition(".")[0] in VENDOR_PACKAGES
            or parent == "impl.util"
            or isinstance(sys.modules.get(parent), _View)
        )
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True) if is_served else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        if spec.name in ALIASES:
            return _View(spec.name, [importlib.import_module(name) for name in ALIASES[spec.name]])
        parent_name, _, child = spec.name.rpartition(".")
        parent = sys.modules[parent_name]
        member = _member_of(parent, child)
        return _View(spec.name, [parent] if member is None else [member, parent])

    def exec_module(self, _module: ModuleType) -> None:
        """A view has no code."""


_IMPORTER: Any = _ViewImporter()


def serve_vendor_names() -> None:
    if _IMPORTER not in sys.meta_path:
        sys.meta_path.append(_IMPORTER)


def lazy_members(package: str) -> Callable[[str], Any]:
    """A `__getattr__` for a package: its modules are imported on first use, and the rest is missing."""
    serve_vendor_names()

    def member(name: str) -> Any:
        full_name = f"{package}.{name}"
        if not name.startswith("__") and (
            full_name in ALIASES or PathFinder.find_spec(full_name, sys.modules[package].__path__)
        ):
            return importlib.import_module(full_name)
        return missing_members(package)(name)

    return member
