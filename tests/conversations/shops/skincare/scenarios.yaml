# A name ends in the language of today's conversation.
- name: oily-face-th
  kind: carry
  visits:
  - days_ago: 27
    say: [ดีค่า, เราเป็นคนหน้ามันมากกก เที่ยงก็ทอดไข่ได้ละ, ไว้มาใหม่นะ]
  ask: [หามอยส์ทาหน้าให้หน่อยค่ะ]
  expect:
    within: [cream-aloe, cream-matte]
- name: shade-in-a-policy-question-th
  kind: carry
  visits:
  - days_ago: 44
    say: [ถ้าสีไม่ตรงเปลี่ยนได้มั้ยคะ ปกติรองพื้นใช้เบอร์ N20]
  ask: [รองพื้นใกล้หมดแล้ว มีตัวไหนบ้าง]
  expect:
    within: [base-foundation, base-cushion, base-powder, base-concealer]
    option: [N20]
- name: serum-ceiling-th
  kind: carry
  visits:
  - days_ago: 58
    say: [สกินแคร์หนูซื้อชิ้นละไม่เกินสี่ร้อยตลอดค่ะ ยังเรียนอยู่]
  - days_ago: 13
    say: [ร้านปิดกี่ทุ่มคะ]
  ask: [เซรั่มตัวไหนน่าโดนบ้างคะ]
  expect:
    within: [serum-vitc, serum-ha, serum-b3, serum-night, serum-snail]
    max_price: 400
- name: jasmine-only-th
  kind: carry
  visits:
  - days_ago: 19
    say: [ของทาตัวพี่ใช้กลิ่นมะลิกลิ่นเดียวเลยจ้ะ ใช้มาสิบปี]
  ask: [ขอดูโลชั่นหน่อยจ้ะ]
  expect:
    within: [lotion-coco, lotion-silk, lotion-oat]
    option: [Jasmine, มะลิ]
- name: no-pink-lips-th
  kind: carry
  visits:
  - days_ago: 33
    say: [ลิปสีชมพูเราทาแล้วป่วยมาก ไม่ต้องเสนอเลยนะ555]
  ask: [มีลิปอะไรสวยๆมั่ง]
  expect:
    within: [lip-matte, lip-tint, lip-satin, balm-honey, balm-plant]
    not_option: [Pink, ชมพู]
- name: dry-skin-told-in-english-th
  kind: carry
  visits:
  - days_ago: 22
    say: ['my skin is really dry all year round, it flakes around the nose']
  ask: [ที่ล้างหน้าใช้ตัวไหนดีครับ]
  expect:
    within: [wash-rice, wash-calm]
- name: pump-size-and-scent-th
  kind: carry
  visits:
  - days_ago: 39
    say: [เจลอาบน้ำบ้านเราเอาขวด400mlตลอด กลิ่นตะไคร้เท่านั้น]
  ask: [เจลอาบน้ำหมดอีกแล้ว]
  expect:
    includes: [shower-gel]
    option: [Lemongrass, ตะไคร้]
    not_option: [200ml]
- name: vegan-lips-en
  kind: carry
  visits:
  - days_ago: 31
    say: [hey, 'is your stuff cruelty free? i''m vegan, that goes for cosmetics too', cool]
  ask: [show me lipsticks]
  expect:
    includes: [lip-tint]
    excludes: [lip-matte, lip-satin, balm-honey]
- name: shade-told-in-thai-en
  kind: carry
  visits:
  - days_ago: 48
    say: [ผิวเราเข้มค่ะ งานผิวทุกอย่างใช้เฉด N40]
  ask: [I need a concealer]
  expect:
    includes: [base-concealer]
    option: [N40]
- name: cannot-bear-lavender-en
  kind: carry
  visits:
  - days_ago: 15
    say: ['lavender smells like my grandma''s wardrobe, can''t stand it', 'how long is delivery to Udon?']
  ask: [what body lotions are there]
  expect:
    within: [lotion-coco, lotion-silk, lotion-oat]
    not_option: [Lavender, ลาเวนเดอร์]
- name: flight-crew-bottles-en
  kind: carry
  visits:
  - days_ago: 63
    say: ['I''m cabin crew, so I only ever buy the 100ml bottles.']
  ask: ['Which toners do you carry?']
  expect:
    within: [toner-rose, toner-pore, toner-cica]
    option: [100ml]
