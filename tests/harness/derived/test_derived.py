"""`derived`, against its known values and a word-by-word reading of the recipe."""

import random
import unicodedata
from collections import Counter, defaultdict
from itertools import pairwise

import pytest
from places import ROOT

from obvious_tagger import load
from obvious_tagger.harness import (
    check,
    evaluate,
    explain,
    load_run,
    new_rules,
    save_run,
    zero_levels,
)

KNOWN = {
    "en_gum-ud-dev": 20_302, "en_ewt-ud-dev": 17_756, "en_ewt-ud-train": 147_607,
    "en_ctetex-ud-test": 7_213, "en_atis-ud-test": 5_881, "de_gsd-ud-dev": 9_847,
    "fr_gsd-ud-dev": 30_001, "sv_talbanken-ud-dev": 6_372, "fi_tdt-ud-dev": 11_021,
    "tr_imst-ud-dev": 5_412, "zh_gsd-ud-dev": 7_338, "vi_vtb-ud-test": 8_185,
    "pcm_nsc-ud-dev": 12_229,
}  # fmt: skip


@pytest.mark.parametrize("name", KNOWN)
def test_known_values(data, name):
    [score] = zero_levels(data / "ud" / f"{name}.conllu", baseline="derived").scores
    assert score.counts["clean"] == KNOWN[name]


def test_it_is_frozen():
    [score] = zero_levels("sample", baseline="derived").scores
    assert (score.signature.split("|")[0], score.counts["clean"]) == ("baseline:derived@1", 2584)


def test_from_another_corpus_as_a_spec_and_as_a_file(data, tmp_path):
    dev, test = (data / "ud" / f"de_gsd-ud-{part}.conllu" for part in ("dev", "test"))
    new_rules(path := tmp_path / "de.yaml", f"derived:{dev}")
    spec, file = evaluate([f"derived:{dev}", path], test, baseline=None).scores
    assert (spec.counts["clean"], file.counts, file.version) == (12_883, spec.counts, spec.version)
    found = check(path)
    assert (found.errors, found.failures, found.notes) == ([], [], [])
    assert all(rule.why and rule.examples for rule in load(path).rules.rules)
    assert evaluate([f"derived:{dev}", path], dev, baseline=None).scores == []


def best(counts):
    return min(counts.items(), key=lambda item: (-item[1], item[0]))


def derive(sentences):
    """The recipe in plain Python: a function from a sentence's words to their tags."""
    steps = []

    def lexical(words):
        tests = ((step(w, n) for step in steps) for n, w in enumerate(words))
        return [next(filter(None, tags), None) for tags in tests]

    def counted(keys_of):
        found = defaultdict(Counter)
        for sentence in sentences:
            given = lexical([word for word, _ in sentence])
            for n, (word, tag) in enumerate(sentence):
                if tag and "|" not in tag and not given[n]:
                    for key in keys_of(word, n, given[n - 1] if n else None):
                        found[key][tag] += 1
        return found

    def top(found, size):
        ranked = sorted(found, key=lambda key: (-best(found[key])[1], key))
        return {key: best(found[key])[0] for key in ranked[:size]}

    def learn(keys_of, choose):
        table = choose(counted(lambda word, n, _: keys_of(word, n)))
        steps.append(lambda w, n: next((table[k] for k in keys_of(w, n) if k in table), None))

    def fold(word):
        return unicodedata.normalize("NFC", word.casefold())

    def shape(word, _):
        classes = {unicodedata.category(character)[0] for character in word}
        return (
            ["mark"] if classes <= {*"PS"} else ["figure"] * ("N" in classes and "L" not in classes)
        )

    def affixes(word, _):
        sizes = [size for size in (2, 3) if size < len(fold(word))]
        return [(0, fold(word)[-n:]) for n in sizes] + [(1, fold(word)[:n]) for n in sizes]

    def gainful(found):
        gains = {key: 2 * best(tags)[1] - tags.total() for key, tags in found.items()}
        key, gain = best(gains or {"": 0})
        return {key: best(found[key])[0]} if gain > 0 else {}

    learn(shape, lambda found: top(found, 2))
    learn(lambda word, _: [fold(word)], lambda found: top(found, 150))
    learn(lambda word, n: ["capital"] * (n > 0 and word[0].isupper()), lambda found: top(found, 1))
    for _ in range(3):
        learn(affixes, gainful)
    after = top(counted(lambda word, n, left: [left] if left else []), 7)

    def tag(words):
        tags = lexical(words)
        for n in range(1, len(tags)):
            tags[n] = tags[n] or after.get(tags[n - 1])
        return tags

    return tag


@pytest.mark.parametrize("seed", range(6))
def test_random_corpora_with_awkward_words_and_tags(seed):
    pick = random.Random(seed)
    tags = ["N", "v.fin", "$,", "end", "no", "a/b", "#", "x y", "É", '"', ""]
    tagset = "native" if seed % 2 else "upos"
    if tagset == "upos":
        tags = ["NOUN", "VERB", "ADJ", "ADV", "DET", "X", "NUM", "AUX", "ADP", "NOUN|VERB", ""]
    letters = pick.choice(["abC", "a,\"'\\é", "ßS#:-1", "中文的²[", "ae\u0301I/."])

    def word():
        text = "".join(pick.choices(letters + "xyz", k=pick.randint(1, 5)))
        return text, tags[(len(text) + ord(text[-1]) + pick.choice([0, 0, 0, 1, 5])) % len(tags)]

    sentences = [
        [word() for _ in range(pick.randint(1, 12))] for _ in range(pick.randint(420, 450))
    ]
    cuts, expected = [k * len(sentences) // 5 for k in range(6)], []
    for start, end in pairwise(cuts):
        tag = derive(sentences[:start] + sentences[end:])
        expected += [t or "" for s in sentences[start:end] for t in tag([w for w, _ in s])]
    result = zero_levels(sentences, baseline="derived", tagset=tagset)
    assert result.corpora[0].baseline.output.layers["tag"].to_list() == expected


def test_no_word_gets_its_own_tag():
    unique = [[(f"w{chr(0x4E00 + n)}", f"T{n}x")] for n in range(2000)]
    assert zero_levels(unique, tagset="native").scores[0].zero_level["accuracy"] == 0


def test_a_file_with_no_sentence_breaks_is_cut_by_words():
    text = [[("la", "DET"), ("fin", "NOUN")] * 1000]
    assert zero_levels(text, language="fr").scores[0].zero_level["accuracy"] == 1
    small = zero_levels([text[0][1:]], language="fr")
    assert small.scores[0].zero_level is None
    assert "needs 2,000 labelled words, and there are 1,999" in small.notes[0]


def test_its_rules_are_explained_and_on_the_page(tmp_path):
    [word] = explain("The", f"derived:{ROOT / 'corpora/sample.conllu'}").words
    assert [rule["id"] for rule in word["rules"]] == ["words-DET"]
    run = save_run(evaluate("english", "sample", baseline="derived"), tmp_path / "run")
    load_run(run).save(tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "The derived rules of sample" in page and "DET &lt;untagged&gt;" in page
