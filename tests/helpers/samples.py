"""Small rule files that several tests start from."""

GOOD = """\
roles:
  article: DET
  noun: NOUN
lists:
  articles: [a, an, the]
rules:
  - id: articles
    why: They are never anything else.
    match: <in(articles)>
    set: article
  - id: nouns
    match: article <untagged>
    set: noun
    examples:
      - the cat/noun
"""
JUDGED = """\
roles: {d: DET, n: NOUN, v: VERB, j: ADJ}
rules:
  - {id: articles, match: <word(the)>, set: d}
  - {id: lexicon, match: "<word(fish, old, run)>", set: n v}
  - {id: adjectives, match: <word(old) or word(run)>, add: j}
  - {id: no-verb, match: d <any>, remove: v}
  - {id: finite, match: word(we) <any>, keep: v}
  - {id: idle, match: <word(zebra)>, set: n}
  - {id: phrases, match: <d n>, bracket: np}
"""
