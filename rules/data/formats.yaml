# What tagged files call things. Each entry is a list of regular expressions.

# A column's heading, or a key in JSON, in lower case and with only its letters and digits.
# The first kind that matches the whole of it counts.
headings:
  other: [
    '(ner|ne|entity|ent|chunk|bio|iob|dep|deprel|srl|coref)(tag|label|type)?s?', 'lemmas?', 'feats?',
    'head', 'deps', 'misc', '(is)?(correct|match|error)', '(conf|confidence|prob|probability|score)']
  word: ['(word|token|form|wordform|orth)s?', 'tokentext', 'wort', 'mot', 'palabra']
  text: ['texts?']                            # the word, but only where no other column is
  sentence: ['(sent|sentence)(id|idx|no|nr|num|number|index)?', 'sid']
  id: ['(word|token)?(id|idx|no|nr|index)', 'tid']
  documents: ['(doc|document)(id)?']
  genres: [genre]
  upos: ['upos(tag)?s?', 'coarsevalue']
  xpos: ['xpos(tag)?s?', 'posvalue']
  tag: ['.*(tag|pos|label|role|partofspeech|class|penn|ptb)s?', 'wortart']

# Before or after a heading of tags, or in place of one.
sides:
  gold: [
    gold, golden, goldstandard, true, truth, groundtruth, actual, reference, ref, expected, correct,
    target, manual, ytrue, ytest]
  prediction: [
    predicted, predictions?, preds?, ypred, yhat, system, sys, hypothesis, hyp, output, guess,
    guessed, auto, automatic, model, tagger]

# A column that holds any of these is of dependency relations.
relations: [nsubj, obj, dobj, pobj, obl, amod, nmod, advmod, root]

# The words that end a sentence, in a table that marks none.
stops: [., '?', '!', 。, ？, ！, ؟, ۔, ।, ።]

# Tags that say more than a word's class.
sentence-end: [SENT]                          # TreeTagger's
white-space: [SPACE, _SP]                     # spaCy's

# The names of elements in XML and in vertical text.
elements:
  word: [w, c, pc, tok, token, word, wf, t]
  sentence: [s, sent, sentence]
  paragraph: [p, u, head]                     # no sentence runs across one's edge
  document: [text, doc, document, bncDoc, TEI]
  header: [teiHeader]
# The attributes of a word's element. Of those for tags, the first that a file uses counts.
attributes:
  word: [word, form]
  tag: [c5, pos, upos, xpos, tag, postag, ctag, msd, ana, type]
