# "To", and the words that are prepositions, conjunctions or adverbs.
format: 1

lists:
  # Words that govern the preposition "to".
  to-governors: >
    prone similar due access exposure addition lead leads led leading related subject resistant
    resistance prior response attention contribute contributes contributed according compared close
    next vulnerable susceptible sensitive exposed damage refer refers belong belongs thanks relation
    regard respect opposed equal
  # More of them, after which "to" may have an adjective next.
  loose-to-governors: >
    respond responds listen listens listening react return responsive open relating relates
    committed devoted dedicated accustomed comes equivalent transition approach approaches threat
    changes alternative shift links linked
  # Words after which "to" and a noun are likelier than an infinitive.
  to-noun-takers: >
    go goes went back due prior according related close next access addition regard respect subject
    come came lead led leads
  # What can follow "about a".
  rough-amounts: hundred thousand million dozen week month year hour minute mile third quarter
  # Verbs that take an object and then "in".
  bringing-verbs: bring brings brought bringing send sent let take took put get got
  # Adverbs of place or time that lead to a direction, as in "back on".
  direction-sharpeners: back way all right straight early later then now far
  # Forms in -ing that mostly modify a noun.
  modifying-ings: >
    growing rising increasing existing falling changing surviving emerging mounting continuing
  # Words whose "as" is a preposition.
  as-takers: known listed such described regarded used seen serve serves served
  # Words whose "of" takes a noun, even one in -ing.
  of-quantities: >
    lot lots plenty bit set number kind sort type amount series piece pieces because rid
  # Words whose preposition takes an -ing clause.
  ing-clause-takers: good capable way idea process purpose risk risks job chance means possibility

