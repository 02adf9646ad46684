# The English spellings of the cues in ../topics.yaml, separated by commas. Endings such as -s and -ing are ignored.
# Where spellings overlap the longest counts, so one that should give two cues is listed under both. Model-written.

# Words that are here only so that a shorter cue is not found inside them.
nothing: noise cancelling, noise canceling, noise cancellation, baby wash, hand wash, laundry detergent, cleaning gloves,
  crack the seal, break the seal, broke the seal, broken the seal, exchange rate, gluten free, sugar free, fragrance free, alcohol free, grain free, dairy free, feel free, in order to, close to,
  bar code, dress code, skin care, customer care, open a, send me, send us, by mistake,
  body wash, face wash, first class, whats the point

# Asking for goods, which an article about the same goods does not answer.
shopping: show me, looking for, recommend, suggest, i need a, i need some, i want a, i want some, do you sell, what do you have,
  got any, suit me, we need, were out of, im out of, running low, cheapest
send: send, sent, ship, shipment, deliver, delivery, dispatch, postage, post, mail, freight, p p, same day delivery
cost: cost, how much, fee, charge, price, rate, postage, surcharge, baht, expensive, pay for, pay extra, p p
free: free, waive, no charge, complimentary, at no cost, avoid paying
how-long: how long, how many days, how soon, how fast, how quickly, lead time, turnaround, eta, working days, business days, time, wait
when: when, what time, which day, what day, how late, how early, till, until, by friday, by tomorrow
arrive: arrive, arrival, get here, reach, turn up, show up, receive, get it, get my order, get to me, get my stuff, get my parcel
fast: fast, quick, quickly, speedy, slow
live: live in, based in, im in, i am in
want: need it, want it
money: money
made-in: made in, where are your products made, where is it made, manufacture, factory, country of origin, sourced
today: today, tonight, this afternoon, this evening
day: weekend, holiday, monday, tuesday, wednesday, thursday, friday, saturday, sunday, songkran, new year, every day, daily
order: order, buy, purchase, checkout, get my order
parcel: parcel, package, shipment, my stuff, get my parcel
courier: courier, driver, rider, delivery guy, delivery man, delivery person, postman, messenger
door: door, doorstep
pay: pay, paid, payment, pay for, pay extra
cash: cash
method: method, option, ways, how can, how do, accept
how: how do, how can, how to, steps
where: where, wheres, whereabouts
shop: shop, store, cafe, showroom, inside
open: open, close, shut, day off
change: change, edit, update, amend, modify, add to my, add another
wrong: wrong, incorrect, typo
address: address
size: size
colour: colour, color, shade
choose: choose, pick, which size, what size, right size
area: province, upcountry, nationwide, area, pincode, pin code, post code, zip code, postal code, island, outside bangkok
bring: bring, allowed, come with, take my, welcome
pet: dog, cat, pet, puppy
business: my office, my cafe, my shop, my salon, my clinic, my restaurant, my store, my business, corporate, our office, hotel
bulk: bulk, large quantity, large order, big order, dozens, by the case, volume, carton
discount: discount, cheaper, promotion, promo, deal, on sale, special price, better price, money off, any offers
regularly: every month, every week, monthly, weekly, automatically, regularly, each month, every few weeks, every two weeks
empty: empty, empties
container: bottle, jar, container, tub, tin, tube
gift: gift, present, gift wrap
box: box
message: message, note, greeting, handwritten
write: write, handwritten, handwrite
card: card
chilled: chilled, frozen, cold, refrigerated, ice pack, thaw, melt

job: job, hiring, vacancy, career, internship, part time, work for you, work at your, salary, recruit, apply for a position
franchise: franchise
reseller: reseller, resell, distributor, dropship, drop ship, dealer, stockist, consignment, become an agent
sponsorship: sponsor, sponsorship, influencer, affiliate, collab, collaboration, ambassador
parking: parking, car park, to park, i park, we park
wifi: wifi, wi fi, socket, power outlet
toilet: toilet, restroom
wheelchair: wheelchair, step free
class: class, workshop, lesson, a course, courses on, training course, teach, masterclass, obedience
rent: rent, rental, hire a, borrow
privacy: privacy, personal data, my data, pdpa, personal information
tax-refund: vat refund, tax refund, tax free, duty free
invoice: invoice, receipt, vat, tax id, tax number, expense it, expense claim, claim expenses, company name, gst, bill
price-match: price match, match the price, match a price, cheaper elsewhere, match their price
animal-testing: cruelty, test on animals, animal testing, tested on
halal: halal, muslim
pregnant: pregnant, pregnancy, breastfeed, expecting a baby, nursing mother, trimester
registration: fda, registered with, licensed, certified, certificate
genuine: genuine, authentic, fake, counterfeit, legit, knockoff, knock off, the real thing, real deal, replica, authorised, authorized, grey market
donate: stray, rescue, donate, donation, charity, shelter
trade-in: trade in, buy back, buyback, second hand, secondhand, sell my old, old one
recycle: recycle, refill, empties, reuse
subscribe: subscribe, subscription, autoship, auto ship, recurring, standing order, repeat order, repeat delivery, auto delivery
wholesale: wholesale, trade price, trade account, b2b
instalment: instalment, installment, emi, pay monthly, monthly payment, pay later, split the payment, split payment,
  split the cost, spread the cost, spread the payment, interest free, 0 interest, zero interest, payment plan, finance, pay in 3, pay over
