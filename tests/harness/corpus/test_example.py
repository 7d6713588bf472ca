"""A quoted word leads back to its own file and line."""

from obvious_tagger.harness import read_corpus
from obvious_tagger.harness.corpus.example import Example


def test_words_of_pooled_files_and_folders(tmp_path):
    for name in "news/1.txt", "fiction/1.txt":
        (path := tmp_path / "folder" / name).parent.mkdir(parents=True)
        path.write_text(f"The/DET dog/NOUN barks/VERB ./PUNCT\nRead/VERB {path.parent.name}/NOUN\n")
    (table := tmp_path / "more.tsv").write_text("A\tDET\ncat\tNOUN\n\nIt\tPRON\npurrs\tVERB\n")
    corpus = read_corpus([tmp_path / "folder", table])
    fiction, news, last = (Example.at(corpus, n) for n in (5, 11, 15))
    assert fiction[1:] == (2, "fiction/1.txt:2", "Read <fiction>")
    assert news == (str(tmp_path / "folder/news/1.txt"), 2, "news/1.txt:2", "Read <news>")
    assert (last.file, last.line, last.text) == (str(table), 5, "It <purrs>")
    assert Example.at(read_corpus(table), 0, reach=0) == (str(table), 1, "more.tsv:1", "<A>")


def test_words_from_no_file():
    assert Example.at(read_corpus([[("Go", "VERB")]]), 0) == ("gold", 0, "gold", "<Go>")
