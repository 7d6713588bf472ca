"""A user's own functions and programs, and every way in which they go wrong."""

import enum
import itertools
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from obvious_tagger import ObviousError
from obvious_tagger.harness import evaluate, read_corpus
from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.files.format import formats
from obvious_tagger.harness.taggers.adapter import Context
from obvious_tagger.harness.taggers.adapters import command as cmd
from obvious_tagger.harness.taggers.registry import make_tagger

GOLD = [[("Dogs", "NOUN"), ("bark", "VERB")], [("Cats", "NOUN"), ("purr", "VERB")]]
TAGS = dict(itertools.chain(*GOLD))
NOUNS = "import sys\nfor line in sys.stdin: print(*(w + '/NOUN' for w in line.split()))\n"


@pytest.fixture
def program(write):
    def program(code, options=""):
        return f"cmd:{options} {shlex.join([sys.executable, str(write('tagger.py', code))])}"

    return program


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


@pytest.mark.parametrize(
    ("function", "counts"),
    [
        (lambda words: [TAGS[w] for w in words], (4, 0, 0, 0)),
        (lambda words: ((w, TAGS[w]) for w in words), (4, 0, 0, 0)),
        (lambda words: [[w, TAGS[w]] for w in words], (4, 0, 0, 0)),
        (lambda words: [{TAGS[w]: 0.6, "X": 0.4} for w in words], (4, 0, 0, 0)),
        (lambda words: list(enum.Enum("Tag", {"N": "NOUN", "V": "VERB"}, type=str)), (4, 0, 0, 0)),
        (lambda words: [{"NOUN", "VERB"}, None], (0, 2, 0, 2)),
        (lambda words: [["NOUN", "VERB"], "NOUN"], (0, 2, 2, 0)),
        (lambda words: [("".join(words), "NOUN")], (0, 0, 0, 4)),
        (lambda words: words.clear() or ["NOUN", "VERB"], (4, 0, 0, 0)),
    ],
)
def test_what_a_function_may_return(function, counts):
    [score] = evaluate(function, GOLD).results
    assert tuple(score.counts.values()) == counts


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda words: ["NOUN"], "1 tag for 2 words, in the sentence 'Dogs bark'"),
        (lambda words: None, "returned None"),
        (lambda words: "NV", "returned 'NV'"),
        (lambda words: [1, 2], "returned 1 as a tag"),
        (lambda words: [(w, w, "NOUN") for w in words], "Return a list"),
        (lambda words: [(None, "NOUN")], "no word"),
        (lambda words: itertools.repeat("NOUN"), "or more items"),
        (lambda words: 1 / 0, "ZeroDivisionError: division by zero (raised at test_own_taggers.py"),
        (lambda words: sys.exit(3), "SystemExit: 3"),
        (lambda words: ["NOUN", "VREB"], "VREB (2)"),
    ],
)
def test_a_bad_function_is_a_row_with_its_cause(function, cause):
    failure, score = evaluate([function, "obvious"], GOLD).results
    assert cause in failure.error
    assert score.words == 4


def test_in_memory_gold_may_be_one_corpus_several_or_named():
    def names(corpora):
        return [(score.corpus, score.words) for score in evaluate("obvious", corpora).scores]

    assert names(iter([[], *GOLD])) == [("gold", 4)]
    assert names([GOLD, GOLD[:1]]) == [("gold 1", 4), ("gold 2", 2)]
    assert names({"pets": GOLD}) == [("pets", 4)]
    with pytest.raises(ObviousError, match="sentence 2 of gold"):
        names([GOLD[0], ["Cats", "purr"]])


def test_penn_escapes_are_undone_for_a_tagger():
    gold = [[("``", "``"), ("-LRB-", "-LRB-"), ("1\\/2", "CD"), ("-RRB-", "-RRB-"), ("is", "VBZ")]]
    seen = []
    [score] = evaluate(lambda words: seen.append(words) or ["PUNCT"] * 5, gold).scores
    assert seen == [['"', "(", "1/2", ")", "is"]]
    assert (score.alignment["aligned"], score.counts["clean"]) == (5, 3)


def test_a_py_spec_may_print_and_give_probabilities(write, obvious, monkeypatch, tmp_path):
    code = "def tag(words):\n    print('hello')\n    return [{w: 0.25, 'X': 0.75} for w in words]\n"
    write("mine.py", code)
    monkeypatch.chdir(tmp_path)
    [row] = json.loads(obvious("bench", "-t", "py:mine:tag", "--json").stdout)["results"]
    assert row["words"] > 3000 and row["version"]
    # Enough words for several pieces, which each have other tags.
    text = Corpus.of_pairs("text", [[(word, None)] * 2500 for word in ("ADJ", "ADV")])
    found = make_tagger("py:mine.py:tag", Context()).probabilities(text)
    assert found.tags == ["ADJ", "X", "ADV"]
    assert found.values.toarray()[[0, -1]].tolist() == [[0.25, 0.75, 0], [0, 0.75, 0.25]]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import os\ndef tag(words): os.kill(os.getpid(), 9)", "killed by signal 9"),
        ("import os\ndef tag(words): os.write(2, b'oops'); os._exit(4)", "status 4\n    oops"),
        ("def tag(words):\n    while True: print('x' * 9999)", "MB of messages"),
        ("def tag(words): return input()", "EOFError"),
        ("def tga(words): pass", "Did you mean 'tga'?"),
        ("import absent", "no module 'absent'"),
        ("def tag(words:", "SyntaxError"),
    ],
)
def test_a_py_spec_that_goes_wrong(write, code, cause):
    assert cause in evaluate(f"py:{write('mine.py', code)}:tag", GOLD).failures[0].error


