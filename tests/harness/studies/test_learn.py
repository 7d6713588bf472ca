import json
import os
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise, product
from random import Random

import numpy as np
import pytest
import yaml

from obvious_tagger import ObviousError, load
from obvious_tagger.folding import PLAIN
from obvious_tagger.harness import evaluate, read_corpus
from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.studies.learn.conditions import Transformation, cues, settings
from obvious_tagger.harness.studies.learn.grow_rule import Costs, Grower
from obvious_tagger.harness.studies.learn.learner import Learner
from obvious_tagger.harness.studies.learn.roles import UNTAGGED
from obvious_tagger.harness.studies.learn.run import learn
from obvious_tagger.harness.studies.learn.search_rules import at_least
from obvious_tagger.harness.studies.learn.spelling import USUALLY
from obvious_tagger.harness.studies.learn.teacher import splice
from obvious_tagger.harness.studies.learn.write_file import LearnedFile
from obvious_tagger.harness.workbench.check import check
from obvious_tagger.inspect.trace import trace
from obvious_tagger.tokens import Tokens

ODD_WORDS = [
    *['"', "'", "''", "\\", '\\"', "a\\", ",", "1,000", "a, b", "New York", "#", "#tag", "*"],
    *["no", "No", "null", "~", "010", "&a", "!x", "-", "?", ":", "a: b", "[", "]", "{", "(", ")"],
    *["<", ">", "|", "a|b", "/", "and/or", "a/", "_", "and", "not", "start", "“x”", "%", "@", "`"],
    *["\x01", "a\x7fb", "\x1b[0m", "a\x85b", "a\u2028b", "\ufeff", "a\xa0b", "a\tb", "a\nb", " a"],
    *["e\u0301", "é", "É", "ß", "SS", "ẞ", "ﬁ", "İ", "ı", "ǰ", "ΐ", "ΟΣ", "ος", "می\u200cرود"],
    *["😀", "日本", "a.txt", "*ly", "²", "x" * 150, "a b " * 40 + "c"],
]  # fmt: skip
ODD_TAGS = [
    *["PRP$", ",", "''", '"', "``", "end", "any", "not", "no", "null", "#", "*", ":", "(", "-LRB-"],
    *["a b", "a/b", "a-b", "a,b", "\\", "!", "e\u0301", "é", "nn", "NN", "1", "t\x01", "[x"],
]  # fmt: skip
BASE = """\
format: 1
roles: {thing: NOUN, animal: NOUN, doing: VERB, VERB: ADJ}
groups: {DET: [thing]}
lists: {known: [the], learned-known: [a]}
rules:
  - {id: context-1, match: <ends(s)>, set: [thing, doing]}
  - {id: learned-context-1, match: <starts(c)>, add: animal}
  - {id: lexicon-1, match: <in(known) or in(learned-known)>, set: VERB}
"""


def language(seed, words, tags, sentences=150):
    """Text in which a word's tag depends on its neighbours, its ending and chance."""
    random = Random(seed)
    options = {word: random.sample(tags, 2) for word in words}
    switches = {word: random.random() < 0.4 for word in words}
    made = []
    for _ in range(sentences):
        chosen = random.choices(words, k=random.randint(1, 9))
        sentence = []
        for before, word in zip([chosen[-1], *chosen], chosen, strict=False):
            tag = options[word][switches[before] ^ (random.random() < 0.05)]
            if random.random() < 0.2:
                word = "".join(random.choices("abcDß", k=4)) + word
            sentence.append((word, tag))
        made.append(sentence)
    return made


def toy(sentences=120):
    """Made-up English: `can` is a noun after `the`, and each adverb in -ly occurs once."""
    random, lines = Random(1), []
    for _ in range(sentences):
        stem = "".join(random.choices("bcdfgaeiou", k=6))
        lines.append(
            random.choice([
                f"the/DET can/NOUN fell/VERB {stem}ly/ADV ./PUNCT",
                f"we/PRON can/AUX see/VERB the/DET {stem}/NOUN ./PUNCT",
                f"cats/NOUN can/AUX see/VERB {stem}/NOUN ./PUNCT",
            ])
        )  # fmt: skip
    return "\n".join(lines) + "\n"


def tags_of(path, text):
    tagger = load(path)
    return tagger.scored(tagger.tag_batch(Tokens.of([text.split()])).labels).to_list()


def tokens_of(sentences):
    words, tags = ([[pair[n] for pair in sentence] for sentence in sentences] for n in (0, 1))
    return Tokens.of(words, tags)