patterns:
  # Exceptions to `direction`.
  going-on: word(going, goes) <word(on)>            # "on" is a particle
  be-in-before-place: be adverb? <word(in, on)> (preposition | adverb)  # more of the place follows
  come-up: word(come, comes, came, coming, end, ended) <word(up)>  # the particle of "come" or "end"
  come-on: word(come, c'm) <word(on)> mark-or-end   # as a call
  step-in: >-  # the particle of "step" or "run"
    word(step, stepped, run, ran, runs) <word(in, on, out, up, down)>

  # Exceptions to `preposition-before-clause`.
  as-particle: <sure-particle>                      # it belongs to the verb before
  before-ing-modifier: >-  # the -ing form modifies a noun
    <word(amid, despite, with, of, to, over)> in(modifying-ings) (common | adjective)
  look-for: >-  # the word before governs "for"
    word(look, looking, looked, ask, asked, asking, desperate, search) <word(for)> not gerund
  for-a-time: >-  # "for years", "for something"
    <word(for)> (in(time-nouns) | word(something, anything))
  known-as: >-  # "as" gives a name or a role
    (in(as-takers) | object-pronoun | word(it) | in(reflexives)) <word(as)> not subject-pronoun
  after-quantity: in(of-quantities) <word(of)> gerund  # "a lot of"

  # Exceptions to `preposition-without-object`.
  particle-after-verb: (verb | verb pronoun) <bare-particle>  # a pronoun may stand between
  mostly-stranded: <word(about, through, in, on, by)>  # their object usually stands earlier
  first-of-pair: <word(up, off, out, outside, along)> word(of, with)  # such as "off of"
  as-or-since-with-more: >-  # an adverb or a phrase is the object
    <word(as, since)> (adverb | preposition)
  up-to: <word(up)> word(to, there)                 # "up to", "up there"
  particle-after-object: >-  # a noun phrase parts it from its verb
    (only(verb) | verb and in(verbs+ed)) noun-phrase <bare-particle>
  hand-over-to: only(verb) <word(over)> preposition  # "over" is a particle

rules:
  - id: to-after-governor
    why: Some words govern the preposition "to", so a noun comes next.
    keep: preposition
    cases:
      - why: A listed noun follows.
        match: in(to-governors) <word(to)> in(nouns) not object-start
        examples:
          - Iron is prone to/preposition rust .
      - why: After these words an adjective may follow too.
        match: in(loose-to-governors) <word(to)> (listed-noun | adjective) not object-start
        examples:
          - We react to/ADP market changes .

  - id: to-in-set-phrase
    why: '"To" is a preposition in "from start to finish", "up to date" and "go to work".'
    keep: preposition
    cases:
      - why: '"From ... to".'
        match: word(from) any <word(to)> any (noun-phrase-end | pronoun)
        examples:
          - It is wet from end to/ADP end .
      - why: '"Up to date".'
        match: word(up) <word(to)> word(date, speed)
        examples:
          - It is up to/ADP date .
      - why: '"Face to face".'
        match: word(face) <word(to)> word(face)
        examples:
          - We met face to/ADP face .
      - why: A verb of motion leads to a place with no article.
        match: >-
          in(motion-verbs) word(back)? <word(to)> word(work, school, bed, church, court, market)
        examples:
          - We walk to/ADP work .

  - id: to-usual-verb
    why: Before a usual verb, "to" marks an infinitive.
    keep: infinitive-marker
    cases:
      - why: The next word is mostly a verb.
        match: <word(to)> quote? adverbial* (infinitive and likely-verb)
        examples:
          - We came to/PART TRY it .
      - why: It is listed as a verb.
        match: <word(to)> (listed-infinitive and not capitalised)
        examples:
          - They stopped to/infinitive-marker rest .
      - why: The place calls for an infinitive of purpose.
        match: (start | word(order, not)) <word(to)> infinitive
        examples:
          - To/infinitive-marker bicycle , pedal .
      - why: The next word has a particle or an object.
        match: <word(to)> lower-case-infinitive (sure-particle | word(this, these, some))
        examples:
          - We met to/infinitive-marker sofa up .
      - why: The verb is left out.
        match: in(to-takers) <word(to)> mark-or-end
        examples:
          - I do not want to/infinitive-marker .
      - why: A new word is shaped like a verb.
        match: >-
          <word(to)> adverb? (infinitive and not (capitalised or in(nouns) or in(adjectives))
          and (ends-in(verb-endings) or starts(re, un, de)))
        examples:
          - We met to/infinitive-marker wuggify .
      - why: '"How to".'
        match: word(how) <word(to)>
        examples:
          - See how to/PART Post safely .
      - why: An adverb splits the infinitive.
        match: <word(to)> (adverbial | word(either) | quote)+ listed-infinitive
        examples:
          - We came to/infinitive-marker fully test
      - why: The verb is left out after an object or "not".
        match: (negation | object-pronoun | word(it)) <word(to)> (end | break | comma)
        examples:
          - We told him not to/infinitive-marker .
    unless: >-
      (in(to-noun-takers) | word(from) any) <word(to)> (in(nouns) and not in(verbs-first))
      not object-start

  - id: to-by-default
    why: Any other "to" is a preposition.
    match: <word(to)>
    remove: infinitive-marker
    examples:
      - We drove to/preposition town .

  - id: like-the-verb
    why: After a subject pronoun or an auxiliary, "like" is a verb.
    match: >-
      (pronoun | relative | modal-or-do | infinitive-marker | start prenominal* plural) adverbial*
      <word(like)>
    # Not where another verb follows; nor after a pronoun that is no subject; nor after an object.
    unless: >-
      plural <any> any* only(finite)
      | in(indefinites, demonstratives, object-pronouns) <any>
      | verb pronoun <any>
    keep: plain-verb
    examples:
      - Cats like/present milk .

  - id: so-that
    why: '"So" is a conjunction before "that", and "once" before a subject.'
    keep: subordinator
    cases:
      - why: '"So that".'
        match: <word(so)> word(that)
        examples:
          - Speak up so/subordinator that we hear .
      - why: '"Once" has a subject after it.'
        match: >-
          <word(once)> (pronoun | word(the))
          | <word(once)> specifier nominal+ tensed
        examples:
          - We can go once/subordinator the rain stops .
      - why: '"So" brings in a purpose.'
        match: not punctuation <word(so)> (pronoun | specifier? nominal) modal
        examples:
          - Speak up so/subordinator we can hear .
      - why: After a comma, "can" shows a purpose.
        match: comma <word(so)> pronoun word(can, could)
        examples:
          - Speak up , so/subordinator we can hear .
    # Not where "that" is a subject; nor before a modal of result.
    unless: >-
      <word(so)> word(that) (finite | modal)
      | <word(so)> (pronoun | specifier? nominal)
      word(will, may, might, would, 'd, 'll, should, must)

  - id: so-by-default
    why: Any other "so" or "once" is an adverb.
    match: <word(so, once)>
    keep: adverb
    examples:
      - It rained , so/adverb we left .

  - id: final-though
    why: With no clause after them, "though", "before" and "since" are adverbs.
    match: <word(though, before, since)> closing-edge
    keep: adverb
    examples:
      - We met before/adverb .

  - id: about-a-number
    why: Before a quantity, "about", "around" and "under" say how near it is.
    match: >-
      <word(about, around, under)> (symbol? number | word(half) | word(a, an) in(rough-amounts))
    keep: adverb
    examples:
      - It took about/adverb ten days .

  - id: direction
    why: A preposition with no object is an adverb if it says where or when.
    keep: adverb
    cases:
      - why: It follows "be" or a verb of motion.
        match: >-
          (in(motion-verbs) | be) (adverb | word(back))?
          <word(in, out, up, down, on, over, around, along)>
          (closing-edge | verb-preposition | coordinator | subordinator | infinitive-marker
          | only(adverb))
        examples:
          - We walked out/adverb .
      - why: It follows an adverb of place or time.
        match: >-
          in(direction-sharpeners) <word(in, out, up, down, off, on, over, around)>
          (closing-edge | verb-preposition | coordinator | subordinator | infinitive-marker)
        examples:
          - Put it back on/adverb .
      - why: '"In" follows the object of a verb such as "bring".'
        match: in(bringing-verbs) argument <word(in)> (no-object-next | infinitive-marker)
        examples:
          - We brought the car in/adverb .
      - why: '"Above" or "below" ends its phrase.'
        match: >-
          <word(above, below)> (closing-edge | be | participle)
          | (word(see) | word(or, and) | participle | nominal) <word(above, below)> word(")")
        examples:
          - Below/adverb is a list .
      - why: '"Since" stands between "have" and a participle.'
        match: in(have) adverb? <word(since)> participle
        examples:
          - We have since/adverb moved .
      - why: It follows "get".
        match: >-
          in(get) <word(out, in, on, off, along, around, back, down)>
          (end-or-adjunct | coordinator | infinitive-marker)
        examples:
          - We could not get out/adverb .
      - why: It leads to "here" or "there".
        match: <word(out, up, down, over)> word(there, here)
        examples:
          - We put it up/adverb there .
    unless: going-on | be-in-before-place | come-up | come-on | step-in
    not-examples:
      - What is going on/adverb ?                               # going-on
      - We are in/adverb for a shock .                          # be-in-before-place
      - The topic came up/adverb .                              # come-up
      - Oh , come on/adverb !                                   # come-on
      - The milk ran out/adverb .                               # step-in

  - id: preposition-before-clause
    why: A preposition opens a clause before an -ing verb, or before a subject with its verb.
    keep: subordinator
    cases:
      - why: An -ing verb or a question follows.
        match: >-
          <subordinator> adverbial?
          (word(being, having) | gerund and not (in(noun-ings) or adjective or capitalised)
          | only(gerund) | word(whether, how))
        examples:
          - She left without/subordinator paying .
      - why: A subject and a sure verb follow.
        match: >-
          <in(clause-prepositions) and not word(than, like)> argument adverb?
          (modal | auxiliary | in(have) | past and not participle | word(said) | only-listed-s-verb)
        examples:
          - We ate before/subordinator the bus was due .
      - why: A name or a plural and a likely verb follow.
        match: >-
          <word(as, after, before, since, until)> (word(it) | specifier? adjective* (name | plural))
          (past | s-verb)
        examples:
          - We ate before/SCONJ it rained .
      - why: '"As" opens a short clause.'
        match: <word(as)> (participle | word(if, though, possible))
        examples:
          - It came as/subordinator promised .
      - why: '"You" follows.'
        match: <word(as, since, until, before, after, like)> word(you)
        examples:
          - Eat before/subordinator you go .
      - why: '"For" brings in the subject of an infinitive.'
        match: <word(for)> (specifier? adjective* nominal | pronoun) only(infinitive-marker)
        examples:
          - It is time for/subordinator us to go .
      - why: '"To" is governed by the word before, and has an -ing form.'
        match: word(forward, addition, used, prior, due) <word(to)> gerund
        examples:
          - We look forward to/subordinator meeting .
      - why: '"There" and a verb follow.'
        match: <word(as, since, until, before, after, like, than)> word(there) verbal
        examples:
          - We left as/subordinator there was no food .
      - why: A finite verb follows "as".
        match: <word(as)> (word(follows) | auxiliary | modal)
        examples:
          - It reads as/subordinator follows .
      - why: A clause follows "looks like".
        match: >-
          (in(linking-verbs) | word(sound, felt, just)) <word(like)> argument adverb?
          (modal | auxiliary)
        examples:
          - It looks like/subordinator the bus is late .
      - why: A clause follows "than".
        match: >-
          <word(than)> argument? adverb? (modal | in(do, finite-be, have))
          | not word(more) <word(than)> (participle and not adjective)
        examples:
          - It cost more than/subordinator Tom had hoped .
      - why: '"Since" or "until" opens the clause, and has a long subject.'
        match: >-
          (start | comma) <word(since, until)> (phrase-word | quote | hyphen | word(of))+ adverb?
          (sure-finite | past | s-verb | in(have))
        examples:
          - Since/subordinator the price of eggs is high , we buy few .
      - why: '"As" opens the clause, and has a long subject.'
        match: >-
          (start | comma) <word(as)> (phrase-word | quote | hyphen | word(of))+ adverb?
          (sure-finite | in(have) | s-verb)
        examples:
          - As/subordinator the price of eggs is high , we buy few .
      - why: A word of time has a subject and a past form.
        match: <word(since, until, before, after)> noun-phrase adverb? past
        examples:
          - We left after/subordinator the film started .
      - why: An opening "with" has a subject and an -ing form.
        match: >-
          (start | comma) <word(with)> (phrase-word+ | pronoun) adverb? (verb-ing | word(being))
        examples:
          - With/subordinator Tom leaving , we are few .
      - why: The preposition seldom takes a noun in -ing.
        match: >-
          <word(after, before, by, without, like, than, while, at, since)> adverb? gerund
          not closing-mark
        examples:
          - We won by/subordinator planning ahead .
      - why: A question follows "on".
        match: <word(on, upon)> word(what, who, where)
        examples:
          - It depends on/subordinator where we go .
      - why: An infinitive follows "except" or "as".
        match: <word(except, as)> infinitive-marker
        examples:
          - We never meet except/subordinator to eat .
      - why: The word before takes an -ing clause.
        match: (in(participial-adjectives) | in(ing-clause-takers)) <word(in, of, at)> gerund
        examples:
          - She is good at/subordinator cooking .
      - why: '"If" or "when" follows "than".'
        match: <word(than)> word(if, when)
        examples:
          - It is cheaper than/subordinator if we fly .
    unless: as-particle | before-ing-modifier | look-for | for-a-time | known-as | after-quantity
    not-examples:
      - We gave up/subordinator singing .                       # as-particle
      - We won despite/subordinator rising costs .              # before-ing-modifier
      - We asked for/subordinator Tom to be there .             # look-for
      - We waited for/subordinator years to see it .            # for-a-time
      - It is known as/subordinator painted glass .             # known-as
      - We did a lot of/subordinator walking .                  # after-quantity

  - id: preposition-without-object
    why: With no object, a preposition is an adverb, unless it is the particle of a verb.
    keep: adverb
    cases:
      - why: No noun phrase follows.
        match: >-
          <preposition and adverb>
          (no-object-next | subordinator | adverb and not adjective | infinitive-marker)
          | <word(out, down, over, up, in) and adverb> word(there, here)
        examples:
          - We hid inside/ADV .
      - why: A word of direction follows "be" or a common verb of motion.
        match: >-
          word(is, was, are, be, come, came, go, went, get, got, walk, walked) <word(up, out, down)>
          (mark-or-end | preposition)
        examples:
          - The news is out/ADV " for good " .
      - why: It means "roughly".
        match: <approximator and adverb> symbol? number
        examples:
          - We saw over/adverb 50 birds .
    unless: >-
      particle-after-verb | mostly-stranded | first-of-pair | as-or-since-with-more | up-to
      | particle-after-object | hand-over-to
    not-examples:
      - We picked it up/adverb .                                # particle-after-verb
      - It is what we spoke about/adverb .                      # mostly-stranded
      - It is warm outside/adverb of town .                     # first-of-pair
      - It has been so since/adverb before the war .            # as-or-since-with-more
      - It is worth up/adverb to ten pounds .                   # up-to
      - We turned the lamp off/adverb .                         # particle-after-object
      - We handed over/adverb to Tom .                          # hand-over-to

  - id: past-the-adjective
    why: After a determiner, "past", "near" and "outside" are in its noun phrase.
    match: only(specifier) <preposition and adjective>
    keep: [adjective, noun]
    examples:
      - It rained in the past/adjective week .

  - id: past-before-noun
    why: Between a preposition and a noun, "past", "near" and their like are adjectives.
    match: (preposition | adjective) <word(past, outside, inside, near)> common
    keep: adjective
    examples:
      - We learn from past/adjective mistakes .

  - id: preposition-by-default
    why: Any other word that can be a preposition is one.
    match: <preposition>
    keep: preposition
    examples:
      - We gave up/preposition .
