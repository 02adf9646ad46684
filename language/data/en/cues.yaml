# Words that carry the grammar of shopping, by the part that they play. Model-written.
# A phrase may play several parts. The longest phrase wins, so it must be listed under each part that it plays.
# `family:value` also counts as `family`. Letter case, apostrophes and hyphens are ignored.

# Who
self: >-
  i, im, mines, i am, ive, id, ill, me, we, weve, myself, mine, for me, my own, for myself, call me, my name,
  my names, im on
my: my, our, my own, found my, whens my
myself: myself, for me, for myself, my own, mine, as for me
they: he, she, hes, shes, his, her, him, hers, they, theyre, their, bub, bubba
you: you, your, yours, u, ur, youd, youve, youre, yall
someone: someone, somebody, people, anyone, person, anybody, can someone
be: >-
  am, is, are, im, i am, hes, shes, theyre, its, was, were, been, being, went, gone, became, turned, follow,
  following, diagnosed, suffer, keeping, im on
has: >-
  have, has, had, ive, weve, own, owns, bought, got, having, adopted, keep, have got, already have, already got,
  rescued, found my, brought home
owns: own, owns, bought, already have, already got
wears: wear, wears, wearing, take, takes, fit, fits, need a size, measure, measures, measured
uses: >-
  wear, wears, wearing, use, uses, using, eat, eats, eating, drink, drinks, drinking, buy, buys, buying, takes,
  order, orders, get, gets, goes for, choose, pick, feed, brew, read, reads, touch, do, stick to, stick with, shoot,
  drive, ride, needs, wants, sleep on, cook with, feeding, feeds, fed, cap, type on, cook on, run on, charges with,
  charge with, go for, collect, write in, write with, paint in, paint with, ever want, put him in, put her in, take
named: named, called, name, names, my name, my names, call me, goes by, nickname
lives: live in, lives in, living in, live at, based in, moved to, move to, moving to, relocated to, stay in, staying in
works: work at, work for, work in, works at, works for, working at, working for, employed at, employed by
works-as: work as, works as, working as, my job is, by trade, by profession
goes: going to, travelling to, traveling to, flying to, trip to, heading to, off to, holiday in, vacation in, visiting
birthday: birthday, bday, born on, born in
aged: years old, year old, yrs old, yr old, yo, months old, month old, weeks old, aged, age

# How they feel about it
more: no more
not: >-
  not, dont, doesnt, didnt, never, no, cant, cannot, wont, isnt, arent, wasnt, nothing, none, neither, nor, no more,
  no longer, never again, shouldnt, mustnt, couldnt, rather not, can not, no need, aint, refuse to, refuses to,
  not permitted, absolutely no
cannot: >-
  cant, cannot, can not, mustnt, shouldnt, not allowed, couldnt, unable to, no good for, off limits, a no go,
  forbidden, not permitted, dangerous for, dangerous to, absolutely no, haram
only: >-
  only, nothing but, exclusively, strictly, all i, only ever, has to be, have to be, must be, needs to be, solely,
  nothing else, or nothing, it must be, it has to be, it needs to be
habit: >-
  always, usually, usual, normally, generally, typically, ever, never, every time, each time, rule, in general,
  regularly, standing, all the time, from now on, going forward, in future, in the future, these days, never again,
  only ever, tend to, default, permanently, for future, whenever, as a rule, mostly, next time, forever,
  from here on, everything i own, as ever, for good, ever want
now: >-
  now, these days, nowadays, from now on, going forward, switched, switching, switch, changed, change, update,
  moved up, gone up, went up, gone down, went down, upgraded, currently, grew, grown, raise, raised, lower, lowered,
  bump, increase, increased, new, moved to, prefer now, instead, in future, in the future, from here on, put me on,
  gone over to, moved over to
past: used to, was, were, previously, formerly, last year, back then, no longer, old, originally, outgrew, outgrown
outgrown: too small, too big, too tight, too loose, no longer fits, doesnt fit
likes: >-
  like, likes, love, loves, loved, liked, prefer, prefers, preferred, favourite, favorite, fave, fav, enjoy, enjoys,
  adore, adores, into, fan, obsessed, crazy about, go to, partial to, the best, keen on, addicted, lover, preference,
  suits me, swear by, swears by, favourite scent, favorite scent, like best, like most
