"""Tagsets, their recognition and the bridges between them."""

import json
import random
from pathlib import Path

import pytest
from places import ROOT

from obvious_tagger import load
from obvious_tagger.errors import ObviousError
from obvious_tagger.harness import evaluate
from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.corpus.respelling import as_trained, clitics_apart, ordinary
from obvious_tagger.harness.opening import read_corpus
from obvious_tagger.harness.tagsets.registry import NoBridge, Tagsets
from obvious_tagger.harness.workbench.examples import failing_examples
from obvious_tagger.tagsets import tagset, tagsets
from obvious_tagger.tokens import Column, Tokens

SHIPPED = sorted((ROOT / "rules" / "bridges").glob("*.yaml"))
LINGUA = ROOT / "docs" / "examples" / "lingua.yaml"


def corpus(text, source=None):
    """`word/TAG`, with a comma after a letter standing for the space between features."""
    pairs = [item.rsplit("/", 1) for item in text.split()]
    pairs = [(word, tag.replace(",", " ") if tag[0].isalpha() else tag) for word, tag in pairs]
    made = Corpus.of_pairs("test", [pairs])
    return made.with_tags(made.layers, source and {"tag": source})


def tags_only(tags):
    return corpus(" ".join(f"w/{tag}" for tag in tags.split()))


def bridged(text, target="upos", source=None, own=()):
    return " ".join(Tagsets(own).convert(corpus(text, source), target).tags.to_list())


def result(run):
    assert run.exit_code == 0, run.stderr
    return json.loads(run.stdout)["results"][0]


@pytest.mark.parametrize("path", [*SHIPPED, LINGUA], ids=lambda path: path.stem)
def test_examples_hold(path):
    assert list(map(str, failing_examples(load(path)))) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # The Wall Street Journal, OntoNotes and the Web Treebank.
        ("I/PRP went/VBD to/TO town/NN to/TO eat/VB", "PRON VERB ADP NOUN PART VERB"),
        ("(/( #/# 5/CD )/) --/:", "PUNCT SYM NUM PUNCT PUNCT"),
        ("to/IN a/DT sea/NN -/HYPH view/NN um/XX", "ADP DET NOUN PUNCT NOUN X"),
        ("see/VB a.com/ADD :-)/NFP */NFP", "VERB PROPN SYM PUNCT"),
        ("There/EX is/VBZ nothing/NN that/WDT is/VBZ n't/RB", "PRON VERB PRON PRON AUX PART"),
        # Brown.
        ("We'll/ppss+md see/vb Ann's/np$ dog/nn-hl", "AUX|PRON VERB PROPN NOUN"),
        ("It/pps isn't/bez* de/fw-in not/* --/---hl", "PRON AUX X PART PUNCT"),
        ("THE/AT JURY/NN HAD/HVD LEFT/VBN", "DET NOUN AUX VERB"),
        ("There's/ex+bez my/pp$ cup/nn", "PRON|VERB PRON NOUN"),
        # CLAWS5, where PRP and VBZ are not what they are in Penn.
        ("It/PNP is/VBZ in/PRP use/NN1-VVB", "PRON AUX ADP NOUN|VERB"),
        # The universal tags.
        ("Ann/NOUN Lee/NOUN has/VERB gone/VERB to/PRT bed/NOUN", "PROPN PROPN AUX VERB ADP NOUN"),
        # Constraint grammars, with features that no inventory lists.
        ("we/prn,subj,p1 fish/vblex,pres|n,sg,zzz", "PRON NOUN|VERB"),
        ("men/N,NOM,PL,@SUBJ can/V,AUXMOD,VFIN fish/V,INF|N,NOM,@OBJ", "NOUN AUX NOUN|VERB"),
    ],
)
def test_sentences(text, expected):
    assert bridged(text) == expected


def test_negation_comes_after_the_mapping():
    assert bridged("a/!NN b/!VBZ|VBD", source="ptb") == "!NOUN !VERB"


