"""Tags of a tagset that we do not know are compared as they are. Slips are still refused."""

import pytest

from obvious_tagger import ObviousError
from obvious_tagger.harness import evaluate, zero_levels

WORDS = ["Der", "Hund", "bellt", "im", "Hof"]
STTS = "ART NN VVFIN APPRART NN"
UPOS = "DET NOUN VERB ADP NOUN"
PENN = "DT NN VBZ IN NN"


@pytest.fixture
def table(write):
    def table(name, tags, times=30, last=""):
        rows = "".join(map("{}\t{}\n".format, WORDS, tags.split()))
        return write(name, f"{rows}\n" * times + last)

    return table


@pytest.fixture
def conllu(write):
    def conllu(fourth, fifth):
        row = "{}\t{}\t_\t{}\t{}\t_\t_\t_\t_\t_\n".format
        rows = "".join(map(row, "12345", WORDS, fourth.split(), fifth.split()))
        return write("gold.conllu", f"{rows}\n" * 400)

    return conllu


@pytest.mark.parametrize(
    ("gold", "predicted", "times"),
    [
        (STTS, "ART NE VVFIN APPRART NN", 1),
        (STTS, "art ne vvfin apprart nn", 10),
        ("ОПР СУЩ ГЛ ПРЕДЛ СУЩ", "ОПР ГЛ ГЛ ПРЕДЛ СУЩ", 10),  # in another script
        ("DET NOUN VERB PREP NOUN", "DET VERB VERB PREP NOUN", 30),  # much like UPOS
        ("DT NN VC IN NN", "DT VC VC IN NN", 30),  # much like Penn's
    ],
)
def test_one_unknown_tagset_needs_no_option(table, gold, predicted, times):
    result = evaluate(table("mine.tsv", predicted, times), table("gold.tsv", gold, times))
    assert result.scores[0].accuracy == 0.8
    assert "|tagset:native|" in result.signature


def test_a_tagger_with_one_tag_is_not_taken_for_a_penn_tagger(table):
    [score] = evaluate(table("mine.tsv", "NN " * 5), table("gold.tsv", STTS)).scores
    assert score.accuracy == 0.4


def test_a_penn_tagger_is_refused_though_most_of_its_tags_are_the_golds_by_chance(table):
    with pytest.raises(ObviousError, match=r"(?s)does not have these gold tags.*--bridge"):
        evaluate(table("mine.tsv", "DT NN NN NN NNS"), table("gold.tsv", STTS))


def test_a_tagger_that_seldom_gives_the_golds_extra_tag_still_shares_its_tagset(table):
    gold = table("gold.tsv", UPOS, last="Hof\tEMO\n" * 5)
    [score] = evaluate(table("mine.tsv", UPOS, last="Hof\tEMO\n" + "Hof\tX\n" * 4), gold).scores
    assert (score.tagset, score.accuracy) == ("native", 151 / 155)


def test_a_small_corpus_is_told_only_that_it_is_small(table):
    [note] = zero_levels(table("gold.tsv", STTS)).notes
    assert "derived needs 2,000 labelled words, and there are 150" in note


@pytest.mark.parametrize("baseline", ["auto", "derived"])
def test_a_treebank_is_scored_in_xpos_if_the_predictions_have_nothing_else(table, conllu, baseline):
    mine = table("mine.tsv", "ART NE VVFIN APPRART NN", 400)
    [score] = evaluate(mine, conllu(UPOS, STTS), baseline=baseline).scores
    assert (score.tagset, score.accuracy, score.baseline) == ("native", 0.8, "derived")
    both = evaluate([mine, table("upos.tsv", UPOS, 400)], conllu(UPOS, STTS))
    assert [(score.tagset, score.accuracy) for score in both.scores] == [("upos", 1)]


@pytest.mark.parametrize(("fifth", "tagset"), [(STTS, "native"), (PENN, "upos")])
def test_conll_x_has_no_upos_in_its_fourth_column(conllu, fifth, tagset):
    assert zero_levels(conllu("D N V P N", fifth)).scores[0].tagset == tagset


@pytest.mark.parametrize(("times", "slips"), [(1, 1), (30, 2), (30, 5), (400, 10)])
def test_slips_in_upos_are_refused_with_their_line(table, times, slips):
    gold = table("gold.tsv", UPOS, times, "Hof\tNUON\n" * slips)
    mine = table("mine.tsv", UPOS, times, "Hof\tNOUN\n" * slips)
    with pytest.raises(ObviousError, match=rf"gold.tsv:{6 * times + 1}: .*: NUON \({slips}\)\n"):
        evaluate(mine, gold)


@pytest.mark.parametrize(
    ("gold", "predicted"),
    [(STTS, UPOS), (STTS, PENN), (STTS, "D N V P N"), (UPOS, STTS), (PENN, "D N V P N")],
)
def test_two_tagsets_need_a_bridge_and_get_no_spelling_advice(table, gold, predicted):
    with pytest.raises(ObviousError, match="--bridge") as refusal:
        evaluate(table("mine.tsv", predicted), table("gold.tsv", gold))
    assert "Did you mean" not in str(refusal.value)


def test_the_roles_that_tag_prints_are_known_for_what_they_are(obvious, write):
    gold = write("gold.txt", "The/DET dog/NOUN of/ADP Ann/PROPN ./PUNCT\n")
    roles = write("roles.txt", obvious("tag", "--rules", "english", gold).stdout)
    assert "obvious tag --tagset upos" in obvious("score", gold, roles).stderr
