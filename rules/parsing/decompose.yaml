# Splits a sentence into pre-subject, subject and predicate: the job of Lyon and Brown's ALPINE.
#
# The plan: find the finite verbs, set aside those of embedded clauses, take the first one left as
# the main clause's, and look for the noun phrase before it that nothing else governs.
# `obvious decompose` reads the brackets subject, imperative, head, verb, object and complement.
format: 1
name: decompose
language: en
from: upos
tagset: marks

roles: [
  # What a word is. Each word has one of these.
  determiner, possessive, genitive, adjective, number, common, name, pronoun, adverb, preposition,
  subordinator, relative, coordinator, to, auxiliary, lexical, interjection,
  comma, hyphen, stop, quote, mark, aside,
  # What the rules find out about it.
  finite, past, embedded, conjoined, main, commanding, inverted, opener, doubtful,
  phrase-start, candidate, subject-start, subject-word,
  head, helper, predicator, receiver, clause-edge]

groups:
  noun: [common, name]
  nominal: [common, name, number, pronoun]
  modifier: [determiner, possessive, adjective, number]
  phrase: [determiner, possessive, genitive, adjective, number, common, name, hyphen]
  verb: [auxiliary, lexical]
  punctuation: [comma, stop, quote, mark]
  filler: [adverb, aside, quote]
  lead-in: [adverb, aside, quote, mark, comma, stop, coordinator, interjection]

lists:
  possessives: [my, your, his, its, our, their, whose, thy]
  nominatives: [i, he, she, we, they, thou]
  personal: [i, he, she, we, they, thou, you, u, it, there]
  accusatives: [me, him, us, them]
  relatives: [who, whom, which, whose, what, whoever, whatever, whichever]
  clause-adverbs: [when, whenever, where, wherever, why, how, whereby]
  conjunctions: [if, although, unless, whereas, whether, while, whilst, because, though, lest]
  prepositional-conjunctions: [after, before, since, until, till, as, once]
  be: [be, been, being, am, is, are, was, were, "'m", "’m", m, "'re", "’re", re, "'s", "’s", s, ai]
  have: [have, has, had, having, "'ve", "’ve", ve]
  do: [do, does, did]
  always-finite: [
    am, is, are, was, were, has, does, did, can, cannot, could, may, might, must, shall, should,
    will, would, ca, wo, "'ll", "’ll", "'d", "’d", "'m", "’m", "'re", "’re", "'ve", "’ve"]
  participles: [
    been, arisen, beaten, begun, bitten, blown, born, borne, broken, chosen, done, drawn, driven,
    eaten, fallen, flown, forbidden, forgotten, frozen, given, gone, gotten, grown, hidden, known,
    risen, seen, shaken, shown, spoken, stolen, sung, sworn, taken, thrown, torn, undertaken,
    withdrawn, worn, woven, written]
  pasts-or-participles: [
    bought, brought, built, caught, cut, dealt, fed, found, heard, held, hit, hung, kept, laid, led,
    left, lost, made, meant, met, paid, put, read, run, sent, set, shot, sold, spent, spread,
    struck, taught, told, won]
  plain-pasts: [
    ate, became, began, broke, came, chose, drew, drove, fell, felt, flew, forgot, gave, got, grew,
    knew, ran, rose, said, sat, saw, spoke, stood, thought, threw, took, went, wore, wrote]
  false-endings: [
    bring, cling, fling, ring, sing, spring, sting, swing, bleed, breed, exceed, feed, need,
    proceed, speed, succeed]
  reporting: [
    said, says, say, added, adds, asked, asks, answered, replied, replies, wrote, writes, told,
    tells, explained, explains, noted, notes, reported, reports, stated, states, declared, argued,
    argues, warned, warns, recalled, recalls, continued, concluded, observed, remarked, insisted,
    admitted, claimed, commented, announced, suggested, cried, shouted, whispered, muttered,
    murmured, exclaimed, thought]
  taking-clauses: [
    think, thinks, thought, know, knows, knew, say, says, said, believe, believes, believed, feel,
    feels, felt, hope, hoped, wish, guess, mean, means, realize, realized, realise, realised, sure,
    find, found, heard, suppose, decide, decided, agree, agreed, shows, showed, suggests, indicates]
  times: [
    today, tomorrow, yesterday, tonight, monday, tuesday, wednesday, thursday, friday, saturday,
    sunday, morning, afternoon, evening, night, day, days, week, weeks, weekend, month, months,
    year, years, time, times, hour, hours, minutes, seconds, moment, spring, summer, autumn, winter]
  focusing: [
    only, even, just, about, almost, nearly, approximately, around, roughly, over, not, very, too,
    most, more, less, highly, virtually]
  linking: [
    become, becomes, became, seem, seems, seemed, remain, remains, remained, appear, appears,
    appeared]
  antecedents: [
    all, one, those, everything, anything, something, nothing, everyone, anyone, someone, everybody,
    anybody]
  after-nouns: [
    here, there, else, alone, ahead, online, above, below, abroad, inside, outside, nearby]
  reversing: [never, nor, neither, only, not, rarely, seldom, hardly, little, nowhere, so, "no"]
  modals: [can, cannot, could, may, might, must, shall, should, will, would, ca, wo, "'ll", "’ll"]
  placing: [come, comes, came, goes, went, lie, lies, lay, ran, sat, sits, stand, stands, stood]
  particles: [up, down, out, "off", away, back]
  existing: [seem, seems, seemed, appear, appears, exist, exists, remain, remains]
  providing: [provided, providing, given, assuming, supposing]
  taking-time: [take, takes, took, need, needs, spend, spent]
  commenting: [
    in, "on", for, at, after, before, under, by, according, despite, as, unlike, upon, during,
    through, within]
  adverb-phrases: [
    in fact, in turn, in addition, in general, in particular, of course, at least, at first,
    at last, at times, for example, for instance]

patterns:
  # Marks, and the edges of a sentence.
  opening: start lead-in*
  sentence-end: punctuation* end
  question-mark: regex("\?")
  only-question-marks: regex("^[?!]*\?[?!]*$")
  left-parenthesis: word("(", "[", -LRB-)
  right-parenthesis: word(")", "]", -RRB-)
  parenthesis: left-parenthesis any* right-parenthesis
  end-of-quotation: comma quote | stop quote | quote comma
  item-label: regex("^(\d{1,2}(\.\d+)*|[a-z])$")
  marked-item-label: regex("^\(?(\d{1,2}|[a-z])[.)]$|^\d+(\.\d+){2,}\.?$")
  hyphenable: noun or adjective or number or lexical or preposition or adverb or to
  negation: word(not, "n't", "n’t")

  # Verbs by their form.
  in-s: regex("[^su]s$")
  gerund: verb and ends(ing)
  bare-lexical: lexical and not (ends(ing, ed) or in(participles))
  command-form: >
    word(be, do) or in(false-endings) or lexical and not (ends(ed) or in-s or in(plain-pasts))
  have-or-do: in(have) or in(do)
  be-or-placing: in(be) or in(placing)
  copula: in(be) or in(linking)
  clause-taker: in(reporting) or in(taking-clauses)
  reporting-verb: in(reporting) and lexical

  # Verbs by what the rules have found out. A free verb is one that no opener has claimed.
  sure-finite: finite and in(always-finite)
  unsure-finite: finite and not in(always-finite)
  finite-past: finite and past
  non-finite: verb and not finite
  non-finite-lexical: lexical and not finite
  free-verb: finite and not embedded
  free-shall: free-verb and word(shall)
  no-free-verb: (not free-verb)*
  uninverted-main: main and not inverted
  main-with-subject: uninverted-main and not commanding
  main-helper: main and (auxiliary or have-or-do) and not word(be)

  # Noun phrases.
  specifier: determiner or possessive
  personal-pronoun: in(personal) and pronoun
  full-nominal: nominal and not in(personal)
  later-word: phrase and not phrase-start
  whole-phrase: phrase-start later-word*
  long-phrase: phrase (phrase or preposition or aside)*
  joined-phrases: pronoun | phrase+ ((preposition or coordinator) phrase+)*
  speaker: pronoun | long-phrase

  # Clauses.
  simple-subject: (pronoun | phrase+) adverb*
  simple-clause: adverb* simple-subject finite
  within-clause: not (finite or opener or stop or comma or coordinator or in(personal))
  adverbial-opener: subordinator or in(clause-adverbs)
  opener-to-verb: opener (not finite)* finite
  inner-clause: opener (not (opener or finite))* embedded
  unclaimed-words: (not (opener or finite) or conjoined)*
  end-of-condition: comma word(then)? | word(then)
  # "If possible", "when ready".
  verbless-opener: opener and not word(that, which, who, how, what)
  verbless-predicate: (adverb or adjective or word(so))+
  # "The shirt he wants [for work] is ...". Its last word cannot start or join a further clause.
  rest-of-contact-clause: >
    (not (finite or stop or opener or in(nominatives)) | opener-to-verb)*
    (not (coordinator or in(personal) or finite or opener))

  # A past form that may be a participle, as in "Data stored on disk lasts".
  not-a-subject-pronoun: not (in(personal) or adverb)
  after-a-participle: >
    preposition or adverb or to or quote or non-finite-lexical or subordinator and not opener or
    phrase and not specifier
  rest-of-reduced-relative: >
    (not (finite or opener or stop or in(nominatives)) or embedded or opener and relative)*
    (full-nominal or filler or adjective or comma or non-finite-lexical)
  rest-with-no-object: (not (determiner or pronoun or free-verb)) no-free-verb
  # "Data sent [or received by it] shall ...". Its last word is no new subject and no "and".
  rest-of-subject-before-modal: >
    (not (finite or stop or comma or in(nominatives)) or embedded or past)*
    (last-before-modal | preposition pronoun)
  last-before-modal: not (finite or stop or comma or in(personal) or coordinator or adverb) or past
  # Each of these shows that a later verb does not need the past form's subject.
  any-subject: (phrase or pronoun)+
  clause-joined-in-the-past: >
    coordinator any-subject adverb* (word(was, is, has, had, did) or finite-past or in(plain-pasts))
  clause-after-comma-and: comma coordinator any-subject adverb* finite
  verb-that-needs-no-subject: >
    (comma quote? any-subject | in(personal) | coordinator) adverb* free-verb

  # Questions, and other subjects that follow their verb.
  question-modifier: adjective or adverb or common
  question-phrase: relative question-modifier*
  inverting-auxiliary: finite and (auxiliary and not in(be) or have-or-do)
  before-inversion: opening (question-phrase | in(reversing) adverb*)?
  # "It", "you" and "there" may also follow a command, so they need a verb after them.
  inverted-pronoun: in(personal) and not word(it, you, there) | in(personal) adverb* non-finite
  fronted-participle: >
    (non-finite-lexical and not ends(ing)) (adverb | preposition (phrase+ | pronoun))*
  late-subject-start: phrase or pronoun or quote or past

  # A command that was tagged as a noun, as in "Oil the chain".
  before-a-command: filler or interjection or mark
  possible-command: common and not (ends(s) or in(times))
  start-of-object: in(particles)? word(the, a, an, all, your, it)

  # Where the subject starts and ends.
  subject-clause-opener: opener and word(what, whatever, whoever, how, whether, why, that, where)
  no-free-phrase: (not (candidate or comma))* (comma (not candidate)* (not (comma or candidate)))?
  year: regex("^(1\d|20)\d\d$")
  end-of-time: in(times) and not word(time) or year
  after-a-time: phrase and not (genitive or hyphen or in(times))
  phrase-is-over: not (phrase or coordinator or word(of))
  # After a comma, these go on with the same subject.
  more-adjectives: (phrase or quote)* comma (adjective and candidate) (not comma)*
  name-in-apposition: (not (comma or verb))* noun comma (candidate and name) (not comma)*
  rest-of-list: (not (comma or verb))* (comma phrase+)+ comma (phrase and not determiner)+
  not-a-governor: not (preposition or subject-start or coordinator) | comma coordinator
  rest-of-phrase: (not (phrase-start or comma) | (preposition or coordinator) phrase-start)*
  focusable: subject-start and not word(it, there)
  comment-opener: in(commenting) or subordinator or in(clause-adverbs) and not word(where)

  # The verb group and what completes it.
  within-verb-group: >
    filler or comma or inside(subject) or word(all, both, each, please) or helper and not finite
  interruption: comma (preposition or subordinator or relative) (not comma)* comma
  before-complement: inside(subject) or negation or word(also, always, never, still, now)
  transitive-verb: inside(verb) and not copula
  before-object: in(particles) or in(focusing) or quote or receiver or inside(subject)
  first-of-object: pronoun and not receiver | (phrase and phrase-start) later-word*
  link-in-object: word(of) | ((comma phrase+)+ comma?)? (coordinator and not clause-edge)

