# The form that `derived` fills from a corpus. It is a measuring stick: never tune it.
# docs/baseline.md gives the recipe, and the reasons for these numbers.
version: 1

words: 150
affixes: 3
affix-lengths: [2, 3]
neighbours: 7

shapes:
  marks:
    why: Words made only of punctuation marks and symbols
    regex: '^[\p{P}\p{S}]+$'
  figures:
    why: Words with a digit and no letter
    regex: '^\P{L}*\p{N}\P{L}*$'