def test_universal_from_upos():
    text = "If/SCONJ Ann/PROPN 's/PART is/AUX n't/PART $/SYM oh/INTJ and/CCONJ ./PUNCT"
    assert bridged(text, "universal") == "ADP NOUN PRT VERB ADV . X CONJ ."


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_known_tag_always_gets_a_tag_of_the_target(path):
    rules, rng = load(path).rules, random.Random(1)
    source = tagset(rules.source)
    words = sorted({word for listed in rules.lists.values() for word in listed})
    words += ["to", "there", "let", "back", "Monday", "Paris", "%", "!!", "/", ":)", "x"] * 20
    tags = [*source.tags, *source.same]
    tags += [f"{tag}{suffix}" for tag in source.tags for suffix in source.suffixes]
    sentences = [[(rng.choice(words), rng.choice(tags)) for _ in range(8)] for _ in range(1500)]
    crossed = Tagsets().cross(Corpus.of_pairs("x", sentences), "tag", rules.source, rules.tagset)
    assert all(map(tagset(rules.tagset).spell_label, crossed.tags.compact().values))


def test_inventories_have_their_published_sizes():
    sizes = {name: len(described.tags) for name, described in tagsets().items()}
    # CLAWS5: 57 tags, four for punctuation and NULL. Penn: 36 tags for words.
    assert (sizes["upos"], sizes["universal"], sizes["claws5"]) == (17, 12, 62)
    added = {"ADD", "AFX", "GW", "HYPH", "NFP", "XX"}
    assert len({tag for tag in tagset("ptb").tags if tag[0].isalpha()} - added) == 36


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ("NOUN", "upos"),
        ("det noun verb", "upos"),
        ("PROPN CONJ PROPN AUX", "upos"),
        ("NOUN CONJ NOUN PUNCT", "core"),
        ("NOUN VERB .", "universal"),
        ("VERB PRT", "universal"),
        ("VERB NON-VERB", "noun-verb"),
        ("DT NN VBZ .", "ptb"),
        ("dt nn vbz ( prp$ )", "ptb"),
        ("PRP VBD", "ptb"),
        ("AT NN VBZ .", "brown"),
        ("nn-tl vbd", "brown"),
        ("PNP VBD PRP NN1", "claws5"),
        ("n,sg adv", "apertium"),
        ("N,SG ADV", "engcg"),
        ("DET N V", None),
        ("ART NN VVFIN APPR NN $.", None),
        ("NN NN NN NN ART APPR", None),
        ("N V Adv Det Num NNP CC . ,", None),
        ("B-NP I-NP B-VP O", None),
        ("NP NP VP PP", None),
    ],
)
def test_recognition(tags, expected):
    assert Tagsets().recognise(tags_only(tags)).get("tag") == expected


@pytest.mark.parametrize("name", ["de_gsd-ud-dev", "vi_vtb-ud-test"])
def test_other_languages_xpos_is_not_recognised(data, name):
    assert Tagsets().recognise(read_corpus(data / "ud" / f"{name}.conllu")) == {"upos": "upos"}


def test_conj_is_old_upos_in_a_few_words_but_core_in_many():
    assert bridged("a/NOUN and/CONJ b/NOUN ./PUNCT") == "NOUN CCONJ NOUN PUNCT"
    with pytest.raises(NoBridge, match="core"):
        bridged("a/NOUN and/CONJ b/NOUN ./PUNCT " * 50)


def test_a_named_tagset_goes_to_the_column_that_it_fits():
    both = corpus("cats/NOUN nap/NOUN")
    layers = both.layers | {"other": Column.of(["NNS", "VBP"])}
    named = both.with_tags(layers, dict.fromkeys(layers, "ptb"))
    assert Tagsets().convert(named, "upos").tags.to_list() == ["NOUN", "VERB"]


@pytest.mark.parametrize(
    ("tags", "listed"),
    [
        ("DT JJ NN VBZ IN NN NNX NNX NN|ZZ DT JJ", r"ptb, with their counts: NNX \(2\), ZZ \(1\)"),
        ("at nn-tl vbd ppss+zz nn-xx in", r"ppss\+zz \(1\), nn-xx \(1\)"),
        ("n,sg adj vblex,inf pr n,pl|zz,sg", r"apertium, with their counts: zz sg \(1\)"),
        ("FOO BAR FOO", r"FOO \(2\), BAR \(1\)"),
    ],
)
def test_unknown_tags_are_listed_with_counts(tags, listed):
    with pytest.raises(ObviousError, match=listed):
        Tagsets().convert(tags_only(tags), "upos")


