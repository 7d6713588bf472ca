"""Times every command, Python call, reader and writer at four sizes, then the speed targets."""

import os
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from time import perf_counter

import click
from common import program, show
from tabulate import tabulate

SIZES = {"sentence": 1, "25k": 25_000, "1m": 1_000_000, "10m": 10_000_000}
TARGETS = [
    "baseline",
    "english",
    "engine",
    "learning",
    "entropy",
    "workbench",
    "harness",
    "languages",
    "in_memory",
]
HERE = Path(__file__).parent

# The work, its input, and its peer with the most words that the peer is given. `{}` is the input.
# What starts with `call` is a function of calls.py; anything else is a whole process.
WORK = [
    ("obvious tag {}", "conllu"),
    ("obvious tag {} --rules english", "conllu"),
    ("obvious tag {} --rules english", "text"),
    ("obvious tag {} --rules english", "growing"),
    ("obvious tag {} --rules english", "unbroken"),
    ("obvious baseline {}", "conllu"),
    ("obvious baseline {}", "growing"),
    ("obvious baseline {}", "unbroken"),
    ("obvious baseline {}", "files"),
    ("obvious baseline {} --baseline german", "german"),
    ("obvious score {} {}", "conllu", "udeval {} {}", 1_000_000),
    ("obvious score {} {}", "growing"),
    ("obvious score {} {} --layer all", "conllu", "udeval {} {}", 25_000),
    ("obvious compare english obvious -c {}", "conllu"),
    ("obvious search 'word(to) <gold(NOUN)>' -c {}", "conllu"),
    ("obvious bench -c {}", "conllu"),
    ("obvious bench -t english -c {} --raw", "conllu"),
    ("obvious bench -t english -c {} --html page.html", "conllu"),
    ("obvious bench -t english -c {} --out run", "conllu"),
    ("obvious report run", "conllu"),
    ("obvious bench -t english -c {} --no-worse-than run", "conllu"),
    ("obvious probe -t english -c {}", "inline"),
    ("obvious audit --sieve -t english -c {}", "conllu"),
    ("obvious tradeoff -t english -c {}", "conllu"),
    ("obvious difficulty {}", "conllu"),
    ("obvious entropy {}", "conllu"),
    ("obvious decompose {}", "conllu"),
    ("obvious rules stats obvious -c {}", "conllu"),
    ("obvious rules diff obvious english -c {}", "conllu"),
    ("obvious rules learn {} -o learned.yaml --force", "conllu"),
    ("call tag {} english", "tsv", "call perceptron {}", 1_000_000),
    ("call tag_sents {} obvious", "tsv", "call unigram {}", 1_000_000),
    ("call tag_sents {} english", "tsv", "call perceptron {}", 1_000_000),
    ("call tag_batch {} obvious", "tsv", "call unigram {}", 1_000_000),
    ("call score {} english", "conllu"),
    *((f"call {name} {{}}", "conllu") for name in ("layers", "gap", "concordance")),
    ("call lists {}", "conllu", "call classification_report {}", 1_000_000),
    ("call read {} conllu", "conllu", "call conllu_library {}", 1_000_000),
    ("call read {} inline", "inline", "call nltk_reader {} inline", 1_000_000),
    ("call read {} trees", "trees", "call nltk_reader {} trees", 1_000_000),
    ("call read {} text", "text", "call syntok {}", 25_000),
    *((f"call read {{}} {f}", f) for f in ("tsv", "jsonl", "cg", "pos", "underscore", "textblob")),
    *((f"call read {{}} {f}", f) for f in ("conllup", "conll2009", "conll2012", "webanno")),
    *((f"call read {{}} {f}", f) for f in ("vertical", "xml", "json", "parquet", "apertium")),
    ("call read {} columns", "csv"),
    ("obvious corpora show {}", "csv"),
    *((f"call write {{}} {f}", "conllu") for f in ("conllu", "inline", "tsv", "jsonl", "cg")),
]
# These would take minutes on ten million words.
SLOW = ("obvious rules learn", "call tag {}")
WITHOUT_INPUT = [
    "obvious --help",
    "obvious rebalance 97 --zero-level 80.7",
    "obvious taggers",
    "obvious corpora list",
    "obvious bench",
    "obvious probe -t english",
    "obvious audit -t english",
    "obvious explain 'I water the plants.' --rules english",
    "obvious rules new new.yaml",
    "obvious rules check english",
]


def measure(work, path, folder):
    """Seconds and peak megabytes, or None if the work fails."""
    name, *words = (str(path) if word == "{}" else word for word in shlex.split(work))
    command = [sys.executable, HERE / "calls.py"] if name == "call" else [program(name)]
    with TemporaryFile() as output:
        start = perf_counter()
        child = subprocess.Popen(
            [*command, *words], cwd=folder, stdout=output, stderr=subprocess.DEVNULL
        )
        _, child.returncode, usage = os.wait4(child.pid, 0)
        elapsed = perf_counter() - start
        output.seek(0)
        if child.returncode:
            return None
        return float(output.read()) if name == "call" else elapsed, usage.ru_maxrss / 1024


def made(name, words, folder):
    """In a process of its own, since a child's peak memory starts from its parent's."""
    code = (
        f"import inputs, pathlib; print(inputs.make({name!r}, {words}, pathlib.Path({folder!r})))"
    )
    return subprocess.check_output([sys.executable, "-c", code], cwd=HERE, text=True).strip()


def shown(measured):
    return f"{measured[0]:.3g} s, {measured[1]:,.0f} MB" if measured else "failed"


def cell(words, path, folder, work, peer=None, most=0):
    if words > SIZES["1m"] and work.startswith(SLOW):
        return "not run"
    ours = measure(work, path, folder)
    theirs = ours and words <= most and measure(peer, path, folder)
    return shown(ours) + (f", {float(f'{theirs[0] / ours[0]:.2g}'):g}x" if theirs else "")


def label(work):
    return f"`{' '.join(work.replace('{}', '').removeprefix('call ').split())}`"


@click.command(help=__doc__)
@click.option("--size", "sizes", multiple=True, type=click.Choice(list(SIZES)), default=list(SIZES))
@click.option("--only", default="", help="Only the work or inputs whose names hold this.")
@click.option("--targets/--no-targets", default=True, help="Also measure the speed targets.")
@click.option("--inputs", type=click.Path(exists=True, resolve_path=True), help="Keep inputs here.")
def main(sizes, only, targets, inputs):
    paths = {}
    with TemporaryDirectory() as folder:
        chosen = [row for row in WORK if only in f"{row[0]} {row[1]}"]
        rows = [[label(work), name, label(peer[0]) if peer else ""] for work, name, *peer in chosen]
        for size in sizes:
            for row, (work, name, *peer) in zip(rows, chosen, strict=True):
                if (name, size) not in paths:
                    paths[name, size] = made(name, SIZES[size], inputs or folder)
                row.append(cell(SIZES[size], paths[name, size], folder, work, *peer))
                print(size, *row[:2], row[-1], file=sys.stderr)
        print(tabulate(rows, ["Work", "Input", "Peer", *sizes], "github"), end="\n\n")
        rows = [[label(w), shown(measure(w, "", folder))] for w in WITHOUT_INPUT if only in w]
        print(tabulate(rows, ["Work", "Cost"], "github"), end="\n\n")
    if targets:
        show(row for name in TARGETS for row in import_module(name).rows())


if __name__ == "__main__":
    main()
