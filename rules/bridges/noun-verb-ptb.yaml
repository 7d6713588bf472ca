# The noun-verb corpus's labels in Penn tags. NON-VERB is read as !VERB, so it needs no rule.
format: 1
from: noun-verb
tagset: ptb
roles: [MD, VB, VBD, VBG, VBN, VBP, VBZ]
rules:
  - id: verbs
    why: The corpus does not say which form a verb has.
    match: <was(VERB)>
    set: MD, VB, VBD, VBG, VBN, VBP, VBZ