dislikes: >-
  hate, hates, hated, dislike, dislikes, cant stand, cannot stand, detest, loathe, not for me, not a fan, done with,
  sick of, tired of, gross, disgusting, not my thing, awful, terrible, cant bear, gone off, put off, not keen on,
  despise, gone right off, went off, nose up, not a big fan, turned off, grosses me out, no thanks to, never show me,
  never suggest, never recommend
avoids: >-
  avoid, avoids, avoiding, refuse, refuses, refuse to, refuses to, stay away from, stays away from, steer clear of,
  keep away from, cut out, cutting out, gave up, given up, giving up, quit, stay off, boycott, skip, laying off,
  banned, not permitted, absolutely no
allergy: >-
  allergic, allergy, allergies, alergic, alergy, allergik, intolerant, intolerance, anaphylaxis, anaphylactic,
  sensitive to, sensitivity, react to, reacts to, reacted to, reaction to, reactions to, react badly to,
  reacts badly to, tolerate, hypersensitive, hypersensitivity, allergen, allergic reaction, reacting to, patch test,
  prick test, culprit, elimination diet
reaction: >-
  rash, rashes, hives, itch, itchy, itches, itching, swell, swells, swelling, swollen, dermatitis, break out,
  breaks out, breaks me out, broke out, breaking out, break me out, irritates, irritate, irritated, irritation, sick,
  ill from, vomit, vomits, throw up, throws up, diarrhoea, diarrhea, upsets, upset, sneeze, wheeze, stings, burns,
  flare, flares, reaction, headache, headaches, migraines, bloated, blisters, epipen, scratching, hospital, the runs,
  agree with, welts, eczema flares, comes up in, swelled, swelled up, swells up, puff up, puffs up, puffy, close up,
  closes up, closed up, throat tight, tight throat, cant breathe, cannot breathe, trouble breathing, wheezing,
  wheezes, sneezing, sneezes, asthma attack, sets off, ambulance, emergency room, icu, epi pen, antihistamines,
  blister, blistered, blistering, oozing, blotches, bumps, ulcers, vomiting, vomited, threw up, throwing up,
  scratches himself, scratches herself, ear infections, goes red, go red, turns red, bleed, cramps, kill me,
  kill her, kill him, poison, nauseous, nausea, stomach ache, tummy ache, out in, flare up, flares up, a & e,
  mouth ulcers
causes: >-
  gives, give, gave, makes, make, made, causes, cause, triggers, trigger, from, after, whenever, when, if, with, put,
  puts, sent, sends, leaves, landed, brings, bring, has me, have me, every time, each time, sets off, kill me,
  kill her, kill him, touches, smells, because of, turns, leave, last time
relieves: helps, help, help with, soothes, soothe, soothing, relieves, relieve, relief, cures, cure, calms, eases, settles, clears, stops, anti, good for
relative: who, whos
speaks-as: as someone, as somebody, as a person
afterwards: never again
nobody: nobody, no one, none of us, nobodys, no ones
must: it must be, it has to be, it needs to be
tried: ate, drank, used, wore, tried, applied, touched
dismisses: forget it, forget about it
weighs: weigh, weighs, weighed
abstains: off
turns: turned
disagrees: agree with
fine: fine, ok with, okay with, is ok, is okay, are ok, no problem, can eat, can have, can wear, can use, back to, back on, dont mind, grew out of, outgrew, outgrown
stopped: >-
  anymore, any more, no longer, stopped, sold, gave away, got rid of, threw out, threw away, lost, broke,
  passed away, died, rehomed, returned my, dropped, given up
without: >-
  without, no, free of, free from, non, zero, but not, anything but, except, other than, apart from, excluding, not,
  nothing with, minus, doesnt contain, dont contain, does not contain, contains no, never, anything except,
  dont show me, do not show me, dont suggest, dont offer me, dont recommend, not made with, made without
free: free
not-for: >-
  not for, not suitable for, unsuitable for, not recommended for, not compatible with, not intended for, not made for,
  not safe for, not ideal for, do not use on, do not use with, does not fit, does not work with, does not work on
accessory: >-
  stand, holder, rack, mount, bracket, sleeve, cover, case, strap, refill, filter, adapter, cable, charger, cleaner,
  hanger, hook, liner, lid, protector, organiser, organizer, part, parts, accessory, accessories, dock, tray, bag
