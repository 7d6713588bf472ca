"""Options that several commands share."""

from dataclasses import asdict, dataclass
from typing import Annotated, Any

from typer import Option

from ..settings import Settings

Encoding = Annotated[
    str, Option(metavar="NAME", help="The files' encoding, if not UTF-8 or marked UTF-16.")
]
Taggers = Annotated[
    list[str] | None,
    Option(
        "-t", "--tagger", metavar="TAGGER", help="A tagger; see 'obvious taggers'. May be repeated."
    ),
]
Corpora = Annotated[
    list[str] | None,
    Option(
        "-c",
        "--corpus",
        metavar="CORPUS",
        help="A file, a folder or a catalogue name. May be repeated.",
    ),
]


def _text(metavar: str, help: str, *names: str) -> Any:
    return Option(*names, metavar=metavar, help=help)


@dataclass(frozen=True)
class GoldOptions:
    """How gold data is read and counted. An option that is not given is None."""

    tagset: Annotated[
        str | None, _text("NAME", "Score in upos (the default), core, another tagset, or native.")
    ] = None
    punct: Annotated[
        bool | None, Option("--punct/--no-punct", help="Count punctuation, as by default, or not.")
    ] = None
    language: Annotated[str | None, _text("CODE", "The corpus's language, such as en.")] = None
    bridges: Annotated[
        list[str] | None, _text("FILE", "A rule file that leads from your own tagset.", "--bridge")
    ] = None
    encoding: Annotated[
        str | None, _text("NAME", "The files' encoding, if not UTF-8 or marked UTF-16.")
    ] = None
    gold_format: Annotated[str | None, _text("NAME", "The corpus's format, if it is mistaken.")] = (
        None
    )
    gold_tagset: Annotated[str | None, _text("NAME", "The corpus's tagset, if it is mistaken.")] = (
        None
    )
    seed: Annotated[
        int | None, Option(min=0, metavar="N", help="The seed of all random draws.")
    ] = None

    def given(self) -> dict[str, Any]:
        """The options that were given, as keyword arguments for `Settings`."""
        return {key: value for key, value in asdict(self).items() if value not in (None, [])}

    def settings(self, **more: Any) -> Settings:
        return Settings(**self.given() | more)


@dataclass(frozen=True)
class ScoringOptions(GoldOptions):
    baseline: Annotated[
        str | None,
        _text("TAGGER", "What sets the zero level: obvious (the default), any tagger, or none."),
    ] = None
    by: Annotated[list[str] | None, _text("genre|document", "Show the figures for each.")] = None
    train: Annotated[
        str | None, _text("CORPUS", "Compare the words that this corpus has with the others.")
    ] = None
    prediction_format: Annotated[
        str | None, _text("NAME", "The predictions' format, if it is mistaken.")
    ] = None
    prediction_tagset: Annotated[
        str | None, _text("NAME", "The predictions' tagset, if it is mistaken.")
    ] = None
