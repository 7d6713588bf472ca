"""Following a message's advice leads to a right result, and no message gives a secret away."""

import json
import re

import click
import pytest

from obvious_tagger import ObviousError, load
from obvious_tagger.harness import evaluate
from obvious_tagger.harness.cli.app import app

WORDS = ["Der", "Hund", ":)", "bellt", "."]
TAGS = {
    "upos": ["DET", "NOUN", "SYM", "VERB", "PUNCT"],
    "own": ["ART", "NN", "EMO", "VVFIN", "$."],
    "ptb": ["DT", "NN", "NFP", "VBZ", "."],
    "slips": ["DET", "NOUN", "EMOJI", "VERB", "PUNCT"],
}


@pytest.fixture(autouse=True)
def files(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, tags in TAGS.items():
        write(f"{name}.tsv", ("".join(map("{}\t{}\n".format, WORDS, tags)) + "\n") * 30)
    rows = map(
        "{}\t{}\t_\t{}\t{}\t_\t_\t_\t_\t_\n".format, "12345", WORDS, TAGS["upos"], TAGS["own"]
    )
    write("both.conllu", ("".join(rows) + "\n") * 30)


@pytest.mark.parametrize("start", [[], ["--tagset", "native"], ["--tagset", "ptb"]])
@pytest.mark.parametrize("prediction", TAGS)
@pytest.mark.parametrize("gold", ["upos.tsv", "own.tsv", "ptb.tsv", "both.conllu"])
def test_advice_on_tagsets_never_goes_in_a_circle(obvious, gold, prediction, start):
    tried, options = [], start
    while (run := obvious("score", gold, f"{prediction}.tsv", "--json", *options)).exit_code:
        tried.append(options)
        if not (advised := re.findall(r"--tagset \w+", run.stderr)):
            assert "--bridge" in run.stderr
            # That is the last resort only where the two have no tagset in common.
            assert "slips" in prediction or ("own" in gold) != ("own" in prediction)
            return
        options = advised[0].split()
        assert options not in tried
    if tried and prediction in gold.replace("both", "own upos"):
        assert json.loads(run.stdout)["results"][0]["accuracy"] == 1


def test_punctuation_goes_by_the_tag(obvious):
    def words(gold, **more):
        return evaluate("own.tsv", gold, tagset="native", punct=False, **more).scores[0].words

    assert words("both.conllu") == words("own.tsv", punct_tags="$. $,") == 120
    with pytest.raises(ObviousError, match=r"(?s)--punct-tags.*\$\. \(30\)"):
        words("own.tsv")
    with pytest.raises(ObviousError, match="no word has the tag PUNKT"):
        words("own.tsv", punct_tags="PUNKT")


def test_a_heading_says_how_many_words_have_a_label(obvious, write):
    write("few.txt", "They dog/VERB his life .\n" * 3)
    for command in ["bench", "-c"], ["baseline"], ["rules", "stats", "obvious", "-c"]:
        assert "3 of 15 words have a label" in obvious(*command, "few.txt").stdout


def test_a_named_tagger_in_a_configs_list(obvious, write):
    write("c.yaml", "corpora: upos.tsv\ntaggers:\n- mine: file:upos.tsv\n- obvious\n")
    rows = json.loads(obvious("bench", "c.yaml", "--json").stdout)["results"]
    assert [row["tagger"] for row in rows] == ["mine", "obvious"]
    write("c.yaml", "corpora: upos.tsv\ntaggers:\n- file: upos.tsv\n")
    assert obvious("bench", "c.yaml").stderr.endswith(": file:upos.tsv\n")


def commands(group, path=()):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield (*path, name), command


def test_no_option_that_takes_one_value_may_be_repeated(obvious):
    repeats = [
        [*path, option.opts[0], *option.secondary_opts]
        if option.is_flag
        else [*path, option.opts[0], "1", option.opts[-1], "2"]
        for path, command in commands(app)
        for option in command.params
        if isinstance(option, click.Option) and not option.multiple
        if option.secondary_opts or not option.is_flag
    ]
    assert len(repeats) > 100
    assert [line for line in repeats if "is given 2 times" not in obvious(*line).stderr] == []


SECRETS = [
    "aws_key: SECRET\nSECRET_TOO: 1\n",
    "name: SECRET\npassword: SECRET\n",
    "roles: {admin: SECRET}\ntoken: SECRET\n",
    "TOKEN=SECRET\n",
    "user: [SECRET\n",
    "- SECRET\n",
    '{"token": "SECRET"}',
    "username: !SECRET\n",
]


@pytest.mark.parametrize("text", SECRETS)
def test_a_file_that_is_not_a_rule_file_is_never_quoted(write, text):
    write("creds.yaml", text)
    with pytest.raises(ObviousError, match=r"mine\.yaml:1:.*not a rule file") as refusal:
        load(write("rules/mine.yaml", "extends: ../creds.yaml\n"))
    assert "SECRET" not in str(refusal.value)