removed: removed, taken out, extracted
contains: contains, contain, containing, made with, ingredients
maybe-in: may contain, traces, trace, same line, same facility, shared equipment, also handles, also processes
warning: not, avoid, warning, caution, unsuitable, beware, consult, dont, never, careful
safe: safe, ok for me, okay for me
suits: suitable, for, ideal, great, safe, good, made for, designed, formulated, suits
brief: briefly, brief, short answers, keep it short, shorter, concise, to the point, replies short, answers short
answering: answer, reply, respond, answers, replies, speak, talk, write, keep it short, short answers, replies short, answers short
tongue:en: english
tongue:th: in thai

# What sort of sentence it is
asks: >-
  what, whats, which, where, wheres, when, how, hows, why, who, whos, do you, do u, can you, can i, can u, can we,
  could you, could i, will you, is there, are there, is it, is this, is that, are they, are these, are you, have you,
  should i, may i, do i, did i, have i, how much, how many, how long, what about, how about, got any, did you,
  do they, will it, is your, are your, do your, will this, will i, am i, wondering, any chance, is there a way,
  how do, how does, which of, do you have me, do you have on me, have you got me, do you know, whens my, whens,
  what if, can it, can someone
question: back to me, youve forgotten, you have forgotten
opens-question: is, are, do, does, did, would, can, could, will, should, any, anything, does it
explains: >-
  when, how, hows, why, how long, can i, may i, can we, will you, where, wheres, could i, can you, will i,
  is there a way, do i, how do, how does, right way, best way, what if, can it, can someone
permission: can i, may i, can we, could i, can you, could you, will you, do you
request: >-
  show, show me, looking for, look for, need, want, wanna, id like, would like, id love, would love, after a,
  after some, im after, recommend, recommendation, recommendations, suggest, suggestion, suggestions, find, got any,
  any, anything, do you have, do u have, have you got, you got, you have, do you sell, do you carry, do you stock,
  sell, see, searching, ideas, shopping for, browse, in stock, available, running low, restock, something, somthing,
  get me, give me, should i get, should i buy, should i order, can i get, help me, interested in, pick out,
  what have you, please, something to drink, something to eat, something to wear, recs, rec, whatcha got, got a,
  got some, running out of, run out of, ran out of, tell me about, reorder, needs a new, time to, smth, anything for,
  help with, best, suit me, would suit, is there, are there, time for, pick me, out of, still have, need a new,
  options, lemme see, craving, pick a, tempt me, start on, wants a, wants some
wants-goods: >-
  show, show me, looking for, recommend, recommendation, recommendations, suggest, suggestion, suggestions, got any,
  do you have, do u have, have you got, do you sell, do you carry, do you stock, sell, ideas, shopping for, in stock,
  something, somthing, anything, should i get, should i buy, should i order, what have you, im after, recs, rec,
  whatcha got, running out of, ran out of, tell me about, smth, help with, suit me, would suit, craving, pick a,
  tempt me
any-help: something, somthing, anything, smth, help with, recommend, suggest, suggestions, ideas, what should, got any
implies:drink: drink, sip, thirsty
implies:food: eat, hungry, munch, nibble
implies:clothing: wear
should: should, should i, should i get, should i buy, should i order
supposing: >-
  if, suppose, supposing, hypothetically, imagine, what if, wish, someday, one day, might, maybe, thinking of,
  thinking about, considering, in theory, out of curiosity, curious, wondering, perhaps, pretend, not sure, kidding, joking
one-off: >-
  today, tonight, this time, just this once, this once, for once, one off, for this one, for that one, this order,
  just for, for a change, one time, secret santa, lucky draw, tomorrow, on this occasion, right now
gift: gift, gifts, present, presents, gifting
corrects: >-
  meant, i meant, i mean, typo, wrong, mistake, mistyped, correction, oops, mixed up, actually, sorry, scratch that,
  my bad, misspoke, i said, instead of, mixed them up, hang on, wait, misread, autocorrect, fat fingers,
  got it wrong, whoops, extra zero, missed a zero
