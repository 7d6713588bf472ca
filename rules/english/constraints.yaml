# Constraints on open words. They ask what the sentence leaves room for, never what is usual for the
# word itself.
format: 1
extends:
  - constraints/verbs.yaml
  - constraints/no-verbs.yaml
  - constraints/nouns-and-adjectives.yaml
  - constraints/names.yaml
