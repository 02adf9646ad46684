# The small words of a listing or a product's name, by the part that they play. Model-written.
# A phrase may play several parts. The longest phrase wins, so it must be listed under each part that it plays.
# `family:value` also counts as `family`. Letter case, apostrophes and hyphens are ignored.

be: >-
  am, is, are, im, i am, hes, shes, theyre, its, was, were, been, being, went, gone, became, turned, follow, following,
  diagnosed, suffer, keeping, im on
uses: >-
  wear, wears, wearing, use, uses, using, eat, eats, eating, drink, drinks, drinking, buy, buys, buying, takes, order,
  orders, get, gets, goes for, choose, pick, feed, brew, read, reads, touch, do, stick to, stick with, shoot, drive,
  ride, needs, wants, sleep on, cook with, feeding, feeds, fed, cap, type on, cook on, run on, charges with,
  charge with, go for, collect, write in, write with, paint in, paint with, ever want, put him in, put her in, take
aged: years old, year old, yrs old, yr old, yo, months old, month old, weeks old, aged, age
not: >-
  not, dont, doesnt, didnt, never, no, cant, cannot, wont, isnt, arent, wasnt, nothing, none, neither, nor, no more,
  no longer, never again, shouldnt, mustnt, couldnt, rather not, can not, no need, aint, refuse to, refuses to,
  not permitted, absolutely no
cannot: >-
  cant, cannot, can not, mustnt, shouldnt, not allowed, couldnt, unable to, no good for, off limits, a no go, forbidden,
  not permitted, dangerous for, dangerous to, absolutely no, haram
allergy: >-
  allergic, allergy, allergies, alergic, alergy, allergik, intolerant, intolerance, anaphylaxis, anaphylactic,
  sensitive to, sensitivity, react to, reacts to, reacted to, reaction to, reactions to, react badly to,
  reacts badly to, tolerate, hypersensitive, hypersensitivity, allergen, allergic reaction, reacting to, patch test,
  prick test, culprit, elimination diet
afterwards: never again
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
suits: suitable, for, ideal, great, safe, good, made for, designed, formulated, suits
and: and, or, plus, as well as, nor, also, as well, too
break: >-
  but, so, because, cause, coz, cuz, since, though, although, btw, by the way, anyway, while, whereas, however, fyi,
  then, just so you know
context: with, for, to go with, goes with, go with, at, on, my, our, into, than, from, under
of: of
size: size, sizes, sized, sz, eu, us size, uk, eur, need a size
size-lead: a, an, in, the, to, into, as, by the, in the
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
  x, piece, pcs, pc, bottle, bag, box, tin, can of, jar, pair, tube, unit, item, pouch, sachet, copy, roll, tub, packet,
  cans, set of, case, sheet, count
currency: baht, bath, bht, thb, ฿, $, dollars, usd, euros, bucks
digit: >-
  one, two, couple of, a couple of, both, three, four, five, six, half a dozen, seven, eight, nine, ten,
  twelve, dozen, fifteen, twenty, thirty, fifty
times: hundred, thousand, grand, k
suffix: k, grand
period:1: day
period:7: week, weekend
period:14: fortnight
period:30: month
period:365: year
upwards: and up, and over, and above, upwards, or older
birth: birth, newborn
metres: metre, meter
to: to
from: from
everyday: small, medium, large, med, os, nb
plural-pack: packs
in-food:dairy-cream: cream
in-food:orange-fruit: orange

# Everyday words that say nothing about a product.
filler: >-
  pls, plz, lol, haha, hahaha, hmm, um, uh, oh, ah, ugh, wow, cool, nice, great, good, best, better, well, quite,
  pretty, few, bit, lot, lots, kinda, thing, things, stuff, product, products, selection, range, right, totally,
  definitely, absolutely, much, many, even, already, way, up, down, back, go, come, comes, going, time, tho, know,
  think, let, lets, try, look, tell, said, say, told, na, ka, krub, kub, shop, store, lovely, severe, severely, badly,
  seriously, mildly, slightly, real, actual, whatever, contain, contains, containing, added, artificial, anymore, every,
  type, types, sort, sorts, thats, theres, heres, couple, version, carry, stock, decent, perfect, super, q, etc, omg,
  guys, thru, properly, proper, bro, dude, mate, actually, suit, honestly, literally, basically, defo, new, again, most,
  get, got, use, aaand, apparently, to, in, from, option, buddhist, catholic, sikh, atheist, mines, ive, id, ill, weve,
  bub, bubba, u, ur, youd, youve, youre, yall, someone, somebody, people, anyone, person, anybody, own, owns, bought,
  adopted, keep, rescued, fit, fits, measure, measures, measured, only, exclusively, strictly, solely, always, usually,
  usual, normally, generally, typically, ever, rule, regularly, standing, default, permanently, whenever, mostly,
  forever, now, nowadays, switched, switching, switch, changed, change, update, upgraded, currently, grew, grown, raise,
  raised, lower, lowered, bump, increase, increased, instead, previously, formerly, old, originally, outgrew, outgrown,
  like, likes, love, loves, loved, liked, prefer, prefers, preferred, favourite, favorite, fave, fav, enjoy, enjoys,
  adore, adores, fan, obsessed, addicted, lover, preference, whos, fine, whats, wheres, hows, wondering, whens,
  anything, show, need, want, wanna, recommend, recommendation, recommendations, suggest, suggestion, suggestions, find,
  sell, see, searching, ideas, browse, available, restock, something, somthing, recs, rec, reorder, smth, options,
  craving, suppose, supposing, hypothetically, imagine, wish, someday, maybe, considering, curious, perhaps, pretend,
  kidding, joking, today, tonight, tomorrow, everything, all, whole, ones, same, below, max, maximum, within, limit,
  budget, capped, afford, ceiling, over, above, exceed, beyond, past, minimum, around, roughly, approx, approximately,
  ish, between, spend, spending, pay, paying, cost, costs, price, priced, prices, per, apiece, cheaper, cheapest, steep,
  cheap, affordable, inexpensive, pricey, pricier, fancier, bigger, larger, biggest, largest, smaller, smallest,
  littler, other, others, else, another, more, different, alternatives, first, 1st, former, second, 2nd, third, 3rd,
  fourth, 4th, fifth, 5th, last, latter, add, put, pop, chuck, grab, reserve, bung, compare, difference, differences,
  versus, vs, hi, hello, hey, hiya, heya, howdy, sawasdee, morning, thanks, thx, ty, cheers, thankyou, yes, yeah, yep,
  yup, sure, ok, okay, alright, nope, nah, nevermind