instead-of: instead of, rather than
slip: >-
  meant, i meant, i mean, typo, wrong, mistake, mistyped, correction, oops, mixed up, scratch that, misspoke, my bad,
  mixed them up, misread, autocorrect, fat fingers, got it wrong, whoops, extra zero, missed a zero
remember: remember, note, note that, keep in mind, bear in mind, dont forget, do not forget, make a note, for the record, save, write down
recalls: >-
  remember, recall, remind me, did i, have i, i told you, i tell you, i said, i say, i mention, i mentioned,
  i gave you, i give you, noted, on file, on record, know about, you know, you have me, saved, stored, last time,
  again, am i, do i, got down, have down, about me, i told, have on me, my profile, was it i, did i ever,
  have me down, in my profile, do you have me, do you have on me, have you got me, do you know, you got saved,
  got saved, on file for me, whens my, notes on me, your notes, on me, back to me, youve forgotten,
  you have forgotten
looks-back: >-
  remember, recall, remind me, did i, have i, i told you, i tell you, i said, i say, i mention, i mentioned,
  i gave you, i give you, noted, on file, on record, know about, you have me, saved, stored, got down, have down,
  about me, i told, have on me, my profile, was it i, did i ever, have me down, in my profile, do you have me,
  do you have on me, have you got me, do you know, you got saved, got saved, on file for me, whens my, pop quiz,
  notes on me, your notes, on me, back to me, youve forgotten, you have forgotten
everything: >-
  everything, all, about me, all of it, all my data, my data, whole, have on me, my profile, in my profile,
  do you have on me, on file for me, notes on me, on me
forget: >-
  forget, erase, delete, wipe, unsave, stop remembering, dont remember, do not remember, dont keep, do not keep,
  dont store, dont save, scrub, purge, dont want you to remember, dont want you to keep, dont want you remembering,
  didnt keep, didnt store, didnt remember, not keep, not store, take off my profile, unremember, unsay, un say,
  disregard, erasure, off the record, out of your memory, out of memory, from the record, stop bringing up,
  stop mentioning, never mention, dont mention, do not mention, pretend i never said, pretend i didnt say,
  you never heard, dont need to remember, no need to remember, no need to keep, no need to hold on to, not remember,
  dont want you knowing, dont want you to know, shouldnt be in your system, blank slate, clean slate, forget it,
  forget about it
memory: >-
  memory, records, record, profile, saved, stored, notes, preference, preferences, on file, i told you, i said,
  remember, data, info, details, my profile, in my profile, you have about, your notes, have about, prefs, the note,
  what i said, what i told you, your system
keep: keep, leave, apart from, except
undo: undo

# Joining words
and: and, or, plus, as well as, nor, also, as well, too
break: but, so, because, cause, coz, cuz, since, though, although, btw, by the way, anyway, while, whereas, however, fyi, then, just so you know
for: for, to go with, goes with, go with
context: with, for, to go with, goes with, go with, at, on, my, our, into, than, from, under
too: too, also, as well
of: of
the: the, that, this, those, these
points: >-
  it, that, this, those, these, them, one, ones, that one, this one, same, either, is it, is this, is that, does it,
  are they, are these

# Sizes and amounts
size: size, sizes, sized, sz, eu, us size, uk, eur, need a size
size-lead: a, an, in, the, to, into, as, by the, in the
breed-lead: a, an
body:trousers: waist, waistline, inch waist
body:shoes: feet, foot
letter:xxs: xxs
letter:xs: xs, extra small, x small
letter:s: s, small, sml
letter:m: m, medium, med
letter:l: l, large, larg, lrg
letter:xl: xl, extra large, x large
letter:xxl: xxl, 2xl, xx large, double xl
letter:3xl: xxxl, 3xl
letter:4xl: xxxxl, 4xl
letter:5xl: 5xl
letter:nb: nb
letter:free: free size, one size, freesize, os
unit:g: g, gr, gm, gram, gramme
unit:kg: kg, kgs, kilo, kilogram
unit:ml: ml, millilitre, milliliter, cc
unit:l: l, litre, liter, ltr
unit:cm: cm, centimetre, centimeter
unit:mm: mm
unit:m: m, metre, meter
unit:in: inch, inches, inch waist
unit:ft: ft, foot, feet
unit:oz: oz, ounce
unit:lb: lb, lbs
unit:gb: gb
unit:tb: tb
unit:w: w, watt
unit:v: v, volt
unit:mah: mah
unit:mg: mg
unit:y: y, yr, yrs, years old, year old, yrs old, yr old, yo
unit:mo: months old, month old
pack: pack, packs, pk, multipack, pack of
single: single, single bottle
counter: >-
  x, piece, pcs, pc, bottle, bag, box, tin, can of, jar, pair, tube, unit, item, pouch, sachet, copy, roll, tub,
  packet, cans, set of, case, sheet, count
