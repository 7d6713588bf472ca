# The "obvious tagger" of Entwisle and Powers (1998), Appendix A, read literally.
#
# This is a measuring stick. Its faults are kept on purpose, it is never tuned on gold data, and
# a test pins its hash. To try a change, start a file of your own with `extends: obvious`.
format: 1
name: obvious
language: en

roles:
  article: DET
  demonstrative: DET
  quantifier: DET
  possessive: PRON            # a determiner to the paper, but UPOS calls "my" a pronoun
  pronoun: PRON
  relative: PRON
  relative-adverb: ADV
  common-noun: NOUN
  proper-noun: PROPN
  adjective: ADJ
  adverb: ADV
  negation: PART              # an adverb to the paper
  intensifier: ADV
  preposition: ADP
  coordinator: CCONJ
  subordinator: SCONJ
  modal: AUX
  auxiliary: AUX
  infinitive-marker: PART
  infinitive: VERB
  auxiliary-infinitive: AUX
  main-verb: VERB
  participle: VERB
  past-participle: VERB
  interjection: INTJ
  number: NUM
  punctuation: PUNCT
  symbol: SYM

groups:
  noun: [common-noun, proper-noun]
  determiner: [article, demonstrative, quantifier, possessive]
  conjunction: [coordinator, subordinator]
  any-adverb: [adverb, negation]
  verb: [main-verb, past-participle, infinitive, auxiliary-infinitive]

lists:
  articles: [a, an, the]
  demonstratives: [this, these, those]
  quantifiers: [another, any, each, every, "no", some]
  possessives: [my, your, his, her, its, our, their]
  pronouns: [
    i, me, you, he, him, she, it, we, us, they, them, mine, yours, hers, ours, theirs,
    myself, yourself, himself, herself, itself, oneself, ourselves, yourselves, themselves,
    anybody, anyone, anything, everybody, everyone, everything, nobody, none, nothing,
    somebody, someone, something]
  relatives: [that, which, who, whom, whose, whatever, whichever, whoever]
  relative-adverbs: [when, where, why, whenever, wherever, whereby]
  coordinators: [and, but, or, nor, "&"]
  subordinators: [although, because, if, lest, though, unless, whereas, whether, while, whilst]
  adverbs: [
    again, ago, ahead, almost, aloud, already, also, altogether, always, anyhow, anyway, anywhere,
    apart, aside, away, else, elsewhere, even, ever, everywhere, furthermore, hence, however,
    indeed, instead, maybe, meanwhile, moreover, never, nevertheless, now, nowhere, often,
    otherwise, perhaps, quite, rather, seldom, somehow, sometimes, somewhat, somewhere, soon,
    still, then, therefore, thus, together, well, yet]
  named-adverbs: [once, twice, thrice, either, here, just, there]
  negations: [not, "n't", "n’t"]
  interjections: [ah, alas, hello, hey, hi, oh, ouch, wow, "yes"]
  prepositions: [
    aboard, about, above, across, after, against, along, amid, among, amongst, around, as, at,
    before, behind, below, beneath, beside, besides, between, beyond, by, despite, down, during,
    except, for, from, in, inside, into, like, near, of, "off", "on", onto, out, outside, over,
    past, per, since, than, through, throughout, till, toward, towards, under, underneath, unlike,
    until, up, upon, via, with, within, without]
  modals: [
    can, cannot, could, may, might, must, ought, shall, should, will, would,
    ca, sha, wo, "'ll", "’ll", "'d", "’d"]
  be-and-have: [
    am, are, be, been, being, is, was, were, had, has, have, having,
    "'m", "’m", "'re", "’re", "'s", "’s", "'ve", "’ve"]
  number-words: [
    zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
    fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty,
    seventy, eighty, ninety, hundred, thousand, million, billion]
  # Strong and other irregular verbs: forms that serve as a past tense, then those that cannot.
  strong-pasts: [
    arose, ate, awoke, bade, became, began, bent, bit, bled, blew, bore, bought, bound, bred, broke,
    brought, built, burnt, came, caught, chose, clung, crept, dealt, did, drank, dreamt, drew,
    drove, dug, fed, fell, felt, flew, flung, forbade, forgave, forgot, fought, found, froze, gave,
    got, grew, heard, held, hid, hung, kept, knelt, knew, laid, lay, leapt, learnt, left, lent, lit,
    lost, made, meant, met, mistook, overcame, paid, ran, rang, rode, rose, said, sang, sank, sat,
    saw, sent, shone, shook, shot, shrank, slept, slid, sold, sought, spent, spoke, sprang, spun,
    stole, stood, strode, strove, struck, stuck, stung, swam, swept, swore, swung, taught, threw,
    told, took, tore, understood, undertook, went, wept, withdrew, woke, won, wore, wove, wrote]
  strong-participles: [
    arisen, awoken, beaten, begun, bitten, blown, born, borne, broken, chosen, done, drawn, driven,
    drunk, eaten, fallen, flown, forbidden, forgiven, forgotten, frozen, given, gone, gotten, grown,
    hidden, known, lain, mistaken, ridden, risen, rung, seen, shaken, shown, shrunk, spoken, sprung,
    stolen, sung, sunk, sworn, swum, taken, thrown, torn, undertaken, withdrawn, woken, worn, woven,
    written]

