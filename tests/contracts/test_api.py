"""The public names, their examples, and every form of argument and result."""

import doctest
import inspect
import json
import pickle
from pathlib import Path

import pytest

import obvious_tagger
from obvious_tagger import harness
from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.harness.options import OPTIONS, Options
from obvious_tagger.harness.report.blocks import Heading, Table

PUBLIC = {
    name: getattr(package, name)
    for package in (obvious_tagger, harness)
    for name in package.__all__
    if name != "__version__"
}
FUNCTIONS = [name for name, thing in PUBLIC.items() if inspect.isfunction(thing)]
SENTENCES = [[("The", "DET"), ("dog", "NOUN"), ("barks", "VERB"), (".", "PUNCT")]] * 3
TAKE_CORPORA = {
    "evaluate": lambda corpus: harness.evaluate("obvious", corpus, train=corpus),
    "probe": lambda corpus: harness.probe("obvious", corpus).result,
    "sieve": lambda corpus: harness.sieve("obvious", corpus, corpus, train=corpus),
    "tradeoff": lambda corpus: harness.tradeoff("obvious", corpus),
    "difficulty": harness.difficulty,
    "entropy": harness.entropy,
    "letter_entropy": harness.letter_entropy,
    "decompose": harness.decompose,
    "stats": lambda corpus: harness.stats("obvious", corpus),
    "search": lambda corpus: harness.search("gold(DET) <any>", corpus),
    "diff": lambda corpus: harness.diff("obvious", "obvious", corpus),
    "compare": lambda corpus: harness.compare("obvious", "english", corpus),
    "learn": lambda corpus: harness.learn(corpus, "learned.yaml", force=True),
}
TAKE_RULES = {
    "audit": lambda rules: harness.audit(rules, ["dog"]),
    "evaluate": lambda rules: harness.evaluate({"a": rules}, SENTENCES, baseline=rules),
    "entropy": lambda rules: harness.entropy(SENTENCES, taggers=rules),
    "check": harness.check,
    "show_rules": harness.show_rules,
    "explain": lambda rules: harness.explain("The dog barks.", rules),
    "stats": lambda rules: harness.stats(rules, SENTENCES),
    "learn": lambda rules: harness.learn(SENTENCES, "learned.yaml", rules, force=True),
}


@pytest.fixture(autouse=True)
def in_its_own_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def figures(result):
    """Its JSON, without what depends on the clock or on how an argument was named."""
    apart = {
        "words_per_second",
        "corpus",
        "counted_in",
        "place",
        "places",
        "line",
        "file",
        "files",
        "tagger",
        "baseline",
        "signature",
        "read_as",
    }
    kept = lambda pairs: {key: value for key, value in pairs if key not in apart}  # noqa: E731
    return json.loads(json.dumps(result.to_dict(), allow_nan=False), object_pairs_hook=kept)


@pytest.mark.parametrize("name", PUBLIC)
def test_each_public_name_has_an_example_that_runs(name, request, monkeypatch):
    if name == "paper":  # as if it had been downloaded
        Path("alice.txt").write_bytes(
            (request.getfixturevalue("data") / "alice/carroll-alice.txt").read_bytes()
        )
        monkeypatch.setenv("OBVIOUS_DATA", ".")
    names = PUBLIC | {"Path": Path, "Place": Place, "Table": Table, "Heading": Heading}
    example = doctest.DocTestParser().get_doctest(PUBLIC[name].__doc__, names, name, None, None)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed


@pytest.mark.parametrize("name", FUNCTIONS)
def test_keywords_are_named_and_have_the_defaults_of_the_command_line(name):
    for key, parameter in inspect.signature(PUBLIC[name]).parameters.items():
        assert parameter.kind not in (parameter.VAR_KEYWORD, parameter.VAR_POSITIONAL)
        if key in OPTIONS and (name, key) != ("audit", "baseline"):
            assert parameter.default == OPTIONS[key].default


@pytest.mark.parametrize(
    "name", ["evaluate", "probe", "audit", "sieve", "tradeoff", "difficulty", "paper"]
)
def test_a_study_takes_every_setting_of_a_config(name):
    # The studies are about parts of speech.
    wanted = OPTIONS.keys() - ({"layer"} if name != "evaluate" else set())
    assert wanted <= inspect.signature(PUBLIC[name]).parameters.keys()


