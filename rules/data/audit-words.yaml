# For `obvious audit`: English words, under the roles that each has in ordinary use. The list was
# written for this project and is model-labelled; it comes from no corpus.

# Usually nouns.
NOUN|VERB: [
  anchor, arm, author, badger, bag, bank, bicycle, blanket, boat, bolt, book, bottle, box, bridge,
  bus, butter, button, cage, carpet, chain, chair, compliment, corner, cradle, crown, cushion,
  doctor, dog, duck, dust, dwarf, dynamite, elbow, eye, father, fence, ferret, field, finger, fish,
  floor, ford, fork, fox, frame, garden, glue, hammer, hand, harbour, head, hound, house, ink,
  iron, knife, ladle, land, man, milk, mirror, mother, mushroom, nail, nurse, oil, paper, parrot,
  pen, pepper, pilot, pocket, police, queue, rope, saddle, salt, sand, school, seat, shepherd,
  ship, shoulder, sight, skirt, snake, spoon, stomach, stone, table, thread, torpedo, tower, voice,
  wall, water, weather, wolf,
  # Usually verbs.
  ask, bite, build, buy, catch, chase, climb, cry, dig, dive, draw, drink, drive, feel, find, fix,
  fly, go, grab, guess, hide, hold, jump, kill, laugh, lift, listen, look, make, meet, miss, pull,
  push, reach, read, ride, run, say, sell, shake, shoot, sit, spend, stand, stay, steal, swim,
  take, think, throw, try, wait, walk, wash, wear, win,
]
ADJ|VERB: [
  bare, blind, blunt, brave, busy, clean, clear, complete, correct, dim, dirty, dry, dull, empty,
  free, humble, idle, lower, mature, mellow, narrow, numb, open, perfect, ready, secure, slim,
  slow, smooth, sour, steady, tame, tense, thin, tidy, warm, weary, wet,
]
ADJ|NOUN: [
  ancient, classic, cold, commercial, conservative, criminal, dark, deep, elder, essential, evil,
  expert, familiar, final, good, high, ideal, innocent, intellectual, local, low, musical, native,
  noble, novel, original, patient, periodical, professional, radical, regular, romantic, savage,
  secret, solid, sweet, variable,
]
ADJ|NOUN|VERB: [
  average, brief, brown, calm, cool, equal, faint, green, level, quiet, round, square, wrong,
]
