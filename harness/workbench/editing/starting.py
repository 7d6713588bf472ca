"""The start of an editing session: which files are edited, and what a new one may start from."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from string import Template

from obvious_tagger.errors import ObviousError
from obvious_tagger.files import is_built_in, shipped
from obvious_tagger.language.loader import read_rules
from obvious_tagger.language.locating import built_in_rule_sets
from obvious_tagger.language.model import RuleSet

from ...corpus import Corpus
from ...derived.source import NAME as DERIVED
from ...derived.source import Derivation
from ...options import Options
from ...outputs import spare
from ...taggers.languages import mismatch
from ...taggers.rules import built_in
from ...tagsets.registry import Tagsets
from ..corpora import has_tags, pooled
from ..new import TEMPLATES, derived_text, first_text

NOTHING = ""
ABOUT = {
    "obvious": "The obvious grammar of English: a few simple rules, with much left to fix.",
    "english": "The full English grammar.",
    "english-careful": "The English grammar without its guesses: a word may keep several roles.",
    "french": "A few simple rules for French.",
    "german": "A few simple rules for German.",
    DERIVED: "A first grammar for any language, worked out from the corpus.",
    NOTHING: "A tiny example to build on.",
}


def file_to_edit(rules: str) -> tuple[Path, str | None]:
    """The file, and None. For a built-in rule set: a file here to extend it, and its name."""
    path = built_in_rule_sets().get(rules, Path(rules).expanduser())
    if not (is_built_in(path) and path.is_file()):
        return path, None
    parent = path.resolve().relative_to(shipped("rules").resolve()).with_suffix("")
    return Path(f"my-{parent.name}.yaml"), parent.as_posix()


def rules_so_far(path: Path, parent: str | None) -> RuleSet | None:
    """The file's rules, or its parent's if there is no file yet. None if they do not load."""
    with suppress(ObviousError):
        return read_rules(path if path.is_file() or not parent else parent)
    return None


def gold_beside(rules: Path, inputs: Sequence[Path]) -> Path:
    """Where new gold goes by default. Earlier gold may be one of the `inputs`, and is spared."""
    numbers = (f"-{number}" if number > 1 else "" for number in count(1))
    while True:
        path = rules.with_name(f"{rules.stem}.gold{next(numbers)}.conllu")
        with suppress(ObviousError):
            spare(inputs, path)
            return path


def starts(corpora: Sequence[Corpus], parent: str | None) -> dict[str, str]:
    """What a new file may start from, the likeliest first, each with a few words about it."""
    derived = [DERIVED] if any(map(has_tags, corpora)) else []
    is_foreign = derived and mismatch(built_in("obvious"), corpora[0])
    first = parent or (DERIVED if is_foreign else "obvious")
    names = [first, "obvious", *sorted(built_in_rule_sets()), *derived, NOTHING]
    return {name: ABOUT.get(name, "A built-in rule set.") for name in names}


def starting_text(
    start: str, path: Path, corpora: list[Corpus], tagsets: Tagsets, options: Options
) -> str:
    """The text of a new file, for one of the `starts`."""
    if start == NOTHING:
        return first_text(path, None, options.reading, None)
    if start != DERIVED:
        return Template((TEMPLATES / "studio.txt").read_text("utf-8")).substitute(parent=start)
    corpus = pooled(corpora, tagsets, options.tagset)
    return derived_text(Derivation(corpus, tagsets, options.tagset or tagsets.own_tagset(corpus)))
