"""One run of the studio: its two files, and what the page may do to them.

No request names a path to write. The rule file and the gold file are fixed when the studio starts.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from secrets import token_hex
from string import Template

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import is_built_in, shipped
from obvious_tagger.language.loader import read_rules
from obvious_tagger.language.locating import built_in_rule_sets
from obvious_tagger.language.model import RuleSet

from ..corpus import Corpus
from ..derived.source import NAME as DERIVED
from ..derived.source import Derivation
from ..opening import SAMPLE
from ..options import Options
from ..outputs import spare
from ..taggers.languages import mismatch
from ..taggers.rules import built_in
from ..tagsets.registry import Tagsets
from ..workbench.corpora import has_tags, open_gold_or_text, pooled
from ..workbench.editing.annotating import Annotation, Sentence
from ..workbench.editing.completions import Names, complete
from ..workbench.editing.doubts import Guesses
from ..workbench.editing.kept_file import KeptFile
from ..workbench.new import TEMPLATES, derived_text, first_text
from .shapes import Json, described

BUILT_IN = "A built-in rule set."
STARTS = {
    "obvious": "The obvious grammar of English: a few simple rules, with much left to fix.",
    "english": "The full English grammar.",
}


class Session:
    def __init__(
        self, rules: str, corpora: Sequence[str], gold: str | None, options: Options
    ) -> None:
        self.options = options
        self.names: Names = {}  # those of the latest text that could be read
        self.path, self._parent = _own_file(rules)
        known = _rules_so_far(self.path, self._parent)
        self._tagsets = Tagsets(options.bridges, [known] if known else [])
        for name in filter(None, (options.tagset, options.reading.gold_tagset)):
            self._tagsets.check_name(name)
        opened = open_gold_or_text(corpora, options.reading, self._tagsets, True, known)
        self.corpora = list(map(_for_the_page, opened))
        inputs = [*map(Path, options.bridges), *(path for part in opened for path in part.inputs)]
        self.file = KeptFile(self.path, inputs)
        gold_path = Path(gold) if gold else _gold_beside(self.path, inputs)
        if gold_path.resolve() == self.path.resolve():
            raise ObviousError("is the rule file", "Choose another path.", Place(str(gold_path)))
        self.gold = Annotation(gold_path, [*inputs, self.path])
        self._revision = token_hex(8)

    @property
    def text(self) -> str:
        return self.file.saved if self.file.draft is None else str(self.file.draft)

    def open(self, discard: bool = False) -> Json:
        """The text to edit: the draft, or else the file as it is now."""
        if discard or self.file.draft is None:
            before = self.text
            if discard or self.path.exists():
                self.file.reopen()
            if discard:
                self.file.keep(None)
            if self.text != before or discard:
                self._revision = token_hex(8)
        exists = self.file.exists or self.file.draft is not None or discard
        return {
            "name": self.path.name, "path": str(self.path), "exists": exists, "text": self.text,
            "saved": self.file.saved, "revision": self._revision,
            "starts": [] if exists else list(self._starts().items()),
            "confirmed": len(self.gold.confirmed),
        }  # fmt: skip

    def keep(self, text: str, revision: str) -> Json:
        """Keep a tab's text as the draft, unless that would lose another tab's."""
        if revision != self._revision and text != self.text:
            return {"revision": self._revision, "other": self.text, "saved": self.file.saved}
        self._revision = token_hex(8)
        try:
            self.file.keep(None if text == self.file.saved else text)
        except ObviousError as error:
            return {"revision": self._revision, "warning": described(error)}
        return {"revision": self._revision}

    def save(self, revision: str, over: str | None = None) -> Json:
        """Save the draft. `over` is a version on the disk that the user has agreed to replace."""
        if revision != self._revision:
            raise ObviousError("the text has just been edited in another tab", "Save again.")
        self.file.save(self.text, over)
        self.file.keep(None)
        return {}

    def create(self, start: str) -> Json:
        if start not in self._starts():
            raise ObviousError(f"a file cannot start from '{start}'")
        if not self.path.exists():
            self.file.save(self._first_text(start))
        return self.open()

    def _starts(self) -> dict[str, str]:
        """What a new file may start from, the likeliest first."""
        starts = {**STARTS, **{n: BUILT_IN for n in built_in_rule_sets() if n not in STARTS}}
        if any(map(has_tags, self.corpora)):
            starts[DERIVED] = "A first grammar for any language, worked out from the corpus."
        starts[""] = "A tiny example to build on."
        is_foreign = DERIVED in starts and mismatch(built_in("obvious"), self.corpora[0])
        first = self._parent or (DERIVED if is_foreign else "obvious")
        return {first: starts.get(first, BUILT_IN), **starts}

    def _first_text(self, start: str) -> str:
        if not start:
            return first_text(self.path, None, self.options.reading, None)
        if start != DERIVED:
            return Template((TEMPLATES / "studio.txt").read_text("utf-8")).substitute(parent=start)
        corpus = pooled(self.corpora, self._tagsets, self.options.tagset)
        tagset = self.options.tagset or self._tagsets.own_tagset(corpus)
        return derived_text(Derivation(corpus, self._tagsets, tagset))

    def complete(self, before: str) -> Json:
        typed, choices = complete(before, self.names)
        return {"typed": typed, "choices": [{"name": n, "about": a} for n, a in choices.items()]}

    def gold_progress(self) -> Json:
        gold, path = self.gold, self.gold.file.path
        return {
            "confirmed": len(gold.confirmed), "total": len(gold.sentences),
            "is_saved": gold.is_saved, "name": path.name, "path": str(path),
        }  # fmt: skip

    def gold_sheet(self, sentences: list[Sentence], guesses: Guesses) -> Json:
        rows = [
            {**sentence, "conllu": None, "number": n, "guesses": tags, "doubtful": doubtful}
            for n, (sentence, tags, doubtful) in enumerate(
                zip(sentences, guesses.tags, guesses.doubtful, strict=True)
            )
        ]
        plain = [part.name for part in self.corpora if not has_tags(part)]
        sheet = {"sentences": rows, "order": guesses.order, "tags": guesses.choices, "plain": plain}
        return sheet | self.gold_progress()

    def plain_text(self) -> str:
        """The corpora that have no tags."""
        return "\n\n".join(t for part in self.corpora if not has_tags(part) for t in part.texts())

    def gold_mark(self, number: int, words: list[str], tags: list[str], confirmed: bool) -> Json:
        self.gold.mark(number, words, tags, confirmed)
        return self.gold_progress()

    def gold_save(self, over: str | None = None) -> Json:
        self.gold.save(over)
        return self.gold_progress()

    def gold_drop(self) -> None:
        self.gold.drop_unconfirmed()

    def gold_merge(self) -> None:
        self.gold.merge()


def _own_file(rules: str) -> tuple[Path, str | None]:
    """The file to edit. For a built-in rule set that is a file here which extends it."""
    path = built_in_rule_sets().get(rules, Path(rules).expanduser())
    if not (is_built_in(path) and path.is_file()):
        return path, None
    parent = path.resolve().relative_to(shipped("rules").resolve()).with_suffix("")
    return Path(f"my-{parent.name}.yaml"), parent.as_posix()


def _rules_so_far(path: Path, parent: str | None) -> RuleSet | None:
    """They say how raw text is cut into words, and may name a tagset."""
    with suppress(ObviousError):
        return read_rules(path if path.is_file() or not parent else parent)
    return None


def _gold_beside(rules: Path, inputs: Sequence[Path]) -> Path:
    """The first name that is not one of the corpora, as earlier gold may well be."""
    for number in count(1):
        path = rules.with_name(f"{rules.stem}.gold{f'-{number}' if number > 1 else ''}.conllu")
        try:
            spare(inputs, path)
        except ObviousError:
            continue
        break
    return path


def _for_the_page(corpus: Corpus) -> Corpus:
    """The sample's own note is advice for a terminal."""
    if corpus.name == SAMPLE and corpus.note:
        return replace(corpus, name="The model-labelled sample", note="")
    return corpus
