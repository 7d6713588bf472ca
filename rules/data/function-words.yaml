# The UPOS tags of function words. A text is English enough for the obvious grammar if that grammar
# gives one of these tags to most of the words that have one in the gold.
[ADP, AUX, CCONJ, DET, PART, PRON, SCONJ]
