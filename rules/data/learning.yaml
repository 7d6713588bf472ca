# What `obvious rules learn` may look at. docs/learning.md describes the method.
#
# A cue is a feature and a place: `tag-1` is the tag of the word before, `word+2` the word after
# next. With no number it is the word itself. Nothing may be over 2 words away. The features:
#
#   tag, word         the present tag; the word, if it is frequent
#   tagged-word       the tag, with single words as exceptions
#   ends1, starts2    so many letters
#   known, new        whether the lexicon has the word; whether it lacks it in every letter case
#   source, target    how often the word has the tag that a rule takes away, or that it gives
#   and the shapes

shapes:
  capitalised: '^[\p{Lu}\p{Lt}]'
  capitals: '^\p{Lu}[\p{Lu}\p{M}]+$'
  lowercase: '\p{Ll}'
  letter: '\pL'
  digit: '\d'
  hyphen: '.-.'
  dotted: '\w[.@/_]\w'

# An unknown word is of the first of these kinds that fits it, or of none. Each has its own endings.
kinds: [digit, dotted, capitals, capitalised, letter]

# What the teacher weighs. Cues between the same commas are taken together.
teacher: [
  word, tag-1, tag+1, tag-2, tag+2, word-1, word+1, ends2-1, ends2+1, ends3+1, ends2 tag-1,
  tag-1 tag+1, tag-1 tag-2, tag+1 tag+2, tag tag-1, tag tag+1, word tag-1, word tag+1,
  capitalised capitalised-1 capitalised+1]

# What a learned rule may ask.
rules: [
  target, source, known, new, word, ends2, capitalised, lowercase,
  tagged-word-1, tagged-word+1, tag-2, tag+2, capitalised-1, capitalised+1]

# A suggested rule asks about the cues of one of these sets.
suggestions:
  - [word]
  - [ends1, ends2, ends3, starts2, starts3, capitalised, lowercase, letter, digit, hyphen, dotted]
  - [word-1]
  - [word+1]
  - [tag-1, tag-2, word-1, capitalised]
  - [tag+1, tag+2, word+1, capitalised]
  - [word, ends2, ends3, capitalised, tag-1, tag+1, word-1, word+1, capitalised-1, capitalised+1]