OWN = """
format: 1
from: mine
roles: [NOUN, PROPN, VERB, AUX]
rules:
  - {id: nouns, match: <was(n)>, set: NOUN}
  - {id: verbs, match: <was(v)>, set: VERB}
  - {id: names, match: <was(n) and was(-name)>, set: PROPN}
  - {id: modals, match: <was(v) and was(modal)>, set: AUX}
"""


def test_a_users_bridge_takes_features_decorations_and_compounds(rule_file):
    text = "a/n,sg,rare b/n-name c/v,modal d/n+v e/N|v,past"
    assert bridged(text, own=[rule_file(OWN)]) == "NOUN PROPN AUX NOUN|VERB NOUN|VERB"


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        ("adj", r"unknown tags for mine.*adj \(1\)"),
        ("n|adj", r"unknown tags for mine.*: adj \(1\)"),
        ("zz,modal", r"gives no tag.*zz MODAL \(1\)"),
        ("n|zz,modal", r"gives no tag.*zz MODAL \(1\)"),
    ],
)
def test_a_users_bridge_must_cover_every_reading(rule_file, last, cause):
    with pytest.raises(ObviousError, match=cause):
        bridged(f"a/n b/v c/n d/{last}", own=[rule_file(OWN)])


def test_a_users_bridge_replaces_a_built_in_one(rule_file):
    own = "extends: bridges/ptb-upos\nrules:\n  - {id: not, enabled: no}\n"
    assert bridged("is/VBZ not/RB", own=[rule_file(own)]) == "AUX ADV"


@pytest.mark.parametrize("options", [[], ["--tagset", "toy"], ["--tagset", "native"]])
def test_a_rule_file_is_scored_in_its_own_tagset(obvious, write, rule_file, options):
    rules = rule_file(
        "tagset: toy\nroles: {thing: T, deed: D}\nrules:\n"
        "  - {id: things, match: <any>, set: thing}\n"
        "  - {id: deeds, match: <ends(ed)>, set: deed}\n"
    )
    gold = write("gold.txt", "cats/T walked/D far/Q home/t\n")
    scored = result(obvious("bench", "-t", rules, "-c", gold, "--json", *options))
    assert (scored["accuracy"], scored["zero_level"]) == (0.75, None)


@pytest.mark.parametrize("name", ["ptb", "native"])
def test_scoring_in_penn_has_no_zero_level_and_says_why(obvious, write, name):
    gold = write("gold.txt", "``/`` Go/VB -LRB-/-LRB- now/RB -RRB-/-RRB- ''/''\n")
    mine = write("mine.txt", '"/" Go/NN (/( now/rb )/) "/"\n')
    scored = result(obvious("score", gold, mine, "--tagset", name, "--json"))
    assert (scored["counts"]["clean"], scored["words"], scored["zero_level"]) == (5, 6, None)
    told = obvious("score", gold, mine, "--tagset", name)
    assert "has no zero level" in told.stdout + told.stderr


def test_native_tags_with_bars_are_not_sets(obvious, write):
    gold = write("gold.tsv", "hund\tNN|UTR|SIN\nhus\tNN|NEU|SIN\n")
    mine = write("mine.tsv", "hund\tNN|UTR|SIN\nhus\tNN|UTR|SIN\n")
    counts = result(obvious("score", gold, mine, "--tagset", "native", "--json"))["counts"]
    assert counts == {"clean": 1, "extra": 0, "wrong": 1, "untagged": 0}


def test_either_part_of_a_brown_contraction_is_right(obvious, write):
    gold = write("gold.txt", "I'll/ppss+md go/vb ./.\nI'll/ppss+md go/vb ./.\n")
    mine = write("mine.txt", "I'll/PRON go/VERB ./PUNCT\nI'll/AUX go/NOUN ./PUNCT\n")
    assert result(obvious("score", gold, mine, "--json"))["counts"]["clean"] == 5


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("ptb", r"`` a -LRB- 1\/2 -RSB- '' 's ``  b ''"),
        ("wsj", r"`` a ( 1\/2 ) '' 's ``  b ''"),
        ("brown", "`` a ( 1/2 ] '' 's ``  b ''"),
        ("upos", '" a ( 1/2 ] " ’s “  b "'),
    ],
)
def test_words_as_a_tagger_was_trained_on_them(name, expected):
    tokens = Tokens.of([['"', "a", "(", "1/2", "]", '"', "’s", "“"], ["b", '"']])
    assert "  ".join(map(" ".join, as_trained(tokens, name).sentences())) == expected