def test_a_py_spec_starts_afresh_after_a_hang(write):
    code = "def tag(words):\n    while words[0] == 'Dogs': pass\n    return ['NOUN', 'VERB']\n"
    spec = f"py:{write('mine.py', code)}:tag"
    failure, score = evaluate(spec, [GOLD[:1], GOLD[1:]], timeout=2).results
    assert "timed out after 2 seconds" in failure.error
    assert score.accuracy == 1


def test_start_up_is_not_counted_as_tagging(program, write):
    lazy = "import time, functools\nload = functools.cache(lambda: time.sleep(1))\n"
    lazy += "def tag(words): return load() or ['NOUN'] * len(words)\n"
    taggers = [program("import time; time.sleep(1)\n" + NOUNS), f"py:{write('l.py', lazy)}:tag"]
    # With the sleep in it, no speed could reach the number of words.
    assert all(score.words_per_second > 4 for score in evaluate(taggers, GOLD).results)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import sys; sys.exit('no model')", "exited with status 1\n    no model"),
        (NOUNS + "sys.exit(3)", "exited with status 3"),
        ("import os; os.abort()", "killed by signal 6"),
        ("pass", "printed nothing"),
        ("import sys; print(sys.stdin.read())", "no tags in its output"),
        ("while True: print('x/X ' * 9999)", "far more than its input"),
        ("import sys\nwhile True: print('x' * 9999, file=sys.stderr)", "MB of messages"),
        ("import sys; sys.stdout.buffer.write(b'\\xff/X')", "not UTF-8"),
        ("print('Dogs/NOUN bark/VERB')", "stops after 2 of 4 words"),
        ("print('Some/X other/X text/X altogether/X')", "Some other text"),
    ],
)
def test_a_program_that_goes_wrong(program, code, cause):
    assert cause in evaluate(program(code), GOLD).failures[0].error


def test_a_program_gets_no_shell_and_no_answers(program, tmp_path):
    seen = tmp_path / "seen"
    code = f"import sys; open({str(seen)!r}, 'w').write(repr(sys.argv[1:]) + sys.stdin.read())"
    for name in (name for name, format in formats().items() if format.write):
        evaluate(f"{program(code, f'in={name}')} $HOME '|' *", GOLD)
        text = seen.read_text()
        assert text.startswith("['$HOME', '|', '*']") and "purr" in text
        assert "NOUN" not in text and "VERB" not in text
    with pytest.raises(ObviousError, match="runs no shell"):
        evaluate("cmd:cat | sort", GOLD)
    assert "no program 'no-such-tagger'" in evaluate("cmd:no-such-tagger", GOLD).failures[0].error


@pytest.mark.parametrize("output", ["conllu", "cg", "jsonl", "tsv", "inline"])
def test_a_program_may_use_any_format(output):
    command = f"{shlex.quote(sys.executable)} -m obvious_tagger tag --tagset upos"
    spec = f"cmd:in=conllu {command} --format {output}"
    theirs, ours = evaluate([spec, "obvious"], baseline=None).results
    assert theirs.counts == ours.counts


def test_a_program_gets_raw_text_or_penn_spelling(program, tmp_path, write):
    seen, gold = tmp_path / "seen", write("gold.txt", '"/PUNCT Go/VERB "/PUNCT [/PUNCT\n')
    code = NOUNS.replace(": print(", f": open({str(seen)!r}, 'w').write(line); print(")
    assert evaluate(program(code, "spelling=wsj"), gold).scores[0].alignment["aligned"] == 4
    assert seen.read_text() == "`` Go '' (\n"
    rows = "1\tGo\t_\tVERB\t_\t_\t_\t_\t_\tSpaceAfter=No\n2\t!\t_\tPUNCT\t_\t_\t_\t_\t_\t_\n"
    evaluate(program(code), write("gold.conllu", rows), raw=True)
    assert seen.read_text() == "Go!\n"


def test_a_large_input_does_not_deadlock(program):
    assert evaluate(program(NOUNS), GOLD * 30_000, baseline=None).scores[0].accuracy == 0.5


def test_multiword_tokens_survive_a_tagger_that_knows_only_words(program, data):
    gold = data / "ud" / "de_gsd-ud-dev.conllu"
    [score] = evaluate(program(NOUNS), gold, baseline=None).scores
    assert score.counts["clean"] == read_corpus(gold).layers["upos"].to_list().count("NOUN")
    assert score.alignment["unaligned"] == 0


