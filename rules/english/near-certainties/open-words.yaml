# Roles that an open word seldom has.
format: 1

lists:
  # Adjectives that are adverbs only after a verb.
  seldom-adverbs: >
    good great bad full free sure clear safe ok okay fair firm plain smooth cheap clean kind due

patterns:
  s-form-of-no-noun: in(verbs+s) and not (listed-noun or in(plurals))

  # Exceptions to `seldom-a-verb`.
  before-object-or-particle: <any> (object-start | sure-particle)  # either calls for a verb
  after-possible-subject: >-  # a plural or a pronoun may be its subject
    (plural | pronoun and not possessive | relative) adverb* <present and noun>
  command-with-manner: >-  # a manner or a goal follows
    <imperative> (word(until, with, into, onto) | manner-adverb)
  only-possible-verb: >-  # no other word can be the sentence's verb
    start specifier adjective* noun adverb* <present and plural> (not (only(verbal) or break))+
    full-stop
  double-click: word(double, right) <word(click)>   # "double click", "right click"

rules:
  - id: seldom-a-verb
    why: A word that is seldom a verb is none, unless a subject or an object calls for one.
    remove: plain-verb
    cases:
      - why: It is listed only as a noun.
        match: >-
          <(only-listed-noun or only-listed-plural or (in(plurals) and not listed-verb))
          and not infinitive>
        examples:
          - On Monday guerrillas/NOUN came .
      - why: It is listed only as an adjective or an adverb.
        match: >-
          <(only-listed-adjective or in(adjectives+est) or (in(adjectives+er) and not listed-stem)
          or in(nationalities) or in(adverbs)) and not in(verbs)>
        examples:
          - Dogs , happy/adjective at last , slept .
      - why: It follows an adjective or a number, and ends the phrase.
        match: >-
          (only-listed-adjective | only(number)) <listed-noun>
          (mark-or-end | preposition | coordinator | relative | auxiliary | modal)
        examples:
          - It had no legal grounds/NOUN for it .
      - why: It has a capital, and is not listed as a verb.
        match: <capital-name and not listed-verb and not ends-in(verb-endings)>
        examples:
          - Blorvik/name smiled .
      - why: It holds a figure or a full stop.
        match: <regex("\d|\.")>
        examples:
          - x2b/noun
      - why: It has a noun's ending.
        match: >-
          <noun and ends(tion, sion, ment, ness, ity, ism, ist, ship, ance, ence, er, or)
          and not in(verbs)>
          | <plural and ends(tions, ments, ities, ers, ors, ists) and not in(verbs+s)>
        examples:
          - We came to see the town blorvation/NOUN today .
      - why: It is a word of time or of thanks.
        match: <in(time-nouns) or thanks-word>
        examples:
          - Time/noun is short .
      - why: It is a new word in -s, where a noun can stand.
        match: >-
          (noun | noun-cue | joiner)
          <plural and not listed-verb and not ends(izes, ises, ifies, ates)>
        examples:
          - We like cats and wugs/plural .
      - why: It is a new word with no verb's affix, where a noun can stand.
        match: >-
          (noun-cue | joiner)
          <noun and not listed-stem and not ends-in(verb-endings) and not starts(re, un, de)>
        examples:
          - We like cats and wug/noun .
      - why: It is "back" or "better", with no object.
        match: <word(back, better)> not object-start
        examples:
          - We like cats better/ADV than dogs .
    unless: >-
      before-object-or-particle | after-possible-subject | command-with-manner | only-possible-verb
      | double-click
    not-examples:
      - Then the sailor sofas/!plain-verb the deck .            # before-object-or-particle
      - The sailors sofa/!plain-verb daily .                    # after-possible-subject
      - Sofa/!plain-verb gently .                               # command-with-manner
      - The sailor sofas/!plain-verb daily .                    # only-possible-verb
      - Then double click/!plain-verb .                         # double-click

  - id: seldom-a-noun
    why: A word that is seldom a noun is none, unless a noun phrase calls for one.
    remove: common
    cases:
      - why: No noun phrase has begun.
        match: >-
          (not (prenominal or number or nominal or preposition or hyphen or quote) | start)
          <plain-verb and (only-listed-verb or s-form-of-no-noun) and not capitalised>
        examples:
          - Cats eat , and dogs , too , arrive/VERB
      - why: It opens the sentence.
        match: start <plain-verb and only-listed-verb>
        examples:
          - Arrive/VERB early .
      - why: It follows a noun, with which it agrees.
        match: >-
          only(nominal) <present and (only-listed-verb or s-form-of-no-noun) and not capitalised>
        examples:
          - The elephant arrives/present .
      - why: It is a word for a nation.
        match: <in(nationalities) and name>
        examples:
          - The French/adjective won .
      - why: It has an adjective's ending, and a noun follows.
        match: <adjective and adjective-ending and not listed-noun> only(common)
        examples:
          - It is a frabjous/adjective elephant .
      - why: It is "like".
        match: <word(like)>
        examples:
          - Cats like/present milk .
      - why: It is "well", and ends its phrase.
        match: <word(well)> not listed-noun
        examples:
          - She sings well/adverb .
      - why: It has an adjective's ending, and is a predicate.
        match: (copula | only(adverb)) <adjective and adjective-ending and not listed-noun>
        examples:
          - It is frabjous/adjective .
    # Not for "well" inside a noun phrase.
    unless: (prenominal | noun) <word(well)>

  - id: seldom-a-name
    why: These words are seldom names.
    remove: name
    cases:
      - why: It can be an interjection.
        match: <interjection and not two-capitals>
        examples:
          - Okay/interjection , it broke .
      - why: It is a word of office life, with no capital next.
        match: <in(office-nouns)> not capitalised
        examples:
          - Read the Agreement/noun today .
      - why: It has no capital, and follows an adjective.
        match: (only(adjective) and not capitalised) <not capitalised and not in(names)> not nominal
        examples:
          - We fed the big wug/noun .
      - why: It has no capital, and "of" follows.
        match: <not capitalised and not in(names)> word(of)
        examples:
          - We fed the wug/noun of Boston .
      - why: It is an adjective that opens a name.
        match: (not capitalised | start) <only-listed-adjective> capital-noun
        examples:
          - We joined the National/adjective Trust .

  - id: seldom-an-adjective
    why: These words are seldom adjectives.
    remove: adjective
    cases:
      - why: It is an acronym or a code.
        match: >-
          <regex("^\p{Lu}{2,4}$|\d") and noun and not in(adjectives)
          and not regex("(st|nd|rd|th)$")>
        examples:
          - We met the new x35/NOUN chief .
      - why: It has a capital, and no adjective's ending.
        match: >-
          <capitalised and noun and not (in(adjectives) or in(nationalities) or adjective-ending
          or participial or ends(an, ese, i, ist, y, al, er, est) or regex("-"))>
        examples:
          - Blorvik/name farms are big .
      - why: It is an adverb of place or manner before another, or before a verb.
        match: <word(back, well, forward, right)> (preposition | only(verb) | adverb)
        # Not after a linking verb.
        unless: copula adverbial* <any>
        examples:
          - We sat right/adverb by the door .
      - why: It is "back", with no noun next.
        match: <word(back)> not common
        examples:
          - He is back/adverb .

  - id: seldom-an-adverb
    why: An adjective that can serve as an adverb seldom does so here.
    remove: adverb
    cases:
      - why: A noun follows.
        match: >-
          <in(flat-adverbs) and adjective> (only(common) | only-listed-noun | only-listed-plural)
        examples:
          - We met at home last/adjective year .
      - why: It ends its phrase.
        match: <in(seldom-adverbs)> (mark-or-end | nominal | coordinator)
        # Not after a verb.
        unless: verb pronoun? <any>
        examples:
          - Oh , great/adjective !
      - why: It has a complement.
        match: <word(due, sure, good, live)> (word(to, that) | pronoun | preposition)
        examples:
          - Make sure/adjective it works .

  - id: nearly-always-an-adverb
    why: These words are nearly always adverbs here.
    keep: adverb
    cases:
      - why: It gives the degree of the next word.
        match: >-
          <word(more, most, less, pretty, much, well, very)>
          ((only(adjective, participle) and not in(nationalities)) not common | manner-adverb)
        examples:
          - It is more/adverb useful .
      - why: It is a common adverb.
        match: <word(just, only, even, still, also, now, then, here, soon)>
        # Not after a determiner.
        unless: specifier <any>
        examples:
          - We only/adverb want tea .

  - id: seldom-a-conjunction
    why: These words seldom open a clause here.
    remove: subordinator
    cases:
      - why: '"So" opens a sentence or gives a degree.'
        match: >-
          (start | coordinator) <word(so)> not word(that)
          | <word(so)> (only(adjective, adverb) | word(much, many, far) | mark-or-end)
        examples:
          - So/adverb we left .
      - why: '"As" has a noun phrase with "a", and no verb.'
        match: <word(as)> word(a, an) adjective* nominal+ (noun-phrase-end | coordinator)
        examples:
          - She works as/preposition a cook and is happy .
