# A small obvious tagger for German: closed classes, capitals, endings and a few neighbours.
# It shows how to write a baseline for another language. To use it: --baseline german
#
# Tests ignore letter case as Unicode defines it, so "daß" matches "dass" and "außer" "AUSSER".
format: 1
name: german
language: de

roles:
  article: DET
  determiner: DET
  pronoun: PRON
  noun: NOUN
  name: PROPN
  adjective: ADJ
  adverb: ADV
  preposition: ADP
  coordinator: CCONJ
  subordinator: SCONJ
  auxiliary: AUX
  verb: VERB
  particle: PART
  number: NUM
  punctuation: PUNCT

lists:
  articles: [der, die, das, des, dem, den, ein, eine, einer, eines, einem, einen]
  determiners: [
    dieser, diese, dieses, diesem, diesen, jener, jene, jenes, jenem, jenen,
    jeder, jede, jedes, jedem, jeden, alle, aller, allen, allem, beide, beiden,
    einige, einiger, einigen, manche, mehrere, mehreren, viele, vieler, vielen,
    kein, keine, keiner, keines, keinem, keinen,
    mein, meine, meiner, meines, meinem, meinen, dein, deine, deiner, deines, deinem, deinen,
    seine, seiner, seines, seinem, seinen, ihre, ihrer, ihres, ihrem, ihren,
    unser, unsere, unserer, unseres, unserem, unseren, euer, eure, eurer, eurem, euren]
  pronouns: [
    ich, mich, mir, du, dich, dir, er, ihn, ihm, sie, ihr, es, wir, uns, euch, ihnen, sich,
    man, jemand, niemand, etwas, nichts, alles, dies, wer, wen, wem, was, denen, einander]
  prepositions: [
    ab, an, auf, aus, außer, außerhalb, bei, bis, durch, für, gegen, gegenüber, hinter, in,
    innerhalb, laut, mit, nach, neben, ohne, per, pro, seit, statt, trotz, über, um, unter, von,
    vor, während, wegen, zu, zwischen, als, wie,
    am, ans, aufs, beim, im, ins, vom, zum, zur]
  coordinators: [und, oder, aber, sondern, sowie, denn, weder, "&"]
  subordinators: [dass, weil, wenn, ob, obwohl, nachdem, bevor, falls, indem, sobald, sodass]
  auxiliaries: [
    bin, bist, ist, sind, seid, war, warst, waren, sei, seien, wäre, wären, sein, gewesen,
    habe, hast, hat, haben, habt, hatte, hatten, hätte, hätten,
    werde, wirst, wird, werden, wurde, wurden, würde, würden, worden,
    kann, kannst, können, könne, konnte, konnten, könnte, könnten,
    muss, musst, müssen, müsse, musste, mussten, müsste, darf, dürfen, durfte, dürfte,
    soll, sollen, solle, sollte, sollten, will, willst, wollen, wolle, wollte, wollten,
    mag, möchte, möchten]
  adverbs: [
    allerdings, also, auch, außerdem, bald, bereits, besonders, bisher, da, dabei, dafür, daher,
    damals, damit, danach, dann, daran, darauf, davon, dazu, deshalb, doch, dort, eben, eher,
    einmal, erst, etwa, fast, ganz, gar, gerade, gern, gerne, gestern, heute, hier, immer, ja,
    jedoch, jetzt, kaum, leider, mal, mehr, meist, nie, noch, nun, nur, oft, schon, sehr, selbst,
    so, sogar, sonst, trotzdem, vielleicht, warum, weiter, wieder, wo, wohl, zudem, zuerst,
    zunächst, zurück, zusammen, zwar]
  numbers: [
    zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, zwanzig, dreißig,
    hundert, tausend]
  adjective-endings: [
    ig, ige, igem, igen, iger, iges, lich, liche, lichem, lichen, licher, liches,
    isch, ische, ischem, ischen, ischer, isches, bar, bare, baren, los, lose, losen, sam, haft]

