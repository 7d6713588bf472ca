"""A function or an object, named by its module."""

import sys
from importlib import import_module
from operator import attrgetter
from pathlib import Path

from obvious_tagger.errors import ObviousError, TaggerError, suggest

from ...corpus.respelling import spellings
from ..adapter import Adapter, Context, split_options
from ..function import Function, module_version
from ..processes.hosted import hosted
from ..protocol import Tagger
from ..registry import adopted


def load(argument: str, context: Context) -> Tagger:
    options, target = split_options(argument, {"tagset": [], "spelling": [*spellings()]})
    where, _, name = target.rpartition(":")
    if not (where and name):
        raise ObviousError(f"the tagger 'py:{argument}' is incomplete", "Write py:MODULE:CALLABLE.")
    if "tagset" in options:
        context.tagsets.check_name(options["tagset"])
    folder = Path(context.folder)
    if where.endswith(".py"):
        folder, where = context.path(where).parent, Path(where).stem
    sys.path.insert(0, str(folder.resolve()))
    try:
        module = import_module(where)
    except ModuleNotFoundError as error:
        advice = f"Install it, or put it in {folder.resolve()}."
        raise TaggerError(f"there is no module '{error.name}'", advice) from None
    try:
        thing = attrgetter(name)(module)
    except AttributeError:
        names = [key for key in vars(module) if not key.startswith("_")]
        raise TaggerError(f"{where} has no '{name}'", suggest(name, names, "names")) from None
    if isinstance(thing, str | Path):
        raise TaggerError(f"{where}.{name} is text, not a tagger")
    tagger = adopted(thing() if isinstance(thing, type) else thing)
    tagger.name, tagger.version = f"py:{argument}", module_version(module)
    if isinstance(tagger, Function):
        tagger.spelling = options.get("spelling", tagger.spelling)
        if tagset := options.get("tagset", context.prediction_tagset):
            tagger.tagset = tagset.lower()
    return tagger


# One copy only: a function may remember the sentences before, or write to a file.
PY = Adapter(
    "py", "MODULE:CALLABLE", "A Python function, or an object with NLTK's tag method",
    hosted(load, copies=1, slow_start=False),
)  # fmt: skip
