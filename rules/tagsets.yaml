# The tagsets that files are recognised as and scored in. Letter case never matters in a tag.
# Where several fit a file equally well, the earlier one is chosen.
#   tags         the inventory
#   same         other spellings of a tag
#   punctuation  the tags that --no-punct leaves out
#   telling      a file is recognised as this tagset only if it has one of these tags
#   traces       the tags of items that are no words, and are dropped from every corpus
#   features     yes: a reading is a tag among other features, which need not be known
#   prefixes, suffixes
#                decorations that any tag may carry; a bridge tests them as features
#   compound     joins the tags of a contraction; a bridge takes each as a reading
#   either       joins two tags that a tagger could not choose between
#   quote        a tag for quotation marks that leaves their side open
#   words        how its corpora spell words: a section of data/spellings.yaml
#   default      what gold in this tagset is scored in, unless --tagset is given; else upos
# A rule file named bridges/FROM-TO.yaml leads from one tagset to another.

upos:
  about: Universal Dependencies' 17 tags
  tags: [ADJ, ADP, ADV, AUX, CCONJ, DET, INTJ, NOUN, NUM, PART, PRON, PROPN, PUNCT, SCONJ, SYM, VERB, X]
  same: {CONJ: CCONJ}
  punctuation: [PUNCT]

core:
  about: UPOS with the distinctions that Entwisle and Powers do not make merged
  tags: [ADJ, ADP, ADV, CONJ, DET, NOUN, NUM, PART, PRON, PUNCT, VERB, X]
  punctuation: [PUNCT]
  default: core

universal:
  about: The 12 tags of Petrov, Das and McDonald, which NLTK calls universal
  tags: [ADJ, ADP, ADV, CONJ, DET, NOUN, NUM, PRON, PRT, VERB, X, .]
  punctuation: [.]
  default: universal

noun-verb:
  about: The two labels of Elkahky and others' noun-verb corpus
  tags: [VERB]
  same: {NON-VERB: "!VERB"}

ptb:
  about: The Penn Treebank's tags, with those that OntoNotes and the Web Treebank add
  tags: [
    CC, CD, DT, EX, FW, IN, JJ, JJR, JJS, LS, MD, NN, NNP, NNPS, NNS, PDT, POS, PRP, PRP$, RB, RBR,
    RBS, RP, SYM, TO, UH, VB, VBD, VBG, VBN, VBP, VBZ, WDT, WP, WP$, WRB,
    "#", $, "``", "''", '"', ",", ., ":", -LRB-, -RRB-,
    ADD, AFX, GW, HYPH, NFP, XX]
  same: &penn-spellings {
    (: -LRB-, ): -RRB-, -LCB-: -LRB-, -RCB-: -RRB-, -LSB-: -LRB-, -RSB-: -RRB-,
    LRB: -LRB-, RRB: -RRB-, ;: ":",
    _SP: XX, NIL: XX,                                  # spaCy's white space and missing tag
    NNP-LOC: NNP, NNP-ORG: NNP, NNP-PERS: NNP}         # TextBlob's names
  traces: [-NONE-]
  punctuation: &penn-marks ["``", "''", ",", ., ":", -LRB-, -RRB-, HYPH, NFP]
  quote: '"'
  words: ptb

brown:
  about: The Brown Corpus's tags
  tags: [
    ABL, ABN, ABX, AP, AT, BE, BED, BEDZ, BEG, BEM, BEN, BER, BEZ, CC, CD, CS, DO, DOD, DOZ, DT, DTI,
    DTS, DTX, EX, HV, HVD, HVG, HVN, HVZ, IN, JJ, JJR, JJS, JJT, MD, NIL, NN, NNS, NP, NPS,
    NR, NRS, OD, PN, PP$, PP$$, PPL, PPLS, PPO, PPS, PPSS, QL, QLP, RB, RBR, RBT, RN, RP, TO, UH, VB,
    VBD, VBG, VBN, VBZ, WDT, WP$, WPO, WPS, WQL, WRB,
    "*", ., ",", ":", --, (, ), "``", "''", "'"]
  # Slips in the corpus itself.
  same: {WDT+BER+PP: WDT+BER+PPSS, PPSS+BER-N: PPSS+BER-NC, FW-IN+AT-T: FW-IN+AT-TL}
  punctuation: [
    ., ",", ":", --, (, ), "``", "''", "'",
    .-HL, ",-HL", ":-HL", ---HL, (-HL, )-HL, .-TL, ",-TL", ":-TL", .-NC, ",-NC"]
  prefixes: [FW-]                           # foreign
  suffixes: [-TL, -HL, -NC, $, "*"]         # in a title, in a headline, cited, genitive, negated
  compound: +
  words: brown