rules:
  - id: punctuation
    why: A word made only of punctuation marks is punctuation.
    match: <regex("^[\p{P}`]+$") and not in(coordinators)>
    set: punctuation
    examples:
      - Halt !/punctuation
  - id: numbers
    why: Figures and the names of numbers are numbers.
    match: <regex("^\d[\d.,:/-]*$") or in(numbers)>
    set: number
    examples:
      - Es kostet 3,50/number oder fünf/number Euro .

  # Closed classes. Each word takes its likeliest role.
  - id: articles
    why: These are far more often articles than pronouns.
    match: <in(articles)>
    set: article
    examples:
      - Der/article Hund sieht eine/article Katze .
  - id: determiners
    why: Demonstratives, possessives and quantifiers stand where an article would.
    match: <in(determiners)>
    set: determiner
    examples:
      - Meine/determiner Tante kennt jeden/determiner Weg .
  - id: pronouns
    why: Personal and indefinite pronouns have one obvious role.
    match: <in(pronouns)>
    set: pronoun
    examples:
      - Sie/pronoun freut sich/pronoun .
  - id: prepositions
    why: A word that can be a preposition is taken for one.
    match: <in(prepositions)>
    set: preposition
    examples:
      - Alle außer/preposition mir gehen über/preposition die Straße .
  - id: coordinators
    why: These conjunctions join equals.
    match: <in(coordinators)>
    set: coordinator
    examples:
      - Es ist klein , aber/coordinator fein .
  - id: subordinators
    why: These conjunctions open a dependent clause.
    match: <in(subordinators)>
    set: subordinator
    examples:
      - Ich weiß , daß/subordinator es regnet .
  - id: auxiliaries
    why: The forms of "sein", "haben", "werden" and the modals are taken for auxiliaries.
    match: <in(auxiliaries)>
    set: auxiliary
    examples:
      - Das muß/auxiliary geprüft werden/auxiliary .
  - id: adverbs
    why: These adverbs are seldom anything else.
    match: <in(adverbs)>
    set: adverb
    examples:
      - Heute/adverb regnet es wieder/adverb .
  - id: negation
    why: UPOS calls "nicht" a particle.
    match: <word(nicht)>
    set: particle
    examples:
      - Es regnet nicht/particle .

  # Capitals and endings.
  - id: nouns
    why: German writes its nouns with a capital. Names look the same, and are fewer.
    match: <untagged and capitalised>
    set: noun
    examples:
      - Das Öl/noun wird knapp .
  - id: names
    why: Two nouns in a row, with no article or adjective before them, are most often a name.
    match: (start | punctuation | auxiliary | preposition) <noun noun+>
    set: name
    examples:
      - Das Buch ist von Anna/name Müller/name .
    not-examples:
      - Ich trinke eine Tasse/name Tee/name .
  - id: adjective-endings
    why: These suffixes make adjectives.
    match: <untagged and ends-in(adjective-endings)>
    set: adjective
    examples:
      - Der Hund ist freundlich/adjective .

  # Neighbours.
  - id: adjective-before-noun
    why: An inflected word between a determiner or preposition and its noun is an adjective.
    match: >
      (article or determiner or preposition or number)
      <(adjective or untagged and ends(e, em, en, er, es))+> (noun or name)
    set: adjective
    examples:
      - Wir gehen in den großen/adjective alten/adjective Garten .
  - id: verb-endings
    why: What is left and ends as verbs do is a verb.
    match: <untagged and ends(t, te, en, ern, eln)>
    set: verb
    examples:
      - Sie sagte/verb , wir kommen/verb .
  - id: infinitive-marker
    why: Before a verb, "zu" marks an infinitive.
    match: <word(zu)> (verb or auxiliary)
    set: particle
    examples:
      - Es fängt an zu/particle regnen .
    not-examples:
      - Wir gehen zu/particle Fuß .
  - id: relatives
    why: After a comma, an article that no noun phrase follows is a relative pronoun.
    match: word(",") preposition? <article and starts(d)> not (noun or name or adjective)
    set: pronoun
    examples:
      - Der Hund , der/pronoun nie bellt , schläft .
