"""The catalogue of corpora, against a server on loopback."""

import hashlib
import io
import json
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from obvious_tagger.harness.corpus.catalogue import catalogue

CORPUS = b"Der/DET Hund/NOUN bellt/VERB\n"
CHECKSUM = hashlib.sha256(CORPUS).hexdigest()


def zipped(name):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as file:
        file.writestr(name, CORPUS)
    return archive.getvalue()


PAGES = {
    "/good.txt": CORPUS,
    "/changed.txt": CORPUS + b"!",
    "/cut.txt": CORPUS,
    "/good.zip": zipped("a/b.txt"),
    "/other.zip": zipped("c.txt"),
    "/broken.zip": CORPUS,
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path not in PAGES:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", len(PAGES[self.path]) + (self.path == "/cut.txt"))
        self.end_headers()
        self.wfile.write(PAGES[self.path])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(write, tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.folder = [], tmp_path / "data"
        files = {
            page[1:].replace(".", "-"): {"file": page, "sha256": CHECKSUM}
            | ({"member": "a/b.txt"} if page.endswith(".zip") else {})
            for page in [*PAGES, "/absent.txt"]
        }
        source = {"about": "A test", "language": "de", "licence": "CC0", "credit": "this test"}
        source |= {"url": f"http://127.0.0.1:{server.server_port}", "files": files}
        own = write("own.yaml", json.dumps({"format": 1, "sources": [source]}))
        monkeypatch.setenv("OBVIOUS_CATALOGUE", str(own))
        monkeypatch.setenv("OBVIOUS_DATA", str(server.folder))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("name", ["good-txt", "good-zip"])
def test_get_downloads_once_and_gives_credit(obvious, server, name):
    path = server.folder / f"{name}.txt"
    for _ in range(2):
        run = obvious("corpora", "get", name)
        assert run.stdout == f"{path}\n"
        assert "this test" in run.stderr and "CC0" in run.stderr
    assert (path.read_bytes(), len(server.asked)) == (CORPUS, 1)
    assert list(server.folder.iterdir()) == [path]
    listed = json.loads(obvious("corpora", "list", "--json").stdout)["corpora"]
    assert [row["name"] for row in listed if row["downloaded"]] == [name]


def test_a_name_is_a_corpus_with_its_language(obvious, server):
    run = obvious("bench", "-t", "frequent:good-txt", "-c", "good-txt", "--json", "--allow-overlap")
    [row] = json.loads(run.stdout)["results"]
    assert (row["corpus"], row["accuracy"], row["zero_level"]) == ("good-txt", 1, None)
    assert "Did you mean 'good-txt'?" in obvious("baseline", "good-text").stderr


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent-txt", "404"),
        ("changed-txt", "wrong checksum"),
        ("cut-txt", "IncompleteRead"),
        ("broken-zip", "not a zip file"),
        ("other-zip", "a/b.txt"),
    ],
)
def test_a_failed_download_leaves_nothing_and_says_what_to_do(obvious, server, name, cause):
    run = obvious("corpora", "get", name)
    assert run.exit_code == 2
    assert cause in run.stderr and f"save it as {server.folder / name}" in run.stderr
    assert not list(server.folder.glob("**/*"))


def test_another_file_of_the_same_name_is_neither_used_nor_replaced(obvious, server, write):
    path = write("data/good-txt.txt", "mine")
    assert "checksum differs" in obvious("corpora", "get", "good-txt").stderr
    assert (path.read_text(), server.asked) == ("mine", [])


def test_the_built_in_checksums_are_those_of_the_public_files(data):
    entries = catalogue()
    for line in (data / "ud" / "SHA256SUMS.txt").read_text().splitlines():
        checksum, path = line.split()
        entry = entries[path.rpartition("/")[2].removesuffix(".conllu")]
        assert entry.sha256 == checksum and entry.url.endswith(f"/{path}")
    for name, path in [
        ("alice", "alice/carroll-alice.txt"),
        ("noun-verb-dev", "noun-verb/dev.conll"),
    ]:
        assert entries[name].sha256 == hashlib.sha256((data / path).read_bytes()).hexdigest()
