"""The command, and who and what its server lets in."""

import shutil
import sys

import psutil
import pytest
from places import ROOT
from studios import Studio, has_ended, until

from obvious_tagger.files import shipped
from obvious_tagger.harness.studio import visitors
from obvious_tagger.harness.workbench.editing.kept_file import KeptFile

pytestmark = pytest.mark.usefixtures("drafts")
SAMPLE = ROOT / "corpora" / "sample.conllu"
RULES = "extends: obvious\n"
SOCKET = {
    "Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}  # fmt: skip


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    (folder / "my.yaml").write_text(RULES)
    (folder / "private.txt").write_text("private")
    shutil.copy(SAMPLE, folder / "my.gold.conllu")
    return folder


@pytest.fixture(scope="module")
def studio(folder, tmp_path_factory):
    with Studio(folder, tmp_path_factory.mktemp("state"), "my.yaml", "-c", "my.gold.conllu") as it:
        yield it


@pytest.mark.parametrize("name", ["", "studio.js", "codemirror/index.js", "api/open"])
def test_every_request_needs_the_key_and_the_right_host_and_origin(studio, name):
    how, key, port = ("POST", "{}") if "api" in name else ("GET", None), studio.path, studio.port
    assert len(key) > 32
    for host in (f"127.0.0.1:{port}", f"localhost:{port}"):
        assert studio.request(key + name, *how, Host=host, Origin=f"http://{host}")[0] == 200
    refused = [(path + name, {}) for path in ("/", key[:-2] + "/", key[:-1] + "x/", "/%C3%A9/")]
    refused += [("/" + name, {"Cookie": f"key={key}", "Referer": studio.address})]
    refused += [(key + name, {"Host": host}) for host in (f"other.test:{port}", "127.0.0.1", "")]
    origins = "http://other.test", "null", f"http://127.0.0.1:{port + 1}", "http://127.0.0.1"
    refused += [(key + name, {"Origin": origin}) for origin in origins]
    for path, headers in refused:
        assert studio.request(path, *how, **headers)[0] == 403, (path, headers)
        assert studio.request(path, **headers, **SOCKET)[0] == 403, (path, headers)


@pytest.mark.parametrize(
    ("client", "is_refused"),
    [("1000 0 77", False), ("0 0 77", False), ("1001 0 77", True), ("0 0 0", True), ("", True)],
    ids=["ours", "root's", "another user's", "closed", "gone"],
)
def test_another_users_connection_is_refused(client, is_refused, write, monkeypatch):
    row = "0: 0100007F:{} 0100007F:{} 01 0:0 0:0 0 {}\n".format
    rows = row("1F90", "0000", "1000 0 5") + (client and row("C350", "1F90", client))
    monkeypatch.setattr(visitors, "TABLES", [write("tcp", f"headings\n{rows}")])
    monkeypatch.setattr("os.getuid", lambda: 1000, raising=False)
    assert visitors.is_stranger(50000, 8080) == is_refused


def test_it_listens_on_loopback_and_connects_to_nothing(studio):
    assert studio.call("measure", text=RULES)["answer"]["score"]["rebalanced"] == 0
    server = psutil.Process(studio.process.pid)
    sockets = [found for one in (server, *server.children()) for found in one.net_connections()]
    assert {tuple(found.laddr) for found in sockets} == {("127.0.0.1", studio.port)}


def test_the_page_can_name_no_file_to_write_or_to_read(studio, folder):
    revision, other = studio.call("open")["answer"]["revision"], str(folder / "private.txt")
    for name, given in [
        ("save", {"revision": revision, "path": other}),
        ("gold_save", {"path": other}),
        ("create", {"start": f"derived:{other}"}),
        ("source", {"text": RULES, "file": other}),
        ("source", {"text": f"extends: {other}", "file": other}),
        ("__init__", {}),
        ("gold_progress", {}),
    ]:
        assert "refused" in studio.call(name, **given), name
    assert studio.request(f"{studio.path}../server.py")[0] == 404
    assert studio.request(f"{studio.path}api/open", "POST", "[1")[0] == 400


@pytest.mark.parametrize(
    "text", ["extends: 'cmd:touch ran'", "name: !!python/object/apply:os.mkdir [ran]"]
)
def test_rule_text_runs_no_code(studio, folder, text):
    assert not studio.call("check", text=text)["answer"]["loads"]
    assert not (folder / "ran").exists()


def test_gold_never_goes_into_a_corpus_that_has_its_usual_name(studio, folder):
    studio.call("gold_add", text=RULES, raw="Hi", name="text", tokenised=False)
    studio.call("gold_mark", number=0, words=["Hi"], tags=["INTJ"], confirmed=True)
    assert studio.call("gold_save")["answer"]["name"] == "my.gold-2.conllu"
    assert (folder / "my.gold.conllu").read_bytes() == SAMPLE.read_bytes()


def test_two_studios_on_one_file_each_keep_their_own_edits(write, drafts):
    path, texts = write("my.yaml", RULES), [RULES + "# first\n", RULES + "# second\n"]
    with Studio(path.parent, drafts, path) as first:
        first.call("keep", text=texts[0], revision=first.call("open")["answer"]["revision"])
        with Studio(path.parent, drafts, path) as second:
            opened = second.call("open")["answer"]
            assert opened["text"] == RULES
            second.call("keep", text=texts[1], revision=opened["revision"])
    newer = KeptFile(path)
    assert newer.draft == texts[1]
    newer.keep(None)
    assert KeptFile(path).draft == texts[0]


def test_an_edit_to_a_file_that_the_rules_extend_is_noticed(studio, folder):
    text, found = "extends: parent.yaml", []
    for role in ("NOUN", "PUNCT"):
        (folder / "parent.yaml").write_text(
            f"{{roles: [{role}], rules: [{{id: all, match: <any>, set: {role}}}]}}"
        )
        found += [studio.call("tagged", text=text, sentence="Hi")["answer"][0]["roles"]]
    assert found == ["NOUN", "PUNCT"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["dev.conllu", "-c", "dev.conllu"], "is an input"),
        (["my.yaml", "-c", "dev.conllu", "--gold", "dev.conllu"], "is an input"),
        (["my.yaml", "--gold", shipped("corpora") / "sample.conllu"], "is built in"),
        (["my.yaml", "--gold", "notes.txt"], "gold is CoNLL-U"),
        (["missing/my.yaml"], "its folder does not exist"),
        (["my.yaml", "-c", "missing.conllu"], "missing.conllu"),
        (["my.yaml", "-c", "dev.conllu", "--tagset", "nonsense"], "nonsense"),
    ],
)
def test_what_is_refused_at_the_start(obvious, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("obvious_tagger.harness.studio.server.serve", None)
    shutil.copy(SAMPLE, "dev.conllu")
    result = obvious("studio", *arguments, "--no-browser")
    assert (result.exit_code, result.stdout) == (2, "") and message in result.stderr


def test_a_port_that_is_taken(obvious, studio, tmp_path):
    result = obvious("studio", tmp_path / "my.yaml", "--port", studio.port, "--no-browser")
    assert result.exit_code == 2 and "Choose another --port" in result.stderr


@pytest.mark.parametrize("library", ["nicegui", "uvicorn"])
def test_without_the_extra_it_says_how_to_install_it(obvious, monkeypatch, library):
    monkeypatch.delitem(sys.modules, "obvious_tagger.harness.studio.server", raising=False)
    monkeypatch.setitem(sys.modules, library, None)
    result = obvious("studio", "my.yaml", "--no-browser")
    assert result.exit_code == 2 and "pip install 'obvious-tagger[studio]'" in result.stderr


def test_it_opens_a_browser_extends_a_built_in_and_leaves_no_process(tmp_path, drafts, write):
    (browser := write("browser", '#!/bin/sh\necho "$1" > opened\n')).chmod(0o755)
    before = (shipped("rules") / "german.yaml").read_bytes()
    with Studio(tmp_path, drafts, "german", browse=True, BROWSER=str(browser)) as studio:
        assert until(lambda: (tmp_path / "opened").read_text() == studio.address + "\n")
        assert studio.call("open")["answer"]["starts"][0][0] == "german"
        studio.call("create", start="german")
        children = psutil.Process(studio.process.pid).children()
        studio.process.kill()
    assert "extends: german" in (tmp_path / "my-german.yaml").read_text()
    assert (shipped("rules") / "german.yaml").read_bytes() == before
    assert until(lambda: all(map(has_ended, children)))
