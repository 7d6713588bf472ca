"""A result, made fit to save in a folder that may be passed on."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, Self

from obvious_tagger.errors import ObviousError
from obvious_tagger.tokens import Column

from ..names import safe_names
from ..privacy import safe_argument, safe_cause, safe_command, without_folders
from ..report.sharing import without_sentences
from ..scoreboard.result import Result
from ..scoring.layers import LEMMA
from ..scoring.scored import ScoredCorpus


class SharedRun(NamedTuple):
    """What is saved of a result. A corpus, tagger or file with a private name has a short one."""

    json: dict[str, Any]
    corpora: list[ScoredCorpus]
    command: str
    settings: dict[str, Any]

    @classmethod
    def of(cls, result: Result, sentences: bool) -> Self:
        names = _new_names(result)

        def safe(tree: Any, key: str = "") -> Any:
            if isinstance(tree, dict):
                return {names.get(name, name): safe(value, name) for name, value in tree.items()}
            if isinstance(tree, list | tuple):
                return [safe(item, key) for item in tree]
            if not isinstance(tree, str):
                return tree
            if key == "error":
                return safe_cause(tree, result.inputs)
            if key in ("notes", "warnings"):
                return without_folders(tree, result.inputs)
            if key in ("baseline", "train", "bridges"):
                return names.get(tree) or safe_argument(tree)
            return names.get(tree, tree)

        json = safe(Result.to_dict(result))
        corpora = [_renamed(scored, names) for scored in result.corpora]
        if not sentences:
            json, corpora = without_sentences(json), list(map(_without_words, corpora))
        return cls(json, corpora, safe_command(result.command), safe(dict(result.settings)))


def _new_names(result: Result) -> dict[str, str]:
    rows = [name for row in result.results for name in (row.corpus, row.tagger)]
    corpora = [scored.gold.corpus for scored in result.corpora]
    files = [file for corpus in corpora if corpus.files for file in corpus.files.values]
    return safe_names([*rows, *(corpus.name for corpus in corpora), *files])


def _renamed(scored: ScoredCorpus, names: Mapping[str, str]) -> ScoredCorpus:
    def new(name: str) -> str:
        return names.get(name, name)

    corpus = scored.gold.corpus
    files, documents = (column and column.map(new) for column in (corpus.files, corpus.documents))
    corpus = replace(corpus, name=new(corpus.name), files=files, documents=documents)
    return replace(
        scored,
        gold=replace(scored.gold, corpus=corpus),
        predictions={new(name): made for name, made in scored.predictions.items()},
        unscored={new(name): output for name, output in scored.unscored.items()},
    )


def _without_words(scored: ScoredCorpus) -> ScoredCorpus:
    if scored.gold.layer == LEMMA:
        cause = "a run on lemmas cannot be saved without sentences, since its labels spell them out"
        raise ObviousError(cause, "Choose another --layer, or leave out --no-sentences.")
    corpus = scored.gold.corpus
    tokens = replace(corpus.tokens, words=Column.repeat("", len(corpus)))
    gold = replace(scored.gold, corpus=replace(corpus, tokens=tokens))
    return replace(scored, gold=gold, unscored={})