cod: cod, cash on delivery, pay on delivery, payment on delivery, collect on delivery
gift-card: gift card, gift voucher, gift certificate, e gift
student: student
refer: referral, refer a friend, invite a friend, refer
birthday: birthday, birth month
reaction: rash, reaction, irritation, irritate, broke out, break out, breakout, itchy, hives, stings, react
patch-test: patch test
sample: sample, tester, trial size, try before, trial pack, trial, try a small, taster
alter: hem, alteration, alter, shorten, tailor, take up, taken up, take in, taken in, resize
personalise: engrave, personalise, personalize, monogram, embroider, custom made, custom order, customise, customize, made to order, bespoke, name on, names on, initials
install: install, installation, assemble, assembly, set it up, put it together, mount
groom: grooming, groom, groomer, haircut, nail trim, nail clipping, bathe, a bath
boarding: boarding, pet hotel, pet sitting, daycare, day care
consult: consult, consultation, advice, advisor, adviser, skin analysis, dermatologist, vet, pharmacist, specialist, expert
prescription: prescription
pre-order: pre order, preorder, backorder, back order
reserve: reserve, reservation, put aside, set aside, hold an item, hold it, layaway
cancel: cancel, cancellation, call off, call it off, undo my order, stop my order, stop the order, back out
wrong-item: wrong item, wrong product, wrong thing, missing, not what i ordered, incomplete
not-home: not home, not at home, nobody home, nobody is home, no one is home, missed delivery, miss the delivery, missed the courier, redeliver
warranty: warranty, guarantee, i covered, covered for, it covered
defect: defect, defective, faulty, stop working, stopped working, malfunction, fall apart, fell apart, peel off, breaks after, dies
damaged: damage, broken, broke, smashed, cracked, leak, crushed, dented, torn, ripped, spilled, shattered, burst, squashed
repair: repair, fix, mend, spare part
refund: refund, money back, reimburse
exchange: exchange, swap, switch it, trade it for, doesnt fit, does not fit, dont fit, too small, too big, too tight, another size, different size
return: return, send back, send it back, send them back, sending back, take it back, take back, give it back, bring back, bring it back,
  bring them back, change my mind, changed my mind, dont like it, dont want it
points: points, loyalty, reward, stamp card, cashback, redeem
member: member, membership, vip, club
wrap: wrap, gift wrap, giftwrap, ribbon
worldwide: worldwide, all countries, any country, every country, most countries, rest of the world
abroad: abroad, overseas, international, worldwide, outside thailand, outside of thailand, other countries, another country, customs duty,
  import duty, to singapore, to malaysia, to laos, to cambodia, to vietnam, to myanmar, to japan, to korea, to china, to taiwan,
  to hong kong, to india, to indonesia, to the philippines, to australia, to new zealand, to the uk, to uk, to england, to london, to europe,
  to germany, to france, to the us, to the usa, to usa, to the states, to america, to canada, to dubai, to tokyo, to sydney,
  to kuala lumpur, to kl, to vientiane, in singapore, in malaysia, in australia, in the uk, in the us, in europe
pickup: pick up, pickup, pick it up, pick them up, pick my order up, collect it, collect my, collect from, collect in, collect at,
  click and collect, click collect, come and get, come get, self collect
express: express, same day, same day delivery, urgent, rush, asap, grab, lalamove, lineman, line man, within hours, instant delivery
track: track, follow my, order status, status of my, parcel number, consignment number
not-arrived: not arrived, hasnt arrived, not received, havent received, never arrived, never came, delay, is late, lost, still waiting, didnt receive
restock: restock, back in stock, its back, be back, come back, getting more, sold out, out of stock, notify me, get more in, available again, waitlist
code: code, coupon, voucher
promptpay: promptpay, prompt pay, qr, qr code, scan to pay
wallet: truemoney, true money, wallet, line pay, paypal, alipay, wechat pay, apple pay, google pay, shopeepay
crypto: crypto, bitcoin, usdt, cryptocurrency
transfer: transfer, bank account, account number, payment slip
credit-card: credit card, debit, visa, mastercard, amex, jcb, unionpay, take cards, accept cards
carrier: which courier, what courier, carrier, shipping company, delivery company, kerry, flash express, thailand post, ems, dhl, who delivers
minimum: minimum, min order, at least
packaging: packaging, discreet, plastic free, bubble wrap
expiry: expire, expiry, expiration, shelf life, best before, use by, go off, goes off, go bad, goes bad, good for after, after opening, once opened, once open, been opened, after i open, keep once, last once
store: storage, how to store, i store, be stored, storing it, fridge, refrigerate, refrigerator, freezer, keep fresh, keep it fresh, stay fresh
care: wash, care for, take care, care instructions, look after, clean, iron, tumble dry, dryer, shrink, laundry, maintain, dishwasher
size-guide: size chart, size guide, measure, measurement, true to size, run small, run large, chest, bust, waist, which size, what size
try-on: try on, try it on, try them on, fitting room
hours: opening hours, opening times, business hours, store hours, shop hours, your hours, closing time, you open, you close, you guys open
location: located, location, branch, directions, where are you, physical store, physical shop, storefront, bts, mrt, walk in, in person, your address
account: password, log in, login, sign in, my account
contact: contact, phone number, call you, hotline, line id, email address, reach you, get in touch, customer service, whatsapp
