"""Tables, images and frames: the same numbers in each, and users' text still text."""

import csv
import html
import io
import json
import random
import re
import shlex
import subprocess
import sys
import unicodedata
from xml.etree import ElementTree

import polars as pl
import pytest
from markdown_it import MarkdownIt

from obvious_tagger.errors import ObviousError
from obvious_tagger.harness import evaluate
from obvious_tagger.harness.report.blocks import Heading, Opening, Table
from obvious_tagger.harness.report.presentable import Report

NASTY = [
    "<script>", "[/bold]", "=1+1", "50%", "a_b|c", "*x*", "`x`", "$x$", "\\", "a\\|b", "&amp;",
    "[a](b)", "![a](b)", "~~x~~", "#1", "-1", "+1", "@x", "007", "1. a", "---", "{{7*7}}", "日本",
]  # fmt: skip
GOLD = "The/DET dog/NOUN barks/VERB ./PUNCT\nThe/DET past/NOUN fades/VERB ./PUNCT\n"
PREDICTED = GOLD.replace("barks/VERB", "barks/NOUN")


def listing(words, notes=()):
    headings = [Heading("Word"), Heading("Share", "percent")]
    return Report("Words", [Table("All", headings, [[w, -0.25] for w in words], notes)])


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


def texts_in_svg(path):
    return ["".join(e.itertext()) for e in ElementTree.parse(path).iterfind(".//{*}text")]


