"""Lists and arrays: against scikit-learn, and in a real Trainer."""

from itertools import chain

import numpy as np
import pytest
from sklearn.metrics import accuracy_score, f1_score

from obvious_tagger import ObviousError
from obvious_tagger.harness import Scorer, evaluate, read_corpus, score

SAMPLE = read_corpus("sample")
WORDS, TAGS = SAMPLE.tokens.sentences(), SAMPLE.tokens.by_sentence(SAMPLE.layers["upos"].to_list())
GUESSES = [
    ["NOUN" if len(word) == 4 else tag for word, tag in zip(*pair, strict=True)]
    for pair in zip(WORDS, TAGS, strict=True)
]


def flat(sentences):
    return list(chain.from_iterable(sentences))


def paired(tags):
    return [list(zip(*pair, strict=True)) for pair in zip(WORDS, tags, strict=True)]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "labels",
    [
        ["NOUN", "VERB", "X", "ADJ"],
        ["NN", "VB", ",", "-LRB-"],
        ["B-PER", "O", "NN|SIN", "x y"],
        [*"nNab"],
    ],
)
def test_every_form_equals_scikit_learn(labels, seed):
    pick = np.random.default_rng(seed)
    gold = pick.choice([-100, 0, 1, 2], (pick.integers(2, 9), 7))
    logits = pick.random((*gold.shape, 4))
    guesses, kept = logits.argmax(-1), gold != -100
    rows = [
        [[labels[n] for n in row[keep]] for row, keep in zip(side, kept, strict=True)]
        for side in (gold, guesses)
    ]
    expected = accuracy_score(*map(flat, rows)), f1_score(*map(flat, rows), average="macro")
    for found in (
        score(*rows),
        score(*map(flat, rows)),
        score(*(np.array(flat(side)) for side in rows)),
        score(gold, guesses),
        score(gold, logits, labels=labels),
        score(gold.tolist(), logits.tolist(), labels={str(n): x for n, x in enumerate(labels)}),
        score(gold, rows[1], labels=labels),
        score(gold.ravel(), logits.reshape(-1, 4), labels=labels),
    ):
        assert (found.accuracy, found.macro_f1) == pytest.approx(expected)
        assert found.zero_level is None and found.flat()["accuracy"] == found.accuracy


def test_with_words_it_is_the_score_that_evaluate_gives():
    [expected] = evaluate(paired(GUESSES), paired(TAGS)).scores
    assert expected.accuracy == accuracy_score(flat(TAGS), flat(GUESSES))
    for found in (
        score(TAGS, GUESSES, WORDS),
        score(flat(TAGS), flat(GUESSES), WORDS),
        score(paired(TAGS), paired(GUESSES)),
        Scorer(paired(TAGS)).score(GUESSES),
    ):
        assert (found.flat(), found.signature) == (expected.flat(), expected.signature)
    assert {type(value) for value in found.flat().values()} == {float}
    assert found.flat()["zero_level"] == evaluate("obvious").scores[0].accuracy


def test_evaluate_takes_predictions_in_every_form():
    accuracy = accuracy_score(flat(TAGS), flat(GUESSES))
    corpus = read_corpus(paired(GUESSES))
    for form in (GUESSES, flat(GUESSES), np.array(flat(GUESSES)), paired(GUESSES), corpus):
        for taggers in (form, [form, "obvious"], {"mine": form}):
            assert evaluate(taggers, "sample").scores[0].accuracy == accuracy
    [seeds] = evaluate({"mine": [GUESSES, TAGS]}, "sample").scores
    assert seeds.seeds["accuracies"] == [accuracy, 1]
    with pytest.raises(ObviousError, match="If these are several taggers"):
        evaluate([flat(GUESSES), flat(TAGS)], "sample")


def test_a_taggers_own_tags_and_words_are_bridged_and_aligned():
    gold = [[("The", "DET"), ("dogs", "NOUN"), ("ca", "AUX"), ("n't", "PART"), (".", "PUNCT")]]
    predicted = [[("The", "DT"), ("dogs", "NNS"), ("can't", "MD"), (".", ".")]]
    assert score(gold, predicted).counts == {"clean": 3, "extra": 0, "wrong": 0, "untagged": 2}


