# Roles that are right now and then, where the constraints left no room for them. No heuristic could
# choose one, so only `english-careful` has these rules.
format: 1
extends:
  - rare-roles/open-words.yaml
  - rare-roles/function-words.yaml