def test_a_quotation_may_have_begun_in_an_earlier_sentence():
    tokens = Tokens.of([["soon", '"', ",", "I", "said", ",", '"', "now", '"', "or"]])
    assert " ".join(as_trained(tokens, "ptb").sentences()[0]) == "soon '' , I said , `` now '' or"


@pytest.mark.parametrize(
    ("sentences", "given", "tags"),
    [
        (["I'm Ann's", "go", "CAN'T"], ["I 'm Ann 's", "go", "CA N'T"], "I Ann go CA"),
        (["I 'm at Macy's"], ["I 'm at Macy's"], "I 'm at Macy's"),
    ],
)
def test_whole_contractions_are_split_for_a_tagger(sentences, given, tags):
    def echo(text):
        assert [" ".join(words) for words in text.tokens.sentences()] == given
        return text.with_tags({"tag": text.tokens.words})

    text = Corpus("x", Tokens.of([sentence.split() for sentence in sentences]))
    output = clitics_apart(echo, text)
    assert (output.tokens, output.layers["tag"].to_list()) == (text.tokens, tags.split())


def test_escapes_are_undone_only_for_corpora_that_use_them():
    words = ["``", "-LRB-", r"1\/2", "-rcb-", "''"]
    assert ordinary(Tokens.of([words]), "ptb").sentences() == [['"', "(", "1/2", "}", '"']]
    assert ordinary(Tokens.of([words]), "upos").sentences() == [words]


@pytest.mark.parametrize(("name", "least"), [("en_ewt-ud-test", 0.988), ("en_gum-ud-dev", 0.983)])
def test_gold_penn_tags_reach_gold_upos(data, name, least):
    gold = read_corpus(data / "ud" / f"{name}.conllu")
    penn = gold.with_tags({"xpos": gold.layers["xpos"]})
    pairs = zip(
        Tagsets().convert(penn, "upos").tags.to_list(), gold.layers["upos"].to_list(), strict=True
    )
    assert sum(ours == theirs for ours, theirs in pairs) / len(gold) >= least


def test_brown_has_a_zero_level(obvious, data):
    scored = result(obvious("baseline", data / "nltk_data" / "corpora" / "brown", "--json"))
    assert scored["tagset"] == "upos"
    assert 0.7 < scored["accuracy"] < 0.9


@pytest.mark.parametrize(
    ("name", "tag"), [("upos", "VERB"), ("core", "VERB"), ("universal", "VERB"), ("ptb", "VB")]
)
def test_always_saying_verb_on_the_noun_verb_corpus(data, name, tag):
    def verbs(words):
        return [(word, tag) for word in words]

    scored = evaluate(verbs, data / "noun-verb" / "dev.conll", tagset=name).results[0]
    assert (scored.counts["clean"], scored.words) == (1571, 2367)


def test_every_real_output_scores_unedited(obvious, data):
    folder = data / "tagger-output"
    outputs = sorted(path for path in folder.iterdir() if not path.name.startswith("ewt200"))
    run = obvious("score", folder / "ewt200.gold.conllu", *outputs, "--bridge", LINGUA, "--json")
    assert run.exit_code == 0, run.stderr
    rows = {Path(row["tagger"]).name[:4]: row for row in json.loads(run.stdout)["results"]}
    assert set(rows) == {"aper", "ling", "nltk", "spac", "text", "udpi"}
    assert (rows["udpi"]["counts"]["clean"], rows["spac"]["counts"]["clean"]) == (3953, 4001)
    assert rows["spac"]["own_tagset"]["accuracy"] == 4084 / 4267
    assert rows["nltk"]["own_tagset"]["bridge_ceiling"] > 0.988
    assert rows["aper"]["counts"]["extra"] > 0
    assert rows["aper"]["missing_role"] < 0.25
    for name in ("ling", "nltk", "text"):
        assert rows[name]["alignment"]["aligned_accuracy"] > 0.9


def test_lingua_needs_its_bridge(obvious, data):
    folder = data / "tagger-output"
    run = obvious("score", folder / "ewt200.gold.conllu", folder / "lingua.raw.slash.txt")
    assert run.exit_code == 2
    assert "DET (386), PPC (225)" in run.stderr
    assert "--bridge" in run.stderr and "--tagset" not in run.stderr