def assert_faithful(learned, base=None):
    """The file tags as the learner did, and its examples are true."""
    tagger = load(learned.path)
    gold = learned.gold
    tokens = replace(gold.tagsets.unescaped(gold.corpus).tokens, tags=gold.tags)
    learner = Learner(tokens, [], base and load(base), tagger.rules.fold, gold.corpus.tokens.words)
    text = learner.text(held_out=False)
    for entry in learned.entries:
        text.apply(entry.rule)
    expected = [learner.states.labels[state] for state in text.tags[text.cells]]
    assert tagger.tag_batch(replace(tokens, tags=None)).labels.to_list() == expected
    found = check(learned.path)
    assert not found.errors and not found.failures
    assert any(rule.examples for rule in tagger.rules.rules if "context" in rule.id)


@pytest.fixture
def train(write):
    return write("train.txt", toy())


@pytest.fixture
def out(tmp_path):
    return tmp_path / "learned.yaml"


def test_it_learns_a_lexicon_endings_and_context(obvious, train, out):
    result = obvious("rules", "learn", train, "-o", out, "--json")
    assert json.loads(result.stdout)["training_accuracy"] == 1
    assert tags_of(out, "The can fell sadly .") == ["DET", "NOUN", "VERB", "ADV", "PUNCT"]
    assert tags_of(out, "CATS can see mice .") == ["NOUN", "AUX", "VERB", "NOUN", "PUNCT"]
    assert obvious("rules", "check", out).exit_code == 0
    rules = yaml.safe_load(out.read_text())["rules"]
    assert all(rule["examples"] for rule in rules if "context" in rule["id"])
    reasons = {rule["match"]: rule["why"].partition(" Gain")[0] for rule in rules}
    assert reasons["<untagged and exactly-in(usually-DET)>"] == "The word usually has this tag."
    assert reasons["<untagged>"] == "Most unknown words have this tag."
    nouns = toy().count("can/NOUN")
    fixing = [rule for rule in rules if rule["set"] == "NOUN" and "AUX" in rule["match"]]
    assert [rule["why"] for rule in fixing] == [f"Gain {nouns} (fixes {nouns}, breaks 0)."]


@pytest.mark.parametrize("seed", range(12))
def test_odd_words_and_tags_survive_the_file(seed, out):
    random = Random(seed)
    # Between them the seeds use every word and tag.
    words = ODD_WORDS[seed % 6 :: 6] + random.sample(ODD_WORDS, 6)
    tags = sorted({*ODD_TAGS[seed % 6 :: 6], *random.sample(ODD_TAGS, 2)})
    sentences = language(seed, words, tags)
    learned = learn(Corpus.of_pairs("odd", sentences), out, tagset="native")
    assert_faithful(learned)
    tagger, gold = load(out), learned.gold.tags.to_list()
    roles = tagger.tag_batch(replace(tokens_of(sentences), tags=None)).labels
    pairs = zip(tagger.scored(roles).to_list(), gold, strict=True)
    assert learned.accuracy == pytest.approx(np.mean([found == tag for found, tag in pairs]))
    assert learned.accuracy > 0.6


@pytest.mark.parametrize("seed", range(4))
def test_corrections_to_untagged_and_ambiguous_words(seed, write, tmp_path):
    words = ["the", "a", "cats", "cat", "runs", "run", "is", "old", "cold", "we"]
    sentences = language(seed, words, ["NOUN", "VERB", "DET", "ADJ", "PRON"])
    base, corpus = write("bases/base.yaml", BASE), Corpus.of_pairs("made", sentences)
    (tmp_path / "a").mkdir()
    first = learn(corpus, tmp_path / "a" / "first.yaml", base, max_rules=8)
    second = learn(corpus, tmp_path / "second.yaml", first.path)
    assert '\nextends: "../bases/base.yaml"\n' in (tmp_path / "a" / "first.yaml").read_text()
    for learned, parent in (first, base), (second, first.path):
        assert_faithful(learned, parent)
        assert load(learned.path).rules.lists["known"] == {"the"}
    results = evaluate(
        [base, first.path, second.path], corpus, baseline=None, allow_overlap=True
    ).to_dict()["results"]
    before, *after = [result["accuracy"] for result in results]
    assert after == pytest.approx([first.accuracy, second.accuracy])
    assert before < first.accuracy < second.accuracy


def learner_of(sentences):
    tokens = tokens_of(sentences)
    return Learner(tokens, [], None, PLAIN, tokens.words)


