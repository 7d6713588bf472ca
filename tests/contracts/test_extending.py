"""A new format, tagger, rule action or command takes one file, in a copy of the product."""

import json
import shutil
import subprocess
import sys

import pytest
from places import ROOT

ADDITIONS = {
    "harness/formats/at.py": """
from ..files.format import Format
from .inline import read

AT = Format("at", "word@TAG", 5, lambda lines: "@" in lines[0], lambda source: read(source, "@"))
""",
    "harness/taggers/adapters/always.py": """
from obvious_tagger.tokens import Column
from ..protocol import Tagger
from ..adapter import Adapter

class Always(Tagger):
    def __init__(self, tag, context):
        self.name = self.label = tag

    def tag(self, text):
        return text.with_tags({"tag": Column.repeat(self.label, len(text))})

ALWAYS = Adapter("always", "TAG", "One tag for every word", Always)
""",
    "obvious_tagger/language/actions.py": '''
def toggle(roles, marked, named):
    """Give these roles to the marked words that lack them, and take them from the others."""
    return [words ^ marked if role in named else words for role, words in enumerate(roles)]

ACTIONS["toggle"] = toggle
''',
    "harness/cli/answer.py": """
from ..report.blocks import Heading, Table
from ..report.presentable import Report
from .app import app
from .output import reports

@app.command()
@reports
def answer():
    return Report("Answer", [Table("", [Heading("Value", "count")], [[4200]])])
""",
}


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extended")
    package = shutil.copytree(ROOT / "obvious_tagger", folder / "obvious_tagger")
    for name in ("harness", "rules", "corpora"):
        shutil.copytree(ROOT / name, package / name)
    for name, code in ADDITIONS.items():
        with (package / name.removeprefix("obvious_tagger/")).open("a") as file:
            file.write(code)

    def run(*arguments, stdin=None):
        command = [sys.executable, "-m", "obvious_tagger", *map(str, arguments)]
        return subprocess.check_output(command, cwd=folder, input=stdin, text=True)

    return run


def test_a_format_and_a_tagger(extended, write):
    gold = write("gold", "Dogs@NOUN chase@VERB cats@NOUN .@PUNCT")
    [result] = json.loads(extended("bench", "-t", "always:NOUN", "-c", gold, "--json"))["results"]
    assert result["accuracy"] == 0.5


def test_a_rule_action(extended, rule_file):
    rules = rule_file("extends: obvious\nrules:\n- {id: flip, match: <any>, toggle: pronoun}")
    assert extended("tag", "--rules", rules, stdin="We swim") == "We swim/pronoun\n"
    assert "take them from the others" in extended("rules", "schema")


def test_a_command(extended):
    assert "4,200" in extended("answer")
