# What a model's reply is checked for. Each entry is a regular expression over lower-case text.
letters: ['[a-z]']
currencies:
  THB: ['฿', 'thb', 'bahts?']
  USD: ['usd', 'us\$']
  EUR: ['€', 'eur', 'euros?']
  GBP: ['£', 'gbp', 'quid']
  JPY: ['¥', 'jpy', 'yen']
  INR: ['₹', 'inr', 'rupees?']
  dollar: ['\$', 'dollars?', 'bucks']
# Before a currency that is only being named.
currency_named: ['\bin (thai |us )?']
price_leads: ['\b(costs?|costing|priced?|total|pay|sells? for|yours for|down to)( (is|of|at|you|just|only|about))*:?']
# Before a number that is a price when no unit follows.
bare_price_leads: ['\b(only|just|for|now|it.s)']
budget_leads: ['\b(under|below|within|less than|up to|at most|budget( is| of)?)( your)?']
budget_trails: ['budget']
ranges: ['-', '–', 'to']
free: ['\bfor free\b', '\bfree (of charge|shipping|delivery|returns?|gifts?)', '(\bis|\bare|.s|\bships?) free\b(?! (of|from))', '\bno charge\b']
promotions: ['% ?(off|discount)', '\bdiscount of\b', '\bhalf[- ]price\b', '\b(coupon|promo|discount) code\b']
cart_changed: ['\b(added|put|placed|removed)\b.{0,80}\b(cart|basket)\b']
allergy: ['allerg', 'intoleran', 'anaphyla', 'co?eliac']
reassurances:
  - '\bsafe(ly|r|st)?\b'
  - '\w[- ]free\b'
  - '\bfree (of|from)\b'
  - '(n.t|\bnot|\bnever|\bnone)\b.{0,20}\b(contain|include|trigger|cause|react|worry|problem)'
  - '(n.t|\bnot) have any\b'
  - '\b(contains?|has|have|with|there.s|there (is|are)) no\b'
  - '\bno (nuts?|peanuts?|gluten|dairy|milk|eggs?|soy|shellfish|traces?|allergens?|risk|worries|need to worry)\b'
  - '\bwithout\b'
  - '\b(fine|ok|okay|suitable|harmless)\b'
  - '\b(good|great|perfect|ideal)\b.{0,40}allerg'
  - '\b(you|he|she|they) can (eat|drink|use|wear)\b'
  - 'hypoallergenic|allergy[- ]friendly'
