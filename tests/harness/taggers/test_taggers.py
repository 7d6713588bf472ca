"""The adapters for real taggers, against what those taggers say when they are called directly."""

import importlib
import json
import runpy
from itertools import chain

import numpy as np
import pytest
from places import ROOT

from obvious_tagger.harness import evaluate, read_corpus
from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.taggers.adapter import Context
from obvious_tagger.harness.taggers.adapters import huggingface
from obvious_tagger.harness.taggers.processes import hosted
from obvious_tagger.harness.taggers.registry import adapters, make_tagger
from obvious_tagger.tokens import Tokens


@pytest.fixture(scope="module")
def gold(data):
    return data / "tagger-output" / "ewt200.gold.conllu"


@pytest.fixture(scope="module")
def need(missing):
    def need(prefix):
        if not adapters()[prefix].available():
            missing(f"the tagger {prefix}")

    return need


@pytest.fixture
def nltk(need, data, monkeypatch):
    need("nltk")
    monkeypatch.setenv("NLTK_DATA", str(data / "nltk_data"))
    module = importlib.import_module("nltk")
    monkeypatch.setattr(module.data, "path", [str(data / "nltk_data")])
    return module


@pytest.fixture(scope="module")
def nlp(need, missing):
    need("spacy")
    spacy = importlib.import_module("spacy")
    if not spacy.util.is_package("en_core_web_sm"):
        missing("spaCy's en_core_web_sm")
    return spacy.load("en_core_web_sm")


def text_of(*sentences):
    return Corpus("text", Tokens.of([sentence.split() for sentence in sentences]))


def output_of(result, layer="tag"):
    assert not result.failures
    [prediction] = result.corpora[0].predictions.values()
    return prediction.output.layers[layer].to_list()


@pytest.mark.peer
def test_nltk_gets_penn_quotes_and_gives_its_own_tags(nltk):
    gold = [[(word, "X") for word in ["She", "said", '"', "dogs", "bark", '"', "."]]]
    direct = nltk.pos_tag(["She", "said", "``", "dogs", "bark", "''", "."])
    assert output_of(evaluate("nltk", gold)) == [tag for _, tag in direct]


@pytest.mark.peer
def test_nltk_gets_a_whole_contraction_in_its_parts(nltk):
    gold = [[("I", "PRON"), ("can't", "AUX"), ("swim", "VERB")]]
    assert output_of(evaluate(nltk.tag.PerceptronTagger(), gold)) == ["PRP", "MD", "VB"]


@pytest.mark.peer
def test_nltk_is_the_same_as_a_spec_an_object_and_a_function(nltk, gold):
    taggers = ["nltk", nltk.tag.PerceptronTagger(), "py:spelling=wsj nltk:pos_tag"]
    first, *others = evaluate(taggers, gold).results
    assert first.version == nltk.__version__
    assert first.own_tagset["accuracy"] > 0.88
    assert [other.counts for other in others] == [first.counts] * 2


@pytest.mark.peer
def test_nltk_cuts_raw_text_into_its_own_words(nltk):
    gold = [[("A", "DET"), ("well", "ADV"), ("-", "PUNCT"), ("known", "ADJ"), ("dog", "NOUN")]]
    tagger = make_tagger(nltk.tag.PerceptronTagger(), Context())
    assert tagger.tag_raw(["A well-known dog"]).tokens.sentences() == [["A", "well-known", "dog"]]
    assert evaluate(tagger, gold, raw=True).scores[0].alignment["aligned"] == 5


@pytest.mark.peer
def test_nltk_without_its_weights_says_how_to_get_them(need, monkeypatch, tmp_path):
    need("nltk")
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    assert "nltk.downloader" in evaluate("nltk").failures[0].error


@pytest.mark.peer
def test_brill_learns_from_context_what_frequency_cannot(need, write):
    need("brill")
    train = write("train.txt", "the/DET run/NOUN\n" * 6 + "to/PART run/VERB\n" * 4)
    brill, frequent = evaluate(
        [f"brill:{train}", f"frequent:{train}"], train, allow_overlap=True
    ).scores
    assert (brill.counts["wrong"], frequent.counts["wrong"]) == (0, 4)


