"""Small treebanks, written briefly."""


def conllu(*sentences):
    """Each word is written as form/tag/head/relation."""
    return "".join(
        "".join(
            "{}\t{}\t_\t{}\t_\t_\t{}\t{}\t_\t_\n".format(number, *word.split("/"))
            for number, word in enumerate(sentence.split(), 1)
        )
        + "\n"
        for sentence in sentences
    )
