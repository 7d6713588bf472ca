# Penn's tags for tweets in UPOS.
format: 1
extends: bridges/ptb-upos
from: tweets
rules:
  - id: others
    why: A user name, a hashtag, a link and the mark of a retweet stand outside the sentence.
    match: <was(FW, GW, XX, USR, HT, URL, RT)>
    examples:
      - RT/RT/X good/JJ tea/NN
