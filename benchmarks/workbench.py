"""How the workbench's cost grows. A row's peer is the plain way, or a smaller input scaled up."""

from pathlib import Path
from tempfile import TemporaryDirectory

from common import EWT_TEST, EWT_TRAIN, seconds, show

from obvious_tagger import load
from obvious_tagger.harness import Corpus, diff, evaluate, read_corpus, search, stats
from obvious_tagger.harness.workbench.watch import POLL_SECONDS
from obvious_tagger.language import parsing

RULE = "- id: r{0}\n  match: word(w{0}) NOUN? <untagged and ends(x{0})>\n  set: NOUN\n"
CHAIN = """roles: [NOUN, VERB]
rules:
- {id: both, match: <any>, set: NOUN VERB}
- {id: seed, match: <first>, set: NOUN}
- {id: chain, repeat: [{id: link, match: only(NOUN) <any>, keep: NOUN}]}
"""
# Our pattern, and the same for spaCy's Matcher.
SEARCHES = {
    "word(to) <gold(NOUN)>": [{"LOWER": "to"}, {"POS": "NOUN"}],
    "gold(DET) gold(ADJ)* gold(NOUN)": [{"POS": "DET"}, {"POS": "ADJ", "OP": "*"}, {"POS": "NOUN"}],
    "lemma(be) <ends(ing)>": [{"LEMMA": "be"}, {"LOWER": {"REGEX": "ing$"}}],
}
SEARCH_SECONDS = 0.2


def search_rows():
    """A million words that are already in memory, for both sides."""
    import spacy
    from spacy.matcher import Matcher
    from spacy.tokens import Doc

    part, vocabulary = read_corpus(EWT_TRAIN), spacy.blank("en").vocab
    corpus = Corpus.join([part] * 5)
    words, tags, lemmas = (
        c.to_list() for c in (part.tokens.words, part.layers["upos"], part.lemmas)
    )
    document = Doc(vocabulary, words, pos=tags, lemmas=lemmas)
    for pattern, theirs in SEARCHES.items():
        matcher = Matcher(vocabulary)
        matcher.add("pattern", [theirs])
        peer = seconds(lambda _, matcher=matcher: [matcher(document) for _ in range(5)], repeats=3)
        ours = seconds(lambda _, pattern=pattern: search(pattern, corpus).to_text())
        yield f"search {pattern}", "spaCy's Matcher", ours, peer, 2
    ours = seconds(lambda _: search("any", corpus).to_text())
    yield "search any", f"{SEARCH_SECONDS} seconds", ours, SEARCH_SECONDS, 1
    for name in ("obvious", "english"):
        ours = seconds(lambda _, name=name: search("ends(ing)", corpus, name, wrong=True).to_text())
        yield f"search --rules {name} --wrong", f"{SEARCH_SECONDS} seconds", ours, SEARCH_SECONDS, 1
        ours = seconds(lambda _, name=name: search("noun <any>", corpus, name).to_text())
        yield f"search a role, --rules {name}", f"{SEARCH_SECONDS} seconds", ours, SEARCH_SECONDS, 1


def rows():
    yield from search_rows()
    gold = read_corpus(EWT_TEST)
    tokens = gold.tokens
    with TemporaryDirectory() as folder:
        path = Path(folder, "my.yaml")

        def load_and_run(text):
            path.write_text(text)
            cold = parsing._parse.cache_clear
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
