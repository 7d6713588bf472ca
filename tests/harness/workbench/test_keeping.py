"""Saving a file as it was typed, and keeping what is not saved."""

import codecs
import random
import re
from pathlib import Path

import pytest

from obvious_tagger import ObviousError
from obvious_tagger.files import shipped
from obvious_tagger.harness.workbench.editing.kept_file import ChangedOnDisk, KeptFile, in_style_of

pytestmark = pytest.mark.usefixtures("drafts")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"a\nb\n", "a\n# é\nb\n".encode()),
        (b"a\r\nb\r\n", "a\r\n# é\r\nb\r\n".encode()),
        (b"a\rb\r", "a\r# é\rb\r".encode()),
        (b"a\r\nb\nc\n", "a\r\n# é\nb\n".encode()),
        (codecs.BOM_UTF8 + b"a\r\n", "a\r\n# é\r\nb\r\n".encode("utf-8-sig")),
        ("\ufeffa\r\n".encode("utf-16-le"), "\ufeffa\r\n# é\r\nb\r\n".encode("utf-16-le")),
    ],
)
def test_a_file_keeps_its_line_ends_and_encoding(tmp_path, old, new):
    (path := tmp_path / "my.yaml").write_bytes(old)
    file = KeptFile(path)
    assert file.saved.startswith("a\n")
    file.save(file.saved)
    assert path.read_bytes() == old
    file.save("a\n# é\nb\n")
    assert path.read_bytes() == new


def test_whatever_the_line_ends_the_text_is_as_typed():
    draw = random.Random(0)
    for _ in range(500):
        old = "".join(draw.choices(["a", "b", " ", "\n", "\r\n", "\r"], k=draw.randrange(14)))
        new = "".join(draw.choices("ab \n\n", k=draw.randrange(14)))
        assert re.sub("\r\n?", "\n", in_style_of(old.encode(), new).decode()) == new
        assert in_style_of(old.encode(), re.sub("\r\n?", "\n", old)) == old.encode()


def test_a_draft_outlives_the_program_and_remembers_what_it_started_from(write, tmp_path):
    path = write("rules/my.yaml", "one\n")
    KeptFile(path).keep("two\n")
    path.write_text("three\n")
    file = KeptFile(path)
    assert (file.saved, file.draft) == ("one\n", "two\n")
    with pytest.raises(ChangedOnDisk) as asked:
        file.save("two\n")
    assert asked.value.changes[1:] == ["-one", "+three"]
    path.write_text("four\n")
    with pytest.raises(ChangedOnDisk) as again:
        file.save("two\n", asked.value.version)
    assert path.read_text() == "four\n"
    file.save("two\n", again.value.version)
    file.keep(None)
    assert (KeptFile(path).saved, KeptFile(path).draft) == ("two\n", None)
    assert list(path.parent.iterdir()) == [path]


def test_a_save_that_fails_leaves_the_file_whole(write, monkeypatch):
    path = write("rules/my.yaml", "one\n")

    def full(scratch, data):
        scratch.write_text("t")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(ObviousError, match="No space"):
        KeptFile(path).save("two\n")
    assert (path.read_text(), list(path.parent.iterdir())) == ("one\n", [path])


def test_built_in_files_and_inputs_are_refused_under_any_name(write, tmp_path):
    corpus = write("dev.conllu", "")
    for target in (shipped("rules") / "obvious.yaml", shipped("corpora") / "sample.conllu", corpus):
        (link := tmp_path / f"link-{target.name}").symlink_to(target)
        for path in (target, link):
            with pytest.raises(ObviousError, match=r"(never|ever) written"):
                KeptFile(path, [corpus])
    file = KeptFile(later := tmp_path / "my.yaml", [corpus])
    later.symlink_to(corpus)
    with pytest.raises(ObviousError, match="is an input"):
        file.save("one")
