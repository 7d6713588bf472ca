# The English constraint grammar, stopped before it starts to guess: a word keeps every role that
# its sentence leaves room for.
format: 1
name: english-careful
extends:
  - english/roles.yaml
  - english/function-words.yaml
  - english/content-words.yaml
  - english/start.yaml
  - english/function-constraints.yaml
  - english/constraints.yaml
