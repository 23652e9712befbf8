"""The page of classic APIs is current, and promises nothing that is missing."""

import importlib
import runpy
from pathlib import Path

from oplab_classic.session import is_missing

TOOL = runpy.run_path(str(Path(__file__).resolve().parents[3] / "tools/write_classic_api_page.py"))


def test_the_page_is_current():
    assert TOOL["PAGE"].read_text() == TOOL["page"](), "run tools/write_classic_api_page.py"


def test_every_listed_name_exists():
    names = [TOOL["OUR_MODULES"].get(name, name) for names in TOOL["MODULES"].values() for name in names]
    modules = list(map(importlib.import_module, names))
    assert [(m.__name__, name) for m in modules for name in m.__all__ if is_missing(getattr(m, name))] == []


def test_every_folder_has_headers():
    assert all(any(folder.rglob("*.h")) for folder in TOOL["HEADERS"].values())
