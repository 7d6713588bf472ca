"""How well raw text is cut: python benchmarks/tokeniser.py TREEBANK.conllu ...

The `# text` lines are cut, and udeval scores the words. `Words` is its F1 with a sentence a line.
`Running` and `Sentences` are those with each ten sentences run together as a paragraph.
A file's language is the start of its name.
"""

import io
import re
import sys
from pathlib import Path

from udtools import udeval

from obvious_tagger.harness.files.reading import parse
from obvious_tagger.harness.files.source import Wanted
from obvious_tagger.harness.formats import conllu
from obvious_tagger.language.tokenising import language_conventions
from obvious_tagger.tokens import Column

PARAGRAPH = 10


def loaded(text):
    """udeval wants a tree, so each word is hung from the one before."""
    row = r"(?m)^(\d+)(\t[^\t]*)(?:\t[^\t]*){7}"
    chained = re.sub(row, lambda m: f"{m[1]}{m[2]}\t_\t_\t_\t_\t{int(m[1]) - 1}\t_\t_", text)
    return udeval.load_conllu(io.StringIO(re.sub(r"(?m)^\d+\.\d+\t.*\n", "", chained)), "", {})


def scorer(path):
    """A function from `lines` or `text`, the way to read the sentences, to udeval's scores."""
    text = path.read_text(encoding="utf-8")
    gold, lines = loaded(text), re.findall(r"(?m)^# text = (.*)", text)
    running = [" ".join(lines[n : n + PARAGRAPH]) for n in range(0, len(lines), PARAGRAPH)]
    raw = {"lines": "\n".join(lines), "text": "\n\n".join(running)}
    wanted = Wanted(tokens=language_conventions(path.name.partition("_")[0]))

    def scores(format):
        cut = parse(raw[format], path.name, format, wanted=wanted)
        written = conllu.write(cut.with_tags({"tag": Column.repeat("", len(cut))}))
        return udeval.evaluate(gold, loaded(written))

    return scores


if __name__ == "__main__":
    print(f"{'':28}", *(f"{name:>9}" for name in ("Words", "Running", "Sentences")))
    for path in map(Path, sys.argv[1:]):
        apart, together = map(scorer(path), ["lines", "text"])
        figures = apart["Words"].f1, together["Words"].f1, together["Sentences"].f1
        print(f"{path.name:28}", *(f"{100 * f1:9.2f}" for f1 in figures))
