"""Opens the corpora that a user names: files, folders, catalogue names or tagged sentences."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import Any, NamedTuple

from obvious_tagger.errors import ObviousError, Place, nearest, suggest
from obvious_tagger.files import STDIN, display_name, shipped
from obvious_tagger.language.model import RuleSet
from obvious_tagger.language.tokenising import conventions_for

from .corpus import Corpus
from .corpus.catalogue import Download, catalogue, fetch
from .corpus.traces import without_traces
from .files.reading import read_path, recognise, stream
from .files.source import Wanted, open_source
from .files.vocabulary import NOT_TAGS
from .names import free_name
from .options import OWN, FileOptions, Options
from .public import public

SAMPLE = "sample"
SAMPLE_NOTE = (
    "The sample is a demonstration: a few thousand model-labelled words. For real figures, name "
    "your own file, or a corpus from: obvious corpora list"
)
TaggedSentences = Iterable[Iterable[tuple[str, str | None]]]
# A mapping has a `path`, which is any other kind of spec, and may have a `name` and options.
CorpusSpec = str | PathLike[str] | Corpus | TaggedSentences | Mapping[str, Any]
Corpora = CorpusSpec | Iterable[CorpusSpec] | Mapping[str, CorpusSpec]


@public
def read_corpus(
    path: Corpora, format: str | None = None, encoding: str = "utf-8", *,
    tagset: str | None = None, language: str | None = None, columns: str | None = None,
) -> Corpus:  # fmt: skip
    """Read a file, a folder, a catalogue name or tagged sentences. Several are joined.

    `columns` says where a table has its words and tags, as in "word=2,tag=5".

    >>> corpus = read_corpus("sample")
    >>> len(corpus), list(corpus.layers)
    (3822, ['upos'])
    """
    return open_corpus(
        path, FileOptions(language, encoding, format, tagset, columns), annotated=True
    )


def open_corpus(
    corpora: Corpora, reading: FileOptions, plain: str | None = None, annotated: bool = False,
    rules: RuleSet | None = None,
) -> Corpus:  # fmt: skip
    """The same as `open_corpora`, joined into one."""
    return Corpus.join(open_corpora(corpora, reading, plain, annotated, rules))


def open_corpora(
    corpora: Corpora, reading: FileOptions, plain: str | None = None, annotated: bool = False,
    rules: RuleSet | None = None, shelve: bool = False,
) -> list[Corpus]:  # fmt: skip
    """Open one corpus, a list of them, or a dict from names to them. No two get the same name.

    Pass `plain="text"` to accept raw text, which is cut to suit any `rules`. With `annotated`,
    lemmas, features and trees are read too. With `shelve`, a very large corpus stays on disk.
    """
    opened: dict[str, Corpus] = {}
    for given, spec, settings in _listed(corpora):
        own = Options(reading).with_own(settings).reading
        wanted = Wanted(
            "gold", None, annotated, conventions_for(rules, own.language), shelve=shelve
        )
        corpus = spec if isinstance(spec, Corpus) else _named(spec, own, plain, wanted)
        name, language = free_name(given or corpus.name, opened), own.language or corpus.language
        corpus = replace(corpus, name=name, language=language, settings=settings or corpus.settings)
        opened[name] = without_traces(corpus).in_tagset(own.gold_tagset)
    if not opened:
        raise ObviousError("there is no corpus", "Give a path, a name or tagged sentences.")
    return list(opened.values())


def open_texts(
    corpora: Corpora, reading: FileOptions, rules: RuleSet | None = None, annotated: bool = True
) -> list[Corpus]:
    """Open corpora that may be plain text, which is cut to suit `rules`. None may be empty."""
    texts = open_corpora(corpora, reading, "text", annotated, rules)
    if empty := [text.name for text in texts if not len(text)]:
        raise ObviousError("there are no words", "Check the file.", Place(empty[0]))
    return texts


def _named(name: str, reading: FileOptions, plain: str | None, wanted: Wanted) -> Corpus:
    if name != STDIN and not Path(name).exists():
        if name == SAMPLE:
            corpus = read_path(str(shipped("corpora") / "sample.conllu"), wanted=wanted)
            return credited_to_us(replace(corpus, name=name, language="en", note=SAMPLE_NOTE))
        if entry := catalogue().get(name):
            corpus = read_path(str(fetch(name)), plain=plain, wanted=wanted)
            return _credited(replace(corpus, name=name), entry)
        if Path(name).stem == name and (near := nearest(name, catalogue())):
            advice = f"Did you mean '{near}'? See: obvious corpora list"
            raise ObviousError("no such file, nor a name in the catalogue", advice, Place(name))
    wanted = replace(wanted, columns=reading.gold_columns)
    corpus = read_path(name, reading.gold_format, reading.encoding, plain, wanted)
    # A treebank's files keep their names from release to release.
    if name.endswith(".conllu") and (entry := catalogue().get(Path(name).stem)):
        return _credited(corpus, entry)
    return corpus


def credited_to_us(corpus: Corpus) -> Corpus:
    return replace(corpus, credit="Written for obvious, and model-labelled", licence="MIT")


def _credited(corpus: Corpus, entry: Download) -> Corpus:
    return replace(corpus, language=entry.language, credit=entry.credit, licence=entry.licence)


def check_holds_both(path: str, options: Options) -> None:
    """Refuse a file unless it has gold tags in one column and a tagger's in another."""

    def places(format: str | None, wanted: Wanted) -> set[str]:
        source = open_source(path, options.reading.encoding, wanted)
        next(stream(source, format or recognise(source)))
        return {place for key, place in source.columns.items() if key not in NOT_TAGS}

    if path == STDIN or Path(path).is_dir():
        cause = "only a file can hold both the gold tags and the predictions"
    else:
        gold = places(options.reading.gold_format, Wanted("gold", options.reading.gold_columns))
        made = places(options.prediction_format, Wanted("prediction", options.prediction_columns))
        if gold and made and gold.isdisjoint(made):
            return
        cause = "this file does not hold both gold tags and predictions"
    advice = (
        "Name the predictions after it: obvious score GOLD PREDICTIONS. Or head a table's columns "
        "'gold' and 'predicted', or name them with --gold-columns and --prediction-columns."
    )
    raise ObviousError(cause, advice, Place(display_name(path)))


