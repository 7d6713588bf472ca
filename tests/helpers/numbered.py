"""A corpus of numbered nouns, and taggers that are right on the words that a test chooses."""

from obvious_tagger.harness import Corpus


def right_on(flags):
    """A tagger that is right about the numbered words whose flags are true."""
    return lambda words: ["NOUN" if flags[int(word)] else "VERB" for word in words]


def numbered(size, length=10):
    starts = range(0, size, length)
    sentences = [[(str(n), "NOUN") for n in range(at, at + length)] for at in starts]
    return Corpus.of_pairs("numbered", sentences)


def inline(flags):
    """The same as a file's text, with the tags of a tagger that has these flags."""
    words = [f"{n}/{'NOUN' if right else 'VERB'}" for n, right in enumerate(flags)]
    return "".join(" ".join(words[at : at + 10]) + "\n" for at in range(0, len(words), 10))
