"""Configs, saved runs and gates."""

import json
import random
import shlex
import sys
from dataclasses import asdict

import pytest

from obvious_tagger import ObviousError
from obvious_tagger.harness import evaluate
from obvious_tagger.harness.runs import store
from obvious_tagger.harness.runs.store import load_run, save_run

GOLD = "The/DET dog/NOUN barks/VERB ./PUNCT\nA/DET cat/NOUN purrs/VERB ./PUNCT\n"
THREE_QUARTERS = GOLD.replace("VERB", "NOUN")
NOUNS = "import sys\nfor line in sys.stdin: print(*(w + '/NOUN' for w in line.split()))\n"


@pytest.fixture(autouse=True)
def in_its_own_folder(monkeypatch, tmp_path, write):
    monkeypatch.chdir(tmp_path)
    write("gold.txt", GOLD)
    write("guess.txt", THREE_QUARTERS)


def figures(score):
    apart = ("tagger", "version", "words_per_second", "read_as")
    return {key: value for key, value in asdict(score).items() if key not in apart}


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def assert_reads_back(taggers, gold, folder, **settings):
    result = evaluate(taggers, gold, **settings)
    assert not result.failures
    save_run(result, folder)
    [saved] = json.loads((folder / "run.json").read_text())["corpora"]
    again = evaluate([folder / path for path in saved["predictions"].values()], gold, **settings)
    assert list(map(figures, again.results)) == list(map(figures, result.results))
    loaded = load_run(folder)
    assert json.loads(json.dumps(result.to_dict())) == loaded.to_dict()
    [ours], [theirs] = result.corpora, loaded.corpora
    assert theirs.gold.tags.to_list() == ours.gold.tags.to_list()
    assert theirs.gold.corpus.tokens.sentences() == ours.gold.corpus.tokens.sentences()
    assert theirs.gold.scored.tolist() == ours.gold.scored.tolist()
    for name, marked in ours.predictions.items():
        assert theirs.predictions[name].outcomes.tolist() == marked.outcomes.tolist()
        assert theirs.predictions[name].partner.tolist() == marked.partner.tolist()
    return ours, theirs


def test_real_outputs_read_back_to_the_same_figures(data, tmp_path, monkeypatch):
    monkeypatch.chdir(data / "tagger-output")
    names = ["apertium_cg.cg3.txt", "nltk_perceptron.raw.slash.txt", "spacy_sm.pretok.tsv"]
    names += ["textblob_pattern.raw.slash.txt", "udpipe.conllu"]
    gold, taggers = "ewt200.gold.conllu", names
    assert_reads_back(taggers, gold, tmp_path / "upos")
    assert_reads_back(taggers, gold, tmp_path / "core", tagset="core", punct=False)
    assert_reads_back(taggers[1:], gold, tmp_path / "ptb", tagset="ptb")
    assert_reads_back(taggers[1:], gold, tmp_path / "native", tagset="native")


def test_multiword_tokens_and_other_sentences_read_back(data, tmp_path, monkeypatch):
    monkeypatch.chdir(data / "czech-pair")
    assert_reads_back("udpipe.conllu", "gold.conllu", tmp_path / "run")


@pytest.mark.parametrize("raw", [False, True])
def test_rule_sets_are_saved_with_their_deciding_rules(tmp_path, raw):
    ours, theirs = assert_reads_back(["english-careful"], "sample", tmp_path / "run", raw=raw)
    assert theirs.baseline.outcomes.tolist() == ours.baseline.outcomes.tolist()
    assert "model-labelled" in theirs.gold.corpus.credit
    rules = [scored.predictions["english-careful"].last_rules() for scored in (ours, theirs)]
    assert len(set(rules[0].to_list())) > 20
    assert rules[0].to_list() == rules[1].to_list()


@pytest.mark.parametrize("seed", range(10))
def test_odd_words_and_sets_read_back(tmp_path, seed):
    pick = random.Random(seed).choice
    words = [
        "#",
        "_",
        "a b",
        "a\tb",
        "a\nb",
        "1-2",
        '"',
        "a/b",
        "|",
        "é",
        "\\",
        "dog",
        "# text = x",
    ]
    tags = ["NOUN", "VERB", "X", "NOUN|VERB", "!VERB", None]
    gold = [[(pick(words), pick(tags[:4])) for _ in range(pick([1, 5]))] for _ in range(8)]
    assert_reads_back(lambda words: [pick(tags) for _ in words], gold, tmp_path / "run")


def test_a_declared_tagset_is_saved(tmp_path):
    # These tags are Brown's too, where TO is only the infinitive's.
    ours, _ = assert_reads_back(
        lambda words: ["TO", "NN"], [[("to", "ADP"), ("school", "NOUN")]], tmp_path / "run"
    )
    [path] = (tmp_path / "run" / "predictions").rglob("*.conllu")
    source = ours.predictions["<lambda>"].source
    assert path.read_text().startswith(f"# tagsets = xpos:{source}\n")