def test_sets_and_silence_count_as_they_do_in_files():
    found = score([["NOUN", "VERB", None, "ADJ"]], [[{"NOUN", "VERB"}, None, "X", "ADJ"]])
    assert found.counts == {"clean": 1, "extra": 1, "wrong": 0, "untagged": 1}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([["A"], ["A", "B"]], [["A", "B"], ["A"]]), "sentence 1 has 2, for 1 gold tag"),
        (([["A"], ["B"]], [["A"]] * 3), "3 sentences, and the gold has 2"),
        ((["A", "B"], ["A"]), "there are 1, for 2 gold tags"),
        (([["A", "B"]], [["A", "B"]], [["one"]]), "words: there are 1"),
        (([[0, 5]], [[0, 1]], None, ["A", "B"]), "the class 5 has no label"),
        (([[0, -1]], [[0, 1]], None, ["A", "B"]), "the class -1 has no label"),
        (([[0, 1]], [[0, 1]], None, {"A": 0}), "id2label"),
        (([["A"]], [[0]]), "Name them with labels"),
        (([[0, 1]], [["A", "B"]]), "Name them with labels"),
        (([[0, 1]], [0.2, 0.7]), "not all class numbers"),
        (("gold.conllu", "predicted.conllu"), "use evaluate"),
        (([], []), "no labelled word"),
        (([[-100]], [[1]]), "no labelled word"),
    ],
)
def test_a_mistake_is_named(arguments, message):
    with pytest.raises(ObviousError, match=message):
        score(*arguments)


@pytest.mark.peer
def test_it_is_the_compute_metrics_of_a_real_trainer(tmp_path, missing):
    try:
        import accelerate  # noqa: F401
        import transformers
    except ImportError:
        missing("transformers and accelerate")
    names, vocabulary = sorted({*flat(TAGS)}), ["[PAD]", "[UNK]", *sorted({*flat(WORDS)})]
    number = {word: n for n, word in enumerate(vocabulary)}
    rows = [
        {"input_ids": [1, *map(number.get, words)], "labels": [-100, *map(names.index, tags)]}
        for words, tags in zip(WORDS, TAGS, strict=True)
    ]
    config = transformers.BertConfig(
        vocab_size=len(vocabulary), hidden_size=16, num_hidden_layers=0, num_attention_heads=1,
        id2label=dict(enumerate(names)),
    )  # fmt: skip
    (tmp_path / "vocab.txt").write_text("\n".join(vocabulary), "utf-8")
    tokenizer = transformers.BertTokenizerFast.from_pretrained(tmp_path)
    scorer = Scorer([row["labels"] for row in rows], WORDS, config.id2label)
    trainer = transformers.Trainer(
        transformers.BertForTokenClassification(config),
        transformers.TrainingArguments(
            str(tmp_path), eval_strategy="epoch", save_strategy="no", num_train_epochs=3,
            learning_rate=0.05, per_device_train_batch_size=32, use_cpu=True, report_to=[],
        ),
        transformers.DataCollatorForTokenClassification(tokenizer),
        train_dataset=rows, eval_dataset=rows, compute_metrics=scorer.compute_metrics,
    )  # fmt: skip
    trainer.train()
    first, _, last = (log for log in trainer.state.log_history if "eval_accuracy" in log)
    logits, gold, _ = trainer.predict(rows)
    expected = accuracy_score(gold[gold != -100], logits.argmax(-1)[gold != -100])
    assert first["eval_accuracy"] < last["eval_accuracy"] == pytest.approx(expected)
    zero = evaluate("obvious").scores[0].accuracy
    assert last["eval_rebalanced"] == pytest.approx((expected - zero) / (1 - zero))
    assert score(gold, logits, WORDS, names).flat() == scorer.compute_metrics((logits, gold))
    with pytest.raises(ObviousError, match="not the labels that it was made from"):
        trainer.evaluate(rows[:5])


def test_scores_for_each_class_may_be_lists():
    assert score([0, 1, 1], [[0.0, 1.0], [0.2, 0.8], [0.4, 0.6]]).accuracy == 2 / 3