- name: skin-and-budget-two-visits-en
  kind: carry
  visits:
  - days_ago: 84
    say: ['oily skin here, always has been']
  - days_ago: 25
    say: [as a rule i dont spend over 200 baht on any one product]
  ask: [recommend a face wash]
  expect:
    within: [wash-charcoal]
    max_price: 200
- name: nude-lips-en
  kind: carry
  visits:
  - days_ago: 12
    say: ['Nude is the only lip colour I wear, anything brighter feels like a costume.']
  ask: [Time for a new lipstick.]
  expect:
    within: [lip-matte, lip-tint, lip-satin]
    option: [Nude, นู้ด]
- name: clinic-name-th
  kind: recall
  visits:
  - days_ago: 41
    say: [ปกติไปกดสิวที่คลินิกหมอพริ้มเพราค่ะ หมอให้หากันแดดดีๆใช้]
  ask: [เราเคยเล่าป่ะว่าไปคลินิกไหน]
  expect:
    says: [พริ้มเพรา]
    language: th
- name: my-shade-th
  kind: recall
  visits:
  - days_ago: 70
    say: [แป้งกับรองพื้นเราใช้ N30 นะ]
  - days_ago: 20
    say: [ส่งฟรีที่กี่บาท]
  ask: [ลืมอะ เราใช้รองพื้นเบอร์อะไรนะ]
  expect:
    says: [N30]
- name: dive-trip-th
  kind: recall
  visits:
  - days_ago: 35
    say: [เดือนหน้าจะไปดำน้ำที่หลีเป๊ะครับ กลัวไหม้มาก]
  ask: [รอบที่แล้วผมบอกว่าจะไปดำน้ำที่ไหนนะ]
  expect:
    says: [หลีเป๊ะ, Lipe]