claws5:
  about: The British National Corpus's basic tags, which CLAWS and HanTa give
  tags: [
    AJ0, AJC, AJS, AT0, AV0, AVP, AVQ, CJC, CJS, CJT, CRD, DPS, DT0, DTQ, EX0, ITJ, NN0, NN1, NN2,
    NP0, "NULL", ORD, PNI, PNP, PNQ, PNX, POS, PRF, PRP, PUL, PUN, PUQ, PUR, TO0, UNC,
    VBB, VBD, VBG, VBI, VBN, VBZ, VDB, VDD, VDG, VDI, VDN, VDZ, VHB, VHD, VHG, VHI, VHN, VHZ,
    VM0, VVB, VVD, VVG, VVI, VVN, VVZ, XX0, ZZ0]
  same: {NN: NN0, UNKNOWN: UNC}             # HanTa's, for words that it cannot analyse
  punctuation: [PUL, PUN, PUQ, PUR]
  either: "-"

tweets:
  about: Penn's tags, with those of Ritter and others for user names, hashtags, links and retweets
  tags: [
    CC, CD, DT, EX, FW, IN, JJ, JJR, JJS, LS, MD, NN, NNP, NNPS, NNS, PDT, POS, PRP, PRP$, RB, RBR,
    RBS, RP, SYM, TO, UH, VB, VBD, VBG, VBN, VBP, VBZ, WDT, WP, WP$, WRB,
    "#", $, "``", "''", '"', ",", ., ":", -LRB-, -RRB-,
    ADD, AFX, GW, HYPH, NFP, XX, USR, HT, URL, RT]
  telling: [USR, HT, URL, RT]
  same: *penn-spellings
  punctuation: *penn-marks
  quote: '"'
  words: ptb

treetagger:
  about: TreeTagger's English tags, which tell "be" (VB), "have" (VH) and other verbs (VV) apart
  tags: [
    CC, CD, DT, EX, FW, IN, IN/that, JJ, JJR, JJS, LS, MD, NN, NNS, NP, NPS, PDT, POS, PP, PP$, RB,
    RBR, RBS, RP, SYM, TO, UH, VB, VBD, VBG, VBN, VBP, VBZ, VD, VDD, VDG, VDN, VDP, VDZ,
    VH, VHD, VHG, VHN, VHP, VHZ, VV, VVD, VVG, VVN, VVP, VVZ, WDT, WP, WP$, WRB,
    "#", $, "``", "''", '"', ",", SENT, ":", (, ), HYPH]
  telling: [SENT, IN/that, NN, NNS, DT, VV, VVD, VVG, VVN, VVP, VVZ]   # NP and PP may be phrases
  same: {PPZ: PP$, -LRB-: (, -RRB-: )}      # PPZ is Sketch Engine's
  punctuation: ["``", "''", ",", SENT, ":", (, ), HYPH]
  quote: '"'
  words: ptb

apertium:
  about: The readings of Apertium's English analyser, such as "vblex pres p3 sg"
  tags: [
    abbr, adj, adv, apos, cm, cnjadv, cnjcoo, cnjsub, det, gen, guio, ij, lpar, lquest, lquot, mon,
    n, np, num, percent, pr, preadv, predet, prn, quot, rel, rpar, rquot, sent, sym, vaux, vbdo,
    vbhaver, vblex, vbmod, vbser, web]
  features: yes

engcg:
  about: The readings of the English Constraint Grammar, such as "N NOM SG @SUBJ"
  # ENGCG-2 writes ING and EN for PCP1 and PCP2. The reader gives PUNCT to marks, which have no tag.
  tags: [
    A, ABBR, ADV, CC, CS, DET, EN, INFMARK>, ING, INTERJ, N, NEG-PART, NUM, PCP1, PCP2, PREP, PRON,
    PUNCT, V]
  features: yes
