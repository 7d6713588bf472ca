"""The choices that a scoring run takes, from the command line, a config or Python."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from obvious_tagger.errors import ObviousError

GROUPINGS = ("genre", "document")


@dataclass(frozen=True)
class Settings:
    """`docs/runs.md` lists them. The last two are the harness's own, for the taggers that it makes.

    `folder` is where the paths in a spec start from, and `expected_words` the size of the work.
    """

    baseline: object = "obvious"
    tagset: str | None = None
    punct: bool = True
    language: str | None = None
    raw: bool = False
    bridges: Sequence[str] = ()
    by: Sequence[str] = ()
    train: str | None = None
    seed: int = 0
    timeout: float = 600
    encoding: str = "utf-8"
    gold_format: str | None = None
    gold_tagset: str | None = None
    prediction_format: str | None = None
    prediction_tagset: str | None = None
    folder: str = "."
    expected_words: int = 0

    def __post_init__(self) -> None:
        if not self.timeout > 0:
            raise ObviousError(f"the time-out cannot be {self.timeout}", "Give it in seconds.")
        for key in ("bridges", "by"):  # one of them need not be in a list
            if isinstance(value := getattr(self, key), str | Path):
                object.__setattr__(self, key, (str(value),))

    def path(self, name: str) -> Path:
        return Path(self.folder, Path(name).expanduser())