def locate_corpus(name: str, folder: str) -> str:
    """The path of a corpus that a config in `folder` names. A catalogue name stays as it is."""
    path = Path(folder, Path(name).expanduser())
    return name if not path.exists() and name in (SAMPLE, *catalogue()) else str(path)


def is_file(spec: object) -> bool:
    """Whether a corpus can be read a piece at a time."""
    return isinstance(spec, str | PathLike) and (fspath(spec) == STDIN or Path(spec).is_file())


class _Entry(NamedTuple):
    name: str | None
    spec: str | Corpus
    settings: Mapping[str, Any]


def _listed(corpora: Any) -> list[_Entry]:
    """Each corpus in `Corpora`. A dict or a list may be one corpus, or hold several."""
    if isinstance(corpora, Mapping) and not ("path" in corpora and corpora.keys() & {"name", *OWN}):
        return [_entry(str(name), corpus, str(name)) for name, corpus in corpora.items()]
    if isinstance(corpora, str | PathLike | Corpus | Mapping) or not isinstance(corpora, Iterable):
        return [_entry("gold", corpora)]
    items = [
        item if isinstance(item, str | Mapping) or not isinstance(item, Iterable) else list(item)
        for item in corpora
    ]
    first = next((item for item in items if item), None)
    if isinstance(first, list) and _is_pair(first[0]):
        return [_entry("gold", items)]
    return [_entry(f"gold {number}", item) for number, item in enumerate(items, 1)]


def _entry(title: str, corpus: object, name: str | None = None) -> _Entry:
    """`title` is what tagged sentences are called if they have no `name`."""
    if not isinstance(corpus, Mapping):
        return _Entry(name, _spec(title, corpus), {})
    keys = ("path", "name", *OWN)
    if strange := [str(key) for key in corpus if key not in keys]:
        raise ObviousError(f"a corpus has no key '{strange[0]}'", suggest(strange[0], keys, "keys"))
    if "path" not in corpus:
        raise ObviousError(f"the corpus {corpus.get('name', title)} has no 'path'", "Add one.")
    settings = {key: corpus[key] for key in OWN if key in corpus}
    return _Entry(corpus.get("name", name), _spec(title, corpus["path"]), settings)


def _spec(name: str, corpus: object) -> str | Corpus:
    if isinstance(corpus, Corpus):
        return corpus
    if isinstance(corpus, str | PathLike):
        return fspath(corpus)
    advice = 'Write a sentence as [("Go", "VERB"), ("!", "PUNCT")], with None for no tag.'
    if not isinstance(corpus, Iterable):
        raise ObviousError(f"a {type(corpus).__name__} is not a corpus", advice)
    sentences = [list(item) if isinstance(item, Iterable) else [item] for item in corpus]
    for number, sentence in enumerate(sentences, 1):
        if not all(map(_is_pair, sentence)):
            raise ObviousError(f"sentence {number} of {name} is not (word, tag) pairs", advice)
    return Corpus.of_pairs(name, filter(None, sentences))


def _is_pair(item: object) -> bool:
    match item:
        case (str(word), str() | None):
            return bool(word.strip())
    return False
