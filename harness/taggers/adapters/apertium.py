"""Apertium's English analyser and constraint grammar, which may leave a word several readings."""

import os
import re
from dataclasses import replace
from pathlib import Path
from shutil import which

import numpy as np

from ...checksums import files_digest
from ...corpus import Corpus
from ...files.reading import parse
from ..adapter import Adapter, Context
from ..processes.child import run_programs
from ..protocol import External, Given

PROGRAMS = ("apertium-destxt", "lt-proc", "cg-proc", "cg-conv")
_CLITIC = re.compile(r"n['’]t|['’][a-z]{1,2}", re.IGNORECASE)


def data_files() -> list[Path]:
    """The analyser and the grammar, which are installed beside the programs."""
    root = Path(which("lt-proc") or "lt-proc").resolve().parent.parent
    prefix = os.environ.get("OBVIOUS_APERTIUM") or root / "share/apertium/apertium-eng-cat/eng-cat"
    return [Path(f"{prefix}.{kind}.bin") for kind in ("automorf", "rlx")]


def available() -> bool:
    return all(map(which, PROGRAMS)) and all(map(Path.is_file, data_files()))


class Apertium(External):
    name, language = "apertium", "en"

    def __init__(self, argument: str, context: Context) -> None:
        self.timeout, self.version = context.timeout, files_digest(*data_files())

    def timed(self, text: Given) -> tuple[Corpus, float]:
        analyser, grammar = map(str, data_files())
        lines = "\n".join(text if isinstance(text, list) else _spaced(text)) + "\n"
        # Run apart, so that the clock starts when the analyser has loaded.
        escaped, _ = run_programs([["apertium-destxt", "-n"]], lines, self.timeout)
        stages = [["lt-proc", "-w", analyser], ["cg-proc", "-w", grammar], ["cg-conv", "-a"]]
        stream, seconds = run_programs(stages, escaped, self.timeout)
        return replace(parse(stream, self.name, "cg"), tagsets={"tag": "apertium"}), seconds


def _spaced(text: Corpus) -> list[str]:
    """The gold tokens between spaces. Its dictionary has "don't", but neither "n't" nor "'ve"."""
    clitic = text.tokens.words.where(_CLITIC.fullmatch) & ~text.or_blank(text.surface).where(bool)
    return replace(text, joined=np.append(clitic[1:], False)).texts()


APERTIUM = Adapter(
    "apertium", "", "Apertium's English constraint grammar", Apertium,
    "apt install apertium apertium-eng-cat cg3", available,
)  # fmt: skip
