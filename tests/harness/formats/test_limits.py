"""Input past a stated limit is refused, in a process with capped time and memory."""

import gzip
import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")
MEGABYTE = 1 << 20


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (2000 * MEGABYTE,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


def refusal(*arguments, stdin=None):
    command = [sys.executable, "-m", "obvious_tagger", *arguments]
    run = subprocess.run(command, input=stdin, capture_output=True, preexec_fn=cap)
    assert (run.returncode, run.stdout) == (2, b"")
    return run.stderr.decode()


@pytest.mark.parametrize("byte", [b"a", b"\n"])
def test_an_archive_that_unpacks_to_gigabytes(tmp_path, byte):
    (tmp_path / "bomb.gz").write_bytes(gzip.compress(byte * 20 * MEGABYTE) * 200)
    assert "unpacks to over 500 times" in refusal("tag", tmp_path / "bomb.gz")


def test_a_line_that_never_ends():
    assert "<stdin>:1: no sentence ends" in refusal("tag", stdin=b"a " * 110 * MEGABYTE)


def test_an_enormous_word():
    assert "<stdin>:2: a word of more than" in refusal("tag", stdin=b"Go\n" + b"a" * MEGABYTE)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("lists: " + "[" * 100_000 + "]" * 100_000, "nested"),
        (
            "rules:\n- id: a\n  bracket: b\n  match: <" + "(" * 50_000 + "any" + ")" * 50_000 + ">",
            "pattern",
        ),
    ],
    ids=["YAML", "pattern"],
)
def test_absurd_nesting(rule_file, rules, message):
    assert message in refusal("tag", "--rules", rule_file(rules), stdin=b"Go")


def test_deep_json():
    assert "<stdin>:1: not valid JSON" in refusal("tag", stdin=b'{"words": ' + b"[" * MEGABYTE)
