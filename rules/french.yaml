# A small obvious tagger for French: closed classes, capitals, endings and a few neighbours.
# It shows how to write rules for another language. Try it:
#
#   echo "Va-t-il au marché aujourd'hui ?" | obvious tag --rules french
#
# tokens/fr.yaml says how raw text is cut: l'homme is l' homme, and au is à le. Because this file
# inherits `tokens:`, a curly apostrophe matches a straight one.
format: 1
name: french
language: fr
extends: tokens/fr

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
  number: NUM
  punctuation: PUNCT

lists:
  articles: [le, la, les, l', un, une, des, du]
  determiners: [
    ce, cet, cette, ces, mon, ma, mes, ton, ta, tes, son, sa, ses, notre, nos, votre, vos, leur,
    leurs, chaque, plusieurs, quelques, certains, certaines, aucun, aucune, quel, quelle]
  subjects: [je, j', tu, il, elle, on, nous, vous, ils, elles, c', qui]
  objects: [me, m', te, t', se, s', y, lui]
  pronouns: [
    moi, toi, eux, soi, cela, ça, ceci, celui, celle, ceux, celles, celui-ci, celle-ci, dont, où,
    quoi, lequel, laquelle, lesquels, lesquelles, rien, chacun, quelqu'un, l'on]
  prepositions: [
    à, après, au, aux, avant, avec, chez, comme, contre, d', dans, de, depuis, derrière, dès,
    devant, durant, en, entre, jusqu', jusque, malgré, par, parmi, pendant, pour, sans, selon,
    sous, sur, vers]
  coordinators: [et, ou, mais, car, ni, puis]
  subordinators: [que, qu', si, quand, lorsque, lorsqu', puisque, puisqu', quoique]
  auxiliaries: [
    suis, es, est, sommes, êtes, sont, étais, était, étaient, fut, furent, sera, seront, serait,
    soit, être, été, étant, ai, as, a, avons, avez, ont, avais, avait, avaient, aura, aurait,
    avoir, ayant]
  adverbs: [
    ne, n', pas, plus, moins, très, trop, bien, mal, peu, assez, beaucoup, aussi, alors, ainsi,
    donc, déjà, encore, toujours, jamais, souvent, parfois, ici, là, hier, aujourd'hui, demain,
    ensuite, enfin, cependant, pourtant, surtout, presque, environ, non, peut-être]
  numbers: [deux, trois, quatre, cinq, six, sept, huit, neuf, dix, douze, vingt, cent, mille]
  early-adjectives: [
    autre, autres, beau, belle, bon, bonne, dernier, dernière, grand, grande, grands, grandes,
    jeune, jeunes, même, nouveau, nouvelle, nombreux, nombreuses, petit, petite, petits, petites,
    premier, première, premiers, seul, seule, tous, toutes, vieux, vieille]
  adjective-endings: [
    ique, iques, able, ables, ible, ibles, al, ale, ales, aux, el, els, elle, elles, if, ifs, ive,
    ives, eux, euse, euses, aire, aires, ien, iens, ienne, iennes, ais, aise, aises]
  verb-endings: [er, ir, é, ée, és, ées, ait, aient, ant, èrent, ez]

patterns:
  # What may stand between a subject and its verb: il ne se lave pas.
  before-verb: word(ne, n')? in(objects){0,2}

rules:
  - id: punctuation
    why: A word made only of punctuation marks is punctuation.
    match: <regex("^\p{P}+$")>
    set: punctuation
    examples:
      - Halte !/punctuation
  - id: numbers
    why: Figures and the names of numbers are numbers.
    match: <regex("^\d[\d\s.,:/-]*$") or in(numbers)>
    set: number
    examples:
      - Cela coûte 3,50/number ou cinq/number euros .

  # Closed classes. Each word takes its likeliest role.
  - id: articles
    why: These are far more often articles than pronouns.
    match: <in(articles)>
    set: article
    examples:
      - L’/article homme voit une/article étoile .
  - id: determiners
    why: Demonstratives, possessives and quantifiers stand where an article would.
    match: <in(determiners)>
    set: determiner
    examples:
      - Ma/determiner tante connaît chaque/determiner chemin .
  - id: pronouns
    why: A pronoun has one obvious role. One that follows its verb keeps the hyphen.
    match: <in(subjects, objects, pronouns) or regex("^-\p{L}")>
    set: pronoun
    examples:
      - Elle/pronoun se/pronoun lève .
      - Viendra -t-il/pronoun ?
  - id: prepositions
    why: A word that can be a preposition is taken for one.
    match: <in(prepositions)>
    set: preposition
    examples:
      - Il va à/preposition le marché sans/preposition nous .
  - id: coordinators
    why: These conjunctions join equals.
    match: <in(coordinators)>
    set: coordinator
    examples:
      - Il est lent mais/coordinator sûr .
  - id: subordinators
    why: These conjunctions open a dependent clause.
    match: <in(subordinators)>
    set: subordinator
    examples:
      - Je sais qu'/subordinator il pleut .
  - id: auxiliaries
    why: The forms of "être" and "avoir" are taken for auxiliaries.
    match: <in(auxiliaries)>
    set: auxiliary
    examples:
      - Le pont a/auxiliary été/auxiliary refait .
  - id: adverbs
    why: These adverbs are seldom anything else.
    match: <in(adverbs)>
    set: adverb
    examples:
      - Il ne/adverb pleut jamais/adverb ici/adverb .
  - id: early-adjectives
    why: These few adjectives come before their noun.
    match: <in(early-adjectives)>
    set: adjective
    examples:
      - Voici un petit/adjective chien .
  - id: names
    why: Within a sentence, only a name has a capital.
    match: <untagged and capitalised and not first>
    set: name
    examples:
      - Elle habite à Lyon/name .

  # Neighbours and endings.
  - id: object-pronouns
    why: Between a subject and its verb, "le", "la", "les" and "en" are objects.
    match: in(subjects) before-verb <word(le, la, les, l', en)>
    set: pronoun
    examples:
      - Je ne la/pronoun vois pas .
  - id: verb-after-pronoun
    why: A subject or object pronoun leans on its verb.
    set: verb
    cases:
      - why: The pronoun comes first.
        match: (in(subjects, objects) or word(ne, n')) pronoun? <untagged>
        examples:
          - Il la ferme/verb .
      - why: The pronoun follows, with a hyphen.
        match: <untagged> (pronoun and starts("-"))
        examples:
          - Dort/verb -elle ?
  - id: nouns
    why: A determiner's noun follows it, after any early adjectives.
    match: (article or determiner or number) adjective{0,2} <untagged>
    set: noun
    examples:
      - La vieille ferme/noun brûle .
  - id: ment-adverbs
    why: With no determiner or preposition before it, a word in -ment is an adverb.
    match: (start | not preposition) <untagged and ends(ment)>
    set: adverb
    examples:
      - Elle parle lentement/adverb .
    not-examples:
      - Il parle de logement/adverb .
  - id: adjectives
    why: Most adjectives follow their noun or "être", and many have a suffix.
    match: (noun or adverb or auxiliary or coordinator) <untagged and ends-in(adjective-endings)>
    set: adjective
    examples:
      - Voici une guerre mondiale/adjective .
  - id: verbs
    why: What is left is a verb if it ends as one, or follows an auxiliary.
    match: <untagged and ends-in(verb-endings)> | auxiliary adverb* <untagged>
    set: verb
    examples:
      - Les enfants chantaient/verb .
      - Le train est déjà parti/verb .
  - id: nouns-after-prepositions
    why: What is left after a preposition is a noun with no article.
    match: preposition <untagged>
    set: noun
    examples:
      - Voici un verre de jus/noun .
