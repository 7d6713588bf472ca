"""Raw text to words and sentences, with answers written out by hand or taken from udeval."""

import random
import re
import unicodedata
from pathlib import Path
from runpy import run_path

import pytest
from unicode_segmentation_rs import split_word_bounds

from obvious_tagger import loads
from obvious_tagger.errors import ObviousError
from obvious_tagger.harness.files.reading import parse
from obvious_tagger.harness.files.source import Wanted
from obvious_tagger.language.tokenising import conventions_for


def read(text, rules="language: en", format="text"):
    wanted = Wanted(tokens=conventions_for(loads(rules).rules))
    return parse(text, "raw.txt", format, wanted=wanted)


def cut(text, rules):
    return " | ".join(map(" ".join, read(text, rules).tokens.sentences()))


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "McDonald's iPhone, O'Brien's PhD", "McDonald 's iPhone , O'Brien 's PhD"),
        ("en", "I shouldn’t’ve. CANNOT", "I should n’t ’ve . | CAN NOT"),
        ("en", "a well-known e-mail at 10:30", "a well - known e-mail at 10:30"),
        ("en", "He sat. Sat. 5 is free", "He sat . | Sat. 5 is free"),
        ("en", "J. Ng left the U.S. Army etc. Then I", "J. Ng left the U.S. Army etc. | Then I"),
        ("en", "So did I. The end", "So did I . | The end"),
        ("en", "Use plan B.", "Use plan B ."),
        ("en", "1. Mix it (well.) Really?Yes", "1 . Mix it ( well . ) | Really ? | Yes"),
        ("en", 'He left. "Go," I said', 'He left . | " Go , " I said'),
        ("en", "Ask a.b@c.org, or @ng :-)", "Ask a.b@c.org , or @ng :-)"),
        ("en", "She lives in 北京 now", "She lives in 北京 now"),
        ("fr", "L'homme va-t-il au marché ?", "L' homme va -t-il à le marché ?"),
        ("fr", "Jusqu’au soir, qu’il l’ait", "Jusqu’ à le soir , qu’ il l’ ait"),
        ("fr", "Donne-le-moi au rendez-vous", "Donne -le -moi à le rendez-vous"),
        ("fr", "C'est-à-dire d'aujourd'hui", "C'est-à-dire d' aujourd'hui"),
        ("fr", "Au-delà des monts, sur des ponts", "Au-delà de les monts , sur des ponts"),
        ("fr", "Au nom DU roi", "À le nom DE LE roi"),
        ("fr", "« M. Roy part. » « Où ? »", "« M. Roy part . » | « Où ? »"),
        ("fr", "Soit 10\u202f000\xa0€\xa0!", "Soit 10\u202f000 € !"),
        ("de", "Am 3. Mai geht's z.B. ins Kino.", "An dem 3. Mai geht 's z.B. in das Kino ."),
        ("de", "Er kam auf Platz 3. Das ist gut", "Er kam auf Platz 3 . | Das ist gut"),
        ("de", "„Geh!“ »Nein.« Gut", "„ Geh ! “ | » Nein . « | Gut"),
        ("de", unicodedata.normalize("NFD", "fürs Amt"), "für das Amt"),
        ("hi", "मैं हिंदी बोलता हूँ। वह आती है।", "मैं हिंदी बोलता हूँ । | वह आती है ।"),
        ("ar", "كيف حالك؟ أنا بخير.", "كيف حالك ؟ | أنا بخير ."),
        ("ko", "비가 온다. 집에 가자.", "비가 온다 . | 집에 가자 ."),
        ("tr", "İstanbul'da don't au", "İstanbul'da don't au"),
    ],
)
def test_each_language_is_cut_its_own_way(language, text, expected):
    assert cut(text, f"language: {language}") == expected


OWN = """tokens:
  elisions: [l', d', qu']
  clitics: [-il, -t-il]
  contractions: {au: à le, d'au: de à le}
  abbreviations: [M., etc.]
  whole: [aujourd'hui, porte-clé]
"""


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("name: plain", "l'an va - t - il du do n't Fig. Nr . | A"),
        ("language: fr-CA", "l' an va -t-il de le don't Fig. Nr . | A"),
        (f"language: fr\n{OWN}", "l' an va -t-il du don't Fig . | Nr . | A"),
        ("language: fr\ntokens: {}", "l'an va - t - il du don't Fig . | Nr . | A"),
        (
            "extends: french\ntokens: {abbreviations: [Nr.], whole: [du]}",
            "l' an va -t-il du don't Fig. Nr. A",
        ),
        (
            "extends: obvious\ntokens: {abbreviations: [Nr.]}",
            "l'an va - t - il du do n't Fig. Nr. A",
        ),
        (
            "extends: obvious\nlanguage: it\ntokens: {elisions: [l']}",
            "l' an va - t - il du don't Fig . | Nr . | A",
        ),
    ],
)
def test_a_file_has_its_own_tokens_or_those_of_its_language(rules, expected):
    assert cut("l'an va-t-il du don't Fig. Nr. A", rules) == expected


