# Penn tags in UPOS, as the English treebanks of Universal Dependencies use it.
#
# The first rules sort tags into classes, and are the only ones that test a tag. The rest decide
# from words and classes what Penn leaves open. So the bridges from other English tagsets extend
# this file, and change only the first rules.
format: 1
language: en
from: ptb
tagset: upos

roles:
  noun: NOUN
  name: PROPN
  adjective: ADJ
  adverb: ADV
  wh-adverb: ADV
  particle: ADP
  preposition: ADP
  subordinator: SCONJ
  coordinator: CCONJ
  infinitive-marker: PART
  genitive: PART
  negation: PART
  determiner: DET
  predeterminer: DET
  wh-determiner: DET
  pronoun: PRON
  wh-pronoun: PRON
  possessive: PRON
  existential: PRON
  number: NUM
  interjection: INTJ
  modal: AUX
  base: VERB
  finite: VERB
  ing: VERB
  participle: VERB
  auxiliary: AUX
  punctuation: PUNCT
  symbol: SYM
  other: X

groups:
  verb: [base, finite, ing, participle]
  tensed: [finite, modal]
  modifier: [adverb, negation]
  opener: [determiner, predeterminer, possessive]
  nominal: [noun, name, pronoun, number]
  in-phrase: [determiner, predeterminer, possessive, adjective, noun, name, number, genitive, symbol]

