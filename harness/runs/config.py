"""A bench config: the taggers, corpora and options of a run. Paths start from its folder."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any

from obvious_tagger.errors import ObviousError, RuleFileError, suggest
from obvious_tagger.files import read_text
from obvious_tagger.language.document import Value, read_document
from obvious_tagger.language.schema import SWITCH

from ..corpus.catalogue import catalogue
from ..files.format import reader
from ..opening import SAMPLE, locate_corpus
from ..options import OPTIONS, OWN, Option
from ..taggers.placeholders import PLACEHOLDER
from ..taggers.registry import Located, adapters
from ..yaml_fields import fields, top_fields
from .gate import Gate

_NEEDS_QUOTES = (
    "a spec with {name}, {language} or {train} needs quotes here",
    "Put them round the whole spec, as in ['brill:{train}'].",
)


@dataclass(frozen=True)
class Config:
    """What a bench config says."""

    taggers: list[Located] = field(default_factory=list)
    corpora: list[str | dict[str, Any]] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)  # keywords of `evaluate`
    out: str | None = None
    gates: list[Gate] = field(default_factory=list)
    no_worse_than: str | None = None


def read_config(path: str | PathLike[str]) -> Config:
    """Read a bench config.

    >>> _ = Path("bench.yaml").write_text("taggers: [obvious]\\ncorpora: [sample]\\npunct: no")
    >>> config = read_config("bench.yaml")
    >>> evaluate(config.taggers, config.corpora, **config.settings).scores[0].tagger
    'obvious'
    """
    folder = str(Path(path).parent)

    def beside(name: str) -> Path:
        return Path(folder, Path(name).expanduser())

    def tagger(value: Value, name: str | None = None) -> Located:
        if value.is_mapping and PLACEHOLDER.search(value.place().source):
            raise value.error(*_NEEDS_QUOTES)
        if value.is_mapping:
            advice = "Write one spec, such as spacy:MODEL, and quote it if it has ': ' in it."
            raise value.error("this is not a tagger's spec", advice)
        return Located(_one(str)(value), folder, name, value.place())

    def corpus(name: str) -> str:
        located = locate_corpus(name, folder)
        if not Path(located).exists() and located not in (SAMPLE, *catalogue()):
            nearby = [str(Path(name).parent / p.name) for p in Path(located).parent.glob("*")]
            advice = suggest(name, [*nearby, *catalogue()])
            raise ObviousError(f"there is no corpus '{name}', seen from this file", advice)
        return located

    def taggers(value: Value) -> list[Located]:
        if not value.is_mapping:
            entries = list(map(_listed_tagger, _items(value)))
        else:
            entries = [*value.entries("'taggers'")]
        found: list[Located] = []
        for key, spec in entries:
            name = _one(str)(key) if key else None
            if key and name in (earlier.name for earlier in found):
                raise key.error(f"'{name}' is given twice", "Give each tagger its own name.")
            is_seeds = key and not (spec.is_text or spec.is_mapping)
            first, *others = (tagger(seed, name) for seed in (_items(spec) if is_seeds else [spec]))
            found.append(replace(first, other_seeds=tuple(others)))
        return found

    def described(value: Value, name: Value | None = None) -> str | dict[str, Any]:
        """A corpus: its path, or a mapping with that and options of its own."""
        found = {"name": _one(str)(name)} if name else {}
        if not value.is_mapping:
            return found | {"path": _one(corpus)(value)} if name else _one(corpus)(value)
        own = {key.replace("_", "-"): setting(OPTIONS[key]) for key in OWN}
        own |= {"name": _one(str), "path": _one(corpus)}
        given = fields(value, "a corpus", ["path"], [*own])
        return found | {key.replace("-", "_"): own[key](item) for key, item in given.items()}

    def corpora(value: Value) -> list[str | dict[str, Any]]:
        found = []
        for item in [value] if value.is_mapping else _items(value):
            entries = item.entries("a corpus") if item.is_mapping else []
            keys = {key.text("a key").lower().replace("-", "_") for key, _ in entries}
            if not entries or keys & {"path", "name", *OWN}:
                found.append(described(item))
            else:
                found += [described(spec, name) for name, spec in entries]
        return found

    def bridge(name: str) -> str:
        return str(beside(name)) if beside(name).exists() or "." in name else name

    def setting(option: Option) -> Callable[[Value], Any]:
        if option.metavar == "TAGGER":
            return tagger
        if isinstance(option.default, bool):
            return _one(_switch)
        paths = {"CORPUS": corpus, "FILE": bridge, "FORMAT": _format}
        convert = paths.get(option.metavar, option.parse)
        return _several(convert) if option.default == () else _one(convert)

    readers: dict[str, Callable[[Value], Any]] = {
        "taggers": taggers,
        "corpora": corpora,
        "out": _one(lambda name: str(beside(name))),
        "no-worse-than": _one(lambda name: str(beside(name))),
        "fail-under": _several(Gate.parse),
        **{name.replace("_", "-"): setting(option) for name, option in OPTIONS.items()},
    }
    document = _document(Path(path))
    if {"rules", "extends"} & {key.text("a key") for key, _ in document.entries("a config")}:
        raise document.error("this is a rule file, not a config", f"Write -t {path}")
    given = top_fields(document, [], [*readers])
    found = {key.replace("-", "_"): readers[key](value) for key, value in given.items()}
    own = {
        key: found.pop(key)
        for key in ("taggers", "corpora", "out", "no_worse_than")
        if key in found
    }
    return Config(**own, gates=found.pop("fail_under", []), settings=found)


def _document(path: Path) -> Value:
    """YAML takes a brace within [...], or at the start of a value, for one of its own."""
    text = read_text(path)
    try:
        return read_document(path, text)
    except ObviousError as error:
        fault = error.problems[0] if isinstance(error, RuleFileError) else error
        if not (fault.place and PLACEHOLDER.search(fault.place.source)):
            raise
        raise ObviousError(*_NEEDS_QUOTES, fault.place) from None


def _listed_tagger(item: Value) -> tuple[Value | None, Value]:
    """An item of the list of taggers is a spec, `NAME: SPEC` or `NAME: [SPEC, ...]`."""
    if not item.is_mapping or any(
        value.is_mapping or value.is_blank for _, value in item.entries("a tagger")
    ):
        return None, item
    if len(entries := item.entries("a tagger")) != 1:
        advice = "Give each tagger one line, as in '- mine: cmd:./tagger'."
        raise item.error("this is not a tagger's spec", advice)
    [(key, spec)] = entries
    if not spec.is_text:  # the seeds of one system
        return key, spec
    name, text = key.text("a name"), spec.text("a tagger's spec")
    if ":" in name:
        raise item.error("the spec has ': ' in it", "Put single quotes round all of it.")
    if name.lower() in adapters() and text.partition(":")[0].lower() not in adapters():
        advice = f"Put no space after the colon of a spec: {name}:{text}"
        raise item.error("this is not a tagger's spec", advice)
    return key, spec


def _one(convert: Callable[[str], Any]) -> Callable[[Value], Any]:
    def read(value: Value) -> Any:
        if not (text := value.text("this value").strip()):
            raise value.error("a value is missing", "Add it, or delete the line.")
        try:
            return convert(text)
        except ObviousError as error:
            raise (error if error.place else value.error(error.cause, error.advice)) from None

    return read


def _several(convert: Callable[[str], Any]) -> Callable[[Value], list[Any]]:
    return lambda value: list(map(_one(convert), _items(value)))


def _items(value: Value) -> list[Value]:
    """One item need not be written as a list."""
    if not (items := [value] if value.is_text else value.items("this value")):
        raise value.error("the list is empty", "Add to it, or delete the line.")
    return items


def _switch(text: str) -> bool:
    if text.lower() not in SWITCH:
        raise ObviousError(f"'{text}' is not one of: {', '.join(SWITCH)}")
    return SWITCH[text.lower()]


def _format(name: str) -> str:
    reader(name)
    return name
