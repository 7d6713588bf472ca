# How words are spelled in the corpora that taggers learn from.
#   quotes   what a double quotation mark becomes where it opens, and where it closes
#   escapes  what stands for a whole word; these are undone for other taggers
#   inside   the same, for a character anywhere in a word
#   lacks    characters that the corpus does not have, and the nearest that it does
#   clitics  endings that it makes words of their own

ptb:
  quotes: &quotes ["``", "''"]
  escapes: {(: -LRB-, ): -RRB-, "[": -LSB-, "]": -RSB-, "{": -LCB-, "}": -RCB-}
  inside: &inside {/: \/, "*": \*}
  lacks: {“: "``", ”: "''", ‘: "`", ’: "'", …: ..., —: --}
  clitics: [n't, "'s", "'m", "'re", "'ve", "'d", "'ll", n’t, ’s, ’m, ’re, ’ve, ’d, ’ll]

# The Wall Street Journal as NLTK's perceptron saw it: with real brackets, but no square ones.
wsj:
  quotes: *quotes
  inside: *inside
  lacks: {“: "``", ”: "''", ‘: "`", ’: "'", …: ..., —: --, "[": (, "]": )}

brown:
  quotes: *quotes
  lacks: {“: "``", ”: "''", ‘: "'", ’: "'", …: ..., —: --}
