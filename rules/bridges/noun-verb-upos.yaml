# The noun-verb corpus's labels in UPOS. NON-VERB is read as !VERB, so it needs no rule.
format: 1
from: noun-verb
tagset: upos
roles: [AUX, VERB]
rules:
  - id: verbs
    why: The corpus does not tell auxiliaries from other verbs.
    match: <was(VERB)>
    set: AUX, VERB
