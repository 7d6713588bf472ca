# Lingua::EN::Tagger's tags are Penn's, except for these.
format: 1
extends: bridges/ptb-upos
from: lingua
rules:
  - id: determiners
    match: <was(DET)>
  - id: possessives
    match: <was(PRPS, WPS)>
  - id: marks
    match: <was(PP, PPC, PPS, PPL, PPR, LRB, RRB)>
  - id: symbols
    why: PPD is the dollar sign.
    match: <was(SYM, PPD)>
    examples:
      - $/PPD/SYM 5/CD
