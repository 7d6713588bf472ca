"""One table for a run on several corpora, and one row for several seeds."""

import json
import re
import shutil
import subprocess
from statistics import fmean, stdev

import numpy as np
import pytest
from numbered import inline, numbered, right_on
from scipy import stats

from obvious_tagger import ObviousError
from obvious_tagger.harness import evaluate, load_run, probe, save_run
from obvious_tagger.harness.scoring.statistics import Differences, mean_p_value
from obvious_tagger.harness.scoring.units import Units

PICK = np.random.default_rng(0)
GOOD, ZERO = PICK.random(2000) < 0.9, PICK.random(2000) < 0.5
CLOSE, POOR = GOOD & (np.arange(2000) != GOOD.argmax()), GOOD & (PICK.random(2000) < 0.8)
ODD = "a_b & 50% #1 {x} \\input ~^$"


@pytest.fixture(scope="module")
def result():
    taggers = {"poor": right_on(POOR), ODD: right_on(CLOSE), "good": right_on(GOOD)}
    corpora = {"small": numbered(1000), ODD: numbered(2000)}
    return evaluate(taggers, corpora, baseline=right_on(ZERO))


def cell(flags, sizes):
    shares = [(flags[:n].mean(), ZERO[:n].mean()) for n in sizes]
    rebalanced = fmean((own - zero) / (1 - zero) for own, zero in shares)
    return f"{100 * fmean(own for own, _ in shares):.2f} ({100 * rebalanced:.1f})"


def test_the_table_has_a_row_for_each_tagger_and_a_column_for_each_corpus(result):
    lines = [line for line in result.to_markdown().splitlines() if line.startswith("|")]
    head, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    columns = [[1000], [2000], [1000, 2000]]
    assert (head[:2], head[3:], len(rows)) == (["Tagger", "small"], ["Average"], 4)
    assert rows[0] == ["good", *(f"**{cell(GOOD, sizes)}**" for sizes in columns)]
    assert rows[1][1:] == [cell(CLOSE, sizes).replace(" ", "† ") for sizes in columns]
    assert rows[2] == ["poor", *(cell(POOR, sizes) for sizes in columns)]
    assert rows[3] == ["Zero level", *(cell(ZERO, sizes) for sizes in columns)]
    assert f"{100 * GOOD.mean():.2f}*" in result.to_text()
    assert f"<strong>{cell(GOOD, [2000])}</strong>" in result._repr_html_()
    assert "small: 1,000 words" not in result.to_text() and "small: 1,000" in result.to_text(True)
    assert result.to_frame().height == 6


def test_a_corpus_has_one_name_throughout(write):
    paths = [write(name, inline(GOOD[:100])) for name in ("a/x.txt", "b/x.txt", "y.txt")]
    report = evaluate(right_on(GOOD), paths, baseline=None).report()
    names = [heading.name for heading in report.tables()[0].headings[1:4]]
    assert names == [section.title for section in report.sections()[1:4]]
    assert names == ["a/x.txt", "b/x.txt", "y"]