HANG = """import os, subprocess, sys, time
def tag(words):
    child = subprocess.Popen(["sleep", "300"])
    open("pids.new", "w").write(f"{os.getpid()} {child.pid}")
    os.rename("pids.new", "pids")
    time.sleep(300)
if __name__ == "__main__": tag([])
"""


def test_a_time_out_stops_a_program_and_its_children(program, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert "timed out" in evaluate(program(HANG), GOLD, timeout=2).failures[0].error
    wait_until(lambda: not any(map(is_running, Path("pids").read_text().split())))


@pytest.mark.parametrize(
    ("kind", "stop"),
    [
        ("cmd", signal.SIGINT),
        ("py", signal.SIGINT),
        ("cmd", signal.SIGTERM),
        ("py", signal.SIGKILL),
    ],
)
def test_a_stopped_run_keeps_its_results_and_leaves_no_process(program, tmp_path, kind, stop):
    specs = {"cmd": program(HANG), "py": "py:tagger:tag"}
    command = ["bench", "-t", "obvious", "-t", specs[kind], "--json", "--out", "run"]
    with subprocess.Popen(
        [sys.executable, "-m", "obvious_tagger", *command], cwd=tmp_path, text=True,
        stdout=subprocess.PIPE, stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:  # fmt: skip
        wait_until((tmp_path / "pids").exists)
        os.kill(run.pid, stop)
        printed, said = run.communicate()
    wait_until(lambda: not any(map(is_running, (tmp_path / "pids").read_text().split())))
    if stop != signal.SIGKILL:
        assert (run.returncode, said.splitlines()[-1]) == (130, "Interrupted.")
        assert [row["tagger"] for row in json.loads(printed)["results"]] == ["obvious"]
        assert json.loads((tmp_path / "run" / "results.json").read_text()) == json.loads(printed)


def test_a_windows_path_keeps_its_backslashes(monkeypatch):
    monkeypatch.setattr(cmd, "sys", SimpleNamespace(platform="win32"))
    line = r'C:\tools\tagger.exe --model "D:\my models\a.bin"'
    assert cmd._split(line) == [r"C:\tools\tagger.exe", "--model", r"D:\my models\a.bin"]


def test_a_child_in_a_session_of_its_own_is_stopped_too(program, tmp_path):
    script = (
        "import subprocess, time\n"
        "child = subprocess.Popen(['sleep', '60'], start_new_session=True)\n"
        "open(PIDS, 'w').write(str(child.pid))\ntime.sleep(60)\n"
    )
    script = script.replace("PIDS", repr(str(tmp_path / "pids")))
    assert evaluate(program(script), GOLD, timeout=1).failures
    wait_until(lambda: not is_running((tmp_path / "pids").read_text()))


def test_a_baseline_that_fails_costs_only_the_zero_level():
    failure, score = evaluate("obvious", GOLD, baseline=lambda words: 1 / 0).results
    assert "baseline" in failure.tagger
    assert (score.words, score.zero_level) == (4, None)


@pytest.mark.parametrize("names", [("DET", "NOUN", "VERB"), ("d", "n1", "v2")])
@pytest.mark.parametrize(("between", "after"), [(" ", "\n"), ("\n", "\r\n\r\n"), ("\n", "\n")])
def test_predictions_may_be_tags_alone(write, names, between, after):
    article, noun, verb = names
    gold = write("gold.txt", f"the/{article} dog/{noun} runs/{verb}\nrun/{verb}\n" * 10)
    path = write("p.txt", (between.join([article, noun, noun]) + after + verb + after) * 10)
    program = f"cmd:{sys.executable} -c 'import sys; print(open(sys.argv[1]).read())' {path}"
    scores = evaluate([path, program], gold, baseline=None, tagset="native").scores
    assert [(score.words, score.accuracy) for score in scores] == [(40, 0.75)] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("DET\nNOUN VERB VERB\n" * 20, "sentence 1 has 1, for 3 gold tags"),
        ("DET\n" * 79, "there are 79, for 80 gold tags"),
        ("the dog runs\nrun\n" * 20, "the gold's words, but no tags"),
        ("Some other prose altogether\n", "format not recognised"),
    ],
)
def test_tags_alone_must_fit_the_gold(write, text, cause):
    gold = write("gold.txt", "the/DET dog/NOUN runs/VERB\nrun/VERB\n" * 20)
    with pytest.raises(ObviousError, match=cause):
        evaluate(write("p.txt", text), gold)


def test_a_python_file_or_a_dict_of_fields_gets_advice(write):
    with pytest.raises(ObviousError, match=r"write py:mine\.py:tag"):
        evaluate("mine.py:tag")
    [failure] = evaluate(lambda words: [{"word": w, "score": 0.9} for w in words]).failures
    assert "as probabilities" in failure.error
