# The features that count in `--layer feats` and `--layer alltags`: those that the CoNLL 2018 shared
# task scored. Any other, such as Typo or Number[psor], is left out on both sides.
[
  Abbr, Animacy, Aspect, Case, Definite, Degree, Evident, Foreign, Gender, Mood, Number, NumType,
  Person, Polarity, Polite, Poss, PronType, Reflex, Tense, VerbForm, Voice,
]