currency: baht, bath, bht, thb, ฿, $, dollars, usd, euros, bucks
at-most: >-
  under, below, less than, max, maximum, up to, within, at most, no more than, not more than, cheaper than, limit,
  cap, budget, or less, or under, capped, spending limit, lower than, afford, ceiling
over: over, above, more than, exceed, beyond, past, at least, minimum, or more, starting at, upwards of
around: around, about, roughly, approx, approximately, ish
between: between, from
spends: spend, spending, pay, paying, cost, costs, price, priced, prices, budget, spending limit, afford
per: per, each, an item, a piece, apiece, a pair, per item, a bag, a bottle, any one
cheaper: >-
  cheaper, less expensive, cheapest, more affordable, lower price, too expensive, too pricey, too much, less pricey,
  costs less, steep, on the wallet, on my wallet, on the pocket
cheap: cheap, affordable, inexpensive, pricey, cheapest
than: than
dearer: more expensive, pricier, higher end, more premium, fancier, most expensive
price: how much, price, prices, cost, costs
bigger: bigger, larger, biggest, largest, big one, large one
smaller: smaller, smallest, small one, littler
others: other, others, else, another, more, different, anything else, alternatives
digit:1: one
digit:2: two, couple of, a couple of, both
digit:3: three
digit:4: four
digit:5: five
digit:6: six, half a dozen
digit:7: seven
digit:8: eight
digit:9: nine
digit:10: ten
digit:12: twelve, dozen
digit:15: fifteen
digit:20: twenty
digit:30: thirty
digit:50: fifty
times:100: hundred
times:1000: thousand, grand, k
suffix: k, grand
ordinal:1: first, 1st, former
ordinal:2: second, 2nd
ordinal:3: third, 3rd
ordinal:4: fourth, 4th
ordinal:5: fifth, 5th
ordinal:0: last, latter

# Time
period:1: day
period:7: week, weekend
period:14: fortnight
period:30: month
period:365: year
this: this, rest of the, end of the, current
next: next, coming, upcoming
lasting: for, next, another, during
until: until, till, til, untill, through
for-now: for now, for a while, for the moment, for the time being, temporarily, until payday, till payday, for lent
ago: ago, last, past, old, every, per, a day, a week, a month, once, twice
weekday:0: monday
weekday:1: tuesday
weekday:2: wednesday
weekday:3: thursday
weekday:4: friday
weekday:5: saturday
weekday:6: sunday

# What she wants done
adds: >-
  add, put, ill take, ill have, ill get, i will take, throw in, pop, chuck, grab, ill go with, ill buy, reserve,
  stick a, toss in, bung
cart: cart, basket, trolley, my bag
removes: >-
  remove, drop, take out, take off, delete, cancel, ditch, get rid of, scrap, clear, empty, dont want,
  no longer want, lose the, lose, reset, strike, bin it, clear out, dont need, no longer need
out: out, off
changes: change, make it, make that, make them, swap, switch, instead, update, rather, replace, bump, increase, reduce, make the
rather: instead, rather
checkout: checkout, check out, pay now, place the order, place my order, place order, ready to pay, buy now, order now
compares: compare, difference, differences, versus, vs, which is better
again: same as last time, same again, reorder, re order, order again, buy again, bought last time, ordered last time, same as before, my usual order, repeat my
my-order: my order, my parcel, my package, my delivery, order status, my orders, my shipment, order number, order no
order: order, orders
where: where, wheres, status, order status, arrived, shipped, yet, update, track, happened, still
staff: >-
  human, real person, person, agent, staff, someone, somebody, representative, rep, operator, manager, supervisor,
  admin, owner, customer service, your team, employee, colleague of yours, live agent, live chat, a real, humans,
  actual person, live person, actual human, real human, member of your team, member of staff, team member,
  member of the team, can someone
