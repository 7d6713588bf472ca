"""Two taggers that have no adapter, as functions for `py:`."""

from functools import cache


@cache
def _hanta():
    from HanTa.HanoverTagger import HanoverTagger

    return HanoverTagger("morphmodel_en.pgz")


def hanta(words):
    # Its model has one label that is no CLAWS5 tag.
    return [None if tag.startswith("!") else tag for tag in _hanta().tag_sent(words, taglevel=0)]


def textblob(words):
    from textblob.en import parser

    return [tag for _, tag in parser.find_tags(words)]
