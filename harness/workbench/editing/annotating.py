"""Making gold: sentences that rules have tagged, and that a person corrects and confirms."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import TypedDict

import polars as pl

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tagsets import tagset

from ...files.reading import parse
from ...files.source import GOLD, Source
from ...formats import conllu
from ...tagging import tag_text
from .kept_file import KeptFile

MAX_CHARACTERS = 1_000_000


class GoldSentence(TypedDict):
    """`tags` are the person's own, and empty for a word that is still left to the rules."""

    conllu: str
    words: list[str]
    tags: list[str]
    confirmed: bool


def cut(raw: str, tagger: RuleTagger, name: str, tokenised: bool = False) -> list[GoldSentence]:
    """Plain text as sentences that nobody has checked yet."""
    if len(raw) > MAX_CHARACTERS:
        cause = f"the text is over the limit of {MAX_CHARACTERS:,} characters"
        raise ObviousError(cause, "Split it, and add a part at a time.", Place(name))
    source = Source(name, iter([re.sub(r"\r\n?", "\n", raw)]))
    text = "".join(tag_text(source, tagger, "words" if tokenised else "text", "conllu"))
    if not text.strip():
        raise ObviousError("there are no words to tag", "Paste some text, or open a text file.")
    # The rules' guesses must not stay behind in a column that nobody checks.
    text = _rewritten(text, {"upos": pl.lit(""), "xpos": pl.lit("")})
    return [{**found, "confirmed": False} for found in _sentences(text, name)]


class Annotation:
    """The sentences of a gold file, and those on their way into it.

    Only confirmed sentences are saved. The others, and all unsaved work, are kept as a draft.
    """

    def __init__(self, path: Path, inputs: Sequence[Path] = ()) -> None:
        if path.suffix.lower() != ".conllu":
            raise ObviousError("gold is CoNLL-U", "End its name with .conllu.", Place(str(path)))
        self.file = KeptFile(path, inputs)
        self._saved = _sentences(self.file.saved, str(path))
        is_kept = self.file.draft is not None
        self.sentences: list[GoldSentence] = self.file.draft if is_kept else self._saved.copy()

    @property
    def confirmed(self) -> list[GoldSentence]:
        return [sentence for sentence in self.sentences if sentence["confirmed"]]

    @property
    def is_saved(self) -> bool:
        return self.confirmed == self._saved

    def conllu(self) -> str:
        """The gold: every confirmed sentence, and no other."""
        return "".join(sentence["conllu"] for sentence in self.confirmed)

    def add(self, sentences: Sequence[GoldSentence]) -> int:
        """Add those that are not here yet, and count them."""
        had = {tuple(sentence["words"]) for sentence in self.sentences}
        new = [sentence for sentence in sentences if tuple(sentence["words"]) not in had]
        taken = {_id(sentence) for sentence in self.sentences}
        ids = (name for name in map(str, count(1)) if name not in taken)
        self._become([*self.sentences, *(_named(sentence, ids) for sentence in new)])
        return len(new)

    def mark(
        self,
        number: int,
        words: list[str],
        tags: list[str],
        confirmed: bool,
        choices: Sequence[str] = (),
    ) -> None:
        """Record a sentence's corrections, and whether it is now gold.

        `choices` are the tags that were on offer, by which the tagset is known.
        """
        if not 0 <= number < len(self.sentences) or self.sentences[number]["words"] != words:
            raise ObviousError("the sentences have changed in another tab", "Try again.")
        one_tag = re.compile(r"\S+" if confirmed else r"\S*")
        text, had = self.sentences[number]["conllu"], self.sentences[number]["tags"]
        may_be_blank = self.sentences[number]["confirmed"]  # as a word of the file may have been
        if len(tags) != len(words) or not all(
            one_tag.fullmatch(tag) or (may_be_blank and tag == old)
            for tag, old in zip(tags, had, strict=True)
        ):
            raise ObviousError("each word needs one tag")
        text = _with_tags(text, tags, choices) if confirmed else text
        marked = GoldSentence(conllu=text, words=words, tags=tags, confirmed=confirmed)
        self._become([*self.sentences[:number], marked, *self.sentences[number + 1 :]])

    def drop_unconfirmed(self) -> None:
        self._become(self.confirmed)

    def merge(self) -> None:
        """Take in what another program has put in the file. Where both edited, it wins."""
        before, own = self._saved, self.sentences
        self.file.reopen()
        self._saved = _sentences(self.file.saved, str(self.file.path))
        # What they left alone stays as it is here, and what they took out stays out.
        edited = {tuple(s["words"]): s for s in own if s not in before}
        self.sentences = [
            edited.get(tuple(s["words"]), s) if s in before else s for s in self._saved
        ]
        self.add([s for s in own if s not in before])

    def save(self, over: str | None = None) -> None:
        if not (self.confirmed or self.file.exists):
            raise ObviousError("no sentence is confirmed yet", "Only those are saved as gold.")
        self.file.save(self.conllu(), over)
        self._saved = self.confirmed
        self._become(self.sentences)

    def _become(self, sentences: list[GoldSentence]) -> None:
        self.sentences = sentences
        self.file.keep(None if sentences == self._saved else sentences)


def _sentences(text: str, name: str) -> list[GoldSentence]:
    """The sentences of a CoNLL-U text, each with its own lines, so that none of them is lost."""
    if not text.strip():
        return []
    lines = text.rstrip("\n").split("\n")
    if conllu.headings(lines) != conllu.headings([]):
        cause = "this file has other columns than CoNLL-U's ten"
        raise ObviousError(cause, "Name another file with --gold.", Place(name, 1))
    corpus = parse(text, name, "conllu", wanted=GOLD)
    tags = corpus.or_blank(corpus.layers.get("upos") or corpus.layers.get("xpos")).to_list()
    tokens, found, start = corpus.tokens, [], 0
    for number, (words, own) in enumerate(
        zip(tokens.sentences(), tokens.by_sentence(tags), strict=True), 1
    ):
        end = corpus.place(int(tokens.starts[number]) - 1).line
        while end < len(lines) and (lines[end].strip() or number == tokens.sentence_count):
            end += 1
        block = "\n".join(lines[start:end]).strip("\n") + "\n\n"
        found.append(GoldSentence(conllu=block, words=words, tags=own, confirmed=True))
        start = end
    return found


def _with_tags(text: str, tags: list[str], choices: Sequence[str]) -> str:
    """The UPOS column holds UPOS, so any other tagset goes in XPOS."""
    field = "upos" if {*tags, *choices} <= {"", *tagset("upos").tags} else "xpos"
    return _rewritten(text, {field: pl.lit(pl.Series(tags))})


def _rewritten(text: str, fields: dict[str, pl.Expr]) -> str:
    pieces = conllu.rewrite(Source("the text", iter([text])), lambda _: fields)
    return "".join(pieces).rstrip("\n") + "\n\n"


_ID = re.compile(r"(?m)^#\s*sent_id\s*=\s*(.*?)\s*\n")


def _id(sentence: GoldSentence) -> str | None:
    return found[1] if (found := _ID.search(sentence["conllu"])) else None


def _named(sentence: GoldSentence, ids: Iterator[str]) -> GoldSentence:
    return {**sentence, "conllu": f"# sent_id = {next(ids)}\n" + _ID.sub("", sentence["conllu"])}
