"""One run of the studio: its two files, and what the page may do to them.

No request names a path to write. The rule file and the gold file are fixed when the studio starts.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from secrets import token_hex

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.language.tokenising import conventions_for

from ..corpus import Corpus
from ..opening import SAMPLE
from ..options import Options
from ..tagsets.registry import Tagsets
from ..workbench.corpora import has_tags, open_gold_or_text
from ..workbench.editing import starting
from ..workbench.editing.annotating import Annotation, GoldSentence
from ..workbench.editing.completions import Names, complete
from ..workbench.editing.doubts import Guesses
from ..workbench.editing.kept_file import KeptFile
from .shapes import Json, described


class Session:
    """Each change to the text gets a new revision, by which a tab knows that it is out of date."""

    def __init__(
        self, rules: str, corpora: Sequence[str], gold: str | None, options: Options
    ) -> None:
        self.options = options
        self.names: Names = {}  # those of the latest text that could be read
        self.path, self._parent = starting.file_to_edit(rules)
        known = starting.rules_so_far(self.path, self._parent)
        self._tagsets = Tagsets(options.bridges, [known] if known else [])
        for name in filter(None, (options.tagset, options.reading.gold_tagset)):
            self._tagsets.check_name(name)
        opened = open_gold_or_text(corpora, options.reading, self._tagsets, True, known)
        self.corpora = list(map(_for_the_page, opened))
        self.cut_by = conventions_for(known, options.reading.language)
        inputs = [*map(Path, options.bridges), *(path for part in opened for path in part.inputs)]
        self.file = KeptFile(self.path, inputs)
        gold_path = Path(gold) if gold else starting.gold_beside(self.path, inputs)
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
            "starts": [] if exists else list(starting.starts(self.corpora, self._parent).items()),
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
        if start not in starting.starts(self.corpora, self._parent):
            raise ObviousError(f"a file cannot start from '{start}'")
        if not self.path.exists():
            self.file.save(
                starting.starting_text(start, self.path, self.corpora, self._tagsets, self.options)
            )
        return self.open()

    def complete(self, before: str) -> Json:
        typed, choices = complete(before, self.names)
        return {"typed": typed, "choices": [{"name": n, "about": a} for n, a in choices.items()]}

    def gold_progress(self) -> Json:
        gold, path = self.gold, self.gold.file.path
        return {
            "confirmed": len(gold.confirmed), "total": len(gold.sentences),
            "is_saved": gold.is_saved, "name": path.name, "path": str(path),
        }  # fmt: skip

    def gold_sheet(self, sentences: list[GoldSentence], guesses: Guesses) -> Json:
        """The sentences to correct, with the rules' guesses."""
        rows = [
            {**sentence, "conllu": None, "number": n, "guesses": tags, "doubtful": doubtful}
            for n, (sentence, tags, doubtful) in enumerate(
                zip(sentences, guesses.tags, guesses.doubtful, strict=True)
            )
        ]
        plain = [part.name for part in self.corpora if not has_tags(part)]
        sheet = {"sentences": rows, "order": guesses.order, "tags": guesses.choices, "plain": plain}
        return sheet | self.gold_progress()

    def gold_mark(
        self,
        number: int,
        words: list[str],
        tags: list[str],
        confirmed: bool,
        choices: Sequence[str] = (),
    ) -> Json:
        self.gold.mark(number, words, tags, confirmed, choices)
        return self.gold_progress()

    def gold_save(self, over: str | None = None) -> Json:
        self.gold.save(over)
        return self.gold_progress()

    def gold_drop(self) -> None:
        self.gold.drop_unconfirmed()

    def gold_merge(self) -> None:
        self.gold.merge()


def _for_the_page(corpus: Corpus) -> Corpus:
    """The sample's own note is advice for a terminal."""
    if corpus.name == SAMPLE and corpus.note:
        return replace(corpus, name="The model-labelled sample", note="")
    return corpus