@pytest.mark.peer
@pytest.mark.parametrize("details", [False, True])
def test_the_latex_compiles(result, tmp_path, missing, details):
    if not shutil.which("pdflatex"):
        missing("pdflatex")
    table = result.to_latex(details)
    labels = re.findall(r"\\label\{(.*?)\}", table)
    assert len(labels) == len(set(labels)) and (len(labels) > 1) == details
    caption = next(line for line in table.splitlines() if line.startswith(r"\caption"))
    assert all(part in caption for part in re.findall("[0-9a-f]{12}|tagset:upos", result.signature))
    (tmp_path / "table.tex").write_text(table, "utf-8")
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs,graphicx,longtable}\extrafloats{99}"
        r"\begin{document}\input{table}\end{document}"
    )
    command = [
        "pdflatex",
        "-halt-on-error",
        "-no-shell-escape",
        "-interaction=nonstopmode",
        "paper",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0 and "Overfull" not in done.stdout, done.stdout
    assert rf"\newlabel{{{labels[0]}}}" in (tmp_path / "paper.aux").read_text(errors="replace")


def test_an_average_is_surer_than_its_corpora(result):
    [mean] = [row for row in result.to_dict()["averages"] if row["tagger"] == "poor"]
    own = [score for score in result.scores if score.tagger == "poor"]
    assert mean["accuracy"] == pytest.approx(fmean([POOR[:1000].mean(), POOR.mean()]))
    for key, ends in (
        ("accuracy", lambda s: s.intervals),
        ("rebalanced", lambda s: s.intervals["rebalanced"]),
    ):
        widths = [np.ptp(ends(score)["accuracy"]) for score in own]
        assert np.ptp(mean["intervals"][key]) == pytest.approx(np.hypot(*widths) / 2)
        assert np.mean(mean["intervals"][key]) == pytest.approx(mean[key])


def test_error_rates_show_only_as_a_pair_and_only_where_they_differ(result):
    def silent(words):
        return [None] * len(words)

    for corpora in ([numbered(100)], [numbered(100), numbered(200)]):
        assert "Missing" not in evaluate(right_on(GOOD), corpora, baseline=None).to_markdown()
        shown = evaluate([right_on(GOOD), silent], corpora, baseline=None).to_markdown()
        assert re.search(r"Missing role \| +Wrong extra", shown)
        assert re.search(r"silent.* 100\.00% \| +0\.00% \|", shown)


def test_seeds_in_a_config_are_one_row(obvious, write, tmp_path):
    seeds = [PICK.random(1000) < share for share in (0.8, 0.85, 0.9)]
    for number, flags in enumerate([np.ones(1000), POOR[:1000], *seeds]):
        write(f"{number}.txt", inline(flags))
    listed = "[file:2.txt, file:3.txt, 4.txt]"
    for taggers in (f"\n  mine: {listed}\n  other: 1.txt", f"\n- mine: {listed}\n- other: 1.txt"):
        config = write("c.yaml", f"corpora: [0.txt]\nout: run\ntaggers:{taggers}")
        mine, other = json.loads(obvious("bench", config, "--json").stdout)["results"]
        shares = [flags.mean() for flags in seeds]
        assert (mine["tagger"], mine["words"], other["seeds"]) == ("mine", 1000, None)
        assert mine["accuracy"] == pytest.approx(fmean(shares))
        assert mine["seeds"]["accuracy_sd"] == pytest.approx(stdev(shares))
    low, high = stats.t.interval(0.95, 2, fmean(shares), stats.sem(shares))
    assert mine["intervals"]["accuracy"][0] < low < high < mine["intervals"]["accuracy"][1]
    saved = load_run(tmp_path / "run")
    assert saved.corpora[0].predictions["mine"].clean_by_seed.tolist() == np.array(seeds).tolist()
    assert load_run(save_run(saved, tmp_path / "again")).to_dict() == saved.to_dict()
    assert f"{stdev(shares):.2%}" in str(saved)


def test_one_failed_seed_fails_the_row_and_a_study_takes_one():
    seeds = {"mine": [right_on(GOOD), lambda words: None]}
    assert [row.tagger for row in evaluate(seeds, numbered(100)).failures] == ["mine"]
    with pytest.raises(ObviousError, match="'mine' has several seeds"):
        probe(seeds)


def test_where_seeds_are_all_the_doubt_the_test_is_welchs():
    # Each stretch of text is a copy of the first, so another text would change nothing.
    first, second = (
        np.tile(np.arange(5000) < np.array(right)[:, None], 8)
        for right in ([4000, 4400, 4900], [3000, 3900, 3500, 3700])
    )
    expected = stats.ttest_ind(first.mean(1), second.mean(1), equal_var=False).pvalue
    assert mean_p_value([Differences.of(Units.stretches(40_000), first, second)]) == pytest.approx(
        expected
    )


@pytest.mark.parametrize("corpora", [1, 3])
def test_equal_systems_seldom_differ_though_their_seeds_do(corpora):
    pick, units = np.random.default_rng(1), Units.stretches(2000)

    def system(lift=0):
        skill = pick.normal(0.8 + lift, 0.02, (3, 1))
        return [
            pick.random((3, 2000)) < skill + pick.normal(0, 0.02, 8)[units.ids]
            for _ in range(corpora)
        ]

    def share_significant(lift, seeds=3):
        pairs = (zip(system(lift), system(), strict=True) for _ in range(200))
        found = [
            mean_p_value([Differences.of(units, a[:seeds], b[:seeds]) for a, b in p]) for p in pairs
        ]
        return np.mean(np.array(found) < 0.05)

    assert share_significant(0) < 0.08 < 0.15 < share_significant(0, seeds=1)
    assert share_significant(0.1) > 0.8
