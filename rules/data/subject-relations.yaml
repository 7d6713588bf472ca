# For `obvious decompose --evaluate` and `obvious entropy`: the relations that mark a subject in a
# treebank, whatever their subtype.
- nsubj
- csubj
- expl
# These are how Universal Dependencies 1 and spaCy write the subtype `pass`.
- nsubjpass
- csubjpass