def test_a_keyword_that_means_nothing_gets_advice():
    with pytest.raises(obvious_tagger.ObviousError, match="Did you mean 'tagset'"):
        harness.evaluate("obvious", tagest="core")
    with pytest.raises(TypeError, match="has no keyword 'baseline'"):
        harness.decompose("sample", baseline="nonsense")


@pytest.mark.parametrize("name", TAKE_CORPORA)
def test_a_corpus_in_any_form(name, write):
    path = write("gold.txt", "The/DET dog/NOUN barks/VERB ./PUNCT\n" * 3)
    forms = [str(path), [path], SENTENCES, [SENTENCES], {"mine": path}, harness.read_corpus(path)]
    expected = figures(TAKE_CORPORA[name](path))
    assert [figures(TAKE_CORPORA[name](form)) for form in forms] == [expected] * len(forms)


@pytest.mark.parametrize("name", TAKE_RULES)
def test_rules_in_any_form(name, write):
    path = write("my.yaml", "name: obvious\nextends: obvious\n")
    first, *others = (
        figures(TAKE_RULES[name](form)) for form in (str(path), path, obvious_tagger.load(path))
    )
    assert others == [first, first]


@pytest.mark.parametrize("name", [*TAKE_CORPORA, "audit", "check", "explain", "show_rules"])
def test_every_result_prints_saves_and_pickles(name):
    result = TAKE_CORPORA[name](SENTENCES) if name in TAKE_CORPORA else TAKE_RULES[name]("obvious")
    copy = pickle.loads(pickle.dumps(result))
    assert copy.to_dict() == result.to_dict() and copy.to_dict()["format"] == 1
    assert str(copy) == str(result) and "object at 0x" not in str(result)
    copy.save("result.md")
    assert Path("result.md").read_text("utf-8").startswith(f"# {result.report().title}")


def test_corpora_keep_their_names_and_stay_apart(write):
    path = write("gold.txt", "Go/VERB\n")
    named = harness.evaluate("obvious", {"a": path, "b": "sample", "c": harness.read_corpus(path)})
    assert [score.corpus for score in named.scores] == ["a", "b", "c"]
    twins = [harness.Corpus.of_pairs("twin", SENTENCES[:size]) for size in (1, 2)]
    result = harness.evaluate("obvious", twins)
    assert [(score.corpus, score.words) for score in result.scores] == [
        ("twin", 4),
        ("twin (2)", 8),
    ]
    assert "twin (2): 8 words" in result.to_text(details=True)


def test_saving_from_python_spares_the_inputs(write):
    gold = write("gold.csv", text := "word,tag\nThe,DET\ndog,NOUN\n")
    for result in (
        harness.evaluate("obvious", gold),
        harness.stats("obvious", gold),
        harness.entropy(gold),
    ):
        with pytest.raises(obvious_tagger.ObviousError, match="is an input"):
            result.save(gold)
    assert gold.read_text() == text


def test_rules_from_text(write):
    write("words.txt", "ye\n")
    tagger = obvious_tagger.loads("extends: obvious\r\nlists: {articles: {file: words.txt}}\r\n")
    assert tagger.tag(["ye", "shop"]) == [("ye", "article"), ("shop", "common-noun")]
    with pytest.raises(obvious_tagger.ObviousError, match=r"<text>:2:1: unknown key 'list'"):
        obvious_tagger.loads("extends: obvious\nlist: {}")


@pytest.mark.parametrize("name", sorted(OPTIONS.keys() - {"baseline"}))
def test_none_stands_for_an_options_default(name):
    assert Options.among({name: None}) == Options.among({})


@pytest.mark.parametrize(
    "keywords", [{"punct": "no"}, {"raw": "false"}, {"seed": "x"}, {"timeout": 0}, {"tagset": 3}]
)
def test_a_keyword_of_the_wrong_kind_is_refused(keywords):
    [value] = keywords.values()
    with pytest.raises(ObviousError, match=f"'{value}'"):
        harness.evaluate("obvious", **keywords)


def test_taggers_may_be_named_by_numbers_but_not_left_out():
    gold, epochs = [[("a", "DET"), ("go", "NOUN")]], {1: [["DET", "X"]], 2: [["DET", "NOUN"]]}
    result = harness.evaluate(epochs, gold)
    assert [(s.tagger, s.accuracy) for s in result.scores] == [("1", 0.5), ("2", 1)]
    assert "50.00%" in str(result)
    with pytest.raises(ObviousError, match="no tagger"):
        harness.evaluate([], gold)