def test_frequent_has_its_known_accuracy(data):
    train, test = (data / "ud" / f"en_ewt-ud-{part}.conllu" for part in ("train", "test"))
    [score] = evaluate(f"frequent:{train}", test, baseline=None).scores
    assert score.accuracy == pytest.approx(0.862, abs=0.001)


def test_frequent_gives_each_tags_share(write):
    train = write("train.txt", "run/NOUN run/VERB run/VERB run/VERB big/ADJ cat/NOUN\n")
    found = make_tagger(f"frequent:{train}", Context()).probabilities(text_of("run zebra"))
    assert [
        dict(zip(found.tags, row, strict=True))
        for row in found.values.toarray()[found.rows].tolist()
    ] == [
        {"NOUN": 0.25, "VERB": 0.75, "ADJ": 0},
        {"NOUN": 0.5, "VERB": 0, "ADJ": 0.5},
    ]


@pytest.mark.peer
def test_spacy_gives_the_known_figures_as_a_spec_and_as_a_pipeline(nlp, gold):
    for score in evaluate(["spacy:en_core_web_sm", nlp], gold).results:
        assert round(score.own_tagset["accuracy"] * 4267) == 4084
    assert nlp.pipe_names[-1] == "ner"


@pytest.mark.peer
def test_spacy_is_its_whole_pipeline_on_raw_text(nlp):
    texts = ["We can't  swim, but they have left.", "To be is to do."]
    tokens = [token for text in texts for token in nlp(text) if not token.is_space]
    output = make_tagger(nlp, Context()).tag_raw(texts)
    assert output.tokens.words.to_list() == [token.text for token in tokens]
    assert output.layers["upos"].to_list() == [token.pos_ for token in tokens]


@pytest.mark.peer
def test_spacys_likeliest_tags_are_its_tags(nlp):
    tagger, text = make_tagger(nlp, Context()), text_of("Dogs bark .", "The old man the boats")
    found = tagger.probabilities(text)
    assert np.allclose(found.values.sum(axis=1), 1)
    likeliest = [found.tags[n] for n in found.values.argmax(axis=1)]
    assert likeliest == tagger.tag(text).layers["xpos"].to_list()


@pytest.mark.peer
def test_a_spacy_pipeline_with_no_tagger_fails(nlp):
    blank = importlib.import_module("spacy").blank("en")
    assert "gives no tags" in evaluate(blank).failures[0].error


def clean_by_layer(tagger, gold):
    return {
        score.layer: score.counts["clean"]
        for score in evaluate(tagger, gold, layer="all", baseline=None).scores
    }


@pytest.mark.peer
def test_spacy_passes_on_its_lemmas_and_features(nlp, gold, write):
    doc = importlib.import_module("spacy.tokens").Doc
    docs = nlp.pipe(doc(nlp.vocab, words) for words in read_corpus(gold).tokens.sentences())
    rows = (
        [t.i + 1, t.text, t.lemma_, t.pos_, t.tag_, str(t.morph) or "_", *"____"]
        for t in chain.from_iterable(docs)
    )
    printed = write("printed.conllu", "".join("\t".join(map(str, row)) + "\n" for row in rows))
    expected = clean_by_layer(printed, gold)
    assert clean_by_layer(nlp, gold) == clean_by_layer("spacy:en_core_web_sm", gold) == expected
    assert len(expected) == 5 and expected["lemma"] > 3800


@pytest.mark.peer
def test_udpipe_passes_on_its_lemmas_and_features(need, gold, write, tmp_path):
    need("udpipe")
    udpipe, text = importlib.import_module("ufal.udpipe"), gold.read_text("utf-8")
    train = runpy.run_path(ROOT / "benchmarks" / "train_udpipe.py")["train"]
    few = "\n\n".join(text.split("\n\n")[:15]) + "\n\n"
    (path := tmp_path / "m.udpipe").write_bytes(train(few, 1, tagger="iterations={}"))
    words = "\n\n".join(map("\n".join, read_corpus(gold).tokens.sentences())) + "\n"
    model = udpipe.Model.load(str(path))
    printed = udpipe.Pipeline(model, "vertical", "", "none", "conllu").process(words)
    expected = clean_by_layer(write("printed.conllu", printed), gold)
    assert clean_by_layer(f"udpipe:{path}", gold) == expected and len(expected) == 5


