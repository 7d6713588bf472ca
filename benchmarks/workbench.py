"""How the workbench's cost grows. A row's peer is the plain way, or a smaller input scaled up."""

from pathlib import Path
from tempfile import TemporaryDirectory

from common import EWT_TEST, seconds, show

from obvious_tagger import load
from obvious_tagger.harness import diff, evaluate, read_corpus, stats
from obvious_tagger.harness.workbench.watch import POLL_SECONDS
from obvious_tagger.language import patterns

RULE = "- id: r{0}\n  match: word(w{0}) NOUN? <untagged and ends(x{0})>\n  set: NOUN\n"
CHAIN = """roles: [NOUN, VERB]
rules:
- {id: both, match: <any>, set: NOUN VERB}
- {id: seed, match: <first>, set: NOUN}
- {id: chain, repeat: [{id: link, match: only(NOUN) <any>, keep: NOUN}]}
"""


def rows():
    gold = read_corpus(EWT_TEST)
    tokens = gold.tokens
    with TemporaryDirectory() as folder:
        path = Path(folder, "my.yaml")

        def load_and_run(text):
            path.write_text(text)
            cold = patterns._parse.cache_clear
            return seconds(lambda _: load(path).tag_batch(tokens), cold, repeats=3)

        def many_rules(size):
            return load_and_run("roles: [NOUN]\nrules:\n" + "".join(map(RULE.format, range(size))))

        def long_list(size):
            words = ", ".join(f"w{number}" for number in range(size))
            return load_and_run(f"extends: obvious\nlists:\n  adverbs: [{words}]")

        def long_chain(size):
            path.write_text(CHAIN)
            return seconds(lambda tagger: tagger.tag(["a"] * size), lambda: load(path), repeats=1)

        yield "2,000 rules", "4 x 500 rules", many_rules(2000), 4 * many_rules(500), 1
        yield "100,000 listed words", "4 x 25,000", long_list(100_000), 4 * long_list(25_000), 1
        yield "repeat, 100,000 words", "4 x 25,000", long_chain(100_000), 4 * long_chain(25_000), 1

        for name in ("obvious", "english"):
            tagger = load(name)
            path.write_text(f"extends: {name}")

            def rerun(_, old=tagger):
                diff(old, load(path), EWT_TEST).to_text()

            wait = 2 * POLL_SECONDS
            yield f"a save under --watch, {name}", "one second", wait + seconds(rerun), 1, 1

    each = seconds(lambda _: evaluate(load("english"), gold, baseline=None), repeats=3)
    ours = seconds(lambda _: stats(tagger, gold), repeats=3)
    yield "rules stats, english", "a run for each rule", ours, each * len(tagger.rules.rules), 2


if __name__ == "__main__":
    show(rows())
