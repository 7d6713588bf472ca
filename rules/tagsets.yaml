# The tagsets that files are recognised as and scored in. Letter case never matters in a tag.
#   tags         the inventory
#   same         other spellings of a tag
#   punctuation  the tags that --no-punct leaves out
# A rule file named bridges/FROM-TO.yaml leads from one tagset to another.

upos:
  about: Universal Dependencies' 17 tags
  tags: [ADJ, ADP, ADV, AUX, CCONJ, DET, INTJ, NOUN, NUM, PART, PRON, PROPN, PUNCT, SCONJ, SYM, VERB, X]
  same: {CONJ: CCONJ}
  punctuation: [PUNCT]

core:
  about: UPOS with the distinctions that Entwisle and Powers do not make merged
  tags: [ADJ, ADP, ADV, CONJ, DET, NOUN, NUM, PART, PRON, PUNCT, VERB, X]
  punctuation: [PUNCT]
