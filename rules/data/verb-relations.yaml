# For `obvious difficulty`: the dependents that make up a verb's frame, where a text has trees.
# A frame is a subcategorisation, so it holds complements only. Subjects are left out, as are
# obliques, among which Universal Dependencies does not tell complements from adjuncts.
# A relation that is not listed is looked up again without its subtype.
object: [obj, dobj]
second-object: [iobj]
particle: ["compound:prt"]
verbal: [xcomp]
clause: [ccomp]