@pytest.fixture
def score(obvious, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("gold.txt", GOLD), write("predicted.txt", PREDICTED)
    return lambda *options: obvious("score", "gold.txt", "predicted.txt", *options)


def test_every_rendering_shows_the_same_numbers(score, tmp_path):
    exports = [
        part for kind in ("md", "tex", "CSV", "parquet") for part in ("--export", f"r.{kind}")
    ]
    run = score("--json", "--html", "r.html", "--plot", "r.svg", "--plot", "r.png", *exports)
    [found] = json.loads(run.stdout)["results"]
    zero = found["zero_level"]["accuracy"]
    rebalanced = (7 / 8 - zero) / (1 - zero)
    result = evaluate("file:predicted.txt", "gold.txt")
    for frame in (pl.read_csv("r.CSV"), pl.read_parquet("r.parquet"), result.to_frame()):
        [row] = frame.to_dicts()
        assert (row["accuracy"], row["clean"], row["words"]) == (7 / 8, 7, 8)
        assert row["rebalanced_accuracy"] == pytest.approx(rebalanced)
        assert [row["accuracy_low"], row["accuracy_high"]] == (
            found["intervals"]["accuracy"] or [None, None]
        )
        assert row["signature"] == found["signature"]
    texts = [(tmp_path / f"r.{kind}").read_text() for kind in ("md", "tex", "html", "svg")]
    for text in (*texts, score().stdout, str(result), result._repr_html_()):
        assert "87.50%" in text.replace("\\%", "%")
        assert f"{rebalanced:.2%}" in text.replace("\\%", "%")
    assert (tmp_path / "r.png").read_bytes().startswith(b"\x89PNG")


def test_markdown_keeps_text_as_text():
    draw = random.Random(0)
    words = NASTY + ["".join(draw.choices("\\`*_[]()<>|&~$#!-+=.1a:/", k=6)) for _ in range(300)]
    reader = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    page = reader.render(listing(words, notes=words).to_markdown())
    for pattern in (r'<td style="text-align:left">([^<]*)</td>', r"<p>([^<]*)</p>"):
        assert list(map(html.unescape, re.findall(pattern, page))) == words


@pytest.mark.parametrize(
    ("word", "source"),
    [
        ("50%", r"50\%"),
        ("a_b|c", r"a\_b\textbar{}c"),
        ("<script>", r"\textless{}script\textgreater{}"),
        ("[/bold]", "{[}/bold{]}"),
        ("\\input{x}", r"\textbackslash{}input\{x\}"),
        ("a&b\n\n$#", r"a\&b \$\#"),
        ("--", "-{}-"),
    ],
)
def test_latex_keeps_text_as_text(word, source):
    latex = listing([word], notes=[word]).to_latex()
    assert latex.split("\\midrule\n")[1].split(" & ")[0].strip() == source
    assert f"\\footnotesize {source}\\par" in latex


def test_an_export_has_the_answer_and_the_runs_notes_and_no_needless_hint():
    table = Table("All", [Heading("Word")], [["a"]], ["One. See --details for more."])
    report = Report("Words", [Opening("Why?", ["Because."]), table], notes=["It stopped\nearly."])
    assert (
        "Why?\n\nBecause." in report.to_markdown() and "It stopped early." in report.to_markdown()
    )
    assert "\n% It stopped early.\n" in report.to_latex()
    for render in (report.to_text, report.to_markdown, report.to_latex):
        assert "details" in render() and "details" not in render(True) and "One." in render(True)


def test_a_spreadsheet_gets_no_formula_and_parquet_the_very_words(tmp_path):
    report = listing([*NASTY, " =1", 'a,"b"\nc'])
    report.save(tmp_path / "r.csv"), report.save(tmp_path / "r.parquet")
    words = pl.read_parquet(tmp_path / "r.parquet")["word"].to_list()
    assert words == [*NASTY, " =1", 'a,"b"\nc']
    guarded = {"=1+1", "-1", "+1", "@x", "---", " =1"}
    assert rows_of(tmp_path / "r.csv") == [
        {"word": "'" * (word in guarded) + word, "share": "-0.25"} for word in words
    ]


def test_a_report_with_no_chart_is_drawn_from_its_table(tmp_path):
    listing([*NASTY, "a\x1b[0m"]).save(tmp_path / "r.svg")
    assert {*NASTY, "a\\x1b[0m", "Share"} <= set(texts_in_svg(tmp_path / "r.svg"))
    with pytest.raises(ObviousError, match="no figures to draw"):
        Report("Nothing").save(tmp_path / "none.svg")
    assert not (tmp_path / "none.svg").exists()


def test_a_notebook_display_keeps_text_as_text():
    cells = re.findall(r'<td class="text">([^<]*)</td>', listing(NASTY)._repr_html_())
    assert list(map(html.unescape, cells)) == NASTY


def test_a_frame_stacks_like_tables_and_keeps_figures_numeric():
    headings = [Heading("Name"), Heading("Rate", "percent"), Heading("Rate", "interval")]
    tables = [
        Table("one", headings, [["a", 0.5, (0.25, 0.75)]]),
        Table("other", [Heading("Words", "count")], [[3]]),
        Table("two", headings, [["b", "failed", None]]),
    ]
    report = Report("", tables)
    assert report.to_frame().to_dict(as_series=False) == {
        "table": ["one", "two"],
        "name": ["a", "b"],
        "rate": [0.5, None],
        "rate_low": [0.25, None],
        "rate_high": [0.75, None],
        "rate_text": [None, "failed"],
    }
    assert report.to_frame(details=True)["words"].to_list() == [None, 3, None]


def columns(line):
    return sum(
        0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF")
        for c in line
    )


@pytest.mark.parametrize("seed", range(30))
def test_any_table_fits_the_terminal_and_loses_no_character(seed):
    draw = random.Random(seed)
    kinds = ["text", *draw.choices(["text", "count"], k=draw.randint(0, 14))]

    def cell(kind):
        pieces = draw.choices(["a", "日", "e\u0301", " ", "/", "long"], k=draw.randint(1, 50))
        return "".join(pieces) if kind == "text" else draw.randrange(10**9)

    rows = [list(map(cell, kinds)) for _ in range(3)]
    text = Report("", [Table("", [Heading("Two words", k) for k in kinds], rows)]).to_text()
    assert max(map(columns, text.split("\n"))) <= 100
    repeats = text.count("\n\n")
    assert text.count("日") == sum(
        str(row).count("日") + repeats * row[0].count("日") for row in rows
    )


def test_wide_characters_line_up_and_controls_are_spelt_out():
    lines = listing(["日本語", "e\u0301", "[/bold]", "\x1b[2J"]).to_text().split("\n")[1:]
    assert len(set(map(columns, lines))) == 1
    assert [line.split()[0] for line in lines[-2:]] == ["[/bold]", "\\x1b[2J"]


@pytest.mark.parametrize(
    ("option", "path", "cause"),
    [
        ("--html", "r.txt", ".html or .htm"),
        ("--plot", "r.jpg", ".svg or .png"),
        ("--export", "r.xlsx", ".md, .tex, .csv or .parquet"),
        ("--export", "absent/r.csv", "its folder does not exist"),
        ("--export", "folder.csv", "it is a folder"),
        ("--add-to", "folder.csv", "is not a saved run"),
    ],
)
def test_a_bad_destination_is_refused_before_any_work(obvious, tmp_path, option, path, cause):
    (tmp_path / "folder.csv").mkdir()
    run = obvious("score", "no-such-gold", "no-such-file", option, tmp_path / path)
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr


@pytest.mark.parametrize(
    "command",
    [
        "baseline data/gold.csv --export data/gold.csv",
        "baseline data/gold.csv --export 'a link.csv'",
        "baseline data --export data/gold.csv",
        "bench -t frequent:data/gold.csv --export data/../data/gold.csv",
        "bench -t \"cmd:cat 'a link.csv'\" --export data/gold.csv",
    ],
)
def test_an_input_is_never_written_over(obvious, write, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    gold = write("data/gold.csv", text := "word,tag\nThe,DET\ndog,NOUN\n")
    (tmp_path / "a link.csv").symlink_to(gold)
    run = obvious(*shlex.split(command))
    assert (run.exit_code, gold.read_text()) == (2, text)
    assert "one of this command's inputs" in run.stderr


def test_the_command_on_the_page_makes_it_again(score, obvious, tmp_path):
    score("--no-punct", "--tagset", "core", "--html", "my page.html")
    first = (page := tmp_path / "my page.html").read_text()
    page.write_text("older")
    command = html.unescape(re.search(r'id="command">([^<]*)', first)[1])
    assert obvious(*shlex.split(command)[1:]).exit_code == 0
    assert page.read_text() == first


def test_a_plain_run_imports_no_rendering(write):
    arguments = ["score", str(write("gold.txt", GOLD)), str(write("predicted.txt", PREDICTED))]
    program = (
        "import atexit, sys; from obvious_tagger.harness.cli import main; "
        "atexit.register(lambda: print(*sys.modules, file=sys.stderr)); main()"
    )
    run = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True
    )
    loaded = set(run.stderr.split())
    assert not loaded & {"jinja2", "vl_convert", "tabulate"}
    ours = {name.rpartition(".")[2] for name in loaded if ".harness.report." in name}
    assert ours == {"blocks", "presentable", "terminal", "plots", "charts", "sharing"}


def test_a_report_with_no_chart_is_drawn_from_its_first_table(obvious, tmp_path):
    assert obvious("rules", "stats", "obvious", "--plot", tmp_path / "r.svg").exit_code == 0
    assert "mark-rect" in (tmp_path / "r.svg").read_text()