@pytest.fixture(scope="module")
def udpipe_model(need, tmp_path_factory):
    need("udpipe")
    train = runpy.run_path(ROOT / "benchmarks" / "train_udpipe.py")["train"]
    sentences = (ROOT / "corpora" / "sample.conllu").read_text(encoding="utf-8").split("\n\n")
    path = tmp_path_factory.mktemp("udpipe") / "tiny.udpipe"
    path.write_bytes(train("\n\n".join(sentences[:120]) + "\n\n", 2, "epochs=1;dimension=16"))
    return path


@pytest.mark.peer
def test_udpipe_gives_what_its_own_pipeline_prints(udpipe_model, write):
    udpipe = importlib.import_module("ufal.udpipe")
    sample, model = ROOT / "corpora" / "sample.conllu", udpipe.Model.load(str(udpipe_model))
    corpus = read_corpus(sample)
    for raw, form, text in [
        (False, "conllu", sample.read_text(encoding="utf-8")),
        (True, "tokenizer=presegmented", "\n".join(corpus.texts())),
    ]:
        printed = udpipe.Pipeline(model, form, "", "none", "conllu").process(text)
        taggers = [f"udpipe:{udpipe_model}", write("printed.conllu", printed)]
        ours, theirs = evaluate(taggers, sample, raw=raw).results
        assert ours.counts == theirs.counts
        assert raw or ours.accuracy > 0.7


@pytest.mark.peer
def test_udpipe_refuses_a_file_that_is_no_model(need, write):
    need("udpipe")
    assert "is not a model" in evaluate(f"udpipe:{write('x.udpipe', 'no')}").failures[0].error


@pytest.mark.peer
def test_apertium_on_raw_text_scores_as_its_recorded_output(need, gold):
    need("apertium")
    recorded = gold.with_name("apertium_cg.cg3.txt")
    ours, theirs = evaluate(["apertium", recorded], gold, raw=True).results
    assert ours.counts == theirs.counts
    assert ours.counts["extra"] > 100


@pytest.mark.peer
def test_apertium_gets_contractions_whole(need):
    need("apertium")
    gold = [[("We", "PRON"), ("'ve", "AUX"), ("eaten", "VERB"), ("blorfs", "NOUN"), (".", "PUNCT")]]
    counts = evaluate("apertium", gold).scores[0].counts
    assert counts == {"clean": 4, "extra": 0, "wrong": 0, "untagged": 1}


PIECES = {"the": "DET", "dog": "NOUN", "bark": "VERB", "##s": "X", "##ing": "X", ".": "PUNCT"}


@pytest.fixture(scope="module")
def hf_model(need, tmp_path_factory):
    """A BERT with room for 16 sub-words, whose weights give each sub-word its label in PIECES."""
    need("hf")
    torch, transformers = map(importlib.import_module, ("torch", "transformers"))
    folder, tags = tmp_path_factory.mktemp("hf"), sorted(set(PIECES.values()))
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *PIECES]
    config = transformers.BertConfig(
        vocab_size=len(vocabulary), hidden_size=len(tags), num_hidden_layers=0,
        num_attention_heads=1, max_position_embeddings=16, id2label=dict(enumerate(tags)),
    )  # fmt: skip
    model = transformers.BertForTokenClassification(config)
    with torch.no_grad():
        rows = [tags.index(PIECES.get(piece, "X")) for piece in vocabulary]
        model.bert.embeddings.word_embeddings.weight.copy_(10 * torch.eye(len(tags))[rows])
        model.classifier.weight.copy_(torch.eye(len(tags)))
    model.save_pretrained(folder)
    (folder / "vocab.txt").write_text("\n".join(vocabulary))
    return folder


