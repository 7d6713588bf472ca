"""Prints each command's peak memory on a large input, and fails if one is over the limit."""

import sys
from tempfile import TemporaryDirectory

import click
from everything import label, made, measure

LIMIT_MB = 1000
# The command and its input. Those that read a saved run come after the one that saves it.
COMMANDS = [
    ("obvious tag {} --rules english", "conllu"),
    ("obvious tag {} --rules english --format conllu", "text"),
    ("obvious corpora show {}", "conllu"),
    ("obvious corpora show {} --format conllu", "conllu"),
    ("call write {} conllu", "conllu"),
    ("obvious baseline {}", "conllu"),
    ("obvious baseline {}", "german"),
    ("obvious score {} {}", "conllu"),
    ("obvious score {} {} --layer all", "conllu"),
    ("obvious compare english obvious -c {}", "conllu"),
    ("obvious bench -c {}", "conllu"),
    ("obvious bench -t english -c {} --raw", "conllu"),
    ("obvious bench -t english -c {} --html page.html", "conllu"),
    ("obvious bench -t english -c {} --out run", "conllu"),
    ("obvious report run", "conllu"),
    ("obvious report run --html page.html", "conllu"),
    ("obvious probe -t english -c {}", "inline"),
    ("obvious audit --sieve -t english -c {}", "conllu"),
    ("obvious tradeoff -t english -c {}", "conllu"),
    ("obvious difficulty {}", "conllu"),
    ("obvious difficulty {} -t english", "conllu"),
    ("obvious entropy {}", "conllu"),
    ("obvious entropy {} --letters", "text"),
    ("obvious decompose {}", "conllu"),
    ("obvious decompose {} --evaluate", "conllu"),
    ("obvious search 'article <any>' -c {} --rules english", "conllu"),
    ("obvious rules stats english -c {}", "conllu"),
    ("obvious rules diff obvious english -c {}", "conllu"),
]


@click.command(help=__doc__)
@click.option("--words", default=10_000_000, help="The size of the input.")
@click.option("--only", multiple=True, default=[""], help="Only the commands that hold this.")
@click.option("--inputs", type=click.Path(exists=True, resolve_path=True), help="Keep inputs here.")
def main(words, only, inputs):
    fits = True
    with TemporaryDirectory() as folder:
        for work, name in COMMANDS:
            if any(part in work for part in only):
                found = measure(work, made(name, words, inputs or folder), folder)
                fits &= bool(found) and found[1] < LIMIT_MB
                peak = f"{found[1]:6,.0f} MB {found[0]:6.1f} s" if found else f"{'failed':>18}"
                print(f"{peak}  {label(work)} on {name}", flush=True)
    sys.exit(not fits)


if __name__ == "__main__":
    main()
