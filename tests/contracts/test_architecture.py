"""The engine is private, and everything in the checkout is packaged."""

import re
import tomllib

from places import ROOT


def test_the_harness_never_reaches_into_the_engine():
    """import-linter holds the imports. It cannot see a tagger's `program` being used."""
    sources = (ROOT / "harness").rglob("*.py")
    assert [
        path for path in sources if re.search(r"tagger\)?\.program\b", path.read_text("utf-8"))
    ] == []


def test_every_package_is_listed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {
        ".".join(path.parent.relative_to(ROOT).parts).removeprefix("obvious_tagger").lstrip(".")
        for folder in ("obvious_tagger", "harness", "rules", "corpora")
        for path in (ROOT / folder).rglob("*.py")
    }
    assert sorted(listed) == sorted(f"obvious_tagger.{name}".rstrip(".") for name in found)
