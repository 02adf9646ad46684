# Cues for searching turns and products. Model-written.

# A turn that ends in one of these is a question.
question_endings: ["?"]
after_question: [please, thanks]
# A query with one of these asks for a time, and a turn with one of the next gives one.
asks_when: [when, how long, what date, which date, what day, which day, what month, which month, what year, which year]
tells_time: [yesterday, today, tonight, tomorrow, ago, last, next, recently, since, week, weeks, weekend, month, months,
  year, years, monday, tuesday, wednesday, thursday, friday, saturday, sunday]
# A query with one of these may be after the shop's words and not the shopper's.
shop_said: [you said, you say, you told, you tell, you mention, you mentioned, you showed, you show, you gave, you offer,
  you offered, recommend, recommended, recommendation, suggest, suggested, suggestion, staff, assistant]
# From how many days ago, to how many.
days_ago:
  yesterday: [1, 1]
  the other day: [6, 1]
  last week: [13, 3]
  last month: [60, 14]
  last year: [730, 180]
short_months: {jan: 1, feb: 2, apr: 4, aug: 8, sep: 9, sept: 9, oct: 10, nov: 11, dec: 12}
not_months: [may i, may we, may be, may have, may not, i may, you may, it may]

# Ways to write the same thing in a product's name, under the one that is indexed.
short_forms:
  "1": [one]
  "2": [two]
  "3": [three]
  "4": [four]
  "5": [five]
  "6": [six]
  "7": [seven]
  "8": [eight]
  "9": [nine]
  "10": [ten]
  "12": [twelve, dozen]
  ft: [foot, feet]
  mm: [millimetre, millimeter]
  cm: [centimetre, centimeter]
  m: [metre, meter]
  sq: [square]
  cu: [cubic]
  g: [gram]
  kg: [kilo, kilogram]
  lb: [pound, lbs]
  oz: [ounce]
  ml: [millilitre, milliliter]
  l: [litre, liter]
  gal: [gallon]
  qt: [quart]
  v: [volt]
  w: [watt]
  hp: [horsepower]
  pc: [piece, pcs]
  pk: [pack]
  tv: [television]