def test_any_conditions_mean_the_same_in_the_file(rule_file):
    random = Random(0)
    words = ["walked", "Walked", "a-b", "a.b", "12", "the", "UN", ",", "talking"]
    learner = learner_of(language(0, words, ["NOUN", "VERB", "X"], 400))
    text, rules = learner.text(held_out=False), learner.rules(10_000)
    effects = list(map(text.apply, rules))
    # Whatever the grower makes of gains that are drawn by lot, the file must say it.
    asked = cues(settings()["rules"] + [n for names in settings()["suggestions"] for n in names])
    lots, seen = np.random.default_rng(0), set()
    for _ in range(400):
        grower = Grower(text, random.sample(sorted(set(asked)), 3), Costs(0.1, 0.3, 1, 1))
        seed = Transformation("context", *random.sample(learner.states.targets, 2))
        cells = text.matches(seed)
        gains = lots.choice(np.float32([-1, 1]), len(cells))
        worth, rule = grower.grow(seed, cells, gains)
        if worth > 0:
            effects.append(text.apply(rule))
            assert gains[np.isin(cells, effects[-1].changed)].sum() >= worth
            rules.append(rule)
            seen |= {condition.cue.feature for condition in rule.conditions}
    assert seen >= {"tagged-word", "tag", "word", "target", "source", "ends2", "capitalised"}
    draft = LearnedFile(learner, rules)
    changed = trace(load(rule_file(draft.text({}, {}))), learner.tokens).words().values()
    expected = [text.positions(effect.changed).tolist() for effect in effects]
    assert [words.tolist() for words in changed] == expected


def test_the_patterns_grade_new_words_as_the_learner_would(rule_file):
    corpus = read_corpus("sample")
    tokens = replace(corpus.tokens, tags=next(iter(corpus.layers.values())))
    learner = Learner(tokens, [], None, PLAIN, tokens.words)
    lexicon = learner.lexicon
    guess, endings, starts = lexicon.guess, lexicon.speller.endings, lexicon.speller.beginnings
    # A long word keeps its beginning, ending and kind when letters go into its middle.
    long = [n for n, word in enumerate(lexicon.spellings) if len(word) > 5 and word.isalpha()]
    words = [lexicon.spellings[n][:5] + "zz" + lexicon.spellings[n][-5:] for n in long]
    assert len({*endings.nodes[long]}) > 50 < len({*starts.nodes[long]})
    for column, grade in product(range(3), range(1, USUALLY + 1)):
        rule = Transformation("context", UNTAGGED, lexicon.open[column], (at_least(grade),))
        draft = LearnedFile(learner, [rule])
        tagged = load(rule_file(draft.text({}, {}))).tag(words)
        assert [bool(role) for _, role in tagged] == (guess.grades[long, column] >= grade).tolist()


def test_splicing_keeps_to_the_pairs_of_tags_that_the_corpus_has():
    learner = learner_of([[tuple(w.split("/")) for w in s.split()] for s in toy().splitlines()])
    tokens = learner.tokens
    origins, starts = splice(tokens, np.zeros(len(tokens), int), 3)
    mixed = Tokens(tokens.words.take(origins), starts, tokens.labels.take(origins))

    def pairs(text):
        tags = text.by_sentence(text.labels.to_list())
        return {pair for own in tags for pair in pairwise(["start", *own, "end"])}

    assert mixed.sentences()[:120] == tokens.sentences() and mixed.sentence_count == 480
    assert pairs(mixed) == pairs(tokens)
    assert len({*map(tuple, mixed.sentences())}) > 300


def test_turkish_capitals_are_folded_as_the_file_folds_them(out):
    sentences = language(0, ["Irmak", "ırmak", "İyi", "iyi", "ILIK", "ilik"], ["NOUN", "ADJ"], 300)
    assert_faithful(learn(sentences, out, language="tr"))


def test_partial_and_set_valued_gold(write, out):
    text = toy().replace("see/VERB", "see").replace("fell/VERB", "fell/ADJ|VERB")
    learned = learn(write("train.txt", text.replace("we/PRON", "we/!NOUN|ADV")), out)
    article, noun, verb, adverb, _ = tags_of(out, "the can fell sadly .")
    assert (article, noun, adverb) == ("DET", "NOUN", "ADV") and verb in ("ADJ", "VERB")
    assert tags_of(out, "we can see the dog .")[0] not in ("NOUN", "ADV")
    assert "see" not in set().union(*load(out).rules.lists.values())
    assert learned.accuracy == 1


def test_gold_that_only_denies_a_tag_can_correct_a_base(write, out):
    base = write("base.yaml", "roles: [NOUN, VERB]\nrules:\n" + "".join(
        f"  - {{id: {tag}, match: <{test}>, set: {tag}}}\n"
        for tag, test in [("NOUN", "any"), ("VERB", "ends(s)")]
    ))  # fmt: skip
    train = write("train.txt", "the cats/!VERB\nthe dog/!VERB\nit runs/VERB\n" * 20)
    assert learn(train, out).unreachable == 40
    assert learn(train, out, base, force=True).unreachable == 0
    assert tags_of(out, "the cats it runs")[1::2] == ["NOUN", "VERB"]