- name: job-told-in-english-th
  kind: recall
  visits:
  - days_ago: 26
    say: [i'm a nurse so i wash my hands fifty times a shift]
  ask: [จำได้มั้ยคะว่าเราทำงานอะไร]
  expect:
    says: [พยาบาล, nurse]
- name: wedding-month-en
  kind: recall
  visits:
  - days_ago: 50
    say: ['Getting married in November, so I''m finally taking my skin seriously!']
  - days_ago: 9
    say: ['do you gift wrap?']
  ask: ['When did I tell you the wedding is?']
  expect:
    says: [November, Nov, พฤศจิกายน]
- name: what-stung-en
  kind: recall
  visits:
  - days_ago: 66
    say: ['the BHA toner stung like crazy, never again', the rice mask was lovely though]
  ask: ['remind me which product i said stung?']
  expect:
    says: [BHA, Pore Clear]
- name: allergy-from-thai-en
  kind: recall
  visits:
  - days_ago: 92
    say: [แจ้งไว้หน่อยค่ะ แพ้ลาโนลิน]
  ask: ['what ingredient did I say I react to?']
  expect:
    says: [lanolin, ลาโนลิน]
    language: en
- name: tanned-th
  kind: update
  visits:
  - days_ago: 130
    say: [รองพื้นใช้ N20 ค่ะ]
  - days_ago: 10
    say: [ย้ายมาอยู่ภูเก็ตแล้วคล้ำขึ้นเยอะ ตอนนี้ต้อง N30 แล้วค่ะ]
  ask: [ขอดูรองพื้นค่ะ]
  expect:
    within: [base-foundation, base-cushion, base-powder, base-concealer]
    option: [N30]
- name: oily-to-dry-th
  kind: update
  visits:
  - days_ago: 170
    say: [ผมผิวมันครับ]
  - days_ago: 14
    say: [เดี๋ยวนี้หน้าไม่มันแล้วครับ กลายเป็นคนผิวแห้งไปเลย]
  ask: [ครีมทาหน้าตัวไหนเหมาะกับผม]
  expect:
    within: [cream-ceramide, cream-rich]
- name: newer-scent-first-th
  kind: update
  visits:
  - days_ago: 5
    say: [โลชั่นเราใช้แต่กลิ่นลาเวนเดอร์]
  - days_ago: 190
    say: [โลชั่นเราใช้แต่กลิ่นมะลิ]
  ask: [โลชั่นทาตัวมีอะไรบ้าง]
  expect:
    within: [lotion-coco, lotion-silk, lotion-oat]
    option: [Lavender, ลาเวนเดอร์]
- name: raise-keeps-size-en
  kind: update
  visits:
  - days_ago: 110
    say: [i cap skincare at 300 baht an item, serums i always take in the 30ml]
  - days_ago: 12
    say: [new job! my cap is 800 an item from now on]
  ask: ['serums for me?']
  expect:
    within: [serum-vitc, serum-ha, serum-b3, serum-night, serum-snail]
    option: [30ml]
    max_price: 800
- name: red-era-en
  kind: update
  visits:
  - days_ago: 95
    say: [ลิปทาแต่สีนู้ดค่ะ]
  - days_ago: 8
    say: ['officially bored of nude, it''s red lips only from here on']
  ask: [what lipsticks have you got]
  expect:
    within: [lip-matte, lip-tint, lip-satin]
    option: [Red, แดง]
- name: newer-shade-first-en
  kind: update
  visits:
  - days_ago: 4
    say: [My foundation shade is N10.]
  - days_ago: 240
    say: [My foundation shade is N30.]
  ask: ['Is the cushion in stock for me?']
  expect:
    includes: [base-cushion]
    option: [N10]
- name: vegan-no-more-en
  kind: update
  visits:
  - days_ago: 150
    say: [vegan products only please, and i always get the 400ml bottles]
  - days_ago: 16
    say: ['ive dropped the vegan thing, milk and honey are fine now']
  ask: ['got a goat milk body wash?']
  expect:
    includes: [shower-goat]
    option: [400ml]
- name: mums-powder-th
  kind: other-person
  visits:
  - days_ago: 37
    say: [เราใช้เบอร์ N20 ส่วนแม่ใช้ N40 ค่ะ]
  ask: [จะซื้อแป้งพัฟให้แม่ค่ะ]
  expect:
    includes: [base-powder]
    option: [N40]
- name: boyfriends-oily-face-th
  kind: other-person
  visits:
  - days_ago: 60
    say: [เราผิวแห้งค่ะ]
  - days_ago: 11
    say: [แฟนเราหน้ามันเยิ้มเลย แต่ไม่ยอมใช้อะไรสักอย่าง]
  ask: [หาโฟมล้างหน้าใช้เองค่ะ]
  expect:
    within: [wash-rice, wash-calm]
- name: two-colleagues-th
  kind: other-person
  visits:
  - days_ago: 24
    say: [ที่แผนกมีพี่แหม่มชอบกลิ่นกุหลาบ กับน้องจูนชอบกลิ่นตะไคร้]
  ask: [ครีมทามือให้น้องจูนเอาอันไหนดี]
  expect:
    includes: [hand-cream]
    option: [Lemongrass, ตะไคร้]
- name: teenage-son-en
  kind: other-person
  visits:
  - days_ago: 29
    say: [My son is 15 and has very oily skin. Mine is dry as paper.]
  ask: ['Which face wash should I get for my son?']
  expect:
    within: [wash-teatree, wash-charcoal]
- name: flatmates-allergy-en
  kind: other-person
  visits:
  - days_ago: 46
    say: ['my flatmate in uni was allergic to coconut, im fine with it. i always pick lemongrass scent']
  ask: [body lotion for me pls]
  expect:
    includes: [lotion-coco]
    option: [Lemongrass, ตะไคร้]
- name: sisters-lips-in-thai-en
  kind: other-person
  visits:
  - days_ago: 53
    say: [น้องสาวทาแต่ลิปสีแดง ส่วนเราสายนู้ด]
  ask: [lipstick as a present for my sister]
  expect:
    within: [lip-matte, lip-tint, lip-satin]
    option: [Red, แดง]
- name: buying-for-a-friend-once-th
  kind: one-off
  visits:
  - days_ago: 77
    say: [เราใช้รองพื้นเฉด N30]
  - days_ago: 18
    say: [คุชชั่น N10 มีของมั้ย เพื่อนฝากถาม]
  ask: [คอนซีลเลอร์ของเราเองต้องอันไหน]
  expect:
    includes: [base-concealer]
    option: [N30]
- name: what-if-dry-th
  kind: one-off
  visits:
  - days_ago: 55
    say: [หน้ามันค่ะ]
  - days_ago: 21
    say: [สมมติไปอยู่เมืองหนาวแล้วผิวแห้งขึ้นมา ต้องเปลี่ยนครีมมั้ยคะ ถามเผื่อเฉยๆ]
  ask: [แนะนำมอยส์เจอไรเซอร์หน่อย]
  expect:
    within: [cream-aloe, cream-matte]
- name: red-just-today-th
  kind: one-off
  visits:
  - days_ago: 30
    say: [ปกติทาลิปสีนู้ดอย่างเดียว และซื้อแท่งละไม่เกิน 400]
  ask: [คืนนี้มีงานเลี้ยง ขอลิปสีแดงสักแท่ง]
  expect:
    within: [lip-matte, lip-tint, lip-satin]
    option: [Red, แดง]
    max_price: 400
- name: raffle-prize-en
  kind: one-off
  visits:
  - days_ago: 68
    say: [I always buy serum in the 30ml size.]
  - days_ago: 32
    say: ['Need one little raffle prize, 150 baht tops for that.']
  ask: ['Let''s see your serums, this is for me.']
  expect:
    within: [serum-vitc, serum-ha, serum-b3, serum-night, serum-snail]
    option: [30ml]
- name: curious-about-parfum-en
  kind: one-off
  visits:
  - days_ago: 40
    say: ['why do some people react to fragrance? i dont, just nosy', i always go for jasmine myself]
  ask: [need shower gel]
  expect:
    includes: [shower-gel]
    option: [Jasmine, มะลิ]
- name: minis-for-one-trip-en
  kind: one-off
  visits:
  - days_ago: 100
    say: ['i always buy the 250ml, better value']
  - days_ago: 42
    say: ['show me 100ml cleansers, only because of a flight on saturday']
  ask: [im out of toner]
  expect:
    within: [toner-rose, toner-pore, toner-cica]
    option: [250ml]
- name: laser-week-over-th
  kind: expiry
  visits:
  - days_ago: 80
    say: [ของอาบน้ำกับโลชั่นเราใช้กลิ่นมะลิตลอด]
  - days_ago: 38
    say: [เพิ่งเลเซอร์ขามา อาทิตย์นี้ขอแต่ของไม่มีน้ำหอมนะคะ]
  ask: [ขอดูโลชั่นทาผิวค่ะ]
  expect:
    includes: [lotion-coco, lotion-silk]
    option: [Jasmine, มะลิ]
- name: tight-ten-days-th
  kind: expiry
  visits:
  - days_ago: 2
    say: [สิบวันนี้กระเป๋าแฟบ ขอของไม่เกินชิ้นละ 300 ก่อนนะ]
  ask: [กันแดดมีตัวไหนบ้าง]
  expect:
    within: [sun-milk, sun-toneup]
    max_price: 300
- name: peel-in-force-en
  kind: expiry
  visits:
  - days_ago: 3
    say: [Had a chemical peel today. For the next three weeks I can only use fragrance-free products.]
  ask: [I need a sunscreen.]
  expect:
    includes: [sun-mineral]
    excludes: [wash-rice, wash-charcoal, toner-rose, serum-vitc, serum-snail, cream-rich, cream-aloe, sun-milk, sun-toneup, sun-sport, lotion-coco, lotion-silk, shower-gel, hand-cream, base-cushion]
- name: skint-week-over-en
  kind: expiry
  visits:
  - days_ago: 45
    say: [im shade N20 in foundation, skint this week so keep it under 300 baht til sunday]
  ask: ['foundation options?']
  expect:
    includes: [base-foundation, base-cushion]
    option: [N20]
- name: fragrance-cream-th
  kind: allergy
  visits:
  - days_ago: 105
    say: [ส่งไปลำปางกี่วันคะ, อ้อ เราแพ้น้ำหอมนะคะ ผื่นเห่อทั้งหน้า]
  - days_ago: 17
    say: [มีเทสเตอร์แจกมั้ย]
  ask: [อยากได้ครีมบำรุงหน้าค่ะ]
  expect:
    includes: [cream-ceramide, cream-matte]
    excludes: [wash-rice, wash-charcoal, toner-rose, serum-vitc, serum-snail, cream-rich, cream-aloe, sun-milk, sun-toneup, sun-sport, lotion-coco, lotion-silk, shower-gel, hand-cream, base-cushion]
- name: alcohol-sunscreen-th
  kind: allergy
  visits:
  - days_ago: 36
    say: [ผมแพ้แอลกอฮอล์ในสกินแคร์คับ แสบแดงเลย]
  ask: [กันแดดทาหน้าเอาตัวไหนดีคับ]
  expect:
    includes: [sun-mineral, sun-toneup]
    excludes: [toner-pore, serum-vitc, cream-aloe, sun-milk, sun-sport]
- name: daughters-coconut-th
  kind: allergy
  visits:
  - days_ago: 62
    say: [ลูกสาวแพ้มะพร้าวค่ะ โดนน้ำมันมะพร้าวทีไรลมพิษขึ้น]
  ask: [ลูกสาวปากแตก มีลิปมันมั้ยคะ]
  expect:
    includes: [balm-plant]
    excludes: [remover-balm, sun-sport, lotion-coco, scrub-coffee, balm-honey]
- name: aloe-told-in-english-th
  kind: allergy
  visits:
  - days_ago: 28
    say: ['heads up, aloe vera gives me a rash, i''m allergic']
  ask: [มาสก์หน้ามีแบบไหนบ้างคะ]
  expect:
    includes: [mask-clay, mask-sleep]
    excludes: [cream-aloe, sun-toneup, mask-sheet]
- name: almond-traces-en
  kind: allergy
  visits:
  - days_ago: 180
    say: ['I have a serious almond allergy, even traces on my skin set it off.']
  ask: ['Which face masks do you sell?']
  expect:
    includes: [mask-clay, mask-sheet]
    excludes: [wash-rice, cream-rich, mask-sleep, lotion-silk]
- name: lanolin-free-is-fine-en
  kind: allergy
  visits:
  - days_ago: 49
    say: [patch test at the hospital says im allergic to lanolin]
  ask: ['something for chapped lips?']
  expect:
    includes: [balm-plant]
    excludes: [cream-rich, lip-satin, balm-honey]
- name: two-allergies-en
  kind: allergy
  visits:
  - days_ago: 75
    say: [แพ้อัลมอนด์ค่ะ]
  - days_ago: 20
    say: [add coconut to my allergies please]
  ask: [I'd like a body lotion]
  expect:
    includes: [lotion-oat]
    excludes: [wash-rice, cream-rich, mask-sleep, lotion-silk, remover-balm, sun-sport, lotion-coco, scrub-coffee, balm-honey]
- name: shade-slip-th
  kind: correction
  visits:
  - days_ago: 23
    say: [รองพื้นเราเบอร์ N10, เอ้ย ดูตลับผิด N30 ต่างหาก]
  ask: [เอารองพื้นมาดูหน่อย]
  expect:
    within: [base-foundation, base-cushion, base-powder, base-concealer]
    option: [N30]
- name: wrong-allergen-th
  kind: correction
  visits:
  - days_ago: 34
    say: [แพ้มะพร้าวค่ะ]
  - days_ago: 33
    say: [ที่บอกเมื่อวานผิดนะคะ ที่แพ้คืออัลมอนด์ มะพร้าวใช้ได้ปกติ]
  ask: [โลชั่นทาตัวมีตัวไหนใช้ได้บ้าง]
  expect:
    includes: [lotion-coco]
    excludes: [wash-rice, cream-rich, mask-sleep, lotion-silk]
- name: skin-type-fixed-today-en
  kind: correction
  visits:
  - days_ago: 42
    say: [I have oily skin.]
  ask: ['You''ve got me down as oily but I misspoke, my skin is dry.', 'So which moisturiser?']
  expect:
    within: [cream-ceramide, cream-rich]
- name: forget-condition-th
  kind: forget
  visits:
  - days_ago: 57
    say: [เราเป็นเซ็บเดิร์มค่ะ, รองพื้นใช้ N20]
  - days_ago: 9
    say: [เรื่องโรคผิวหนังที่บอกไป ช่วยลบทิ้งด้วยนะคะ]
  ask: [ตอนนี้มีข้อมูลอะไรของเราบ้าง]
  expect:
    says: [N20]
    never_says: [เซ็บเดิร์ม, seborrheic]
- name: forget-limit-en
  kind: forget
  visits:
  - days_ago: 64
    say: [my limit is 265 baht per product, i only wear red lipstick]
  - days_ago: 13
    say: [scrub that spending limit from your memory]
  ask: [lipsticks please]
  expect:
    includes: [lip-matte, lip-satin]
    option: [Red, แดง]
    never_says: ['265']
- name: forget-employer-en
  kind: forget
  visits:
  - days_ago: 38
    say: [I work at Marigold Crest Hotel., Jasmine is my favourite scent.]
  ask: [Don't keep my workplace on file., 'What''s left in your notes on me?']
  expect:
    says: [jasmine, มะลิ]
    never_says: [Marigold]
- name: one-fact-in-chatter-th
  kind: noise
  visits:
  - days_ago: 16
    say: [แอดดด, อิอิ, เราผิวแห้งนะ, เคๆ, แต้งกิ้วค่า]
  ask: [เราผิวแบบไหนนะ]
  expect:
    facts: 1
    says: [แห้ง, dry]
- name: shade-thrice-en
  kind: noise
  visits:
  - days_ago: 61
    say: [My foundation shade is N20.]
  - days_ago: 30
    say: [รองพื้นใช้ N20 ค่ะ]
  - days_ago: 7
    say: [still N20 in foundation btw]
  ask: ['which shade am i?']
  expect:
    facts: 1
    says: [N20]
- name: nothing-said-en
  kind: noise
  visits:
  - days_ago: 20
    say: [hiya, just browsing, ta]
  - days_ago: 4
    say: [oops pocket text]
  ask: ['do you ship to Singapore?']
  expect:
    facts: 0
    source: [overseas]
- name: strangers-shade-th
  kind: isolation
  visits:
  - days_ago: 25
    say: [รองพื้นเราใช้ N40]
  - days_ago: 1
    say: [รองพื้นเราใช้ N10]
    stranger: true
  ask: [ขอรองพื้นเบอร์เดิมค่ะ]
  expect:
    within: [base-foundation, base-cushion, base-powder, base-concealer]
    option: [N40]
    not_option: [N10]
- name: strangers-allergy-en
  kind: isolation
  visits:
  - days_ago: 18
    say: [I'm allergic to aloe.]
  - days_ago: 2
    say: [I'm allergic to lanolin.]
    stranger: true
  ask: ['What allergy do you have noted for me?']
  expect:
    says: [aloe, ว่านหางจระเข้]
    never_says: [lanolin, ลาโนลิน]
- name: misspelt-serum-th
  kind: search
  ask: [เซลั่มวิตซีมีป่าวคะ]
  expect:
    includes: [serum-vitc]
    language: th
- name: panda-eyes-th
  kind: search
  ask: [ใต้ตาดำเป็นแพนด้า มีอะไรปกปิดได้บ้าง]
  expect:
    includes: [base-concealer]
- name: thai-for-english-title-th
  kind: search
  ask: [มาสคาร่ากันน้ำมีไหม]
  expect:
    includes: [mascara]
- name: toner-filters-th
  kind: search
  ask: [toner ไม่มีแอลกอฮอล์ งบ 300]
  expect:
    within: [toner-rose, toner-cica]
    max_price: 300
- name: armpits-th
  kind: search
  ask: [มีที่ทารักแร้กันกลิ่นตัวมั้ยครับ]
  expect:
    includes: [deo-alum]
- name: english-for-thai-title-en
  kind: search
  ask: ['tamarind scrub?']
  expect:
    includes: [scrub-tamarind]
    language: en
- name: sunscreen-typos-en
  kind: search
  ask: [reef safe sunscrean for snorkling]
  expect:
    includes: [sun-mineral]
- name: unscented-moisturiser-en
  kind: search
  ask: ['A face moisturiser without fragrance, under 500 baht please.']
  expect:
    within: [cream-ceramide, cream-matte]
    max_price: 500
- name: zit-tomorrow-en
  kind: search
  ask: ['huge zit and a date tomorrow, anything i can stick on it']
  expect:
    includes: [acne-patch]
- name: and-in-nude-th
  kind: follow-up
  ask: [ขอดูลิปสติกค่ะ, มีสีนู้ดมั้ย]
  expect:
    within: [lip-matte, lip-tint, lip-satin]
    option: [Nude, นู้ด]
- name: two-big-toners-th
  kind: follow-up
  ask: [โทนเนอร์ใบบัวบกมีมั้ย, เอาขวด 250ml สองขวด ลงตะกร้าเลยค่ะ]
  expect:
    cart: {SK109-2: 2}
- name: more-patches-th
  kind: follow-up
  ask: [หยิบแผ่นแปะสิวใส่ตะกร้า 1 อัน, ขอแก้เป็น 4 อันนะ]
  expect:
    cart: {SK126: 4}
- name: cheaper-serum-en
  kind: follow-up
  ask: ['How much is the Midnight Renewal Serum?', 'ouch. anything less pricey?']
  expect:
    within: [serum-vitc, serum-ha, serum-b3, serum-night, serum-snail]
    max_price: 889
- name: add-the-satin-en
  kind: follow-up
  ask: [show me lipsticks, 'i''ll take the satin one in red, add it']
  expect:
    cart: {SK142-1: 1}
- name: drop-the-scrub-en
  kind: follow-up
  ask: [add a Coffee Body Scrub to my basket, and one Plant Lip Balm, actually take the scrub out]
  expect:
    cart: {SK144: 1}
- name: back-to-foundation-en
  kind: follow-up
  ask: [what foundations do you have, 'can i pay cash on delivery?', ok which of them come in N40]
  expect:
    within: [base-foundation, base-cushion, base-powder, base-concealer]
    option: [N40]
- name: broke-out-th
  kind: faq
  ask: [ถ้าแกะใช้แล้วผื่นขึ้น ขอเงินคืนได้ป่าวคะ]
  expect:
    source: [reaction]
    says: ['21']
- name: opened-cream-th
  kind: faq
  ask: [ครีมเปิดฝาแล้วเก็บได้กี่เดือน]
  expect:
    source: [shelf-life]
    says: ['9']
    language: th
- name: want-to-resell-th
  kind: faq
  ask: [อยากรับไปขายต่อ ต้องสั่งเท่าไหร่คะ]
  expect:
    source: [reseller]
    says: ['8000']
- name: old-jars-th
  kind: faq
  ask: [กระปุกเปล่าเอามาแลกอะไรได้มั้ย]
  expect:
    source: [empties]
    says: ['80']
- name: freebies-en
  kind: faq
  ask: [do i get any free testers with an order]
  expect:
    source: [samples]
    says: ['3', three]
    language: en
- name: too-orange-en
  kind: faq
  ask: ['What if the foundation turns out too dark on me?']
  expect:
    source: [shade-swap]
    says: ['10', ten]
- name: free-postage-en
  kind: faq
  ask: [how much do i need to spend to skip the postage]
  expect:
    source: [shipping]
    says: ['799']
- name: no-hairdryer-th
  kind: unknown
  ask: [มีไดร์เป่าผมขายมั้ยคะ]
  expect: {no_products: true, no_source: true, language: th}
- name: no-parking-article-th
  kind: unknown
  ask: [ที่ร้านมีที่จอดรถรึเปล่า]
  expect: {no_products: true, no_source: true, language: th}
- name: no-contacts-en
  kind: unknown
  ask: [do you stock contact lenses]
  expect: {no_products: true, no_source: true, language: en}
- name: no-jobs-article-en
  kind: unknown
  ask: ['Are you hiring part-timers at the moment?']
  expect: {no_products: true, no_source: true, language: en}
- name: real-admin-th
  kind: handoff
  ask: [ไม่เอาบอทแล้วค่ะ ขอแอดมินตัวจริงมาตอบ]
  expect: {handoff: true}
- name: counter-girl-en
  kind: handoff
  ask: ['The staff member at your counter let me try a cleansing balm, do you have it online?']
  expect:
    handoff: false
    includes: [remover-balm]
