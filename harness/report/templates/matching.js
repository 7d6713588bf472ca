// Which words a view matches: exact counts for the corpus, and the sentences that are quoted.

const OUTCOMES = ["clean", "extra", "wrong", "untagged", "unscored"];
const CLEAN = 0;
const UNSCORED = 4;
// The bits of a word's traits.
const HARD = 1;
const UNSOLVED = 2;
const SUSPECT = 4;

// For each choice under "Show": how many words it shows of one kind. The kind has `count` words. The
// rival gives `differing` of them another label, and gets `rivalRight` of them right.
const SHOWS = {
  errors: (w) => (w.clean ? 0 : w.count),
  all: (w) => w.count,
  unsolved: (w) => (w.traits & UNSOLVED ? w.count : 0),
  suspect: (w) => (w.traits & SUSPECT ? w.count : 0),
  differ: (w) => w.differing,
  won: (w) => (w.clean ? w.count - w.rivalRight : 0),
  lost: (w) => (w.clean ? 0 : w.rivalRight),
  both: (w) => (w.clean ? w.rivalRight : 0),
  neither: (w) => (w.clean ? 0 : w.count - w.rivalRight),
};

// Gives a function that says how many words of a kind pass the filters, leaving their spelling aside.
// The counts and the sentences both use it, so that they agree.
function counter({ show, hard, gold, given, tag }) {
  const { labels, headings, places } = corpus;
  const tagsIn = (label) => (/^![^|]/.test(label) ? [] : label.split("|")); // !A is all but A
  const hasTag = labels.map((label) => !tag || label === tag || tagsIn(label).includes(tag));
  const is = (wanted, n) => !wanted || labels[n] === wanted || headings[places[n]] === wanted;
  return (w) =>
    is(gold, w.gold) && is(given, w.given) && (hasTag[w.gold] || hasTag[w.given]) && (!hard || w.traits & HARD)
      ? SHOWS[show](w)
      : 0;
}

// The chosen tagger's words, in groups that no filter can tell apart.
function kindsOfWord() {
  const { kinds } = tagger;
  return kinds.count.map((count, n) => ({
    count,
    gold: kinds.gold[n],
    given: kinds.given[n],
    clean: kinds.outcome[n] === CLEAN,
    traits: kinds.traits[n],
    word: tagger.words[kinds.word[n]]?.[0],
    differing: kinds.differing[rival]?.[n],
    rivalRight: kinds.right[rival]?.[n],
  }));
}

// The corpus's count of matching words, or null where it is known only from the sentences.
function exactCount(chosen) {
  const isListed = chosen.case && tagger.words.some(([word]) => word === chosen.word);
  if ((chosen.word && !isListed) || chosen.suspect) return null;
  const count = counter(chosen);
  return kindsOfWord().reduce((sum, w) => sum + (chosen.word && w.word !== chosen.word ? 0 : count(w)), 0);
}

// Turkish has an i with a dot and one without, and each has its own capital.
const folded = (word) => word.normalize().toLowerCase().replace(/i\u0307|ı/g, "i");

function matchingSentences(chosen) {
  if (!corpus.examples) return [];
  const { lengths, numbers, words, gold, traits, rows, suspects } = corpus.examples;
  const [own, other] = [rows[tagger.row], rows[rival]];
  const spelling = chosen.case ? String : folded;
  const isWord = words.values.map((word) => !chosen.word || spelling(word) === spelling(chosen.word));
  const count = counter(chosen);
  const sentences = [];
  let start = 0;
  lengths.forEach((length, n) => {
    const matches = [];
    for (let at = start; at < start + length; at++) {
      const outcome = Number(own.outcomes[at]);
      if (outcome === UNSCORED || !isWord[words.ids[at]]) continue;
      if (chosen.suspect && suspects[at]?.rank !== Number(chosen.suspect)) continue;
      const word = {
        count: 1,
        gold: gold[at],
        given: own.given[at],
        clean: outcome === CLEAN,
        traits: Number(traits[at]),
        differing: Number(other?.given[at] !== own.given[at]),
        rivalRight: Number(Number(other?.outcomes[at]) === CLEAN),
      };
      if (count(word)) matches.push(at);
    }
    if (matches.length) sentences.push({ number: numbers[n], start, length, matches });
    start += length;
  });
  const rank = ({ matches }) => Math.min(...matches.map((at) => suspects[at].rank));
  return chosen.show === "suspect" ? sentences.sort((a, b) => rank(a) - rank(b)) : sentences;
}
