# Lyon and Brown's scheme 6: the subject and the noun groups, each with its own pair of hypertags.
format: 1
extends: [s.yaml, n.yaml]
