"""A rule set inside a spaCy pipeline."""

import pickle
import shutil

import pytest

from obvious_tagger import ObviousError, load

spacy = pytest.importorskip("spacy")
pytestmark = pytest.mark.peer

CHUNKS = """extends: [english, {base}]
lists: {{pets: {{file: ../lists/pets.txt}}}}
rules:
  - {{id: pet, match: <in(pets)>, set: name}}
  - {{id: np, match: <determiner adjective* nominal+>, bracket: np}}
"""


def pipeline(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("obvious", config=config)
    return nlp


def seen(doc):
    spans = [(span.text, span.label_) for span in doc.spans.get("obvious", [])]
    return [(word.tag_, word.pos_) for word in doc], spans


def test_each_sentence_gets_the_tags_that_the_tagger_gives():
    sentences = [["They", "dog", "his", "life", "."], ["Water", "the", "plants", "."]]
    doc = pipeline(rules="english")("They dog  his life.\n\nWater the plants.")
    words = [word for word in doc if not word.is_space]
    expected = [pair for sentence in load("english").tag_sents(sentences) for pair in sentence]
    assert [(word.text, word.tag_) for word in words] == expected
    assert [word.pos_ for word in words[:5]] == ["PRON", "VERB", "PRON", "NOUN", "PUNCT"]


def test_a_saved_pipeline_needs_none_of_the_users_files(write, tmp_path):
    write("mine/lists/pets.txt", "wuzzle\n")
    base = write("mine/base.yaml", "lists: {pets: [fido]}")
    nlp = pipeline(rules=str(write("mine/rules/chunks.yaml", CHUNKS.format(base=base))))
    texts = ["The old  wuzzle sleeps. I saw a dog.", "", "Run!"] * 2
    expected = [seen(nlp(text)) for text in texts]
    assert expected[0][1] == [("The old  wuzzle", "np"), ("a dog", "np")]
    assert expected[0][0][3] == ("name", "PROPN")
    shutil.rmtree(tmp_path / "mine")
    nlp.to_disk(tmp_path / "saved")
    loaded = spacy.load(tmp_path / "saved")
    assert list(map(seen, loaded.pipe(texts, n_process=2, batch_size=2))) == expected
    copy = pickle.loads(pickle.dumps(loaded.get_pipe("obvious")))
    assert seen(copy(nlp.make_doc(texts[0]))) == expected[0]


def test_rules_that_start_from_an_earlier_components_tags(write):
    rules = "from: upos\nroles: [AUX]\nrules: [{id: a, match: <was(VERB) and lemma(be)>, set: AUX}]"
    nlp = pipeline(rules=str(write("r.yaml", rules)))
    given = {"words": ["It", "is"], "pos": ["PRON", "VERB"], "lemmas": ["it", "be"]}
    assert [word.pos_ for word in nlp(spacy.tokens.Doc(nlp.vocab, **given))] == ["PRON", "AUX"]
    with pytest.raises(ObviousError, match="Put a tagger before it"):
        nlp("It is")


def test_rules_that_are_not_there():
    with pytest.raises(ObviousError, match="Did you mean 'english'"):
        pipeline(rules="englsh")("Hello")
