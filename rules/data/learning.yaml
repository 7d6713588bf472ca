# The rules that `obvious rules learn` may propose. docs/learning.md describes the method.
#
# A template lists what a rule asks besides the word's present tag. `tag-1` is the tag of the word
# before, `word+2` the word after next, and `tag-1-2` the tag of either of the two words before.
# With no number it is the word itself. The features are tag, word, starts1 to starts9, ends1 to
# ends9 and the shapes. Nothing may be over 3 words away, and a choice of places, such as -2-3,
# must be the outermost thing on its side.

# The stages run in order. A stage takes the rules with `strictness` times the least gain, so the
# first settles what is plain about unknown words and leaves the rest until the context is better.
# Each guard has some sets of templates. Of two equal rules, the one with the earlier guard wins.
stages:
  unknown-word:
    strictness: 10
    guards:
      unknown: [spelling, neighbours, capitals, guessing]
      rare: [spelling, neighbours, capitals, guessing]
  context:
    strictness: 1
    guards:
      usually: [undoing]
      often: [neighbours, capitals, ambiguous]
      sometimes: [neighbours, capitals, ambiguous]
      unknown: [spelling, neighbours, capitals, guessing]
      rare: [spelling, neighbours, capitals, guessing]
      any: [overruling]

# The templates for `suggest`, whose rules have no guard.
suggested: [single, spelling, neighbours, capitals, ambiguous, guessing]

shapes:
  capitalised: '^[\p{Lu}\p{Lt}]'
  lowercase: '\p{Ll}'
  letter: '\pL'
  digit: '\d'
  hyphen: '.-.'
  dotted: '\w[.@/_]\w'
  short: '^.{1,3}$'

templates:
  single: [word]
  spelling: [
    ends1, ends2, ends3, ends4, ends5, starts1, starts2, starts3, starts4,
    capitalised, lowercase, letter, digit, hyphen, dotted, digit letter,
    capitalised ends1, capitalised ends2, capitalised ends3, capitalised ends4]
  neighbours: [
    "", tag-1, tag+1, tag-1-2, tag+1+2, tag-1 tag+1, tag-1 tag-2, tag+1 tag+2,
    tag-1 tag+1 tag+2, tag-1 tag-2 tag+1, word-1, word+1, word-1 tag+1, word+1 tag-1, word-1 tag-2,
    ends1 tag-1, ends2 tag-1, ends2 tag+1]
  capitals: [
    capitalised tag-1, capitalised tag+1, capitalised tag-1 tag+1,
    capitalised capitalised-1, capitalised capitalised+1, capitalised capitalised-1 capitalised+1,
    capitalised capitalised-1 tag-1, capitalised capitalised+1 tag+1,
    capitalised capitalised-1 tag+1, capitalised capitalised+1 tag-1,
    capitalised capitalised-2 word-1, capitalised capitalised+2 word+1,
    capitalised lowercase, capitalised lowercase tag-1, capitalised short]
  ambiguous: [
    capitalised, tag-1-2-3, tag+1+2+3, tag+1 tag+2 tag+3,
    tag-1 tag+1+2, tag+1 tag-1-2, tag-1 tag-2-3, tag+1 tag+2+3,
    word-1-2, word+1+2, word-1-2-3, word-2 tag-1, word+1 tag+2, word+2 tag+1,
    word-1 word+1, word-1 word-2, word+1 word+2, tag-1 word-2-3, tag+1 word-1-2-3,
    ends3+1, ends2+1 tag+1, ends1+1 tag+1, word ends3+1,
    word tag-1, word tag+1, word tag+2, word tag-1-2, word tag+1+2, word tag-1-2-3, word tag+1+2+3,
    word tag-1 tag+1, word tag-1 tag-2, word tag+1 tag+2, word tag+1 tag+2+3,
    word word-1, word word+1, word word-2, word word+2, word word-1-2-3, word word+1+2+3,
    word tag-1 word+1, word word-1 tag+1]
  guessing: [
    capitalised word-1, capitalised word+1, capitalised tag-1-2, capitalised tag+1+2,
    ends1 tag+1, ends3 tag-1, ends3 tag+1, ends1 tag-1 tag+1, ends2 tag-1 tag+1,
    ends2 tag-1-2, ends2 tag-1 tag-2, ends1 word-1, ends2 word-1, ends3 word-1, ends2 word-1-2,
    hyphen tag+1, digit tag-1, digit tag+1, letter tag-1]
  undoing: ["", tag-1, tag+1, tag-1 tag+1, word-1, word+1]
  overruling: [
    word tag-1, word tag+1, word word-1, word word+1, tag-1 tag+1, word tag-1 tag+1,
    capitalised tag-1 tag+1, capitalised capitalised-1 tag-1, capitalised capitalised+1 tag+1]