rules:
  # 1. Word classes: the input's tags, made finer.
  - id: determiners
    why: Determiners open noun phrases.
    match: <was(DET)>
    set: determiner
    examples:
      - all/DET the/DET/determiner oil/NOUN
  - id: adjectives
    why: Adjectives stand inside noun phrases.
    match: <was(ADJ)>
    set: adjective
    examples:
      - the/DET old/ADJ/adjective pump/NOUN
  - id: numbers
    why: A number modifies a noun or stands for one.
    match: <was(NUM)>
    set: number
    examples:
      - valve/NOUN 3/NUM/number
  - id: common-nouns
    why: Symbols and foreign words mostly behave as nouns do.
    match: <was(NOUN, SYM, X)>
    set: common
    examples:
      - the/DET pump/NOUN/common
  - id: names
    why: A name is kept apart, since a common noun after it often starts a new phrase.
    match: <was(PROPN)>
    set: name
    examples:
      - Ann/PROPN Lee/PROPN/name
  - id: pronouns
    why: A pronoun is a noun phrase by itself.
    match: <was(PRON)>
    set: pronoun
    examples:
      - for/ADP them/PRON/pronoun|phrase-start
  - id: adverbs
    why: Adverbs and "not" may stand between a subject and its verb.
    match: <was(ADV, PART)>
    set: adverb
    examples:
      - soon/ADV/adverb
  - id: prepositions
    why: A preposition governs the phrase after it.
    match: <was(ADP)>
    set: preposition
    examples:
      - in/ADP/preposition it/PRON
  - id: subordinators
    why: A subordinator opens a clause that is not the main one.
    match: <was(SCONJ)>
    set: subordinator
    examples:
      - than/SCONJ/subordinator|opener that/PRON
  - id: coordinators
    why: A coordinator joins like to like.
    match: <was(CCONJ)>
    set: coordinator
    examples:
      - up/ADV and/CCONJ/coordinator down/ADV
  - id: auxiliaries
    why: An auxiliary makes one verb group with the verbs after it.
    match: <was(AUX) or was(VERB) and in(be)>
    set: auxiliary
    examples:
      - to/PART be/AUX/auxiliary|helper
  - id: lexical-verbs
    why: Any other verb ends its verb group.
    match: <was(VERB) and not in(be)>
    set: lexical
    examples:
      - to/PART go/VERB/lexical
  - id: interjections
    why: An interjection is no part of a subject.
    match: <was(INTJ) or word(please)>
    set: interjection
    examples:
      - oh/INTJ/interjection
  - id: marks
    why: Most punctuation says nothing about clauses. Neither does a word with no tag.
    match: <untagged or regex("^[*•·>=~_|#-]+$")>
    set: mark
    examples:
      - '*/SYM/mark [subject Cats/NOUN ] purr/VERB'
  - id: commas
    why: Commas and dashes part phrases from one another.
    match: <word(",", "-", "--", "---", "–", "—")>
    set: comma
    examples:
      - yes/INTJ ,/PUNCT/comma no/PRON
  - id: hyphens
    why: A hyphen between words makes one word of them.
    match: (phrase or lexical or adverb or preposition) <word("-", "/")> hyphenable
    set: hyphen
    examples:
      - '[subject The/DET fuel/NOUN -/PUNCT/hyphen|subject-word line/NOUN ] leaks/VERB'
  - id: stops
    why: No phrase runs across these.
    match: <mark and regex("^([:;]|[.!?…]+)$")>
    set: stop
    examples:
      - Warning/NOUN :/PUNCT/stop [subject oil/NOUN ] burns/VERB
  - id: quotes
    why: Quotation marks may stand anywhere in a phrase.
    match: <mark and regex("^[\x22'`“”‘’«»]+$")>
    set: quote
    examples:
      - '[subject The/DET "/PUNCT/quote|subject-word stop/NOUN "/PUNCT key/ADJ ] works/VERB'
  - id: to
    why: Before a verb, "to" marks an infinitive.
    match: <word(to, ta, na) and was(PART)>
    set: to
    examples:
      - '[subject A/DET plan/NOUN to/PART/to|subject-word win/VERB ] helps/VERB'
  - id: genitives
    why: The ending of a possessor joins two noun phrases into one.
    match: <was(PART) and word("'s", "’s", "'", "’", s)>
    set: genitive
    examples:
      - '[subject Ann/PROPN ''s/PART/genitive|subject-word dog/NOUN ] barks/VERB'
  - id: possessives
    why: UPOS calls these pronouns, but they stand where determiners do.
    match: <in(possessives)>
    set: possessive
    examples:
      - all/DET my/PRON/possessive books/NOUN
  - id: her
    why: The word "her" is a possessive if a noun follows.
    match: <word(her)> (adjective or noun)
    set: possessive
    examples:
      - all/DET her/PRON/possessive books/NOUN
  - id: one
    why: After a determiner or an adjective, "one" is the noun of its phrase.
    match: (word(no, the, this, any, each, every) or adjective) <word(one, ones) and pronoun>
    set: common
    examples:
      - '[subject No/DET one/PRON/common|subject-word|head ] came/VERB'
  - id: relatives
    why: These open a clause in which they also play a part.
    match: <in(relatives) or in(clause-adverbs)>
    set: relative
    examples:
      - >
        [subject The/DET dog/NOUN which/PRON/relative|opener|subject-word|head barked/VERB ]
        left/VERB
  - id: sure-subordinators
    why: These are subordinators whatever their tag.
    match: <in(conjunctions) and not (noun or adverb)>
    unless: <word(because)> word(of)
    set: subordinator
    examples:
      - While/ADP/subordinator|opener rain/NOUN fell/VERB [subject we/PRON ] slept/VERB
  - id: subordinator-before-pronoun
    why: A subject pronoun shows that the word before it opens a clause.
    match: <in(prepositional-conjunctions) or word(that)> in(nominatives)
    set: subordinator
    examples:
      - After/ADP/subordinator|opener we/PRON ate/VERB [subject Ann/PROPN ] left/VERB
  - id: provided-that
    why: These participles open a condition.
    match: (start | comma) <in(providing) word(that)?>
    unless: <not word(that)> (not (verb or comma or word(that)))* (comma | end)
    set: subordinator
    examples:
      - >
        Provided/VERB/subordinator that/DET notice/NOUN is/AUX given/VERB ,/PUNCT [subject we/PRON ]
        agree/VERB
  - id: once
    why: At the start of a clause, "once" is a subordinator unless it means "formerly".
    match: opening <word(once)> (phrase or pronoun)
    set: subordinator
    examples:
      - Once/ADV/subordinator|opener it/PRON stops/VERB [subject we/PRON ] leave/VERB
  - id: existential-there
    why: Before a verb, "there" holds the place of the subject.
    match: <word(there)> adverb* (auxiliary or in(existing))
    unless: (preposition or lexical or noun) <word(there) and adverb>
    set: pronoun
    examples:
      - >
        [subject There/ADV/pronoun|phrase-start|candidate|subject-start|subject-word|head ] is/VERB
        oil/NOUN
  - id: hyphenated-words
    why: A verb or a particle in a hyphenated word is only a modifier.
    match: hyphen <lexical or preposition or adverb or to>
    set: adjective
    examples:
      - '[subject A/DET well/ADV -/PUNCT known/VERB/adjective|subject-word fact/NOUN ] helps/VERB'
  - id: hyphenated-first-words
    why: A verb or a particle that starts a hyphenated word is only a modifier.
    match: <lexical or preposition or adverb> hyphen
    set: adjective
    examples:
      - '[subject Some/DET start/VERB/adjective|subject-word -/PUNCT up/ADP costs/NOUN ] rose/VERB'
  - id: and-or
    why: The slash of "and/or" is part of the coordinator.
    match: coordinator <word("/")> coordinator
    set: coordinator
    examples:
      - >
        [subject Oil/NOUN and/CCONJ //SYM/coordinator|subject-word or/CCONJ water/NOUN ] leaked/VERB
  - id: examples
    why: These abbreviations tie the next phrase to the one before, as a preposition does.
    match: <regex("^(?i)(e\.?g|i\.?e|viz|vs)\.?$") comma?>
    set: preposition
    examples:
      - '[subject Fluids/PROPN ,/PUNCT e.g./X/preposition|subject-word oil/NOUN ] ,/PUNCT leak/VERB'
  - id: asides
    why: What stands in parentheses has no bearing on the sentence round it.
    match: <left-parenthesis (not (left-parenthesis or right-parenthesis))* right-parenthesis>
    unless: start <parenthesis> sentence-end
    set: aside
    examples:
      - >
        [subject The/DET pump/NOUN (/PUNCT it/PRON leaks/VERB/aside|subject-word )/PUNCT ] is/AUX
        old/ADJ
  - id: outer-asides
    why: One parenthesis may hold another.
    match: >
      <left-parenthesis and not aside (aside or not right-parenthesis)*
      right-parenthesis and not aside>
    unless: start <parenthesis> sentence-end
    set: aside
    examples:
      - >
        [subject The/DET pump/NOUN (/PUNCT it/PRON leaks/VERB/aside|subject-word (/PUNCT badly/ADV
        )/PUNCT )/PUNCT ] is/AUX old/ADJ
  - id: list-labels
    why: The number or letter of a list item is no part of its sentence.
    set: aside
    cases:
      - why: The label and its mark are two words.
        match: start <item-label word(".", ")", ":")>
        examples:
          - a/X/aside )/PUNCT [subject Oil/NOUN ] leaks/VERB
      - why: The label holds its own mark, or is a section number such as 2.1.3.
        match: start <marked-item-label>
        examples:
          - (2)/NUM/aside [subject Oil/NOUN ] leaks/VERB
  - id: section-numbers
    why: A number just before the sentence's real first word is no part of the sentence.
    match: >
      start mark* <number>
      (capitalised and (determiner or pronoun or preposition or subordinator) or word(the))
    set: aside
    examples:
      - 4/NUM/aside [subject The/DET pump/NOUN ] leaks/VERB
  - id: set-phrases
    why: Some short phrases are adverbs in all but form.
    match: <phrase-in(adverb-phrases)> (not (word(of, to) or hyphen))
    unless: <word(in, at) word(general, particular, first, last)> (noun or adjective)
    set: adverb
    examples:
      - Of/ADV course/NOUN/adverb [subject oil/NOUN ] burns/VERB
  - id: up-to
    why: Before a number, "up to" is an adverb in all but form.
    match: (start | comma) <word(up) word(to)> number
    set: adverb
    examples:
      - '[subject Up/ADP/adverb|subject-start|subject-word to/ADP six/NUM pumps/NOUN ] run/VERB'
  - id: relative-that
    why: After a noun phrase, the pronoun "that" is a relative.
    match: (nominal or word(all, those)) (aside or quote)* <word(that) and pronoun>
    set: relative
    examples:
      - >
        [subject Pumps/NOUN that/PRON/relative|opener|subject-word|head leak/VERB ] are/AUX old/ADJ

  # 2. Finite verbs.
  - id: sure-pronouns
    why: Taggers make mistakes, above all on words in capitals. These words are never nouns.
    match: <noun and word(he, she, we, they, you)>
    set: pronoun
    examples:
      - >
        In/ADP May/PROPN [subject
        WE/PROPN/pronoun|phrase-start|candidate|subject-start|subject-word|head ] left/VERB
  - id: sure-auxiliaries
    why: These auxiliaries are never nouns, whatever their tag.
    match: <noun and word(is, are, was, were, has, have, had, shall, should, must, would, could)>
    unless: (determiner or adjective) <any>
    set: auxiliary
    examples:
      - '[subject Oil/NOUN ] IS/PROPN/auxiliary|finite|main|helper|predicator cheap/ADJ'
  - id: modals-taken-for-nouns
    why: Between a subject and a verb, "can" and "will" are modals.
    match: >
      (nominal or aside) adverb* <noun and word(can, will, may, might)> adverb*
      (verb and not (in(always-finite) or ends(s, ed)))
    set: auxiliary
    examples:
      - '[subject It/PRON ] will/NOUN/auxiliary|finite|main|helper|predicator stop/VERB'
  - id: fronted-participles
    why: These stand before "is" as participles, not as nouns.
    match: opening <word(attached, enclosed) and not lexical> in(be)
    set: lexical
    examples:
      - Attached/PROPN/lexical|past is/AUX [subject the/DET list/NOUN ]
  - id: opening-so
    why: At the start of a sentence, "so" opens no clause unless "that" follows.
    match: opening <word(so) and subordinator> (not word(that))
    set: adverb
    examples:
      - So/SCONJ/adverb [subject I/PRON ] left/VERB and/CCONJ you/PRON came/VERB
  - id: verbs-after-subject-pronouns
    why: What follows "he" or "they" is its verb.
    match: (in(nominatives) and pronoun) adverb* <common or adjective or preposition and word(like)>
    unless: verb adverb? in(nominatives) adverb* <any>
    set: lexical
    examples:
      - '[subject We/PRON ] water/NOUN/lexical|finite|main|predicator it/PRON'
  - id: verbs-after-modals
    why: A verb follows a modal that is never a noun, or an opening "do not".
    unless: start word(shall, must, should) <any>
    set: lexical
    cases:
      - why: A verb follows "shall" or "must".
        match: word(shall, must, should, cannot) and auxiliary adverb* <common or adjective>
        examples:
          - '[subject It/PRON ] shall/AUX record/NOUN/lexical|predicator faults/NOUN'
      - why: A verb follows the "do not" of a command.
        match: (start | comma) word(please)? word(do) negation <common or adjective>
        examples:
          - Do/AUX not/PART water/NOUN/lexical|predicator it/PRON
  - id: nouns-before-of
    why: A sentence does not open with a verb and "of", or with a verb and an auxiliary.
    match: >
      opening <bare-lexical and not word(think, know, hope, beware, dispose)>
      (word(of) or in(always-finite))
    set: common
    examples:
      - >
        [subject Use/VERB/common|phrase-start|candidate|subject-start|subject-word|head of/ADP
        oil/NOUN ] is/AUX rare/ADJ
  - id: nouns-before-shall
    why: An opening verb is really a noun, if a preposition follows it and then "shall".
    match: >
      opening <bare-lexical and not word(given)> (preposition or relative) (not stop)* word(shall)
    set: common
    examples:
      - >
        [subject Access/VERB/common|phrase-start|candidate|subject-start|subject-word|head to/ADP
        it/PRON ] shall/AUX be/AUX logged/VERB
  - id: note-that
    why: These words before "that" open a command.
    match: opening <word(note, check, ensure, verify) and noun> (word(that) and subordinator)
    set: lexical
    examples:
      - >
        [imperative Note/NOUN/lexical|finite|main|commanding|predicator ] that/SCONJ it/PRON
        leaks/VERB
  - id: genitives-taken-for-verbs
    why: Between two nouns, with a verb still to come, "'s" marks a possessor.
    match: noun <word("'s", "’s")> (adjective or number)* noun any* verb
    set: genitive
    examples:
      - '[subject Ann/PROPN ''s/AUX/genitive|subject-word dog/NOUN ] barks/VERB'
  - id: verbs-in-phrases
    why: Straight after an article or a possessive, a verb form is a modifier or a noun.
    match: >
      (word(a, an, the, every) or possessive or genitive) (adverb or adjective or quote)*
      <lexical and not in(always-finite)>
    unless: adjective <lexical> (not noun)
    set: adjective
    examples:
      - '[subject The/DET selected/VERB/adjective|subject-word item/NOUN ] moves/VERB'
  - id: finite-verbs
    why: Any verb may be finite, unless it has the form of a participle.
    match: <verb and not in(participles) and (not ends(ing) or in(false-endings))>
    add: finite
    examples:
      - '[subject Oil/NOUN ] burns/VERB/lexical|finite|main|predicator'
  - id: past-forms
    why: These forms may be past tenses or participles.
    match: <lexical and (ends(ed) and not in(false-endings) or in(pasts-or-participles))>
    add: past
    examples:
      - '[subject Oil/NOUN ] leaked/VERB/lexical|finite|past|main|predicator'
  - id: headings
    why: A single word before a colon is a heading, such as "Note".
    match: opening <finite> word(":")
    remove: finite
    examples:
      - Note/VERB/!finite :/PUNCT [subject oil/NOUN ] burns/VERB
  - id: infinitives
    why: The verb after "to" is an infinitive.
    match: to (adverb or quote)* <unsure-finite>
    remove: finite
    examples:
      - '[subject The/DET order/NOUN to/PART stop/VERB/!finite ] came/VERB'
  - id: verbs-after-auxiliaries
    why: Only the first verb of a group is finite.
    match: (auxiliary or in(have) or word(get, gets, got, getting)) filler* <unsure-finite>
    remove: finite
    examples:
      - If/SCONJ it/PRON can/AUX run/VERB/!finite ,/PUNCT [subject we/PRON ] leave/VERB
  - id: verbs-after-an-interruption
    why: A phrase between commas may part a modal from its verb.
    match: (auxiliary and in(modals)) comma (not comma)+ comma adverb* <unsure-finite>
    remove: finite
    examples:
      - '[subject It/PRON ] shall/AUX ,/PUNCT if/SCONJ told/VERB ,/PUNCT stop/VERB/!finite'
  - id: participles-after-prepositions
    why: A past form after a preposition or a subordinator has no subject, and is a participle.
    match: >
      (preposition or subordinator and not word(that) or word(when, where)) adverb* <finite-past>
    unless: verb preposition <any>
    remove: finite
    examples:
      - If/SCONJ asked/VERB/!finite ,/PUNCT [subject we/PRON ] help/VERB
  - id: participles-after-a-comma
    why: A form in -ed between a comma and a noun with a verb of its own is a modifier.
    match: comma adverb* <finite-past and ends(ed)> adjective* common+ sure-finite
    set: adjective
    examples:
      - >
        If/SCONJ it/PRON fails/VERB ,/PUNCT [subject
        received/VERB/adjective|phrase-start|candidate|subject-start|subject-word messages/NOUN ]
        are/AUX kept/VERB
  - id: opening-participles
    why: A past form that opens the sentence is a participle too.
    match: opening <finite and ends(ed) and not in(false-endings)>
    remove: finite
    examples:
      - Asked/VERB/!finite twice/ADV ,/PUNCT [subject she/PRON ] agreed/VERB
  - id: listed-infinitives
    why: In "to start, stop or pause", every verb of the list is an infinitive.
    match: (phrase or lexical) to lexical <(comma lexical)+> comma? coordinator
    remove: finite
    examples:
      - >
        [subject Orders/NOUN to/PART start/VERB ,/PUNCT stop/VERB/!finite or/CCONJ wait/VERB ]
        are/AUX logged/VERB
  - id: conjoined-non-finite-verbs
    why: A verb that is joined to an infinitive or a participle is one too.
    match: non-finite (not (verb or stop))* coordinator adverb* <unsure-finite>
    remove: finite
    examples:
      - '[subject The/DET right/NOUN to/PART read/VERB and/CCONJ write/VERB/!finite ] matters/VERB'
  - id: bare-infinitives
    why: After these verbs and their objects comes an infinitive or a participle.
    match: >
      word(let, lets, make, makes, made, making, help, helps, helped, helping)
      (pronoun and not in(nominatives))? <finite and lexical and not ends(s)>
    remove: finite
    examples:
      - '[subject What/PRON made/VERB it/PRON stop/VERB/!finite ] is/AUX unknown/ADJ'

  # 3. Embedded clauses.
  - id: verbs-after-an-inverted-subject
    why: In "Does it work", the subject stands inside the verb group.
    unless: comma any+ <any> any* word(".")
    remove: finite
    cases:
      - why: The question opens the sentence, perhaps with a question word.
        match: >
          opening (preposition? question-phrase)? inverting-auxiliary adverb? joined-phrases adverb*
          <unsure-finite>
        examples:
          - Does/AUX [subject the/DET pump/NOUN ] work/VERB/!finite ?/PUNCT
      - why: The question follows a comma.
        match: comma inverting-auxiliary adverb? joined-phrases adverb* <unsure-finite>
        examples:
          - Ann/PROPN ,/PUNCT does/AUX [subject it/PRON ] work/VERB/!finite ?/PUNCT
  - id: openers
    why: Each subordinator and relative claims one finite verb.
    match: <subordinator or relative>
    add: opener
    examples:
      - If/SCONJ/subordinator|opener it/PRON rains/VERB ,/PUNCT [subject we/PRON ] stay/VERB
  - id: question-words
    why: A question word that leads straight to an auxiliary and its subject opens no clause.
    match: >
      opening preposition? <opener and relative> question-modifier* (auxiliary and finite) adverb?
      (pronoun or phrase) (not finite | opener-to-verb)* end
    remove: opener
    examples:
      - How/ADV/!opener do/AUX [subject they/PRON ] know/VERB
  - id: questions
    why: A question word that opens a direct question opens no embedded clause.
    match: >
      opening preposition? <opener and relative> (not (in(nominatives) or finite or comma))* finite
      (not comma)* only-question-marks sentence-end
    unless: <word(when, whenever, where)> (not finite)
    remove: opener
    examples:
      - '[subject Who/PRON/!opener ] broke/VERB it/PRON ?/PUNCT'
  - id: openers-without-a-finite-verb
    why: An opener that leads to an infinitive or a participle claims no finite verb.
    match: <opener and not word(that, which, who, what)> adverb* (to or non-finite or preposition)
    unless: <word(if, unless)> preposition (not comma)* finite
    remove: opener
    examples:
      - >
        When/ADV/!opener running/VERB ,/PUNCT [subject it/PRON ] hums/VERB and/CCONJ we/PRON
        wait/VERB
  - id: openers-of-verbless-clauses
    why: An opener claims no verb if its clause ends without one, as in "If possible, ...".
    unless: <any> adverb+ determiner
    remove: opener
    cases:
      - why: A comma ends the clause.
        match: <verbless-opener> verbless-predicate comma
        examples:
          - >
            If/SCONJ/!opener possible/ADJ ,/PUNCT [subject we/PRON ] stay/VERB and/CCONJ you/PRON
            go/VERB
      - why: The main clause's subject follows it directly.
        match: <verbless-opener> verbless-predicate word(the, a, an, all, each)
        examples:
          - >
            If/SCONJ/!opener necessary/ADJ [subject the/DET pump/NOUN ] stops/VERB and/CCONJ we/PRON
            go/VERB
  - id: openers-of-non-finite-clauses
    why: These prepositions are tagged as subordinators only before a non-finite clause.
    match: >
      <opener and word(for, with, without, by, of, in, on, about, from, to, at, despite, upon,
      instead, due)>
    remove: opener
    examples:
      - >
        For/SCONJ/!opener it/PRON to/PART work/VERB ,/PUNCT [subject oil/NOUN ] is/AUX needed/VERB
        and/CCONJ we/PRON have/VERB none/NOUN
  - id: double-openers
    why: In "as if" and "so that", two words open one clause.
    match: >
      <opener and (word(as, so, such, in, now, than, except, even, like) or in(providing))>
      (opener and word(if, that, though, when, whether))
    remove: opener
    examples:
      - >
        So/SCONJ/!opener that/SCONJ it/PRON runs/VERB ,/PUNCT [subject we/PRON ] oil/VERB it/PRON
        and/CCONJ you/PRON wait/VERB
  - id: contact-clauses
    why: A subject pronoun straight after a noun opens a relative clause, if a verb is left over.
    match: >
      (noun or in(antecedents)) <personal-pronoun> filler* finite rest-of-contact-clause? finite
    unless: opening (preposition | phrase* in(times)) (not comma)* <any>
    add: opener
    examples:
      - >
        [subject The/DET shirt/NOUN he/PRON/pronoun|opener|phrase-start|subject-word|head wants/VERB
        ] is/AUX in/ADP the/DET wash/NOUN
  - id: contact-clauses-in-an-opening-phrase
    why: >-
      A subject pronoun after a noun opens a relative clause in an opening phrase that a comma parts
      from the main clause.
    match: >
      opening (preposition or subordinator or relative) (not comma)* (common or in(antecedents))
      <personal-pronoun> filler* finite (not (stop or comma))* comma simple-clause
    add: opener
    examples:
      - >
        In/ADP the/DET years/NOUN I/PRON/pronoun|opener|phrase-start was/AUX there/ADV ,/PUNCT
        [subject prices/NOUN ] rose/VERB
  - id: contact-clauses-with-a-noun
    why: The clause's subject may be a noun, as in "The guns the army sent were lost".
    match: >
      opening phrase* (common and not in(times)) <specifier> phrase* noun adverb* finite
      within-clause* sure-finite
    add: opener
    examples:
      - >
        [subject The/DET parts/NOUN the/DET/determiner|opener|phrase-start|subject-word firm/NOUN
        has/AUX ] are/AUX old/ADJ
  - id: time-clauses
    why: Phrases such as "every time" and "in case" do the work of a subordinator.
    match: >
      opening word(each, every, any, the, by, next, first, last, in, at)+
      <word(time, moment, minute, day, night, case, event)> (in(personal) | determiner phrase+)
      filler* finite (not (stop or coordinator))* finite
    unless: >
      word(in, at) word(the, any, each)? <word(time, moment, day, night)> (not finite)* finite
      (not comma)* end
    add: opener
    examples:
      - >
        Each/DET time/NOUN/common|opener a/DET fault/NOUN occurs/VERB ,/PUNCT [subject it/PRON ]
        stops/VERB
  - id: participles-with-by
    why: A past form before "by" is a participle, if the sentence has another verb.
    match: (noun or comma) filler* <finite-past> adverb* word(by) (not number) any* finite
    remove: finite
    examples:
      - >
        When/ADV the/DET limit/NOUN set/VERB/!finite by/ADP law/NOUN is/AUX reached/VERB [subject
        the/DET pump/NOUN ] stops/VERB
  - id: participles-before-a-noun
    why: A form in -ed between a modifier and a noun is a participle.
    match: >
      (adjective or preposition or word(these, those, any, each, all, "no", some)) adverb*
      <finite and lexical and ends(ed)> common any* finite
    remove: finite
    examples:
      - >
        If/SCONJ any/DET stored/VERB/!finite data/NOUN is/AUX lost/VERB ,/PUNCT [subject it/PRON ]
        stops/VERB
  - id: inverted-conditions
    why: In "Should it fail, stop", the opening auxiliary does the work of "if".
    match: >
      opening <finite and word(should, had, were)> (not (finite or comma))+ (opener (not comma)*)?
      comma any* finite (not question-mark)* end
    add: [embedded, conjoined]
    examples:
      - >
        Should/AUX/auxiliary|finite|embedded|conjoined|helper it/PRON fail/VERB ,/PUNCT [subject
        we/PRON ] stop/VERB
  - id: claim-verbs
    sweep:
      - id: verb-of-an-opener
        why: An opener claims the first finite verb after it that no inner opener claims.
        match: opener unclaimed-words (inner-clause unclaimed-words)* <finite>
        add: embedded
        examples:
          - >
            If/SCONJ the/DET man/NOUN who/PRON sold/VERB it/PRON comes/VERB/lexical|finite|embedded
            ,/PUNCT [subject we/PRON ] leave/VERB
      - id: verb-joined-to-an-embedded-one
        why: A verb that is joined to an embedded one is embedded too.
        match: embedded (not (finite or stop))* coordinator adverb* <finite>
        add: [embedded, conjoined]
        examples:
          - >
            If/SCONJ it/PRON stops/VERB and/CCONJ cools/VERB/lexical|finite|embedded|conjoined
            ,/PUNCT [subject we/PRON ] leave/VERB
      - id: verb-listed-with-an-embedded-one
        why: In a clause that opens the sentence, a comma may join a verb to an embedded one.
        match: >
          opening subordinator no-free-verb embedded (not (finite or stop))* comma adverb*
          <finite and (ends(ed, s) or in(plain-pasts))> any* comma any* finite
        add: [embedded, conjoined]
        examples:
          - >
            If/SCONJ it/PRON stops/VERB ,/PUNCT cools/VERB/lexical|finite|embedded|conjoined
            and/CCONJ drains/VERB ,/PUNCT [subject we/PRON ] leave/VERB
      - id: clause-joined-to-an-embedded-one
        why: >-
          A whole clause that is joined to an embedded one is embedded, if the main one is to come.
        match: >
          embedded (not (finite or stop or comma))* comma? (coordinator or word(so)) adverb*
          simple-subject <finite> (not stop)* (not (coordinator or opener)) finite
        unless: free-verb any* <any>
        add: [embedded, conjoined]
        examples:
          - >
            If/SCONJ it/PRON stops/VERB and/CCONJ oil/NOUN
            leaks/VERB/lexical|finite|embedded|conjoined ,/PUNCT [subject we/PRON ] leave/VERB
      - id: conditions-before-a-modal
        why: >
          An opening condition may list several clauses before the one that says what shall happen.
        match: >
          opening (preposition (not comma)* comma)? adverbial-opener no-free-verb
          <finite and not in(modals)> (not (stop or in(modals)))* end-of-condition long-phrase
          adverb* in(modals)
        add: [embedded, conjoined]
        examples:
          - >
            If/SCONJ it/PRON is/AUX on/ADP ,/PUNCT oil/NOUN
            is/AUX/auxiliary|finite|embedded|conjoined|helper low/ADJ ,/PUNCT and/CCONJ it/PRON
            is/AUX hot/ADJ ,/PUNCT [subject the/DET lamp/NOUN ] shall/AUX flash/VERB
      - id: clause-inside-an-opening-phrase
        why: >
          In "After checking the oil is warm, ...", the first finite verb depends on the participle.
        match: >
          opening (preposition or to or subordinator) non-finite-lexical phrase+ <finite>
          (not (comma or stop))* comma simple-clause
        add: [embedded, conjoined]
        examples:
          - >
            After/ADP checking/VERB oil/NOUN is/AUX/auxiliary|finite|embedded|conjoined|helper
            there/ADV ,/PUNCT [subject we/PRON ] start/VERB
      - id: clause-inside-an-opening-one
        why: An opening clause runs to its comma, if a whole clause follows that.
        match: >
          opening (opener and adverbial-opener) (not (comma or stop))* <finite>
          (not (comma or stop))* comma simple-clause
        unless: word(then) (not finite)* <any>
        add: [embedded, conjoined]
        examples:
          - >
            If/SCONJ you/PRON see/VERB it/PRON leaks/VERB/lexical|finite|embedded|conjoined ,/PUNCT
            [subject we/PRON ] stop/VERB
      - id: clause-after-a-verb-of-thinking
        why: After "think" or "say", a clause needs no "that".
        unless: free-verb any* <any>
        add: [embedded, conjoined]
        cases:
          - why: The verb of thinking is the embedded clause's finite verb.
            match: (embedded and in(taking-clauses)) simple-subject <finite> any* finite
            examples:
              - >
                [subject People/NOUN who/PRON think/VERB it/PRON
                works/VERB/lexical|finite|embedded|conjoined|subject-word|head ] are/AUX wrong/ADJ
          - why: It comes later in that clause.
            match: embedded (not finite)* in(taking-clauses) simple-subject <finite> any* finite
            examples:
              - >
                [subject People/NOUN who/PRON may/AUX think/VERB it/PRON
                works/VERB/lexical|finite|embedded|conjoined|subject-word|head ] are/AUX wrong/ADJ
  - id: verbs-that-may-take-a-clause
    why: After "claimed" or "found", a second verb may be that of a clause with no "that".
    match: <finite and clause-taker> (not (preposition or adverb or to or finite))
    add: doubtful
    examples:
      - >
        [subject Ann/PROPN ] claimed/VERB/lexical|finite|past|main|doubtful|predicator two/NUM
        firms/NOUN were/AUX sold/VERB
  - id: late-participles
    why: After the first free verb, a past form between a noun and a preposition is a participle.
    match: >
      free-verb (not (opener or stop or comma))* noun adverb* <finite-past> (preposition or stop)
    remove: finite
    examples:
      - >
        [subject Ann/PROPN ] visited/VERB London/PROPN hotels/NOUN built/VERB/!finite in/ADP
        May/PROPN
  - id: participles-before-a-modal
    why: >-
      A modal with no subject of its own is the main verb, so past forms before it are participles.
    match: >
      not-a-subject-pronoun adverb* <finite-past and not (embedded or doubtful)>
      rest-of-subject-before-modal? (free-verb and in(modals))
    unless: <any> (specifier or pronoun | (not finite)* in(taking-clauses))
    remove: finite
    examples:
      - >
        [subject Data/NOUN sent/VERB/!finite or/CCONJ received/VERB by/ADP it/PRON ] shall/AUX
        be/AUX kept/VERB
  - id: reduced-relatives
    why: A past form after a noun is a participle if a later verb has no other subject.
    match: >
      (full-nominal or word(those)) (filler or comma)* <finite-past and not doubtful>
      after-a-participle rest-of-reduced-relative? free-verb
    unless: >
      <any> no-free-verb (clause-joined-in-the-past | clause-after-comma-and |
      verb-that-needs-no-subject)
    remove: finite
    examples:
      - '[subject Data/NOUN stored/VERB/!finite on/ADP disk/NOUN ] lasts/VERB'
  - id: verbs-before-a-sure-one
    why: >
      An auxiliary is surely finite. If nothing after an earlier verb can be the auxiliary's
      subject, that verb is part of the subject.
    match: >
      not-a-subject-pronoun adverb* <finite and lexical and not (embedded or doubtful or in(have))>
      (within-clause* (within-clause and not word(this, that)))? (free-verb and in(always-finite))
    unless: (start | comma or stop or coordinator or interjection) lead-in* <any>
    remove: finite
    examples:
      - '[subject The/DET system/NOUN controls/VERB/!finite ] are/AUX simple/ADJ'
  - id: participles-in-an-opening-phrase
    why: A past form in an opening phrase is a participle if a comma and a whole clause follow.
    match: >
      opening (preposition or to or non-finite-lexical) (not (comma or finite))* full-nominal
      adverb* <free-verb and past> rest-with-no-object? comma adverb*
      (pronoun | phrase (phrase or preposition)*) adverb* free-verb
    remove: finite
    examples:
      - >
        In/ADP a/DET note/NOUN issued/VERB/!finite today/NOUN ,/PUNCT [subject they/PRON ]
        agreed/VERB
  - id: verbs-before-shall
    why: >
      A "shall" that no opener claims is the main verb, unless its clause is joined to an earlier
      one.
    unless: <any> (not stop)* coordinator (phrase or pronoun or preposition or adverb)* word(shall)
    add: [embedded, conjoined]
    cases:
      - why: An earlier verb then stands inside the subject or a condition.
        match: <finite and not (embedded or in(modals) or clause-taker)> (not stop)* free-shall
        examples:
          - >
            [subject Data/NOUN entered/VERB ,/PUNCT or/CCONJ
            read/VERB/lexical|finite|past|embedded|conjoined|subject-word|head from/ADP a/DET
            file/NOUN ] ,/PUNCT shall/AUX be/AUX checked/VERB
      - why: An opening "should" then means "if".
        match: <word(should) and first> (not stop)* free-shall
        examples:
          - >
            Should/AUX/auxiliary|finite|embedded|conjoined|helper it/PRON fail/VERB [subject the/DET
            lamp/NOUN ] shall/AUX flash/VERB
  - id: asides-of-the-speaker
    why: An opening "I mean," or "That said," is no main clause.
    match: opening word(i, you, that) <finite and word(mean, know, see, said)> comma any* finite
    remove: finite
    examples:
      - I/PRON mean/VERB/!finite ,/PUNCT [subject it/PRON ] works/VERB

  # 4. The main verb.
  - id: reporting-clauses
    why: In "It rained, she said", the main clause is the one that reports.
    match: finite any* (comma | end-of-quotation) speaker adverb* <reporting-verb> (not finite)* end
    unless: <any> (word(that) or to)
    add: main
    examples:
      - It/PRON rained/VERB ,/PUNCT [subject she/PRON ] said/VERB/lexical|finite|main|predicator
  - id: reporting-clauses-between-quotations
    why: The reporting clause is the main one, even where the quotation goes on after it.
    match: start quote (not quote)+ end-of-quotation speaker adverb* <reporting-verb>
    add: main
    examples:
      - >
        "/PUNCT Go/VERB ,/PUNCT "/PUNCT [subject he/PRON ]
        said/VERB/lexical|finite|main|doubtful|predicator ,/PUNCT "/PUNCT I/PRON will/AUX wait/VERB
        "/PUNCT
  - id: inverted-reporting-clauses
    why: The speaker may follow the verb, as in "It rained, said Ann".
    match: end-of-quotation <reporting-verb> (phrase or pronoun)
    add: [main, inverted]
    examples:
      - >
        "/PUNCT Go/VERB ,/PUNCT "/PUNCT said/VERB/lexical|finite|main|inverted|doubtful|predicator
        [subject Ann/PROPN ]
  - id: inverted-reporting-clauses-without-quotes
    why: With no quotation marks, the speaker's name must end the sentence.
    match: finite any* comma <word(said, says) and lexical> phrase+ no-free-verb end
    add: [main, inverted]
    examples:
      - >
        It/PRON rained/VERB ,/PUNCT said/VERB/lexical|finite|main|inverted|doubtful|predicator
        [subject Ann/PROPN ]
  - id: missed-commands
    why: In a clause with no verb, a first word that an article follows must be one.
    unless: free-verb any* <any>
    set: [lexical, finite]
    cases:
      - why: The word opens the sentence.
        match: start before-a-command* <possible-command> start-of-object no-free-verb end
        examples:
          - Oil/NOUN/lexical|finite|main|commanding|predicator the/DET chain/NOUN
      - why: It follows an opening clause or phrase.
        match: >
          (embedded or preposition or to) any* comma before-a-command* <possible-command>
          start-of-object no-free-verb end
        examples:
          - >
            In/ADP May/PROPN ,/PUNCT oil/NOUN/lexical|finite|main|commanding|predicator the/DET
            chain/NOUN
  - id: missed-verbs
    why: In a clause with no verb, a word between a noun and the next phrase must be one.
    match: >
      start no-free-verb (nominal or aside) adverb* <common or (adjective or lexical) and ends(ed)>
      (specifier or word(that) or in(accusatives)) no-free-verb end
    set: [lexical, finite]
    examples:
      - '[subject The/DET pump/NOUN ] powers/NOUN/lexical|finite|main|predicator the/DET fan/NOUN'
  - id: missed-verbs-in-s
    why: In a sentence with no verb, a word in -s or -ed after the first noun phrase must be one.
    match: >
      opening (specifier or name) (phrase or preposition)* adverb*
      <common and in-s or adjective and ends(ed)>
      (phrase or adverb or to or preposition and not word(of)) (not finite)* word(".") end
    unless: (not (nominal or adverb)) <any>
    set: [lexical, finite]
    examples:
      - '[subject The/DET pump/NOUN ] works/NOUN/lexical|finite|main|predicator well/ADV ./PUNCT'
  - id: first-free-verb
    why: Otherwise the main verb is the first finite verb that no opener claims.
    match: start no-free-verb <free-verb>
    unless: <any> any* main
    add: main
    examples:
      - '[subject It/PRON ] stops/VERB/lexical|finite|main|predicator and/CCONJ we/PRON leave/VERB'
  - id: claimed-modals
    why: If every verb is claimed, an opener was not one. A "shall" is then the likeliest main verb.
    match: start (not main)* <finite and word(shall, must)> (not main)* end
    add: main
    examples:
      - >
        Where/ADV safety/NOUN matters/NOUN [subject it/PRON ]
        shall/AUX/auxiliary|finite|main|helper|predicator stop/VERB
  - id: last-resort
    why: If there is still no main verb, it is the last finite verb.
    match: start (not main)* <finite> (not finite)* end
    add: main
    examples:
      - Like/SCONJ you/PRON [subject I/PRON ] agree/VERB/lexical|finite|main|predicator
  - id: one-main-verb
    why: A sentence has one main verb.
    match: main any* <main>
    remove: [main, inverted]
    examples:
      - >
        "/PUNCT Go/VERB ,/PUNCT "/PUNCT said/VERB [subject Ann/PROPN ] ;/PUNCT "/PUNCT stay/VERB
        ,/PUNCT "/PUNCT said/VERB/!main Bob/PROPN
  - id: main-verbs-are-free
    why: The main verb is not embedded after all.
    match: <main and embedded>
    remove: [embedded, conjoined]
    examples:
      - Like/SCONJ you/PRON [subject the/DET others/NOUN ] agree/VERB/!embedded
  - id: fronted-predicates
    why: After "Here" or "Attached", the subject follows "be".
    unless: (phrase or pronoun) comma lexical any* <any>
    add: inverted
    cases:
      - why: A word of place comes first.
        match: >
          (opening | comma) word(here, below, above) adverb* <main and be-or-placing> adverb*
          late-subject-start
        examples:
          - >
            Here/ADV is/AUX/auxiliary|finite|main|inverted|helper|predicator [subject the/DET
            list/NOUN of/ADP parts/NOUN ]
      - why: A participle comes first, with any adverbs and phrases of its own.
        match: >
          (opening | comma) fronted-participle adverb* <main and be-or-placing> adverb*
          late-subject-start
        examples:
          - >
            Shown/VERB on/ADP it/PRON is/AUX/auxiliary|finite|main|inverted|helper|predicator
            [subject the/DET list/NOUN ]
  - id: opening-auxiliaries
    why: An auxiliary with no subject before it has one after it, as in a question.
    add: inverted
    cases:
      - why: It opens the sentence, or follows a word such as "never" or an opening phrase.
        match: >
          opening ((in(reversing) or preposition) (not verb)*)? <main-helper> adverb?
          inverted-pronoun
        examples:
          - >
            Never/ADV had/AUX/auxiliary|finite|main|inverted|helper|predicator [subject she/PRON ]
            seen/VERB it/PRON
      - why: It follows the first comma of the sentence, or the comma after an embedded clause.
        match: (start | embedded) (not comma)* comma adverb* <main-helper> adverb? inverted-pronoun
        examples:
          - >
            Ann/PROPN ,/PUNCT can/AUX/auxiliary|finite|main|inverted|helper|predicator [subject
            we/PRON ] go/VERB
  - id: questions-invert
    why: The subject of a question follows its auxiliary, unless the question word is the subject.
    match: >
      (opening | comma adverb*) (preposition? relative (question-modifier or word(of))*)?
      <main-helper> adverb? (pronoun or phrase) any* question-mark sentence-end
    unless: in(relatives) phrase* <any> adverb* adjective (not phrase)
    add: inverted
    examples:
      - >
        Is/AUX/auxiliary|finite|main|inverted|helper|predicator [subject oil/NOUN ] cheap/ADJ
        ?/PUNCT
  - id: question-word-and-have
    why: In "Who has the key?", "has" is no auxiliary, and nothing is inverted.
    match: in(relatives) phrase* <inverted and have-or-do> (not verb)* end
    remove: inverted
    examples:
      - '[subject Who/PRON ] has/VERB/!inverted the/DET key/NOUN ?/PUNCT'
  - id: opening-be
    why: The subject also follows an opening auxiliary where there is no question mark.
    unless: opening <word(do)> (not in(personal))
    add: inverted
    cases:
      - why: A pronoun, an article or a name shows that the subject starts there.
        match: >
          before-inversion <main and auxiliary and not word(be)> adverb?
          (in(personal) or specifier or name)
        examples:
          - >
            Is/AUX/auxiliary|finite|main|inverted|helper|predicator [subject the/DET pump/NOUN ]
            old/ADJ
      - why: Any other noun phrase is the subject if the verb group goes on after it.
        match: before-inversion <main and auxiliary and not word(be)> adverb? phrase+ non-finite
        examples:
          - >
            How/ADV do/AUX/auxiliary|finite|main|inverted|helper|predicator [subject pumps/NOUN ]
            work/VERB

  # 5. Where the subject starts.
  - id: phrase-starts
    why: A noun phrase starts at a word that cannot continue the one before.
    match: (start | not (phrase or quote or aside)) (quote or aside)* <phrase>
    add: phrase-start
    examples:
      - in/ADP the/DET/determiner|phrase-start morning/NOUN
  - id: determiners-start-phrases
    why: A determiner after a noun starts a new phrase.
    match: >
      (noun or number or adjective and not word(such, half, many)) (quote or aside)* <specifier>
    add: phrase-start
    examples:
      - >
        In/ADP a/DET paper/NOUN [subject
        the/DET/determiner|phrase-start|candidate|subject-start|subject-word terms/NOUN ] are/AUX
        defined/VERB
  - id: pronouns-start-phrases
    why: A pronoun is a phrase, unless it only stresses the one before.
    match: <pronoun and not ends(self, selves)>
    add: phrase-start
    examples:
      - for/ADP us/PRON/pronoun|phrase-start
  - id: candidates
    why: Any noun phrase before the main verb may be its subject.
    match: <phrase-start> any* uninverted-main
    add: candidate
    examples:
      - >
        [subject Oil/NOUN/common|phrase-start|candidate|subject-start|subject-word|head ] burns/VERB
  - id: governed-phrases
    why: A phrase that belongs to a preposition, a verb or an opener is not the subject.
    match: (preposition or verb or relative or to or subordinator) filler* <candidate>
    remove: candidate
    examples:
      - In/ADP May/PROPN/!candidate ,/PUNCT [subject prices/NOUN ] rose/VERB
  - id: subjects-of-contact-clauses
    why: The subject of a contact clause is not that of the sentence.
    match: <candidate and opener>
    remove: candidate
    examples:
      - >
        In/ADP the/DET years/NOUN I/PRON/!candidate was/AUX there/ADV ,/PUNCT [subject prices/NOUN ]
        rose/VERB
  - id: conjuncts
    why: A phrase that is joined to the one before it does not start the subject.
    match: (phrase or pronoun or verb) (filler or comma)* coordinator+ filler* <candidate>
    remove: candidate
    examples:
      - In/ADP May/PROPN and/CCONJ June/PROPN/!candidate [subject the/DET price/NOUN ] rose/VERB
  - id: ends-of-lists
    why: The "etc." that ends a list does not start the subject.
    match: <candidate and word(etc, "etc.")>
    remove: candidate
    examples:
      - '[subject Oil/NOUN ,/PUNCT etc./X/!candidate ] is/AUX sold/VERB'
  - id: phrases-in-embedded-clauses
    why: A phrase between an opener and its verb is not the main clause's subject.
    match: opener (not finite)* <candidate> (not finite)* embedded
    remove: candidate
    examples:
      - >
        If/SCONJ in/ADP May/PROPN the/DET/!candidate price/NOUN rises/VERB ,/PUNCT [subject we/PRON
        ] sell/VERB
  - id: question-words-as-subjects
    why: A question word that opens no clause may be the subject.
    match: <relative and in(relatives) and not opener> (not finite)* uninverted-main
    add: candidate
    examples:
      - >
        [subject Who/PRON/relative|candidate|subject-start|subject-word|head ] broke/VERB it/PRON
        ?/PUNCT
  - id: clausal-subjects
    why: A clause may be the subject, if no noun phrase is free to be.
    unless: candidate any* <any>
    add: candidate
    cases:
      - why: The clause opens with a word such as "what" or "that".
        match: (start | comma) lead-in* <subject-clause-opener> no-free-phrase uninverted-main
        examples:
          - >
            [subject What/PRON/relative|opener|candidate|subject-start|subject-word he/PRON
            wants/VERB ] is/AUX money/NOUN
      - why: It is an infinitive.
        match: (start | comma) lead-in* <to> no-free-phrase uninverted-main
        examples:
          - '[subject To/PART/to|candidate|subject-start|subject-word wait/VERB ] is/AUX wise/ADJ'
      - why: It opens with a form in -ing.
        match: (start | comma) lead-in* <gerund> no-free-phrase uninverted-main
        examples:
          - '[subject Waiting/VERB/lexical|candidate|subject-start|subject-word|head ] helped/VERB'
  - id: gerunds-as-subjects
    why: An opening form in -ing is the subject if no comma or pronoun parts it from the main verb.
    match: >
      opening <gerund> (not comma)* (not (in(personal) or comma or adverb)) adverb*
      (main and (ends(s) or in(always-finite)))
    add: candidate
    examples:
      - >
        [subject Giving/VERB/lexical|candidate|subject-start|subject-word|head Ann/PROPN the/DET
        key/NOUN ] is/AUX wise/ADJ
  - id: new-phrases-after-a-time
    why: A phrase may have run on from an opening phrase of time. It starts after the time.
    unless: >
      opening (phrase and not word(last, next, this, that, every, one, today, yesterday))*
      (not (word(today, yesterday) or number)) <any>
    add: [candidate, phrase-start]
    cases:
      - why: No phrase before it is free to be the subject.
        match: start (not candidate)* end-of-time <after-a-time> (not candidate)* uninverted-main
        examples:
          - >
            In/ADP 1999/NUM [subject
            oil/NOUN/common|phrase-start|candidate|subject-start|subject-word prices/NOUN ]
            fell/VERB
      - why: The time itself opens the sentence.
        match: opening phrase* end-of-time <after-a-time> (not candidate)* uninverted-main
        examples:
          - >
            Last/ADJ year/NOUN [subject
            oil/NOUN/common|phrase-start|candidate|subject-start|subject-word prices/NOUN ]
            fell/VERB
  - id: new-phrases-after-a-noun
    why: If no phrase is free, one may start where an adjective or a number follows a noun.
    match: >
      start (not candidate)* noun <adjective or number> (not (candidate or comma))* noun adverb*
      uninverted-main
    add: [candidate, phrase-start]
    examples:
      - >
        In/ADP the/DET town/NOUN [subject
        old/ADJ/adjective|phrase-start|candidate|subject-start|subject-word people/NOUN ] walk/VERB
  - id: new-phrases-at-a-name
    why: If no phrase is free, one may start where a name follows a common noun.
    match: start (not candidate)* common <name> (not (candidate or comma))* uninverted-main
    add: [candidate, phrase-start]
    examples:
      - >
        In/ADP the/DET town/NOUN [subject
        Ann/PROPN/name|phrase-start|candidate|subject-start|subject-word Lee/PROPN ] waited/VERB
  - id: pronoun-by-the-verb
    why: A personal pronoun just before the verb is its subject, whatever precedes it.
    match: <personal-pronoun> (filler or word(all, both, each))* uninverted-main
    unless: >
      (candidate or opener) (not comma)* (preposition or non-finite) <word(it, you)>
      (filler or word(all))* main
    add: subject-start
    examples:
      - >
        Ann/PROPN ,/PUNCT [subject
        we/PRON/pronoun|phrase-start|candidate|subject-start|subject-word|head ] agree/VERB
  - id: stranded-phrases
    why: A phrase with only "please" after it is the name of whoever is addressed.
    match: <candidate> (not finite)* word(please) adverb* main
    remove: candidate
    examples:
      - Ann/PROPN/!candidate ,/PUNCT please/INTJ call/VERB
  - id: phrases-before-a-stop
    why: What stands before a colon or a semicolon is a heading or another clause.
    match: <candidate> any* stop any* candidate
    remove: candidate
    examples:
      - Warning/NOUN/!candidate :/PUNCT [subject oil/NOUN ] burns/VERB
  - id: times
    why: A phrase of time is no subject if another phrase can be.
    unless: >
      <not word(last, next, every, this, today, yesterday) phrase*> comma phrase+ comma? coordinator
      phrase+ main
    remove: candidate
    cases:
      - why: The phrase starts with the word of time.
        match: <candidate and in(times)> phrase-is-over any* candidate
        examples:
          - Today/NOUN/!candidate ,/PUNCT [subject cats/NOUN and/CCONJ dogs/NOUN ] fought/VERB
      - why: It ends with that word, and starts with neither a name nor "the".
        match: >
          <(candidate and not (name or word(the))) phrase* in(times)> phrase-is-over any* candidate
        examples:
          - >
            Last/ADJ/!candidate year/NOUN ,/PUNCT [subject cats/NOUN and/CCONJ dogs/NOUN ]
            fought/VERB
      - why: It is one such as "the next day".
        match: >
          <candidate word(next, same, following, other, previous) phrase* in(times)> phrase-is-over
          any* candidate
        examples:
          - >
            The/DET/!candidate next/ADJ day/NOUN ,/PUNCT [subject Ann/PROPN ,/PUNCT my/PRON
            friend/NOUN ] ,/PUNCT left/VERB
  - id: times-before-a-phrase
    why: A phrase of time is no subject if another phrase follows it directly.
    match: >
      <candidate and in(times) | candidate later-word* in(times)> (aside* adverb)? aside* candidate
    remove: candidate
    examples:
      - Last/ADJ/!candidate year/NOUN [subject the/DET firm/NOUN ] grew/VERB
  - id: labels-before-a-phrase
    why: A bare noun phrase straight before an article is a heading or a label.
    match: >
      <candidate and (noun or number or adjective)> ((phrase or aside) and not phrase-start)*
      (candidate and determiner) phrase (not finite)* main
    unless: >
      <any> (not candidate)* (candidate and not capitalised)
      (name | (not main)* (verb and not main))
    remove: candidate
    examples:
      - R12/PROPN/!candidate [subject The/DET pump/NOUN ] shall/AUX stop/VERB
  - id: lone-adjectives
    why: An adjective with no noun is no subject if another phrase can be.
    match: >
      <candidate and adjective and not word(many, most, few, several, much)>
      (not (phrase or coordinator or quote)) any* candidate
    unless: <any> comma adjective+ noun
    remove: candidate
    examples:
      - Sure/ADJ/!candidate ,/PUNCT [subject cats/NOUN and/CCONJ dogs/NOUN ] fight/VERB
  - id: phrases-before-then
    why: After "if ... then", the subject follows "then".
    match: subordinator any* <candidate> any* word(then) candidate
    remove: candidate
    examples:
      - >
        If/SCONJ we/PRON give/VERB it/PRON a/DET/!candidate name/NOUN then/ADV [subject the/DET
        pump/NOUN ] stops/VERB
  - id: phrases-of-an-opening-clause
    why: >
      An opening clause or phrase runs to a comma with an article after it. A phrase before that is
      the subject only if it starts a list or has an apposition.
    match: >
      opening (preposition or subordinator or relative or to or lexical and not candidate) any*
      <candidate> any* comma adverb* (candidate and specifier) (not comma)* main
    unless: comma adverb* <any> (not (comma or coordinator or finite))* comma
    remove: candidate
    examples:
      - >
        If/SCONJ we/PRON give/VERB it/PRON a/DET/!candidate name/NOUN ,/PUNCT [subject the/DET
        name/NOUN and/CCONJ the/DET date/NOUN ] are/AUX kept/VERB
  - id: items-of-an-opening-list
    why: In "For pumps, fans and valves, the limit is ...", the list belongs to the opening phrase.
    match: >
      opening (preposition or subordinator or relative or to or lexical) any* comma
      <candidate and not specifier> (not comma)* (comma (not comma)+)* comma adverb*
      (candidate and specifier) (not comma)* main
    remove: candidate
    examples:
      - >
        For/ADP pumps/NOUN ,/PUNCT fans/NOUN/!candidate ,/PUNCT belts/NOUN ,/PUNCT [subject the/DET
        oil/NOUN or/CCONJ grease/NOUN ] is/AUX changed/VERB
  - id: phrases-set-off-by-a-comma
    why: A comma parts the subject from what precedes it, unless it opens an apposition or a list.
    match: <candidate> any* comma filler* candidate (not (comma or coordinator))* main
    unless: <any> (more-adjectives | name-in-apposition | rest-of-list) main
    remove: candidate
    examples:
      - Ann/PROPN/!candidate ,/PUNCT [subject the/DET pump/NOUN ] is/AUX old/ADJ
  - id: places-after-an-opening-phrase
    why: In "In Paris, France, people walk", the phrase between commas goes with the one before.
    match: >
      start (not candidate)* (name or number) comma <candidate and (name or number)>
      (name or number)* comma filler* candidate (not comma)* main
    remove: candidate
    examples:
      - >
        In/ADP Paris/PROPN ,/PUNCT France/PROPN/!candidate ,/PUNCT [subject cats/NOUN and/CCONJ
        dogs/NOUN ] fight/VERB
  - id: first-candidate
    why: Of the phrases that are left, the first is the subject and the others are parts of it.
    match: start (not candidate)* <candidate> (not subject-start)* main
    add: subject-start
    examples:
      - >
        [subject Ann/PROPN/name|phrase-start|candidate|subject-start|subject-word|head ,/PUNCT
        my/PRON friend/NOUN ] ,/PUNCT left/VERB
  - id: imperatives
    why: A bare verb with no free phrase before it is a command.
    match: (start | comma or stop or word(please)) lead-in* <uninverted-main and command-form>
    unless: subject-start any* <any>
    add: commanding
    examples:
      - >
        If/SCONJ it/PRON leaks/VERB ,/PUNCT close/VERB/lexical|finite|main|commanding|predicator
        the/DET valve/NOUN
  - id: nearest-phrase
    why: If none is left, the subject is the last phrase that no preposition governs.
    match: >
      start (not subject-start)* not-a-governor <phrase-start and not subject-start> rest-of-phrase
      main-with-subject
    add: subject-start
    examples:
      - >
        After/ADP eating/VERB [subject the/DET/determiner|phrase-start|subject-start|subject-word
        old/ADJ men/NOUN ] slept/VERB
  - id: fronted-phrases
    why: With only a prepositional phrase before "be", the subject follows it.
    match: >
      opening (preposition or lexical) (not subject-start)* <main and be-or-placing> adverb* phrase
    unless: subject-start any* <any>
    add: inverted
    examples:
      - >
        Among/ADP them/PRON was/AUX/auxiliary|finite|main|inverted|helper|predicator [subject a/DET
        doctor/NOUN ]
  - id: last-noun
    why: Failing all else, the subject is the word before the verb.
    match: start (not subject-start)* <nominal or relative> adverb* main-with-subject
    add: subject-start
    examples:
      - >
        In/ADP the/DET town/NOUN [subject people/NOUN/common|subject-start|subject-word|head ]
        walk/VERB
  - id: joined-pronouns
    why: In "Ann and I", the subject starts before the pronoun.
    match: <candidate> (phrase or word(of))* (comma name+)* word(and, or, "&") subject-start
    add: subject-start
    examples:
      - >
        [subject Ann/PROPN/name|phrase-start|candidate|subject-start|subject-word|head and/CCONJ
        I/PRON ] left/VERB
  - id: opening-modifiers
    why: A past form just before the subject's noun modifies it, if nothing governs that form.
    match: >
      (start | comma) lead-in* <non-finite-lexical and ends(ed)>
      (subject-start and (common or adjective))
    add: subject-start
    examples:
      - '[subject Canned/VERB/lexical|past|subject-start|subject-word food/NOUN ] lasts/VERB'
  - id: adverbs-of-an-opening-modifier
    why: An adverb before an opening past form is in the subject, as in "newly added users".
    match: <adverb and ends(ly)> (subject-start and ends(ed)) (common or adjective)
    add: subject-start
    examples:
      - '[subject Newly/ADV/adverb|subject-start|subject-word added/VERB users/NOUN ] wait/VERB'
  - id: focusing-adverbs
    why: An adverb such as "only" or "nearly" belongs to the phrase after it.
    unless: <word(just, most, too, not, about, around, over)> in(personal)
    add: subject-start
    cases:
      - why: It is one word.
        match: <in(focusing) and adverb> focusable
        examples:
          - '[subject Only/ADV/adverb|subject-start|subject-word cats/NOUN ] purr/VERB'
      - why: It is a set phrase such as "at least" or "no more than".
        match: >
          <phrase(at least, at most, up to) | word(no, not)? word(more, less, fewer) word(than)>
          focusable
        examples:
          - >
            [subject At/ADP/adverb|subject-start|subject-word least/ADV six/NUM cats/NOUN ]
            purr/VERB
  - id: correlatives
    why: An opening "both", "either" or "neither" belongs to the subject after it.
    match: <word(both, either, neither)> subject-start (not main)* coordinator (not main)+ main
    add: subject-start
    examples:
      - >
        [subject Both/CCONJ/coordinator|subject-start|subject-word oil/NOUN and/CCONJ gas/NOUN ]
        burn/VERB

  # 6. Where the subject ends.
  - id: subject-words
    why: The subject runs up to the main verb.
    match: <subject-start (not main)*> main
    add: subject-word
    examples:
      - '[subject The/DET price/NOUN of/ADP/preposition|subject-word oil/NOUN ] rose/VERB'
  - id: comments-before-the-verb
    why: A comment between commas, such as "for example", belongs to the verb.
    match: subject-word <comma adverb* comment-opener (not (comma or main))* comma> adverb* main
    unless: <comma phrase(as well) any*>
    remove: subject-word
    examples:
      - >
        [subject The/DET unit/NOUN ] ,/PUNCT on/ADP/!subject-word request/NOUN ,/PUNCT shall/AUX
        stop/VERB
  - id: dates-before-the-verb
    why: News reports put the day between a subject and its verb.
    remove: subject-word
    cases:
      - why: The day follows "on" or "last".
        match: (subject-word and noun) <word(on, last) in(times)> adverb* (main and lexical)
        examples:
          - '[subject Ann/NOUN ] on/ADP/!subject-word Monday/PROPN resigned/VERB'
      - why: It is one word.
        match: (subject-word and noun) <word(yesterday, today)> adverb* (main and lexical)
        examples:
          - '[subject Ann/PROPN ] today/NOUN/!subject-word resigned/VERB'
  - id: adverbs-of-a-verb-in-the-subject
    why: An adverb between a verb and an auxiliary goes with the verb, as in "Data held locally is".
    match: >
      (subject-word and verb)
      <adverb and not word(also, still, just, now, then, really, never, probably)>
      (main and auxiliary)
    set: [adjective, subject-word]
    examples:
      - '[subject Data/NOUN held/VERB locally/ADV/adjective|subject-word|head ] is/AUX safe/ADJ'
  - id: adverbs-before-the-verb
    why: Other adverbs just before the main verb belong to it, and so does the "all" of "we all".
    match: >
      (subject-word and not (adverb or punctuation))
      <(adverb or punctuation or interjection or word(all, both, each))+> main
    unless: (nominal or lexical) <in(after-nouns)>
    remove: subject-word
    examples:
      - '[subject Oil/NOUN ] often/ADV/!subject-word leaks/VERB'
  - id: subject-inside-the-verb-group
    why: After an inverted auxiliary, the subject is the next noun phrase.
    add: subject-word
    cases:
      - why: It is a pronoun, perhaps with a noun as in "you people".
        match: inverted adverb* <pronoun | word(you, we) common>
        examples:
          - >
            Have/AUX [subject you/PRON people/NOUN/common|phrase-start|subject-word|head ]
            eaten/VERB ?/PUNCT
      - why: It is a noun phrase, with its "of" and "and" phrases.
        match: inverted adverb* <whole-phrase (word(of, and, or) (pronoun | whole-phrase))*>
        examples:
          - >
            Is/AUX [subject the/DET price/NOUN of/ADP/preposition|subject-word oil/NOUN ] so/ADV
            high/ADJ ?/PUNCT
  - id: long-subjects-inside-the-verb-group
    why: If the group has another verb, the subject runs up to that.
    match: >
      (inverted and (in(modals) or have-or-do)) adverb*
      <subject-word (not (verb or comma or stop))* (nominal or aside)> adverb* non-finite
    add: subject-word
    examples:
      - >
        Does/VERB [subject the/DET lamp/NOUN in/ADP/preposition|subject-word the/DET hall/NOUN ]
        work/VERB ?/PUNCT
  - id: subject-of-what-is
    why: In "What is the way to Rome?", everything after the verb is the subject.
    match: >
      word(what, who, which, where, when) (inverted and in(be)) adverb*
      <(subject-word and phrase) (not (stop or comma))*>
    unless: inverted <phrase+ non-finite-lexical any*>
    add: subject-word
    examples:
      - >
        What/PRON is/AUX [subject the/DET way/NOUN to/ADP/preposition|subject-word Rome/PROPN ]
        ?/PUNCT
  - id: adjectives-after-an-inverted-subject
    why: In "Is the oil hot", the adjective is the complement.
    match: inverted adverb* subject-word* (subject-word and noun) <subject-word and adjective>
    remove: subject-word
    examples:
      - Is/AUX [subject the/DET oil/NOUN ] hot/ADJ/!subject-word ?/PUNCT
  - id: subject-at-the-end
    why: A subject that is put after its whole predicate runs to the end of the clause.
    match: >
      (not (relative or in(reversing) or coordinator)) (inverted and be-or-placing) adverb*
      <(past or phrase or quote or pronoun and not in(personal)) (not stop)*>
    unless: <any+> question-mark
    add: subject-word
    examples:
      - Here/ADV is/AUX [subject a/DET list/NOUN for/ADP/preposition|subject-word you/PRON ]
  - id: speakers
    why: A speaker's name may have a description after it.
    match: (inverted and lexical) subject-word+ <comma (phrase or relative) (not (stop or quote))*>
    add: subject-word
    examples:
      - >
        "/PUNCT Go/VERB ,/PUNCT "/PUNCT said/VERB [subject Ann/PROPN ,/PUNCT
        the/DET/determiner|phrase-start|subject-word pilot/NOUN ]
  - id: subject
    why: The words found make one bracket, which leaves out the punctuation after them.
    match: <subject-word* (subject-word and not (comma or stop))>
    bracket: subject
    examples:
      - '[subject Ann/PROPN ,/PUNCT my/PRON friend/NOUN ] ,/PUNCT left/VERB'
  - id: imperative
    why: A command's empty subject stands before its verb, and before a "never" or a "please".
    match: <word(please, never, always)* commanding>
    bracket: imperative
    examples:
      - '[imperative Never/ADV run/VERB ] it/PRON dry/ADJ'

  # 7. The head of the subject, the main verb, and what completes it.
  - id: possible-heads
    why: The head of a subject is a noun or a pronoun, or the verb of a clause.
    match: <inside(subject) and (nominal or relative or verb or determiner or adjective)>
    add: head
    examples:
      - >
        [subject Oil/NOUN/common|phrase-start|candidate|subject-start|subject-word|head ] burns/VERB
  - id: modifiers-are-not-heads
    why: A noun phrase has its head last, though a number may follow it, as in "valve 3".
    match: >
      <head and (phrase or past)> quote*
      (inside(subject) and phrase and not (phrase-start or number))
    remove: head
    examples:
      - '[subject The/DET fuel/NOUN/!head [head pump/NOUN ] ] leaks/VERB'
  - id: early-modifiers-are-not-heads
    why: A modifier is not the head if a number or more modifiers follow, as in "more than 300".
    match: >
      <head and (modifier or past)> (word(than) or comma or coordinator or adverb)*
      (inside(subject) and (phrase or past))
    remove: head
    examples:
      - '[subject More/ADJ/!head than/ADP 300/NUM [head people/NOUN ] ] came/VERB'
  - id: clauses-have-verbs-as-heads
    why: Where the subject is a clause, its head is its verb.
    match: <(opens(subject) and opener) (not finite)*> (finite and inside(subject))
    remove: head
    examples:
      - '[subject What/PRON he/PRON/!head [head wants/VERB ] ] is/AUX money/NOUN'
  - id: head
    why: The rest of the subject depends on its first noun phrase.
    match: start (not head)* <head>
    bracket: head
    examples:
      - '[subject The/DET [head price/NOUN ] of/ADP oil/NOUN ] rose/VERB'
  - id: helpers
    why: Forms of "have" and "do" can be auxiliaries too, whatever their tag.
    match: <auxiliary or lexical and have-or-do>
    add: helper
    examples:
      - '[subject It/PRON ] has/VERB/lexical|finite|main|helper|predicator [verb stopped/VERB ]'
  - id: finite-verb-of-the-group
    why: The main clause's finite verb starts its verb group.
    match: <main>
    add: predicator
    examples:
      - '[subject It/PRON ] stops/VERB/lexical|finite|main|predicator'
  - id: later-verbs-of-the-group
    why: After each auxiliary comes the group's next verb.
    match: >
      (main and helper) (within-verb-group | interruption)*
      <verb and not (finite or inside(subject))>
    add: predicator
    examples:
      - '[subject It/PRON ] has/AUX not/PART been/AUX oiled/VERB/lexical|past|predicator'
  - id: verb
    why: The last verb of the group is the main verb, as "defined" is in "have been defined".
    match: <predicator> (not predicator)* end
    bracket: verb
    examples:
      - '[subject They/PRON ] have/AUX been/AUX [verb defined/VERB ]'
  - id: clause-edges
    why: A complement stops where another clause starts.
    match: main any* <comma | coordinator | comma coordinator> adverb* simple-subject? free-verb
    add: clause-edge
    examples:
      - >
        [subject It/PRON ] is/AUX [complement old/ADJ ] and/CCONJ/coordinator|clause-edge it/PRON
        leaks/VERB
  - id: adverbial-clause-edges
    why: An adverbial clause is no part of a complement.
    match: inside(verb) any+ <comma? (in(conjunctions) or word(when, but))>
    add: clause-edge
    examples:
      - >
        [subject It/PRON ] is/AUX [complement hot/ADJ ]
        because/SCONJ/subordinator|opener|clause-edge it/PRON runs/VERB
  - id: complement
    why: After "be" or "become", the rest of the clause describes the subject.
    match: >
      (inside(verb) and copula) before-complement*
      <(not (before-complement or punctuation)) (not (stop or clause-edge))*>
    bracket: complement
    examples:
      - '[subject It/PRON ] is/AUX [complement in/ADP the/DET wash/NOUN ]'
  - id: adjective-as-complement
    why: An adjective with no noun is a complement after any verb, as in "It sounds good".
    match: >
      (inside(verb) and lexical) <adverb* adjective>
      (not (phrase or coordinator or comma or word(of)) | end)
    unless: <inside(complement) or word(more, less, much, many, most)>
    bracket: complement
    examples:
      - '[subject It/PRON ] sounds/VERB [complement good/ADJ ]'
  - id: clause-as-object
    why: After a verb of saying or thinking, the object is a clause.
    unless: <inside(subject)>
    bracket: object
    cases:
      - why: The clause opens with "that" or a question word.
        match: >
          transitive-verb in(accusatives)?
          <(opener and word(that, whether, what, how, why)) (not stop)*>
        examples:
          - '[subject She/PRON ] said/VERB [object that/SCONJ it/PRON leaks/VERB ]'
      - why: It opens with a subject pronoun.
        match: transitive-verb in(accusatives)? <in(nominatives) (not stop)*>
        examples:
          - '[subject She/PRON ] said/VERB [object we/PRON all/DET agree/VERB ]'
      - why: It opens with any other subject that has its verb after it.
        match: transitive-verb in(accusatives)? <simple-subject finite (not stop)*>
        examples:
          - '[subject She/PRON ] said/VERB [object the/DET pump/NOUN leaks/VERB ]'
  - id: indirect-objects
    why: Of two noun phrases after the verb, the first says who receives the second.
    match: >
      inside(verb) <in(accusatives) or word(you, her)>
      (phrase-start and not word(this, last, next, every, all))
    unless: <any> adjective (not phrase | end)
    add: receiver
    examples:
      - >
        [subject She/PRON ] gave/VERB him/PRON/pronoun|phrase-start|receiver [object a/DET book/NOUN
        ]
  - id: times-are-not-objects
    why: A phrase of time after the verb says when.
    match: >
      (inside(verb) and not in(have) and not in(taking-time))
      <phrase-start and in(times) | whole-phrase in(times)> (not phrase | end)
    unless: <word(the, a, an) (not word(next, same, following, other)) phrase*>
    remove: phrase-start
    examples:
      - '[subject We/PRON ] left/VERB last/ADJ/!phrase-start night/NOUN'
  - id: object
    why: After any other verb, the object is the next noun phrase, with its "of" and "and" phrases.
    match: >
      transitive-verb before-object*
      <first-of-object (link-in-object (pronoun | phrase later-word*))*>
    unless: <inside(subject, object, complement)>
    bracket: object
    examples:
      - >
        [subject It/PRON ] controls/VERB [object the/DET flow/NOUN of/ADP oil/NOUN ] in/ADP
        winter/NOUN
