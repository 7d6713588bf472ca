"""Reads the conventions for cutting raw text: a file's `tokens:`, or those of a language."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ..errors import RuleFileError, suggest
from ..files import shipped
from ..folding import Folding, folding, language_code
from ..tokeniser.conventions import Conventions
from .document import Value
from .draft import Draft
from .model import RuleSet
from .schema import TOKEN_KEYS

DEFAULT_LANGUAGE = "en"
MAX_CHARACTERS = 100
_SPELLING = Folding(apostrophes=True)


def conventions_for(rules: RuleSet | None, language: str | None = None) -> Conventions:
    """The rules' own conventions, or else those of the text's `language`, or else of theirs."""
    if rules and rules.tokens:
        return rules.tokens
    return language_conventions(language or (rules.language if rules else None))


def language_conventions(language: str | None) -> Conventions:
    """Those of a language, or of English if none is named. Most have none but Unicode's."""
    return _shipped(language_code(language or DEFAULT_LANGUAGE))


@cache
def _shipped(code: str) -> Conventions:
    draft = _shipped_draft(code)
    conventions = read_conventions(draft, code)
    if draft.problems:
        raise RuleFileError(draft.problems, draft.files)
    return conventions or Conventions(dotless_i=folding(code).dotless_i)


def _shipped_draft(code: str) -> Draft:
    draft = Draft()
    for path in (shipped("rules") / "tokens").glob("*.yaml"):
        if path.stem == code:
            draft.read(path)
    return draft


def read_conventions(draft: Draft, language: str | None) -> Conventions | None:
    """Every `tokens:` of a file and of those that it extends, as one. None if there is none."""
    if not draft.tokens:
        return None
    sections = [section for section, _ in draft.tokens]
    # A parent with no `tokens:` had those of its language, and a child in that language adds more.
    code, inherited = language_code(language or ""), draft.tokens[0][1]
    if inherited and language_code(str(inherited.node.value)) == code:
        sections[:0] = [section for section, _ in _shipped_draft(code).tokens]
    reader = _Reader(draft, folding(language, apostrophes=True))
    for section in sections:
        with draft.problems.caught():
            reader.read(section)
    return reader.conventions()


class _Reader:
    def __init__(self, draft: Draft, fold: Folding) -> None:
        self.draft, self.problems, self.fold = draft, draft.problems, fold
        self.lists: defaultdict[str, set[str]] = defaultdict(set)
        self.contractions: dict[str, tuple[str, ...]] = {}
        self.whole_after: set[tuple[str, str]] = set()
        self.ordinals = False

    def conventions(self) -> Conventions:
        lists: dict[str, Any] = {key: frozenset(words) for key, words in self.lists.items()}
        return Conventions(
            **lists,
            ordinals=self.ordinals,
            contractions=frozenset(self.contractions.items()),
            whole_after=frozenset(self.whole_after),
            dotless_i=self.fold.dotless_i,
        )

    def read(self, section: Value) -> None:
        fields = self.problems.fields(section, "'tokens'", TOKEN_KEYS)
        # In the order of the keys, so that the contractions are known before their exceptions.
        for key in filter(fields.__contains__, TOKEN_KEYS):
            with self.problems.caught(value := fields[key]):
                if key == "contractions":
                    self._contractions(value)
                elif key == "whole-after":
                    self._whole_after(value)
                elif key == "ordinals":
                    self.ordinals = value.yes_or_no("'ordinals'")
                else:
                    self.lists[key].update(self._words(value, key))

    def _contractions(self, value: Value) -> None:
        for written, meant in self.problems.entries(value, "'contractions'"):
            with self.problems.caught():
                token = _checked(written.text("a contraction"), "contractions", written)
                items = meant.one_or_more("a contraction's words")
                words = [word for item in items for word in item.text("a word").split()]
                if len(words) < 2:
                    advice = "Give its words with spaces between them, as in 'au: à le'."
                    raise written.error(f"'{token}' stands for fewer than two words", advice)
                self.contractions[self.fold(token)] = tuple(map(_SPELLING.exact, words))

    def _whole_after(self, value: Value) -> None:
        for written, words in self.problems.entries(value, "'whole-after'"):
            with self.problems.caught(words):
                if (token := self.fold(written.text("a contraction"))) not in self.contractions:
                    advice = suggest(token, self.contractions, "contractions")
                    raise written.error(f"'{token}' is not one of the contractions", advice)
                self.whole_after.update((token, word) for word in self._words(words, "whole-after"))

    def _words(self, value: Value, key: str) -> Iterator[str]:
        spelt = self.fold.exact if key == "abbreviations" else self.fold
        for word in self.draft.words(value, Path(value.source.path).parent):
            with self.problems.caught():
                yield spelt(_checked(word, key, value))


def _checked(word: str, key: str, within: Value) -> str:
    if len(word.split()) != 1:
        cause, advice = "is not one word", "Text is cut at every space, so list each part alone."
    elif len(word) > MAX_CHARACTERS:
        cause, advice = f"has over {MAX_CHARACTERS} characters", "Put commas between the words."
    elif key == "abbreviations" and not word.endswith("."):
        cause, advice = "has no full stop at its end", "Add one, or list the word under 'whole'."
    elif key == "joiners" and (len(word) > 1 or word.isalnum()):
        cause, advice = "is not one mark", 'Write the marks in quotes, as in ["-"].'
    else:
        return word
    items = [] if within.is_text or within.is_mapping else within.items("a list")
    place = next((item for item in items if item.node.value == word), within)
    raise place.error(f"'{word[:MAX_CHARACTERS]}' in '{key}' {cause}", advice)
