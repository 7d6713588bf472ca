# What is usual for the open classes. These lists never take a role away by themselves: a word that
# is only in `nouns` is still a verb wherever syntax calls for one.
format: 1

lists:
  nouns: {file: words/nouns.txt}
  verbs: {file: words/verbs.txt}
  verbs-first: {file: words/verbs-first.txt}        # in both lists above, and more often a verb
  plurals: {file: words/plurals.txt}                # not made from a listed noun in the usual way
  adjectives: {file: words/adjectives.txt}
  adverbs: {file: words/adverbs.txt}
  flat-adverbs: {file: words/flat-adverbs.txt}      # more often an adjective or a noun
  noun-ings: {file: words/noun-ings.txt}
  participial-adjectives: {file: words/participial-adjectives.txt}
  nationalities: {file: words/nationalities.txt}
  names: {file: words/names.txt}

  # Spelling, for tests such as in(verbs+ed). `y/ies` puts "ies" in the place of a final "y".
  s: s s/ses x/xes z/zes ch/ches sh/shes o/os o/oes y/ies ay/ays ey/eys oy/oys uy/uys
  ed: >
    ed e/ed y/ied ay/ayed ey/eyed oy/oyed b/bed b/bbed g/ged g/gged l/led l/lled m/med m/mmed
    p/ped p/pped an/anned an/aned in/inned in/ined un/unned at/ated at/atted et/eted et/etted
    it/ited it/itted ot/oted ot/otted er/ered er/erred ur/ured ur/urred od/oded od/odded
  ing: >
    ing e/ing ee/eeing ie/ying b/bing b/bbing g/ging g/gging l/ling l/lling m/ming m/mming p/ping
    p/pping an/anning an/aning in/inning in/ining un/unning at/ating at/atting et/eting et/etting
    it/iting it/itting ot/oting ot/otting ut/uting ut/utting er/ering er/erring ur/uring ur/urring
  er: er e/er y/ier g/ger g/gger t/ter t/tter n/ner n/nner d/der d/dder m/mer m/mmer
  est: est e/est y/iest g/gest g/ggest t/test t/ttest n/nest n/nnest d/dest d/ddest m/mest m/mmest

  # Irregular verbs: past tenses, participles, forms that are both, and those that are plain too.
  strong-pasts: >
    arose ate awoke bade became befell began bit blew bore broke came chose drank drew drove fell
    flew forbade foresaw forgave forgot froze gave grew hid knew lay mistook overcame oversaw
    overthrew overtook ran rang rewrote rode rose sang sank saw shook shrank spoke sprang stole
    strode strove swam swore threw took tore underwent undertook went withdrew woke wore wove wrote
  strong-participles: >
    arisen awoken beaten become begun bitten blown born borne broken chosen come done drawn driven
    drunk eaten fallen flown forbidden foreseen forgiven forgotten forsaken frozen given gone
    gotten grown hidden known lain mistaken overcome overridden overseen overtaken overthrown
    overwritten proven rewritten ridden risen run rung seen sewn shaken shown shrunk slain sown
    spoken stolen stricken sung sunk sworn swum taken thrown torn undergone undertaken undone
    withdrawn woken worn woven written
  weak-pasts: >
    beheld bent bled bought bound bred brought built burnt caught clung crept dealt dreamt dug dwelt
    fed felt fled flung fought found got heard held hung kept knelt laid leant leapt learnt led left
    lent lit lost made meant met misled misunderstood overheard paid rebuilt repaid said sat sent
    shone shot slept slid smelt sold sought sped spelt spent spilt spoilt sprung spun stood struck
    strung stuck stung swept swung taught thought told understood upheld wept withheld withstood
    won wound wrought
  unchanging-verbs: >
    beat bet bid broadcast burst cast cost cut fit hit hurt let put quit read reset rid set shed
    shut split spread thrust upset

  adjective-endings: >
    able ible ous ful less ive ic ical ial ual nal ral tal ish ary ular esque like proof wide
  noun-endings: >
    tion sion ment ness ity ism ist ship hood ance ence ancy ency ogy phy ure er or ium ia dom age
  verb-endings: ize ise ify ate yze

  # Verbs, by what follows them.
  causatives: >
    let lets letting make makes made making help helps helped helping see sees saw seen hear hears
    heard watch watched feel felt have has had
  linking-verbs: >
    seem seems seemed look looks looked looking feel feels felt feeling become becomes became
    becoming get gets got getting remain remains remained stay stays stayed sound sounds sounded
    appear appears appeared taste tastes tasted smell smells smelled grow grew prove proved
  reporting-verbs: >
    say think know believe hope guess suppose wish mean feel hear find realize realise suggest show
    note ensure assume understand claim argue agree admit indicate state report announce explain
    mention notice remember expect conclude confirm suspect insist recommend imagine learn decide
    discover reveal require request doubt bet figure add warn fear see verify propose pray confess
    complain declare deny acknowledge assert allege predict estimate observe recall stress emphasize
    emphasise demonstrate prove imply promise forget worry testify concede contend maintain specify
    stipulate
  reported: said thought knew known felt heard found meant told shown understood saw sure
  two-object-verbs: >
    give gives gave given giving tell tells told telling send sends sent sending show shows showed
    offer offered ask asked bring brought teach taught wish cost charge charged
  motion-verbs: >
    come comes came coming go goes went gone going walk walks walked walking run runs ran running
    move moves moved moving jump jumps jumped jumping fall falls fell fallen falling step steps
    stepped stepping climb climbs climbed climbing fly flies flew flown flying drive drives drove
    driven driving ride rides rode riding rush rushed creep crept crawl crawled wander wandered
    travel traveled travelled traveling travelling head headed heading venture ventured swim swam
    slide slid sink sank pop popped stop stopped stay stayed drop dropped
  to-takers: >
    want wants wanted wanting need needs needed have has had having try tries tried trying able
    unable like love hope hoping plan plans planning decide decided seem seems seemed begin began
    begun start started continue continues continued ought how order supposed likely willing
    attempt attempted fail failed refuse refused tend tends intend intended wish choose chose
    expect expected easy hard difficult sure free happy glad ready used allowed going got

  intensifiers: very too quite extremely fairly pretty somewhat rather incredibly relatively
  degree-words: more most less least much
  time-nouns: >
    today tomorrow yesterday tonight time day week month year morning night evening afternoon
    weekend summer winter times days weeks months years hours minutes
  months: >
    january february march april may june july august september october november december
  titles: >
    mr mr. mrs mrs. ms ms. dr dr. miss sir lady lord president king queen prince senator professor
    captain saint st. general governor judge
  # Common nouns that offices write with a capital, and acronyms that are common nouns.
  office-nouns: >
    agreement amendment attachment schedule proposal presentation invoice contract notice memo draft
    document form list meeting call phone fax tel cell mobile email e-mail date period amount price
    payment rate credit account transaction product customer client user manager analyst specialist
    coordinator counsel engineer developer consultant supervisor administrator question questions
    answer subject message password number type status summary description comments issues terms
    thanks regards
  acronyms: >
    atm bbq cfo coo cpu cto diy dna dsl dslr eta faq fyi gps gpa hiv hr html http iq isp it lcd led
    llc mba mp3 ngo pdf phd ph.d. pin pr rsvp rv sms suv tv t.v. ufo url usb uv vcr vip vp wifi ac
    dj er icu mri ipo roi pm ceo pc cd dvd id ps hz
  # Common words that are nearly always names when spelt so.
  capitalised-names: >
    Bill Brown Bush Congress Dean Earl Earth Frank God GOD Grace Jack Mark Pat Ray Rich Rob Rose
    Sandy Senate Sue Victor
  quotes: ['"', "'", “, ”, ‘, ’, '``', "''", "(", ")", "[", "]", "-LRB-", "-RRB-", "*"]
  breaks: [".", "!", "?", ":", ";", "--", "—", "–", "...", "…", "..", "...."]
  places: >
    airport avenue bay beach bridge canyon city coast college county creek falls harbor hill hotel
    island islands lake mountain ocean park peninsula republic river road sea square state states
    station street strip tower university valley