def test_a_corpus_keeps_its_own_tagset_and_both_spellings(write, out):
    learn(write("train.txt", "The/DT dog/NN -LRB-/-LRB- his/PRP$ -RRB-/-RRB- ran/VBD ./.\n"), out)
    assert load(out).rules.tagset == "ptb"
    assert tags_of(out, "( his -LRB- dog") == ["-LRB-", "PRP$", "-LRB-", "NN"]


def test_one_word_is_enough(write, out):
    learn(write("train.txt", "Go/VERB\n"), out)
    assert tags_of(out, "Go elsewhere") == ["VERB", "VERB"]


def test_every_run_writes_the_same_bytes(tmp_path):
    command = [sys.executable, "-m", "obvious_tagger", "rules", "learn", "sample"]
    runs = [
        subprocess.Popen(
            [*command, "--from", "obvious", "-o", tmp_path / f"{seed}.yaml"],
            env=os.environ | {"PYTHONHASHSEED": seed, "POLARS_MAX_THREADS": seed},
            stdout=subprocess.DEVNULL,
        )
        for seed in "13"
    ]
    assert [run.wait() for run in runs] == [0, 0]
    assert (tmp_path / "1.yaml").read_bytes() == (tmp_path / "3.yaml").read_bytes()


def test_an_existing_file_is_replaced_only_on_request(obvious, train, out):
    out.write_text("mine")
    result = obvious("rules", "learn", train, "-o", out)
    assert (result.exit_code, out.read_text()) == (2, "mine") and "--force" in result.stderr
    assert obvious("rules", "learn", train, "-o", out, "--force").exit_code == 0
    assert load(out).rules.rules


@pytest.mark.parametrize("target", ["corpus/a.txt", "base.yaml", "child.yaml", "link.yaml"])
def test_no_input_is_written_over(target, obvious, write, tmp_path):
    (tmp_path / "link.yaml").symlink_to(write("corpus/a.txt", toy()))
    write("base.yaml", BASE)
    child, path = write("child.yaml", "extends: base.yaml\n"), tmp_path / target
    before = path.read_bytes()
    result = obvious("rules", "learn", tmp_path / "corpus", "--from", child, "-o", path, "--force")
    assert result.exit_code == 2 and "inputs" in result.stderr
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("no tags here\n", {}, "format not recognised"),
        ("a/!VERB b/!NOUN c/!NOUN\n", {}, "what a word is not"),
        ("a/DET b/NOUN c/NOUN d/NUON\n", {}, "NUON"),
        ("a/DET\n", {"base": "obvious", "tagset": "ptb"}, "cannot be corrected"),
        ("a/DET\n", {"base": "bridges/ptb-upos"}, "not from words"),
        (" ".join(f"a/T{n}" for n in range(3001)), {}, "different tags"),
    ],
    ids=range(6),
)
def test_bad_input_writes_nothing(text, options, cause, write, out):
    with pytest.raises(ObviousError, match=cause):
        learn(write("train.txt", text), out, **options)
    assert not out.exists()


def test_english_accuracy(data, out):
    learn(data / "ud" / "en_ewt-ud-train.conllu", out)
    result = evaluate(out, data / "ud" / "en_ewt-ud-dev.conllu", baseline=None)
    assert result.to_dict()["results"][0]["accuracy"] > 0.943
    assert not check(out).failures


def test_corrections_that_fit_only_accidents_are_left_out(obvious, write, out):
    """Chance alone makes a word a verb here, so no rule can do better on new text than the base."""
    base = write("base.yaml", "roles: [NOUN, VERB]\nrules: [{id: all, match: <any>, set: NOUN}]\n")
    random, words = Random(0), [f"w{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    lines = [
        " ".join(f"{w}/{'VERB' if random.random() < 0.3 else 'NOUN'}" for w in sentence)
        for sentence in (random.choices(words, k=8) for _ in range(200))
    ]
    noise = write("noise.txt", "\n".join(lines))
    result = obvious("rules", "learn", noise, "-o", out, "--from", base)
    assert "No correction clearly helped" in result.output
    assert len(load(out).rules.rules) == 1
    assert learn(noise, out, base, min_gain=1, force=True).entries

    signal = write("signal.txt", "\n".join(f"{line} go/VERB" for line in lines))
    result = obvious("rules", "learn", signal, "-o", out, "--from", base, "--force")
    assert "No correction" not in result.output
    assert tags_of(out, " ".join([*words, "go"])) == ["NOUN"] * len(words) + ["VERB"]