rules:
  # Marks and figures. The appendix is silent on these, and each has one obvious role.
  - id: punctuation
    why: A word made only of punctuation marks is punctuation.
    match: <regex("^[\p{P}`]+$") or word(-LRB-, -RRB-)>
    set: punctuation
    examples:
      - Stop ,/punctuation thief !/punctuation
  - id: symbols
    why: Currency and arithmetic signs are symbols.
    match: <regex("^[[\p{S}%]--[`]]+$")>
    set: symbol
    examples:
      - It costs $/symbol 5 , or 2 %/symbol more .
  - id: numbers
    why: Figures and the names of numbers are numbers.
    match: <regex("^[-+.]?\d[\d.,:/-]*$") or in(number-words)>
    set: number
    examples:
      - We sold 1,200/number cups and two/number plates .

  # Capitals.
  - id: proper-nouns
    why: A capital that does not start a sentence marks a name. "I" is always written with one.
    match: <capitalised and not word(i)>
    unless: start (punctuation or symbol)* <any>
    set: proper-noun
    examples:
      - We met Alice/proper-noun in The/proper-noun Hague .
    not-examples:
      - ( Cats/proper-noun know that I/proper-noun nap . )

  # Words with one obvious role, or one that is much the likeliest.
  - id: articles
    why: An article is never anything else.
    match: <untagged and in(articles)>
    set: article
    examples:
      - The/article cat ate a/article moth .
  - id: pronouns
    why: Personal, reflexive and indefinite pronouns have one obvious role.
    match: <untagged and in(pronouns)>
    set: pronoun
    examples:
      - I/pronoun saw something/pronoun .
  - id: coordinators
    why: These conjunctions are unequivocal.
    match: <untagged and in(coordinators)>
    set: coordinator
    examples:
      - It was cheap and/coordinator cheerful .
  - id: subordinators
    why: These conjunctions are unequivocal, and open a dependent clause.
    match: <untagged and in(subordinators)>
    set: subordinator
    examples:
      - We left because/subordinator it rained .
  - id: adverbs
    why: Most adverbs that lack -ly are seldom anything else.
    match: <untagged and in(adverbs)>
    set: adverb
    examples:
      - She never/adverb calls .
  - id: negation
    why: An obvious adverb, which has its own role because UPOS calls it a particle.
    match: <untagged and in(negations)>
    set: negation
    examples:
      - It is not/negation mine .
  - id: quantifiers
    why: These nearly always stand where an article would.
    match: <untagged and in(quantifiers)>
    set: quantifier
    examples:
      - Every/quantifier door was shut .
  - id: interjections
    why: These exclamations have no other use.
    match: <untagged and in(interjections)>
    set: interjection
    examples:
      - Oh/interjection , it broke .
  - id: modals
    why: A modal is taken for a modal even where, like "can" or "will", it might be a noun.
    match: <untagged and in(modals)>
    set: modal
    examples:
      - You should/modal open the can/modal .
  - id: demonstratives
    why: A demonstrative is taken for a determiner, never for a pronoun.
    match: <untagged and in(demonstratives)>
    set: demonstrative
    examples:
      - This/demonstrative is one of those/demonstrative days .
  - id: possessives
    why: A possessive is taken for a determiner, even "her" as an object.
    match: <untagged and in(possessives)>
    set: possessive
    examples:
      - My/possessive dog saw her/possessive .
  - id: how-so-what
    why: The appendix settles these three equivocal words as conjunctions.
    match: <untagged and word(how, so, what)>
    set: subordinator
    examples:
      - I know what/subordinator you want .
  - id: relatives
    why: A word that can be a relative pronoun always is one, "that" included.
    match: <untagged and in(relatives)>
    set: relative
    examples:
      - Who/relative owns that/relative hat ?
  - id: relative-adverbs
    why: These words open relative clauses, and UPOS calls them adverbs.
    match: <untagged and in(relative-adverbs)>
    set: relative-adverb
    examples:
      - It is the town where/relative-adverb we met .
  - id: named-adverbs
    why: The appendix settles these equivocal words as adverbs.
    match: <untagged and in(named-adverbs)>
    set: adverb
    examples:
      - There/adverb was once/adverb a king .
  - id: intensifiers
    why: The word "too" is always an intensifier, and "very" always modifies an adjective.
    match: <untagged and word(too, very)>
    set: intensifier
    examples:
      - It is too/intensifier hot and very/intensifier dry .
  - id: prepositions
    why: A word that can be a preposition always is one.
    match: <untagged and in(prepositions)>
    set: preposition
    examples:
      - They gave up/preposition after/preposition lunch .
  - id: to
    why: The word "to" always marks an infinitive.
    match: <untagged and word(to)>
    set: infinitive-marker
    examples:
      - We went to/infinitive-marker town .
  - id: to-be
    why: After "to", "be" is an infinitive, but one that UPOS calls an auxiliary.
    match: infinitive-marker <untagged and word(be)>
    set: auxiliary-infinitive
    examples:
      - It has to be/auxiliary-infinitive true .
  - id: auxiliaries
    why: Every form of "be" and "have" but the infinitive is an auxiliary, even as a main verb.
    match: <untagged and in(be-and-have)>
    unless: infinitive-marker <word(have)>
    set: auxiliary
    examples:
      - She has/auxiliary a cold and is/auxiliary ill .
    not-examples:
      - We hope to have/auxiliary lunch .

  # Endings.
  - id: ly-adverbs
    why: Every word in -ly is taken for an adverb.
    match: <untagged and ends(ly)>
    set: adverb
    examples:
      - The family/adverb sang softly/adverb .
  - id: ing-participles
    why: Every word in -ing is taken for a participle.
    match: <untagged and ends(ing)>
    set: participle
    examples:
      - The king/participle is singing/participle .
  - id: strong-participles
    why: Some strong verbs have a form that can only be a past participle.
    match: <untagged and in(strong-participles)>
    set: past-participle
    examples:
      - Once bitten/past-participle , we ran .
  - id: ed-after-auxiliary
    why: After an auxiliary, an -ed form is a participle and makes a verb with it.
    match: auxiliary <untagged and (ends(ed) or in(strong-pasts) or word(thought))>
    set: past-participle
    examples:
      - It was painted/past-participle and has sold/past-participle .
  - id: ed-verbs
    why: Any other -ed form is a verb. Strong past tenses count as such, and so does "thought".
    match: <untagged and (ends(ed) or in(strong-pasts) or word(thought))>
    set: main-verb
    examples:
      - A thought/main-verb came/main-verb and vanished/main-verb .

  # What is left takes its role from the word before it, so one guess leads to the next.
  - id: neighbours
    sweep:
      - id: infinitive-after-to
        why: The word after "to" is its infinitive.
        match: infinitive-marker <untagged>
        set: infinitive
        examples:
          - We went to town/infinitive .
      - id: adjective-after-very
        why: Whatever follows "very" is an adjective.
        match: word(very) <untagged>
        set: adjective
        examples:
          - It is very cold/adjective .
      - id: object-of-preposition
        why: A preposition is followed by its object, with at most a determiner between.
        match: preposition determiner? <untagged>
        set: common-noun
        examples:
          - Sit in front/common-noun of my old/common-noun desk .
      - id: noun-after-article
        why: An article is followed by its noun.
        match: article <untagged>
        set: common-noun
        examples:
          - The kettle/common-noun sang .
        not-examples:
          - My kettle/common-noun sang .
      - id: noun-after-adjective
        why: An adjective is followed by its noun.
        match: adjective <untagged>
        set: common-noun
        examples:
          - It was very strong tea/common-noun .
      - id: verb-after-noun
        why: A noun is followed by its verb. A pronoun is not a noun.
        match: noun <untagged>
        set: main-verb
        examples:
          - The light fades/main-verb .
        not-examples:
          - I water/main-verb the plants .
      - id: noun-after-verb
        why: A verb is followed by its object.
        match: verb <untagged>
        set: common-noun
        examples:
          - The man sands wood/common-noun .