def test_a_run_replaces_an_earlier_one_and_nothing_else(obvious, write, tmp_path):
    write("out/notes.txt", "mine")
    write("out/predictions/gold/guess.conllu", "mine too")
    assert obvious("bench", "-t", "obvious", "-t", "english", "--out", "out").exit_code == 0
    write("out/predictions/sample/english.conllu", "edited")
    run = obvious("score", "gold.txt", "guess.txt", "--out", "out", "--json")
    saved = files(tmp_path / "out")
    assert json.loads(saved.pop("results.json")) == json.loads(run.stdout)
    assert json.loads(saved.pop("run.json"))["command"].startswith("obvious score gold.txt")
    assert saved.pop("words/gold.parquet") and saved.pop("predictions/gold/guess-2.conllu")
    assert sorted(saved.values()) == [b"edited", b"mine", b"mine too"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["gold.txt", "out/predictions/gold/guess.conllu", "--out", "out"], "is an input"),
        (["gold.txt", "guess.txt", "--out", "gold.txt"], "not a folder"),
        (["gold.txt", "guess.txt", "--out", "theirs"], "not saved by obvious"),
        (["corpus", "guess.txt", "--out", "corpus/run"], "within the corpus"),
    ],
)
def test_out_spares_inputs_and_other_files(obvious, write, tmp_path, arguments, cause):
    obvious("score", "gold.txt", "guess.txt", "--out", "out")
    write("theirs/results.json", "{}")
    write("corpus/gold.txt", GOLD)
    before, run = files(tmp_path), obvious("score", *arguments)
    assert (run.exit_code, files(tmp_path)) == (2, before)
    assert cause in run.stderr


def test_a_full_disk_leaves_the_earlier_run_and_still_prints(obvious, tmp_path, monkeypatch):
    def full(*arguments):
        raise OSError(28, "No space left on device")

    obvious("score", "gold.txt", "gold.txt", "--out", "out")
    before = files(tmp_path)
    monkeypatch.setattr(store, "as_conllu", full)
    for folder in ("out", "new/out"):
        run = obvious("score", "gold.txt", "guess.txt", "--out", folder)
        assert (run.exit_code, files(tmp_path)) == (2, before)
        assert "75.00%" in run.stdout and "No space" in run.stderr
    assert not (tmp_path / "new").exists()


def test_a_damaged_run_is_refused(obvious, write):
    obvious("score", "gold.txt", "guess.txt", "--out", "out")
    write("out/words/gold.parquet", "not a table")
    with pytest.raises(ObviousError, match="damaged"):
        load_run("out")
    with pytest.raises(ObviousError, match=r"run\.json: cannot be read"):
        load_run(".")


@pytest.mark.parametrize(
    ("gate", "baseline", "status"),
    [
        ("75", "none", 0),
        ("75.01%", "none", 1),
        ("rebalanced=50", "half.txt", 0),
        ("rebalanced=51", "half.txt", 1),
        ("rebalanced=0", "none", 1),
        ("0.75", "none", 2),
        ("speed=1", "none", 2),
    ],
)
def test_fail_under(obvious, write, gate, baseline, status):
    write("half.txt", THREE_QUARTERS.replace("DET", "NOUN"))
    run = obvious("score", "gold.txt", "guess.txt", "--fail-under", gate, "--baseline", baseline)
    assert run.exit_code == status
    assert ("--fail-under: guess.txt on gold.txt" in run.stderr) == (status == 1)


def test_the_signature_is_the_same_at_any_speed(obvious):
    first, second = (json.loads(obvious("bench", "--json").stdout) for _ in range(2))
    assert [row["tagger"] for row in first["results"]] == ["obvious", "english", "english-careful"]
    for row in first["results"] + second["results"]:
        assert row.pop("words_per_second") > 0
    assert first == second


def test_a_configs_paths_start_from_its_folder(obvious, write, tmp_path):
    write("project/data/test.txt", GOLD)
    write("project/data/train.txt", THREE_QUARTERS)
    write("project/mine.yaml", "extends: obvious\n")
    write("project/nouns.py", NOUNS)
    write("project/dets.py", "def tag(words): return ['DET'] * len(words)\n")
    config = f"""
        format: 1
        taggers:
          rules: mine.yaml
          program: cmd:{shlex.quote(sys.executable)} nouns.py
          function: py:dets:tag
          file: data/train.txt
        corpora: data/test.txt
        baseline: frequent:data/train.txt
        allow-overlap: yes
        Punct: No
        fail_under: 30
        out: results
    """
    write("project/bench.yaml", "\ufeff" + config.replace("\n", "\r\n"))
    run = obvious("bench", "project/bench.yaml", "-t", "gold.txt", "--json")
    rows = json.loads(run.stdout)["results"]
    assert run.exit_code == 0
    assert [row["tagger"] for row in rows] == ["rules", "program", "function", "file", "gold.txt"]
    assert [row["counts"]["clean"] for row in rows[1:]] == [2, 2, 4, 6]
    assert rows[0]["zero_level"]["accuracy"] == 4 / 6
    assert load_run(tmp_path / "project" / "results").signature
    assert obvious("bench", "project/bench.yaml", "--punct").exit_code == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("tagers: [obvious]", "b.yaml:2:1: unknown key 'tagers'"),
        ("extends: obvious", "Write -t b.yaml"),
        ("format: 1", "b.yaml:2:1: 'format' is given twice"),
        ("taggers: [obvious, ntlk]", "b.yaml:2:20: there is no tagger"),
        ("taggers: [spacy: model]", "no space after the colon"),
        ("taggers: {a: obvious, a: english}", "'a' is given twice"),
        ("taggers: []", "b.yaml:2:10: the list is empty"),
        ("corpora: [gold.tx]", "Did you mean 'gold.txt'?"),
        ("raw: maybe", "b.yaml:2:6: 'maybe' is not one of"),
        ("seed: -1", "not a whole number"),
        ("timeout: nan", "not a number of seconds"),
        ("tagset:", "a value is missing"),
        ("gold-format: conlu", "b.yaml:2:14: cannot read"),
        ("fail-under: 0.9", "b.yaml:2:13: '0.9' looks like a fraction"),
    ],
)
def test_a_bad_config_is_refused_with_its_place(obvious, write, line, message):
    write("b.yaml", f"format: 1\n{line}\n")
    run = obvious("bench", "b.yaml")
    assert run.exit_code == 2
    assert message in run.stderr
