# TreeTagger's English tags as Penn's, from which the Penn bridge leads on to UPOS.
format: 1
language: en
from: treetagger
tagset: ptb

roles:
  cc: CC
  cd: CD
  dt: DT
  ex: EX
  fw: FW
  hyph: HYPH
  in: IN
  jj: JJ
  jjr: JJR
  jjs: JJS
  ls: LS
  md: MD
  nn: NN
  nnp: NNP
  nnps: NNPS
  nns: NNS
  pdt: PDT
  pos: POS
  prp: PRP
  rb: RB
  rbr: RBR
  rbs: RBS
  rp: RP
  sym: SYM
  to: TO
  uh: UH
  vb: VB
  vbd: VBD
  vbg: VBG
  vbn: VBN
  vbp: VBP
  vbz: VBZ
  wdt: WDT
  wp: WP
  wrb: WRB
  possessive: PRP$
  wh-possessive: WP$
  pound: "#"
  dollar: $
  opening-quote: "``"
  closing-quote: "''"
  comma: ","
  stop: .
  colon: ":"
  opening-bracket: -LRB-
  closing-bracket: -RRB-

rules:
  - {id: cc, match: "<was(CC)>", set: cc}
  - {id: cd, match: "<was(CD)>", set: cd}
  - {id: dt, match: "<was(DT)>", set: dt}
  - {id: ex, match: "<was(EX)>", set: ex}
  - {id: fw, match: "<was(FW)>", set: fw}
  - {id: hyph, match: "<was(HYPH)>", set: hyph}
  - {id: in, match: "<was(IN, \"IN/that\")>", set: in}
  - {id: jj, match: "<was(JJ)>", set: jj}
  - {id: jjr, match: "<was(JJR)>", set: jjr}
  - {id: jjs, match: "<was(JJS)>", set: jjs}
  - {id: ls, match: "<was(LS)>", set: ls}
  - {id: md, match: "<was(MD)>", set: md}
  - {id: nn, match: "<was(NN)>", set: nn}
  - {id: nnp, match: "<was(NP)>", set: nnp}
  - {id: nnps, match: "<was(NPS)>", set: nnps}
  - {id: nns, match: "<was(NNS)>", set: nns}
  - {id: pdt, match: "<was(PDT)>", set: pdt}
  - {id: pos, match: "<was(POS)>", set: pos}
  - {id: prp, match: "<was(PP)>", set: prp}
  - {id: rb, match: "<was(RB)>", set: rb}
  - {id: rbr, match: "<was(RBR)>", set: rbr}
  - {id: rbs, match: "<was(RBS)>", set: rbs}
  - {id: rp, match: "<was(RP)>", set: rp}
  - {id: sym, match: "<was(SYM)>", set: sym}
  - {id: to, match: "<was(TO)>", set: to}
  - {id: uh, match: "<was(UH)>", set: uh}
  - {id: vb, match: "<was(VB, VD, VH, VV)>", set: vb}
  - {id: vbd, match: "<was(VBD, VDD, VHD, VVD)>", set: vbd}
  - {id: vbg, match: "<was(VBG, VDG, VHG, VVG)>", set: vbg}
  - {id: vbn, match: "<was(VBN, VDN, VHN, VVN)>", set: vbn}
  - {id: vbp, match: "<was(VBP, VDP, VHP, VVP)>", set: vbp}
  - {id: vbz, match: "<was(VBZ, VDZ, VHZ, VVZ)>", set: vbz}
  - {id: wdt, match: "<was(WDT)>", set: wdt}
  - {id: wp, match: "<was(WP)>", set: wp}
  - {id: wrb, match: "<was(WRB)>", set: wrb}
  - {id: possessive, match: "<was(PP$)>", set: possessive}
  - {id: wh-possessive, match: "<was(WP$)>", set: wh-possessive}
  - {id: pound, match: "<was(#)>", set: pound}
  - {id: dollar, match: "<was($)>", set: dollar}
  - {id: opening-quote, match: "<was(``)>", set: opening-quote}
  - {id: closing-quote, match: "<was('', \"\\\"\")>", set: closing-quote}
  - {id: comma, match: "<was(\",\")>", set: comma}
  - {id: stop, match: "<was(SENT)>", set: stop}
  - {id: colon, match: "<was(:)>", set: colon}
  - {id: opening-bracket, match: "<was(\"(\")>", set: opening-bracket}
  - {id: closing-bracket, match: "<was(\")\")>", set: closing-bracket}
