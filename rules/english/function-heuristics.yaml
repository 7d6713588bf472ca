# Heuristics for function words: the likelier reading of whatever the constraints left open.
format: 1

rules:
  - id: interjection
    why: >-
      A word that can be an interjection where it stands is one, unless it has a job in the clause.
    match: <interjection>
    unless: >-
      word(to) <word(please)>
      | <word(like, no, right, sure)> (pronoun | specifier | nominal | adjective | number)
      | <word(so, sorry, whatever)>
      | <word(right, sure, well)> (adverb | participle | adjective)
      | (verb | word(is, are, was, 's, ’s, 're)) <word(like, right)> (end | in(breaks))
      | in(linking-verbs) <word(like)>
      | name word(",")? <name>
    keep: interjection
    examples:
      - Please/interjection sit down .
  - id: not-an-interjection
    why: No other word is an interjection.
    match: <interjection>
    remove: interjection
    examples:
      - So/adverb we left .
  - id: genitive-or-is
    why: Before a verb form, an adverb or a preposition, "'s" is a verb.
    match: <genitive> (only(adverb, preposition) | word(going, gone, coming, getting, doing))
    keep: auxiliary
    examples:
      - Tom 's/auxiliary in bed .
  - id: closing-quote
    why: An apostrophe closes a quotation if one was opened.
    match: word(', ‘, `) (not word(', ’))+ <word(', ’)>
    keep: punctuation
    examples:
      - She said ' yes ' ,/punctuation then ' cats '/punctuation .
  - id: genitive
    why: Otherwise it marks an owner.
    match: <genitive>
    keep: genitive
    examples:
      - Tom 's/genitive dog barked .
  - id: inverted-auxiliary
    why: '"Do" and "have" are auxiliaries in a question or before a verb.'
    match: >-
      (start | punctuation | in(wh-adverbs) | relative) <in(do)> (specifier | pronoun | nominal)
      any* word(?)
      | <in(do)> adverb* (in(verbs) and (in(verbs-first) or not in(nouns)) or word(have))
      | <word(has, have, had)> (specifier? nominal+ | pronoun) adverb? word(been)
      | <in(get)> ends(ly)? (participle and not in(participial-adjectives))
      | <in(do, have)> negation
      | (in(subject-pronouns) | word(you)) adverb? <in(do)> (punctuation | end)
      | (relative | in(wh-adverbs)) <in(do)> (specifier | nominal | adjective | pronoun)
      | <in(do)> word(be)
      | <word(has, have, had)> (word(it, this, that) | specifier? nominal+) adverb? (participle and
      not past)
      | (pronoun | nominal) adverb? <in(do)> adverb* (infinitive and (in(verbs) or
      ends-in(verb-endings)) and not word(work, research, damage, harm, exercise))
      | (relative | determiner | in(wh-adverbs)) (adjective | adverb | nominal)* <in(do)> (word(it,
      this, that) | specifier? adjective* nominal+) adverb? (infinitive and in(verbs))
    keep: auxiliary
    examples:
      - Does/auxiliary the bus stop here ?
  - id: main-verb-by-default
    why: Otherwise they are main verbs.
    match: <in(have, do, get)>
    remove: auxiliary
    examples:
      - They did/past the dishes .
  - id: be-by-default
    why: '"Be" is an auxiliary.'
    match: <auxiliary>
    keep: auxiliary
    examples:
      - He was/auxiliary there .
  - id: relative-that
    why: >-
      After a noun, "that" opens a relative clause if a verb comes next or the noun reports nothing.
    match: >-
      (head | word(all, ",")) <word(that)> adverb? (modal | auxiliary | in(have, do) | past |
      in(verbs+s) | in(verbs) and (in(verbs-first) or not in(nouns)))
      | (common and not (in(reporting-verbs) or in(reporting-verbs+s) or word(fact, idea, evidence,
      belief, possibility, news, sense, view, proof, impression, chance)) | in(indefinites) |
      word(all)) <word(that)> (in(subject-pronouns) | word(you))
      | (common and not (in(reporting-verbs) or in(reporting-verbs+s) or word(fact, idea, evidence,
      belief, possibility, news, sense, view, proof, impression, chance))) <word(that)> (specifier?
      adjective* nominal+) (modal | auxiliary | adverbial)* (past | tensed and not common)
      (preposition (punctuation | end) | punctuation | end)
    keep: relative
    examples:
      - It is a dog that/relative bites .
  - id: demonstrative-that
    why: Before a singular noun that ends its phrase, "that" is a determiner.
    match: >-
      (start | punctuation | preposition | coordinator) <word(that)> adjective? (in(nouns) |
      word(one))
      | <word(that)> adjective? (noun and in(nouns) and not name) (end | punctuation and not word(-)
      | preposition | coordinator | pronoun | adverb)
    unless: >-
      (plural word(",")? | in(do)) <any> in(verbs)
      | <any> modal
      | (plural | noun) <any> (in(verbs) and present) (noun | plural | adjective)
    keep: determiner
    examples:
      - I like that/determiner song .
  - id: conjunction-that
    why: Otherwise "that" is a conjunction where a clause can follow.
    match: <word(that)> word(",")? (not in(breaks))+ finite
    unless: >-
      <any> (past | preposition and not word(in, for, by, with, after, as, at))
      | (preposition | in(do)) <any> not (specifier or pronoun)
    keep: subordinator
    examples:
      - We know that/subordinator dogs bark .
  - id: not-a-conjunction
    why: No other "that" is a conjunction.
    match: <word(that)>
    remove: subordinator
    examples:
      - We like that/pronoun in a dog .
  - id: that-by-default
    why: Nor is any other "that" a relative pronoun.
    match: <word(that)>
    remove: relative
    examples:
      - I saw that/pronoun .
  - id: determiner-before-noun
    why: Before a noun phrase these words are determiners.
    match: >-
      <determiner or possessive> (adverb adjective | in(quotes)? (nominal | adjective | number) |
      participle nominal)
      | <word(what)> word(a, an)
    unless: >-
      <word(this, that, which, what, whatever)> adverb? (modal | in(verbs+s) | past | in(verbs) and
      not in(nouns))
      | <word(these, those)> (in(verbs) and not in(nouns))
      | (nominal | word(",")) <word(which)>
      | <word(what)> (name | in(plurals) | adverb)
      | <word(both, either, neither) and coordinator>
    keep: [determiner, possessive]
    examples:
      - This/determiner plan is her/possessive idea .
  - id: pronoun-by-default
    why: Otherwise they stand alone.
    match: <(pronoun or relative) and not number>
    keep: [pronoun, relative]
    examples:
      - This/pronoun works .
  - id: impersonal-one
    why: '"One" is a pronoun after "no" and before a modal.'
    match: word(no) <word(one)> | <word(one)> modal
    keep: pronoun
    examples:
      - No one/pronoun came .
  - id: correlative
    why: With its partner to come, "both" or "either" is a conjunction.
    match: <coordinator>
    unless: <word(both)> plural | <word(but) and preposition> | <word(either)> (punctuation | end)
    keep: coordinator
    examples:
      - It is both/coordinator cheap and good .
  - id: final-either
    why: At the end of a clause, "either" means "too".
    match: <word(either)> (punctuation | end)
    keep: adverb
    examples:
      - I do not know either/adverb .
  - id: to-after-governor
    why: Some words govern the preposition "to", so a noun comes next.
    match: >-
      word(prone, similar, due, access, exposure, addition, lead, leads, led, leading, related,
      subject, resistant, resistance, prior, response, attention, contribute, contributes,
      contributed, according, compared, close, next, vulnerable, susceptible, sensitive, exposed,
      damage, refer, refers, belong, belongs, thanks, relation, regard, respect, opposed, equal)
      <word(to)> in(nouns) not (specifier or pronoun)
    keep: preposition
    examples:
      - Iron is prone to/preposition rust .
  - id: to-usual-verb
    why: Before a usual verb, "to" marks an infinitive.
    match: >-
      <word(to)> in(quotes)? adverbial* (infinitive and (in(verbs-first) or in(verbs) and not
      in(nouns)))
      | <word(to)> (infinitive and in(verbs) and not capitalised)
      | (start | word(order, not)) <word(to)> infinitive
      | <word(to)> (infinitive and not capitalised) (in(particles) and not word(in, on) | word(this,
      these, some))
      | in(to-takers) <word(to)> (punctuation | end)
      | <word(to)> adverb? (infinitive and not (capitalised or in(nouns) or in(adjectives)) and
      (ends-in(verb-endings) or starts(re, un, de)))
      | word(how) <word(to)>
    unless: >-
      (word(go, goes, went, back, due, prior, according, related, close, next, access, addition,
      regard, respect, subject, come, came, lead, led, leads) | word(from) any) <word(to)>
      (in(nouns) and not in(verbs-first)) not (specifier or pronoun)
    keep: infinitive-marker
    examples:
      - They stopped to/infinitive-marker rest .
  - id: to-by-default
    why: Otherwise it is a preposition.
    match: <word(to)>
    remove: infinitive-marker
    examples:
      - We drove to/preposition town .
  - id: like-the-verb
    why: After a subject pronoun or an auxiliary, "like" is a verb.
    match: >-
      (pronoun | relative | modal | in(do) | infinitive-marker | start (specifier | adjective)*
      plural) adverbial* <word(like)>
    unless: >-
      plural <any> any* only(finite)
      | in(indefinites, demonstratives, object-pronouns) <any>
      | verb pronoun <any>
    keep: plain-verb
    examples:
      - Cats like/present milk .
  - id: so-that
    why: '"So" is a conjunction before "that", and "once" before a subject.'
    match: >-
      <word(so)> word(that)
      | <word(once)> (pronoun | word(the))
      | not punctuation <word(so)> (pronoun | specifier? nominal) modal
      | <word(once)> specifier nominal+ tensed
    keep: subordinator
    examples:
      - Speak up so/subordinator that we hear .
  - id: so-by-default
    why: Otherwise both are adverbs.
    match: <word(so, once)>
    keep: adverb
    examples:
      - It is so/adverb good .
  - id: final-though
    why: With no clause after it, "though" is an adverb, and so is "before".
    match: <word(though, before, since)> (end | punctuation and not in(quotes))
    keep: adverb
    examples:
      - We met before/adverb .
  - id: preposition-before-clause
    why: A preposition opens a clause before an -ing verb, or before a subject with its verb.
    match: >-
      <subordinator> adverbial? (word(being, having) | gerund and not (in(noun-ings) or adjective or
      capitalised) | only(gerund) | word(whether, how))
      | <in(clause-prepositions) and not word(than, like)> (specifier? adjective* nominal+ |
      pronoun) adverb? (modal | auxiliary | in(have) | past and not participle | word(said) |
      in(verbs+s) and not in(nouns+s))
      | <word(as, after, before, since, until)> (word(it) | specifier? adjective* (name | plural))
      (past | present and plural and in(verbs+s))
      | <word(as)> (participle | word(if, though, possible))
      | <word(as, since, until, before, after, like)> word(you)
      | <word(for)> (specifier? adjective* nominal | pronoun) only(infinitive-marker)
      | word(forward, addition, used, prior, due) <word(to)> gerund
    unless: <in(particles) and not word(in, on)>
    keep: subordinator
    examples:
      - She left without/subordinator paying .
  - id: preposition-without-object
    why: With no object, a preposition is an adverb, unless it is the particle of a verb.
    match: >-
      <preposition and adverb> (end | punctuation and not in(quotes) | preposition | coordinator |
      subordinator | adverb and not adjective | infinitive-marker)
      | word(is, was, are, be, come, came, go, went, get, got, walk, walked) <word(up, out, down)>
      (end | punctuation | preposition)
      | <word(about, around, over) and adverb> symbol? number
      | <word(out, down, over, up, in) and adverb> word(there, here)
    unless: >-
      (verb | verb pronoun) <word(up, out, off, down)>
      | <word(about, through, in, on, by)>
      | <word(up, off, out, outside, along)> word(of, with)
    keep: adverb
    examples:
      - Look at the table below/adverb .
  - id: past-the-adjective
    why: After a determiner, "past", "near" and "outside" are in its noun phrase.
    match: only(specifier) <preposition and adjective>
    keep: [adjective, noun]
    examples:
      - It rained in the past/adjective week .
  - id: preposition-by-default
    why: Otherwise it is a preposition.
    match: <preposition>
    keep: preposition
    examples:
      - We gave up/preposition .
  - id: closed-by-default
    why: A function word keeps its function.
    match: <(modal or determiner or number or subordinator) and not (name and not word(a))>
    unless: <exactly(A) and noun>
    keep: [modal, determiner, number, subordinator]
    examples:
      - One/number has gone .
  - id: symbol-by-default
    why: >-
      A slash or a dash between two words is a symbol, but a line or a quoting mark is punctuation.
    match: <symbol>
    unless: <word(">", @) or starts(--, **, ==, __)>
    keep: symbol
    examples:
      - It is a yes //symbol no question .
  - id: punctuation-by-default
    why: Any other mark is punctuation.
    match: <punctuation>
    keep: punctuation
    examples:
      - He wrote >/punctuation yes