lists:
  be: [am, are, be, been, being, is, was, were, ai, art, "'m", "’m", m, "'re", "’re", re, r,
       "'s", "’s", "`s", s, ain't, aren't, isn't, wasn't, weren't]
  have: [had, has, have, having, "'ve", "’ve", ve, "'d", "’d", d, hadn't, hasn't, haven't]
  do: [did, do, does, didn't, doesn't, don't]
  get: [get, gets, getting, got, gotten]
  negations: [not, "n't", "n’t", "n`t", nt]
  subjects: [i, he, she, we, they]
  objects: [me, him, her, us, them]
  demonstratives: [this, that, these, those]
  quantities: [
    enough, few, fewer, fewest, former, last, latter, least, less, little, many, more, most, much,
    next, other, own, same, several, such]
  indefinites: [
    anybody, anyone, anything, everybody, everyone, everything, nobody, none, noone, no-one,
    nothing, somebody, someone, something]
  subordinators: [
    albeit, although, cause, cos, cuz, if, lest, once, so, that, tho, though, unless, whereas,
    whether, while, whilst, because]
  before-clauses: [after, as, before, except, like, since, than, til, till, until]
  # Verbs and adjectives that take an infinitive, which may be left unsaid.
  before-infinitives: [
    able, allowed, going, got, had, has, have, having, like, love, mean, meant, need, needed,
    needs, ought, supposed, trying, try, used, want, wanted, wants, wish]
  # Adjectives that are common in the names of places and institutions.
  adjectives-in-names: [
    ancient, arab, big, black, blue, catholic, central, chief, christian, civil, classic, democratic,
    dutch, early, eastern, english, environmental, european, federal, fifth, first, foreign, fourth,
    free, french, general, global, golden, good, grand, great, greater, greek, green, high, holy,
    human, industrial, international, islamic, little, liberal, long, lower, medical, middle, modern,
    national, natural, new, northern, nuclear, old, olympic, open, political, prime, public,
    red, regional, roman, royal, saudi, second, senior, social, southern, soviet, special, super,
    supreme, third, united, upper, urban, western, white, wild,
    african, american, asian, australian, british, canadian, chinese, german, indian, iraqi, irish,
    israeli, italian, japanese, jewish, korean, mexican, palestinian, russian, spanish]

rules:
  - {id: nouns, match: "<was(NN, NNS)>", set: noun}
  - {id: names, match: "<was(NNP, NNPS, ADD)>", set: name}
  - {id: adjectives, match: "<was(JJ, JJR, JJS, AFX)>", set: adjective}
  - {id: adverbs, match: "<was(RB, RBR, RBS)>", set: adverb}
  - {id: wh-adverbs, match: <was(WRB)>, set: wh-adverb}
  - {id: particles, match: <was(RP)>, set: particle}
  - {id: prepositions, match: <was(IN)>, set: preposition}
  - {id: coordinators, match: <was(CC)>, set: coordinator}
  - {id: infinitive-markers, match: <was(TO)>, set: infinitive-marker}
  - {id: genitives, match: <was(POS)>, set: genitive}
  - {id: determiners, match: <was(DT)>, set: determiner}
  - {id: predeterminers, match: <was(PDT)>, set: predeterminer}
  - {id: wh-determiners, match: <was(WDT)>, set: wh-determiner}
  - {id: pronouns, match: <was(PRP)>, set: pronoun}
  - {id: wh-pronouns, match: <was(WP)>, set: wh-pronoun}
  - {id: possessives, match: "<was(PRP$, WP$)>", set: possessive}
  - {id: existentials, match: <was(EX)>, set: existential}
  - {id: numbers, match: "<was(CD, LS)>", set: number}
  - {id: interjections, match: <was(UH)>, set: interjection}
  - {id: modals, match: <was(MD)>, set: modal}
  - {id: base-forms, match: <was(VB)>, set: base}
  - {id: finite-forms, match: "<was(VBD, VBP, VBZ)>", set: finite}
  - {id: ing-forms, match: <was(VBG)>, set: ing}
  - {id: participles, match: <was(VBN)>, set: participle}
  - id: marks
    match: <was(",", ., :, ``, '', "\"", -LRB-, -RRB-, HYPH, NFP)>
    set: punctuation
  - {id: symbols, match: "<was(SYM, $, #)>", set: symbol}
  - {id: others, match: "<was(FW, GW, XX)>", set: other}

  # Single words.
  - id: not
    why: UPOS makes "not" a particle.
    match: <adverb and in(negations)>
    set: negation
    examples:
      - It/PRP is/VBZ not/RB/PART here/RB
  - id: indefinite-pronouns
    why: Penn calls "something" a noun.
    match: <noun and in(indefinites)> | word(no) <noun and word(one)>
    set: pronoun
    examples:
      - No/DT one/NN/PRON saw/VBD anything/NN/PRON
  - id: et-cetera
    why: Penn calls Latin abbreviations foreign. To UPOS, "etc." is a noun.
    match: <other and word(etc, etc.)>
    set: noun
    examples:
      - cups/NNS ,/, etc./FW/NOUN
  - id: that-is
    why: And "i.e." and "e.g." are adverbs.
    match: <other and word(i.e., i.e, ie, e.g., e.g, eg)>
    set: adverb
    examples:
      - cups/NNS ,/, e.g./FW/ADV mugs/NNS
  - id: signs
    why: Penn tags a sign as the word that is said for it, or as punctuation.
    match: <noun and regex("^[%#°§\p{Sc}]$") or punctuation and regex("^[/%\p{Sc}]$")>
    set: symbol
    examples:
      - 5/CD %/NN/SYM
  - id: emoticons
    why: The Web Treebank has one tag for emoticons and for decorative punctuation.
    match: <punctuation and regex("^([:;=][-'o]?[()\[\]DPpOo/|*]+|[()]-?[:;]|\^_*\^|<3|-_+-|[xX]D)$")>
    set: symbol
    examples:
      - Thanks/NNS :)/NFP/SYM
    not-examples:
      - Thanks/NNS ***/NFP/SYM
  - id: adjectives-in-names
    why: Penn tags each word of a name as a proper noun, but in UPOS an adjective stays one.
    match: <name and in(adjectives-in-names)> word(-)? name
    set: adjective
    examples:
      - the/DT National/NNP/ADJ Gallery/NNP
    not-examples:
      - Mr./NNP White/NNP/ADJ left/VBD

  # The Wall Street Journal has one tag for every "to". Later treebanks keep it for infinitives.
  - id: to-as-preposition
    why: With no verb to follow, "to" is a preposition.
    match: <infinitive-marker and word(to)>
    unless: >-
      <any> (modifier or punctuation and not word(",", .))* (base or finite or other)
      | <any> (modifier+ coordinator modifier+ | word(at) word(least) | word(either, both, better, further)) base
      | <any> any word(-) base
      | (in(before-infinitives) or negation) <any> (punctuation | coordinator | end)
    set: preposition
    examples:
      - We/PRP walked/VBD to/TO/ADP town/NN
    not-examples:
      - We/PRP hope/VBP to/TO/ADP really/RB go/VB
      - if/IN you/PRP want/VBP to/TO/ADP ./.

  # Determiners and pronouns.
  - id: quantities
    why: Most tagsets call "many" a determiner or a pronoun. To UPOS it is an adjective.
    match: <(determiner or pronoun) and in(quantities)>
    unless: <word(such)> word(a, an)
    set: adjective
    examples:
      - several/DT/ADJ cups/NNS
  - id: quantifiers
    why: Unlike "this", "all" and "some" stay determiners where they stand alone.
    match: <pronoun and word(all, another, any, both, each, either, neither, some)>
    set: determiner
    examples:
      - Take/VB some/PRP/DET ./.
  - id: wh-pronouns-alone
    why: With no noun of its own, "which" or "that" is a pronoun.
    match: <wh-determiner>
    unless: >-
      (start | not (noun or name or preposition or word(",", "(", -, --))) <word(which)> adjective* (noun or name)
      | <word(which)> word(case, point, time, one, way)
      | <word(what, whatever, whichever)> (adjective or noun or name or number or participle)
    set: wh-pronoun
    examples:
      - the/DT cup/NN which/WDT/PRON broke/VBD
    not-examples:
      - Which/WDT/PRON cup/NN broke/VBD ?/.
  - id: demonstratives-alone
    why: With no noun to follow, a demonstrative is a pronoun.
    match: <determiner and in(demonstratives)>
    unless: >-
      <any> (word(``, "\"", "“", "'", "(", -LRB-, -) or adverb or adjective or participle or ing or other)*
        (noun or name or number or symbol)
      | <any> adjective (word(",") or coordinator) adjective+ (noun or name)
      | <any> (noun or adjective or adverb) word(-)
    set: pronoun
    examples:
      - This/DT/PRON is/VBZ mine/PRP
    not-examples:
      - This/DT/PRON old/JJ cup/NN broke/VBD

  # Penn has one tag for prepositions and subordinating conjunctions.
  - id: plain-subordinators
    why: These words nearly always introduce a clause.
    match: <preposition and in(subordinators)>
    unless: <word(because, cause, cos, cuz)> word(of)
    set: subordinator
    examples:
      - Stay/VB if/IN/SCONJ you/PRP like/VBP
    not-examples:
      - late/JJ because/IN/SCONJ of/IN rain/NN
  - id: before-gerunds
    why: A preposition that governs a verb in -ing introduces a clause.
    match: <preposition> modifier* ing
    unless: <any> word(following, existing, remaining, growing, increasing, rising, varying) (noun or adjective)
    set: subordinator
    examples:
      - Thanks/NNS for/IN/SCONJ coming/VBG
  - id: before-subjects
    why: A subject pronoun starts a clause.
    match: <preposition> (in(subjects) or existential)
    unless: <not (in(before-clauses) or word(for))>
    set: subordinator
    examples:
      - before/IN/SCONJ we/PRP left/VBD
  - id: before-clauses
    why: A word that can take a clause does so if a subject and its verb follow.
    match: >-
      <preposition and in(before-clauses)>
      (pronoun and not in(objects) or in-phrase) in-phrase* modifier* tensed
      | <preposition and word(after, before, since, until, till)>
        in-phrase+ word(of) (in-phrase or pronoun)+ modifier* tensed
    unless: >-
      word(such) <any>
      | <word(than)> (number or symbol)
      | (noun or pronoun) <word(like)>
    set: subordinator
    examples:
      - after/IN/SCONJ the/DT rain/NN stopped/VBD
    not-examples:
      - after/IN/SCONJ the/DT rain/NN ,/, we/PRP left/VBD
  - id: before-short-clauses
    why: A clause after "as" or "than" often has no subject.
    match: >-
      <preposition and word(as, than, until)> modifier* (participle or tensed)
      | <preposition and word(as)> (word(if, though, possible, necessary) or infinitive-marker)
    unless: <any> participle (noun or name)
    set: subordinator
    examples:
      - as/IN/SCONJ agreed/VBN
  - id: before-infinitives
    why: In "for her to go", the first word introduces the infinitive.
    match: >-
      <preposition and word(for)> (in-phrase* (noun or name) | pronoun) negation? infinitive-marker
    unless: word(ask, asked, asking, look, looked, looking) <any> | <any> in-phrase* word(years) any word(come)
    set: subordinator
    examples:
      - time/NN for/IN/SCONJ us/PRP to/TO go/VB
  - id: before-questions
    why: A preposition may govern an indirect question.
    match: <preposition> (wh-adverb and word(how, why) or word(whether))
    set: subordinator
    examples:
      - a/DT book/NN about/IN/SCONJ how/WRB bees/NNS fly/VBP

  # Penn does not mark auxiliaries. These rules come last, since the others look at verb forms.
  - id: have-as-auxiliary
    why: Before a participle, or before its subject in a question, "have" is an auxiliary.
    match: >-
      <verb and in(have)> (modifier or word(all, both, ",", ``, "\"") or interjection)*
        (participle or finite and not in(be))
      | <verb and in(have)> modifier* (word(you, it) or in(subjects) or existential) modifier* participle
      | (start | wh-adverb or wh-pronoun) <finite and in(have)> negation? (in-phrase or pronoun)+ modifier* participle
      | <finite and in(have)> negation
      | <verb and word(of, 've, ’ve, ve)>
    set: auxiliary
    examples:
      - We/PRP have/VBP/AUX just/RB eaten/VBN
      - Have/VBP/AUX you/PRP eaten/VBN ?/.
    not-examples:
      - We/PRP have/VBP/AUX a/DT cat/NN
  - id: do-as-auxiliary
    why: Before "not", a bare verb or its subject, "do" is an auxiliary.
    match: >-
      <verb and in(do)> negation
      | <verb and in(do) and ends(n't)>
      | <finite and in(do)> modifier* base
      | <verb and in(do)> (in(subjects) or word(you, u))
      | <finite and in(do)> (in-phrase or pronoun)+ modifier* base
      | (start | wh-adverb) <finite and in(do)> (in-phrase or pronoun)
    set: auxiliary
    examples:
      - Does/VBZ/AUX the/DT bus/NN stop/VB ?/.
    not-examples:
      - We/PRP did/VBD/AUX the/DT dishes/NNS
  - id: do-alone
    why: With nothing after it, "do" stands for a verb that was said before.
    match: (pronoun or noun or name) modifier* <finite and in(do)> (punctuation | end)
    unless: wh-pronoun any? any? any? <any>
    set: auxiliary
    examples:
      - She/PRP sings/VBZ better/RBR than/IN I/PRP do/VBP/AUX ./.
    not-examples:
      - That/DT is/VBZ what/WP I/PRP do/VBP/AUX ./.
  - id: get-as-auxiliary
    why: Before a participle, "get" makes a passive.
    match: <verb and in(get)> participle
    unless: <any> word(rid, started, married, done, involved, lost) | <any> participle (noun or name)
    set: auxiliary
    examples:
      - It/PRP got/VBD/AUX stolen/VBN
  - id: be-as-auxiliary
    why: UPOS makes "be" an auxiliary, even as a copula, except where it says that a thing exists.
    match: <verb and in(be)>
    unless: >-
      existential (modal or modifier or auxiliary or infinitive-marker or verb and not in(be))* <any>
      | <any> negation? existential
    set: auxiliary
    examples:
      - It/PRP is/VBZ/AUX late/JJ
    not-examples:
      - There/EX may/MD be/VB/AUX rain/NN
  - id: contracted-auxiliaries
    why: Some corpora keep contractions whole. A verb that is contracted onto a pronoun is an auxiliary.
    match: <verb and regex("(?i)^(i|you|he|she|it|we|they|that|who|what)['’]")>
    set: auxiliary
    examples:
      - It's/VBZ/AUX late/JJ
