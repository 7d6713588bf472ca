"""Writes tagged sentences in each shape that we read, with none of the product's own code."""

import csv
import io
import json
import re
from xml.sax.saxutils import escape, quoteattr

import polars as pl


def rows(row, before="", after="\n", top="", bottom=""):
    """A line for each word, from a template with its word, tag, lemma, number and sentence."""

    def shape(sentences, spelt=str):
        text = top
        for s, sentence in enumerate(sentences, 1):
            text += before.format(s=s)
            for n, (word, tag) in enumerate(sentence, 1):
                text += row.format(w=spelt(word), t=tag, l=word.lower(), n=n, z=n - 1, s=s) + "\n"
            text += after
        return text + bottom

    return shape


def sheet(header, cells, separator=",", gaps=False):
    def shape(sentences):
        writer = csv.writer(text := io.StringIO(), delimiter=separator)
        writer.writerows([header] if header else [])
        for s, sentence in enumerate(sentences, 1):
            writer.writerows(cells(s, n, *pair) for n, pair in enumerate(sentence, 1))
            writer.writerows([[]] if gaps else [])
        return text.getvalue()

    return shape


def lines(item, before="", after=""):
    return lambda sentences: "".join(
        f"{before}{' '.join(item.format(*pair) for pair in sentence)}{after}\n"
        for sentence in sentences
    )


def xml(word, top, bottom):
    def shape(sentences):
        items = ([word.format(escape(w), quoteattr(t)) for w, t in s] for s in sentences)
        return top + "".join(f"<s>{''.join(sentence)}</s>\n" for sentence in items) + bottom

    return shape


def escaped(characters):
    return lambda word: re.sub(f"[{re.escape(characters)}]", r"\\\g<0>", word)


def webanno(sentences):
    top = "#FORMAT=WebAnno TSV 3.3\n#T_SP=a.Lemma|value\n#T_SP=a.POS|PosValue\n\n\n"
    shape = rows("{s}-{n}\t0-1\t{w}\t*\t{t}\t", "#Text=a b\n", top=top)
    return shape(sentences, escaped("\\[]|_;*"))


def apertium(sentences):
    spelt = escaped("^$/<>@\\[]{}")
    return lines("^{0}/x<{1}>$")([[(spelt(w), spelt(t)) for w, t in s] for s in sentences])


def lists(sentences, words="tokens", tags="pos_tags"):
    return [{words: [w for w, _ in s], tags: [t for _, t in s]} for s in sentences]


def objects(sentences):
    return [[{"id": n, "text": w, "xpos": t} for n, (w, t) in enumerate(s, 1)] for s in sentences]


def records(sentences):
    return [{"sent_id": n, "word": w, "tag": t} for n, s in enumerate(sentences) for w, t in s]


def parquet(table, metadata=None):
    pl.DataFrame(table).write_parquet(data := io.BytesIO(), metadata=metadata)
    return data.getvalue()


def hugging_face(sentences):
    names = sorted({tag for sentence in sentences for _, tag in sentence})
    features = {"pos_tags": {"feature": {"names": names, "_type": "ClassLabel"}, "_type": "List"}}
    table = lists([[(word, names.index(tag)) for word, tag in s] for s in sentences])
    return parquet(table, {"huggingface": json.dumps({"info": {"features": features}})})


PLUS = "# global.columns = {}\n"
# These say what they are, so they must always be read.
DECLARED = {
    "conllu": rows("{n}\t{w}\t{l}\t_\t{t}" + "\t_" * 5),
    "conllup": rows("{n}\t{l}\t{w}\t{t}\t*", top=PLUS.format("ID LEMMA FORM XPOS A:B")),
    "conllup, no ID": rows("{t}\t{w}", top=PLUS.format("XPOS FORM")),
    "conll2009": rows("{n}\t{w}\t{l}\t_\t{t}\t_\t_\t_\t0\t_\tROOT\t_\t_\t_"),
    "conll2012": rows("a/b 0 {z}   {w}  {t} * - - - - * -", top="#begin document (a/b); part 0\n"),
    "webanno": webanno,
    "header": sheet(["Sentence #", "Word", "POS"], lambda s, n, w, t: [s, w, t]),
    "header, gaps": sheet(["lemma", "gold", "token"], lambda s, n, w, t: [w, t, w], ";", True),
    "both sides": sheet(["word", "pred", "true"], lambda s, n, w, t: [w, "NN", t], gaps=True),
    "tei": xml("<w pos={1}>{0}</w> ", "<TEI><text>", "</text></TEI>"),
    "bnc": xml('<w c5={1} pos="SUBST">{0} </w>', '<?xml version="1.0"?>\n<bncDoc>', "</bncDoc>"),
    "jsonl": lambda sentences: "\n".join(map(json.dumps, lists(sentences))),
    "json": lambda sentences: json.dumps(lists(sentences, "sentence", "labels"), indent=1),
    "json pairs": json.dumps,
    "json records": lambda sentences: json.dumps(records(sentences)),
    "stanza": lambda sentences: json.dumps(objects(sentences), indent=2),
    "corenlp": lambda s: json.dumps({"sentences": [{"tokens": x} for x in objects(s)]}, indent=2),
    "parquet": lambda sentences: parquet(lists(sentences)),
    "parquet, a word a row": lambda sentences: parquet(records(sentences)),
    "hugging face": hugging_face,
    "apertium": apertium,
    "cg": rows('"<{w}>"\n\t"x" {t}\n: '),
}
# These must be worked out, and a small one may not show enough.
INFERRED = {
    "tabs": rows("{w}\t{t}"),
    "spaces": rows("{w} {t}"),
    "tag first": rows("{t}\t{w}"),
    "lemma, tag": rows("{w}\t{l}\t{t}"),
    "tag, lemma": rows("{w} {t} {l}"),
    "entities": rows("{w} {t} O"),
    "numbered": rows("{n}\t{w}\t{l}\t{t}"),
    "ids": rows("doc1\ts{s}\t{n}\t{w}\t{t}", after=""),
    "commas": sheet([], lambda s, n, w, t: [s, w, t]),
    "eleven columns": rows("{n}\t{w}\t{l}\t_\t{t}" + "\t_" * 5 + "\t*"),
    "vertical": rows("{w}\t{t}\t{l}", '<s n="{s}">\n', "</s>\n", '<doc id="a">\n', "</doc>\n"),
    "a word a line": rows("{w}/{t}"),
    "inline": lines("{}/{}"),
    "inline in markup": lines("{}/{}", "<s> ", " </s>"),
    "underscore": lines("{}_{}"),
}
SHAPES = DECLARED | INFERRED