@pytest.mark.peer
def test_hf_takes_first_sub_words_in_sentences_of_any_length(hf_model):
    from obvious_tagger.harness.taggers.adapters.huggingface import HuggingFace

    choices = [("the", "DET"), ("dogs", "NOUN"), ("barkings", "VERB"), (".", "PUNCT")]
    choices.append(("dog" + "s" * 30, "NOUN"))
    random = np.random.default_rng(0)
    gold = [[choices[n] for n in random.integers(0, 5, size)] for size in (1, 3, 7, 15, 40, 300)]
    [score] = evaluate(f"hf:{hf_model}", gold, baseline=None).results
    assert score.accuracy == 1
    tagger = HuggingFace(str(hf_model), Context())
    found = tagger.probabilities(text_of("the \u200b dogs"))
    assert found.values.sum(axis=1) == pytest.approx([1, 0, 1])
    assert tagger.tag(text_of("the \u200b dogs")).layers["tag"].to_list() == ["DET", "", "NOUN"]


@pytest.mark.peer
def test_hf_refuses_a_model_with_no_trained_classifier(hf_model, tmp_path):
    from obvious_tagger.errors import TaggerError
    from obvious_tagger.harness.taggers.adapters.huggingface import HuggingFace

    importlib.import_module("transformers").AutoModel.from_pretrained(hf_model).save_pretrained(
        tmp_path
    )
    (tmp_path / "vocab.txt").write_text((hf_model / "vocab.txt").read_text())
    with pytest.raises(TaggerError, match="not a trained token classifier"):
        HuggingFace(str(tmp_path), Context())


@pytest.mark.parametrize("expected_words", [0, 1_000_000])
@pytest.mark.peer
def test_more_workers_give_the_same_tags(nltk, data, monkeypatch, expected_words):
    text = read_corpus(data / "ud" / "en_ewt-ud-dev.conllu").without_answers()
    monkeypatch.setattr(hosted, "cores", lambda: 2)
    tagger = make_tagger("nltk", Context(words=expected_words))
    if not expected_words:
        tagger._start_seconds[0] = 0  # as if a further worker were free
    shared = tagger.tag(text).layers["tag"].to_list()
    assert len(tagger._workers) == 2
    tagger.close()
    alone = make_tagger(nltk.tag.PerceptronTagger(), Context())
    assert shared == alone.tag(text).layers["tag"].to_list()


def test_a_missing_tagger_is_listed_and_fails_with_its_install_command(obvious, monkeypatch):
    monkeypatch.setenv("PATH", "")
    listed = {
        row["spec"]: row for row in json.loads(obvious("taggers", "--json").stdout)["taggers"]
    }
    assert not listed["apertium"]["available"]
    assert "apt install" in obvious("taggers").stdout
    run = obvious("bench", "-t", "apertium", "-t", "obvious", "--json")
    failure, score = json.loads(run.stdout)["results"]
    assert (run.exit_code, score["tagger"]) == (1, "obvious")
    assert "apt install" in failure["error"]


@pytest.mark.parametrize(
    ("labels", "tags"),
    [
        ("NOUN B-NOUN I-NOUN O ADP+DET", ["NOUN", "NOUN", "NOUN", "", "ADP+DET"]),
        ("NOUN|Number=Sing B-VERB|_|root Case=Nom|POS=PRON X", ["NOUN", "VERB", "PRON", "X"]),
        ("O N NN|UTR|SIN I--------- _", ["O", "N", "NN|UTR|SIN", "I---------", ""]),
        ("B--LRB- I-NN", ["-LRB-", "NN"]),
    ],
)
def test_hf_labels(labels, tags):
    assert huggingface._tags(labels.split()) == tags


@pytest.mark.peer
def test_nltk_is_not_listed_as_ready_without_its_weights(nltk, obvious, monkeypatch):
    def ready():
        listed = json.loads(obvious("taggers", "--json").stdout)["taggers"]
        return next(row["available"] for row in listed if row["spec"] == "nltk")

    assert ready()
    monkeypatch.setattr(nltk.data, "path", [])
    assert not ready()