def test_listed_words_are_found_whole_and_in_turkish_case():
    assert cut("Porte-clé d’au porte-clés", OWN) == "Porte-clé de à le porte - clés"
    turkish = "language: tr\ntokens: {clitics: [mı], contractions: {ki: ile i}}"
    assert cut("VARMI varmi Ki KI", turkish) == "VAR MI varmi İle i KI"


@pytest.mark.parametrize(
    "text", ["我们去学校。他在家。", "我喜欢用Python写程序。", "これはペンです。", "ฉันชอบกินข้าว มาก"]
)
@pytest.mark.parametrize("format", ["text", "lines"])
def test_a_script_with_no_spaces_is_refused(text, format):
    with pytest.raises(ObviousError, match=r"(?s)raw.txt:3: .*no spaces.*--tokenised"):
        read(f"A title\n\n{text}\n", format=format)
    assert len(read("Many words of English.\n" * 100 + text, format=format)) > 500


@pytest.mark.parametrize("language", ["en", "fr", "de", "tr"])
@pytest.mark.parametrize("seed", range(10))
def test_no_character_is_lost_and_no_sentence_depends_on_another_paragraph(language, seed):
    pick, rules = random.Random(seed), f"language: {language}"
    parts = [*"aIİßé.,'’-\"()?…»«1😀\u0301\u200d", "au", "Des", "im", "n't", "l'", "-il", "M."]
    parts += ["etc.", "www.", "@", "e-", "dans", "The", "3.", *" " * 12]
    paragraphs = ["a" + "".join(pick.choices(parts, k=pick.randint(0, 40))) for _ in range(12)]
    whole = read("\n\n".join(paragraphs), rules)
    assert "".join("".join(whole.texts()).split()) == "".join("".join(paragraphs).split())
    apart = [s for paragraph in paragraphs for s in read(paragraph, rules).tokens.sentences()]
    assert whole.tokens.sentences() == apart
    lines = read("\n".join(paragraphs), rules, "lines")
    assert lines.texts() == [" ".join(paragraph.split()) for paragraph in paragraphs]


@pytest.mark.parametrize("seed", range(10))
def test_with_no_conventions_words_are_unicodes(seed):
    pick = random.Random(seed)
    words = pick.choices(["Mc", "ελλά", "हिंदी", "שָׁלוֹם", "x'y", "a_b", "3,5", "b-c", "(", "%"], k=60)
    text = "".join(word + pick.choice(["", " "]) for word in words)
    expected = list(filter(str.strip, split_word_bounds(text)))
    assert read(text, "language: xx").tokens.words.to_list() == expected


@pytest.mark.parametrize(
    ("tokens", "message"),
    [
        ("[l']", "1:9: 'tokens' must be lines of the form"),
        ("{elision: [l']}", "1:10: unknown key 'elision'.*Did you mean 'elisions'"),
        ("{abbreviations: [Dr., etc]}", "1:31: 'etc' in 'abbreviations' has no full stop"),
        ('{whole: ["New York"]}', "1:19: 'New York' in 'whole' is not one word"),
        ("{contractions: {au: à}}", "1:25: 'au' stands for fewer than two words"),
        ("{contractions: [au]}", "'contractions' must be lines of the form"),
        ("{whole-after: {des: [sur]}}", "'des' is not one of the contractions"),
        ("{joiners: [ab]}", "'ab' in 'joiners' is not one mark"),
        ("{ordinals: maybe}", "Write yes or no"),
        ("{whole: {file: lost.txt}}", "there is no file"),
    ],
)
def test_a_mistake_in_tokens_is_pointed_at(tokens, message):
    with pytest.raises(ObviousError, match=re.compile(message, re.DOTALL)):
        loads(f"tokens: {tokens}")


def test_only_tokens_of_its_own_change_a_files_hash():
    texts = ["name: a", "tokens: {}", "tokens: {whole: [a, b]}", "tokens: {clitics: [a, b]}"]
    assert len({loads(text).digest for text in texts}) == 4
    assert loads("tokens: {whole: [B, a], clitics: []}").digest == loads(texts[2]).digest


@pytest.mark.parametrize(("name", "least"), [("fr_gsd", 98.6), ("de_gsd", 99), ("en_ewt", 98.2)])
def test_words_f1_on_a_treebank(data, name, least):
    benchmark = run_path(str(Path(__file__).parents[2] / "benchmarks" / "tokeniser.py"))
    assert (
        100 * benchmark["scorer"](data / "ud" / f"{name}-ud-dev.conllu")("lines")["Words"].f1
        > least
    )