reaches: >-
  talk to, talk with, speak to, speak with, chat with, chat to, connect, transfer, put me through, get me, take over,
  call me back, contact me, escalate, hand me, pass me, reach, fetch, call me, step in, look into, hand this, jump in, join
bot: bot, robot, chatbot, machine, ai
complaint: >-
  complaint, complain, unacceptable, scam, scammed, furious, ridiculous, charged twice, double charged, overcharged,
  rip off, ripped off, worst service, terrible service, awful service, lawyer, useless, fed up
greeting: hi, hello, hey, hiya, heya, good morning, good afternoon, good evening, howdy, yo, sawasdee, morning, hi there
thanks: thanks, thank you, thx, ty, cheers, thankyou, appreciate it, thanks a lot, thank u
farewell: bye, goodbye, see you, good night, have a good one, see ya, have a nice day, take care
agrees: yes, yeah, yep, yup, sure, ok, okay, go ahead, please do, of course, alright, fine
declines: no, nope, nah, no thanks, dont, not now, never mind, nevermind
about:allergy: allergy, allergic, alergy, allergies
about:budget: budget, limit, spending limit, price limit, spend, cap, spending, price, price range
about:size: size, measurement, sizing
about:name: name, named, called, my name, my names, nickname
about:home: >-
  address, live, living, city, province, town, home, location, live in, living in, building, condo, apartment,
  residence, street, where i live
about:job: >-
  job, work, occupation, profession, for a living, employer, company, work at, work for, workplace, where i work
about:condition: health, medical, condition, diagnosis, disease, illness
about:taste: preference, taste, favourite, favorite, like, love, loved, liked, prefer, hate, dislike
about:diet: religion, faith
about:plan: trip, travel, travelling, traveling, holiday, vacation, travelling to, going to, plan
about:birthday: birthday
about:pet: pet

# Single words that a rule needs to tell from others of their part.
plain-and: and
upwards: and up, and over, and above, upwards, or older
birth: birth, newborn
metres: metre, meter
gone: gone, outgrown, cleared, resolved, negative, went away
other-ones: other, others, else, another
reports: says, said, told me, thinks, shows, showed, reckons
if: if
portion: by the, in the
buys: buy, buys, get, order, orders, take
stocks: do you have, do u have, have you got, do you sell, do you carry, do you stock, got any
will: will, would
wh-place: where, wheres, who
plain-no: no
to: to
from: from
in: in, in the
here: here
nearest: this, is this
please: please
plural-they: they, theyre, their
name-noun: name, names
allergy-noun: allergy, allergies, intolerance, hypersensitivity, sensitivity
everyday: small, medium, large, med, os, nb
plural-pack: packs
wh: what, whats, which, which of, where, wheres, when, who, whos, how, how much, how many, how long
how: how, how do, how does
hours: when, hours
times-sign: x
count-lead: to, me, just
catch-all: preference, preferences

# Words that name an ingredient only in the list of a food.
in-food:dairy-cream: cream
in-food:orange-fruit: orange

# Words that say nothing about a product
filler: >-
  pls, plz, lol, haha, hahaha, hmm, um, uh, oh, ah, ugh, wow, cool, nice, great, good, best, better, well, quite,
  pretty, few, bit, lot, lots, kind of, sort of, kinda, thing, things, stuff, product, products, selection, range,
  right, totally, definitely, absolutely, much, many, even, already, way, up, down, back, go, come, comes, going,
  time, tho, know, think, let, lets, try, look, tell, said, say, told, na, ka, krub, kub, shop, store, lovely,
  severe, severely, badly, seriously, mildly, slightly, real, actual, whatever, contain, contains, containing, added,
  artificial, anymore, every, use of, type, types, sort, sorts, thats, theres, heres, couple, version, carry, stock,
  free range, decent, on second thoughts, on second thought, second hand, in case, perfect, super, q, etc, feel like,
  would be, omg, guys, thru, properly, proper, bro, dude, mate, actually, suit, honestly, literally, basically, defo,
  new, again, most, get, got, use, aaand, apparently, to, in, here, from, just, by the, in the, option, smells like,
  looks like, feels like, sounds like, tastes like, something like, forget me not, its like, it is like, buddhist,
  catholic, sikh, atheist
