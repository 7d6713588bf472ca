# What taggers write in place of a character, in lower case. Alignment undoes these, in this
# order, in both texts. Every double quote becomes two single ones, which is how Penn spells it.
-lrb-: (
-rrb-: )
-lsb-: "["
-rsb-: "]"
-lcb-: "{"
-rcb-: "}"
\/: /
\*: "*"
"&slash;": /
'"': "''"
“: "''"
”: "''"
„: "''"
‘: "'"
’: "'"
"`": "'"
…: ...
