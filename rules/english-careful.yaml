# The English constraint grammar, stopped before it starts to guess: a word keeps every role that
# is still likely enough to matter.
format: 1
name: english-careful
extends:
  - english/start.yaml
  - english/function-constraints.yaml
  - english/constraints.yaml
  - english/near-certainties.yaml
  - english/rare-roles.yaml
