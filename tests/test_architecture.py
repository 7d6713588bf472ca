"""Imports run one way, and everything in the checkout is packaged."""

import ast
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Each part may import itself and the parts before it.
LAYERS = {
    "obvious_tagger": "errors labels tokens files collector tagsets language engine tagger",
    "harness": "support settings corpus respelling presentable formats scoring sources taggers "
    "tagging evaluation report runs workbench studies cli",
}
# A result can show itself in a notebook, which it does by a late call to the renderers.
SHOWS_ITSELF = {("harness/presentable.py", "report"), ("harness/scoring/result.py", "report")}


def imports(path):
    parts = path.relative_to(ROOT).parts
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            base = [*parts[: -node.level or 0], *filter(None, (node.module or "").split("."))]
            yield from ([*base, alias.name] for alias in node.names)


def test_imports_run_one_way():
    upward = set()
    for package, layers in LAYERS.items():
        order = layers.split()
        for path in (ROOT / package).rglob("*.py"):
            name = path.relative_to(ROOT).as_posix()
            part = name.split("/")[1].removesuffix(".py")
            allowed = order if part.startswith("__") else order[: order.index(part) + 1]
            for top, second, *_ in imports(path):
                if second == "harness" or (top == package and second not in allowed):
                    upward.add((name, second))
    assert upward == SHOWS_ITSELF


def test_every_package_is_listed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {
        ".".join(path.parent.relative_to(ROOT).parts).removeprefix("obvious_tagger").lstrip(".")
        for folder in ("obvious_tagger", "harness", "rules", "corpora")
        for path in (ROOT / folder).rglob("*.py")
    }
    assert sorted(listed) == sorted(f"obvious_tagger.{name}".rstrip(".") for name in found)
