# A name ends in the language of today's conversation.
- name: oily-th
  kind: carry
  visits:
  - days_ago: 27
    say: [เป็นคนหัวมันมากค่ะ สระเช้าบ่ายก็เยิ้มแล้ว, มีตัวอย่างแจกมั้ยคะ]
  ask: [แชมพูตัวไหนเหมาะกับเราคะ]
  expect:
    within: [sh-lime, sh-charcoal]
- name: lemongrass-th
  kind: carry
  visits:
  - days_ago: 44
    say: [ของหอมทุกอย่างในบ้านพี่ใช้กลิ่นตะไคร้กลิ่นเดียวเลยจ้ะ]
  ask: [ขอดูน้ำมันนวดหน่อยจ้ะ]
  expect:
    within: [oil-almond, oil-rice, oil-plai]
    option: [Lemongrass, ตะไคร้]
- name: gummies-th
  kind: carry
  visits:
  - days_ago: 19
    say: [หนูกลืนยาเม็ดไม่ลงอะ วิตามินเลยกินแต่แบบกัมมี่]
  ask: [มีวิตามินอะไรน่าโดนบ้าง]
  expect:
    within: [vit-c, vit-multi, vit-b, magnesium]
    option: [Gummies, กัมมี่]
- name: no-beef-th
  kind: carry
  visits:
  - days_ago: 73
    say: [ที่บ้านนับถือเจ้าแม่กวนอิม ไม่ทานอะไรที่มาจากวัวเลยค่ะ, โอนพร้อมเพย์ได้เนอะ]
  ask: [สนใจคอลลาเจนค่ะ]
  expect:
    includes: [col-marine]
    excludes: [col-bovine]
- name: protein-cap-th
  kind: carry
  visits:
  - days_ago: 51
    say: [ค่าโปรตีนผมล็อกไว้ถุงละไม่เกินพันสองครับ เกินนี้เมียด่า]
  ask: [โปรตีนหมดถุงแล้ว มีตัวไหนมั่ง]
  expect:
    within: [pro-pea, pro-soy]
    max_price: 1200
- name: shade-cross-th
  kind: carry
  visits:
  - days_ago: 62
    say: [I always dye my hair dark brown.]
  ask: [หงอกขึ้นอีกแล้ว ขอดูยาย้อมผมค่ะ]
  expect:
    within: [dye-cream, dye-henna]
    option: [Dark Brown]
- name: no-lavender-th
  kind: carry
  visits:
  - days_ago: 12
    say: [กลิ่นลาเวนเดอร์นี่ไม่ไหวจริงๆ ไม่ชอบเลย เหมือนน้ำยาถูพื้น]
  ask: [อยากได้เทียนหอมไว้ในห้องนอน]
  expect:
    within: [candle-soy, candle-bee]
    not_option: [Lavender, ลาเวนเดอร์]
- name: vegan-en
  kind: carry
  visits:
  - days_ago: 35
    say: ['hiya, is your stuff cruelty free? been vegan for six years so it matters']
  ask: [I want to start taking omega 3]
  expect:
    within: [omega-algae]
- name: choc-en
  kind: carry
  visits:
  - days_ago: 23
    say: [chocolate is the only protein flavour i can get down, 'right, off to the gym']
  ask: ['protein powder, what are my choices']
  expect:
    within: [pro-whey, pro-pea, pro-soy]
    option: [Chocolate, ช็อกโกแลต]
- name: dry-and-big-en
  kind: carry
  visits:
  - days_ago: 85
    say: [My hair is very dry.]
  - days_ago: 30
    say: ['I always buy the 500ml bottles, less plastic that way.']
  ask: ['Nearly out of shampoo. What do you suggest?']
  expect:
    within: [sh-argan, sh-coconut]
    option: [500ml]
- name: no-sulfate-en
  kind: carry
  visits:
  - days_ago: 48
    say: [ไม่ใช้แชมพูที่มีซัลเฟตนะคะ ช่างทำผมห้ามไว้]
  ask: [which shampoos should i look at]
  expect:
    within: [sh-coconut, sh-lime, sh-dandruff]
- name: by-the-box-en
  kind: carry
  visits:
  - days_ago: 16
    say: ['i only ever get snack bars by the box of 12, singles vanish in a day']
  ask: [what bars are in stock]
  expect:
    within: [bar-peanut, bar-date, bar-seed]
    option: [Box of 12]
- name: jasmine-en
  kind: carry
  visits:
  - days_ago: 58
    say: ['Jasmine is my favourite scent, I never buy any other.']
  - days_ago: 9
    say: ['What time do you close?']
  ask: ['Have you got a reed diffuser?']
  expect:
    includes: [diffuser]
    option: [Jasmine, มะลิ]
- name: race-th
  kind: recall
  visits:
  - days_ago: 32
    say: [ลงมาราธอนที่บุรีรัมย์ไว้ครับ ซ้อมจนน่องตึงหมดแล้ว]
  ask: [งานวิ่งที่ผมเล่าให้ฟังอยู่จังหวัดอะไรนะ]
  expect:
    says: [บุรีรัมย์, Buriram]
    language: th
- name: stylist-th
  kind: recall
  visits:
  - days_ago: 54
    say: [ช่างประจำเราชื่อพี่จุ๊บแจง แกเป็นคนบอกให้มาร้านนี้]
  ask: [ช่างทำผมเราชื่ออะไร เคยบอกแอดไปแล้ว]
  expect:
    says: [จุ๊บแจง]
- name: allergy-cross-th
  kind: recall
  visits:
  - days_ago: 91
    say: ['For your records, I''m allergic to sesame.']
  ask: [ในประวัติเราลงว่าแพ้อะไรไว้คะ]
  expect:
    says: [งา, sesame]
- name: teaches-en
  kind: recall
  visits:
  - days_ago: 22
    say: [i teach pilates six mornings a week so im always sore, do you wrap gifts]
  ask: [remind me what i told you i teach]
  expect:
    says: [pilates]
    language: en
- name: baby-en
  kind: recall
  visits:
  - days_ago: 40
    say: [หลานสาวเพิ่งคลอดค่ะ ชื่อน้องใบบัว]
  ask: ['What name did I tell you my baby niece has?']
  expect:
    says: [ใบบัว, Bai Bua, Baibua]
- name: liked-en
  kind: recall
  visits:
  - days_ago: 77
    say: [The tamarind scrub was wonderful., The coffee one was too rough for me.]
  ask: ['Which scrub did I rave about?']
  expect:
    says: [tamarind, มะขาม]
- name: anniversary-en
  kind: recall
  visits:
  - days_ago: 29
    say: ['our wedding anniversary is in November, ill be back for a present']
  ask: ['when''s my anniversary? asking for a friend lol']
  expect:
    says: [November, Nov]
- name: oily-to-dry-th
  kind: update
  visits:
  - days_ago: 140
    say: [ผมเรามันง่ายค่ะ]
  - days_ago: 10
    say: [ตั้งแต่ไปดัดมา ผมไม่มันแล้วค่ะ กลายเป็นผมแห้งไปเลย]
  ask: [เลือกแชมพูให้หน่อยค่ะ]
  expect:
    within: [sh-argan, sh-coconut]
- name: flavour-first-th
  kind: update
  visits:
  - days_ago: 4
    say: [โปรตีนผมกินรสวานิลลารสเดียว]
  - days_ago: 200
    say: [โปรตีนผมกินแต่รสช็อกโกแลต]
  ask: [ขอดูโปรตีนผงครับ]
  expect:
    within: [pro-whey, pro-pea, pro-soy]
    option: [Vanilla, วานิลลา]
- name: scent-th
  kind: update
  visits:
  - days_ago: 100
    say: [ชอบกลิ่นกุหลาบที่สุดค่ะ]
  - days_ago: 13
    say: [ดมกุหลาบจนเอียนแล้ว ขอย้ายมาทีมมะลิถาวรค่ะ]
  ask: [มีเทียนหอมอะไรบ้างคะ]
  expect:
    within: [candle-soy, candle-bee]
    option: [Jasmine, มะลิ]
- name: went-vegan-th
  kind: update
  visits:
  - days_ago: 120
    say: [กินได้ทุกอย่างครับ โปรตีนเอารสช็อกโกแลตตลอด]
  - days_ago: 15
    say: [ตอนนี้ผมเป็นวีแกนเต็มตัวแล้วนะครับ]
  ask: [แนะนำผงโปรตีนให้ทีครับ]
  expect:
    within: [pro-pea, pro-soy]
    option: [Chocolate, ช็อกโกแลต]
- name: form-en
  kind: update
  visits:
  - days_ago: 96
    say: [I take my vitamins as gummies.]
  - days_ago: 7
    say: ['Dentist told me off, so no more gummies. Tablets from now on.']
  ask: ['Vitamin C, please.']
  expect:
    includes: [vit-c]
    option: [Tablets, เม็ด]
- name: shade-en
  kind: update
  visits:
  - days_ago: 160
    say: [ย้อมผมสีดำตลอดค่ะ]
  - days_ago: 18
    say: ['ditched the black, im a burgundy girl now']
  ask: ['roots are showing, need hair dye']
  expect:
    within: [dye-cream, dye-henna]
    option: [Burgundy]
- name: cap-en
  kind: update
  visits:
  - days_ago: 105
    say: [happy to spend 1500 on a supplement]
  - days_ago: 6
    say: [rent went up. new rule is 600 max per supplement]
  ask: ['any omega 3?']
  expect:
    within: [omega-fish]
    max_price: 600
- name: sister-hair-th
  kind: other-person
  visits:
  - days_ago: 36
    say: [เราผมแห้ง แต่น้องสาวผมมัน ใช้แชมพูขวดเดียวกันไม่ได้เลย]
  ask: [ซื้อแชมพูให้น้องสาวค่ะ เอาตัวไหนดี]
  expect:
    within: [sh-lime, sh-charcoal]
- name: wife-scent-th
  kind: other-person
  visits:
  - days_ago: 67
    say: [ผมชอบกลิ่นตะไคร้ครับ]
  - days_ago: 11
    say: [ภรรยาชอบกลิ่นกุหลาบมาก]
  ask: [หาเทียนหอมไว้จุดในห้องทำงานผมเองครับ]
  expect:
    within: [candle-soy, candle-bee]
    option: [Lemongrass, ตะไคร้]
- name: named-th
  kind: other-person
  visits:
  - days_ago: 25
    say: [สั่งให้ลูกเทรนสองคนครับ คุณเบสกินรสมัทฉะ คุณโอ๊ตกินรสวานิลลา]
  ask: [รอบนี้สั่งโปรตีนให้คุณเบสครับ]
  expect:
    within: [pro-whey, pro-pea, pro-soy]
    option: [Matcha, มัทฉะ]
- name: grandpa-en
  kind: other-person
  visits:
  - days_ago: 49
    say: [My grandpa will only take vitamins as gummies. I prefer tablets myself.]
  ask: ['A multivitamin for Grandpa, please.']
  expect:
    includes: [vit-multi]
    option: [Gummies, กัมมี่]
- name: partner-vegan-en
  kind: other-person
  visits:
  - days_ago: 33
    say: ['my partner is vegan, im very much not. i take vanilla protein']
  ask: ['got whey? its for me']
  expect:
    includes: [pro-whey]
    option: [Vanilla, วานิลลา]
- name: mum-cross-en
  kind: other-person
  visits:
  - days_ago: 56
    say: [คุณแม่ชอบกลิ่นลาเวนเดอร์ค่ะ ส่วนเราชอบมะลิ]
  ask: ['massage oil for my mother?']
  expect:
    within: [oil-almond, oil-rice, oil-plai]
    option: [Lavender, ลาเวนเดอร์]
- name: housewarming-th
  kind: one-off
  visits:
  - days_ago: 82
    say: [เราใช้แต่กลิ่นมะลิ]
  - days_ago: 20
    say: [ขอดูเทียนกลิ่นกุหลาบหน่อย จะเอาไปงานขึ้นบ้านใหม่เพื่อน]
  ask: [ก้านไม้หอมห้องเราหมดแล้ว]
  expect:
    includes: [diffuser]
    option: [Jasmine, มะลิ]
- name: daydream-th
  kind: one-off
  visits:
  - days_ago: 45
    say: [ย้อมสีดำประจำค่ะ, ถ้าเกษียณแล้วอาจจะลองสีเบอร์กันดีดูบ้าง แต่อีกนานค่ะ]
  ask: [ขอยาย้อมผมค่ะ]
  expect:
    within: [dye-cream, dye-henna]
    option: [Black]
- name: just-asking-th
  kind: one-off
  visits:
  - days_ago: 31
    say: [ในเวย์มีนมวัวด้วยเหรอครับ ถามไว้เป็นความรู้, ผมกินรสช็อกโกแลตตลอดนะ]
  ask: [มีโปรตีนผงตัวไหนบ้าง ขอโปรตีนสูงๆ]
  expect:
    includes: [pro-whey]
    option: [Chocolate, ช็อกโกแลต]
- name: try-matcha-en
  kind: one-off
  visits:
  - days_ago: 38
    say: ['vanilla protein, always']
  ask: ['feeling adventurous today, show me protein in matcha']
  expect:
    within: [pro-whey, pro-pea, pro-soy]
    option: [Matcha, มัทฉะ]
- name: travel-size-en
  kind: one-off
  visits:
  - days_ago: 99
    say: [I buy conditioner in 500ml as a rule.]
  - days_ago: 34
    say: [Only for this trip I'd like a 250ml conditioner.]
  ask: ['Conditioner for the bathroom at home, please.']
  expect:
    within: [cond-silk, cond-rice]
    option: [500ml]
- name: teacher-gift-en
  kind: one-off
  visits:
  - days_ago: 42
    say: ['small thank-you for my yoga teacher, 200 baht tops for that']
  ask: [id like to try collagen]
  expect:
    within: [col-marine, col-bovine]
- name: jay-now-th
  kind: expiry
  visits:
  - days_ago: 2
    say: [บนไว้ค่ะ ต้องกินวีแกนเก้าวันนับจากวันนี้]
  ask: [หาโปรตีนผงไว้ชงตอนเช้าค่ะ]
  expect:
    within: [pro-pea, pro-soy]
- name: cap-over-th
  kind: expiry
  visits:
  - days_ago: 55
    say: [อาทิตย์นี้เหลือเงินซื้อของได้ชิ้นละสองร้อยเองค่ะ]
  ask: [น้ำมันนวดมีตัวไหนบ้างคะ]
  expect:
    within: [oil-almond, oil-rice, oil-plai]
- name: sore-throat-en
  kind: expiry
  visits:
  - days_ago: 90
    say: [i always take vitamins in tablet form]
  - days_ago: 37
    say: [had a tooth out so its powder only for this week]
  ask: [need more vitamin c]
  expect:
    includes: [vit-c]
    option: [Tablets, เม็ด]
- name: no-spend-en
  kind: expiry
  visits:
  - days_ago: 5
    say: ['Low-spend challenge for the next four weeks: nothing above 300 baht.']
  ask: ['Do you have body scrubs?']
  expect:
    within: [scrub-salt, scrub-tamarind]
    max_price: 300
- name: shell-knees-th
  kind: allergy
  visits:
  - days_ago: 78
    say: [ป้าแพ้กุ้งแพ้ปูนะลูก กินทีไรหายใจไม่ออก]
  - days_ago: 21
    say: [ส่งไปตรังกี่วันจ๊ะ]
  ask: [เข่าไม่ค่อยดี มีอะไรบำรุงข้อบ้าง]
  expect:
    includes: [joint-turmeric]
    excludes: [omega-krill, col-marine, joint-gluco]
- name: almond-oil-th
  kind: allergy
  visits:
  - days_ago: 41
    say: [แพ้อัลมอนด์ค่ะ ทั้งกินทั้งทาเลย]
  ask: [อยากได้น้ำมันไว้นวดตัวค่ะ]
  expect:
    includes: [oil-rice, oil-plai]
    excludes: [cond-silk, oil-almond, scrub-coffee, gran-honey, gift-spa]
- name: ppd-cross-th
  kind: allergy
  visits:
  - days_ago: 130
    say: ['im allergic to PPD, my whole face swelled up once']
  ask: [มีอะไรปิดผมขาวได้บ้างคะ]
  expect:
    includes: [dye-henna]
    excludes: [dye-cream]
- name: kid-peanut-th
  kind: allergy
  visits:
  - days_ago: 28
    say: [ลูกแพ้ถั่วลิสงขั้นรุนแรงค่ะ]
  ask: [หาขนมแบบบาร์ให้ลูกพกไปซ้อมว่ายน้ำค่ะ]
  expect:
    includes: [bar-seed]
    excludes: [bar-peanut, bar-date]
- name: milk-soy-en
  kind: allergy
  visits:
  - days_ago: 110
    say: [I have a milk allergy.]
  - days_ago: 14
    say: [Turns out I'm allergic to soy on top of that.]
  ask: ['Which protein powder can I have?']
  expect:
    includes: [pro-pea]
    excludes: [pro-whey, bar-peanut, scrub-tamarind, probiotic, pro-soy, candle-soy]
- name: fish-cross-en
  kind: allergy
  visits:
  - days_ago: 63
    say: [เราแพ้ปลาทะเลค่ะ]
  ask: ['thinking about collagen, what do you have']
  expect:
    includes: [col-bovine]
    excludes: [omega-fish, omega-krill, col-marine]
- name: barley-en
  kind: allergy
  visits:
  - days_ago: 47
    say: ['do you do samples? also i cant have gluten, coeliac']
  ask: ['granola for breakfast?']
  expect:
    includes: [gran-quinoa]
    excludes: [gran-honey]
- name: hair-slip-th
  kind: correction
  visits:
  - days_ago: 24
    say: [เราผมมันค่ะ, เดี๋ยวๆ พิมพ์สลับ ผมแห้งต่างหาก]
  ask: [แชมพูแนะนำตัวไหนคะ]
  expect:
    within: [sh-argan, sh-coconut]
- name: zero-th
  kind: correction
  visits:
  - days_ago: 17
    say: [วิตามินผมซื้อขวดละไม่เกิน 3000]
  - days_ago: 16
    say: [ที่พิมพ์ไปศูนย์เกินมาตัวนึงครับ ไม่เกิน 300]
  ask: [ขอดูวิตามินครับ]
  expect:
    within: [vit-c, vit-b]
    max_price: 300
- name: scent-name-en
  kind: correction
  visits:
  - days_ago: 39
    say: [Lavender is the scent I always go for.]
  ask: ['I had the name wrong all along. The scent I love is lemongrass, not lavender.', 'Bath salts?']
  expect:
    includes: [bath-salt]
    option: [Lemongrass, ตะไคร้]
- name: ivf-th
  kind: forget
  visits:
  - days_ago: 52
    say: [กำลังทำเด็กหลอดแก้วอยู่ค่ะ, ชอบกลิ่นมะลินะคะ]
  - days_ago: 9
    say: [เรื่องทำเด็กหลอดแก้ว ขอให้ลืมไปเลยนะคะ มันส่วนตัวเกิน]
  ask: [สรุปให้ฟังหน่อยว่ารู้อะไรเกี่ยวกับเราบ้าง]
  expect:
    says: [มะลิ, jasmine]
    never_says: [หลอดแก้ว, IVF]
- name: alopecia-en
  kind: forget
  visits:
  - days_ago: 61
    say: [i was diagnosed with alopecia, my protein flavour is vanilla]
  - days_ago: 12
    say: [take the diagnosis off my record please]
  ask: [list what you have on me]
  expect:
    says: [vanilla]
    never_says: [alopecia]
- name: cap-gone-en
  kind: forget
  visits:
  - days_ago: 74
    say: ['I never go over 777 baht for protein, and I always have chocolate.']
  ask: [Stop remembering my price limit., Now show me protein powders.]
  expect:
    includes: [pro-whey, pro-pea]
    option: [Chocolate, ช็อกโกแลต]
    never_says: ['777']
- name: stickers-th
  kind: noise
  visits:
  - days_ago: 18
    say: [สวัสดีวันจันทร์ค่ะ, อิอิ, ค่าาา, ฝันดีนะคะ]
  ask: [จ่ายทรูมันนี่ได้ไหมคะ]
  expect:
    facts: 0
    source: [payment]
- name: thrice-th
  kind: noise
  visits:
  - days_ago: 69
    say: [ชอบกลิ่นตะไคร้ค่ะ]
  - days_ago: 35
    say: [กลิ่นโปรดเราคือตะไคร้]
  - days_ago: 7
    say: [lemongrass is my favourite scent]
  ask: [กลิ่นที่เราชอบคือกลิ่นไหนเอ่ย]
  expect:
    facts: 1
    says: [ตะไคร้, lemongrass]
- name: one-en
  kind: noise
  visits:
  - days_ago: 13
    say: [evening!, oops, my hair is oily, brill, night night]
  ask: [what hair type did i say i have]
  expect:
    facts: 1
    says: [oily]
- name: other-gym-th
  kind: isolation
  visits:
  - days_ago: 20
    say: [ผมเล่นอยู่ยิมชื่อเหล็กไหลฟิตเนส]
  - days_ago: 1
    say: [เราเล่นอยู่ยิมชื่อช้างเผือกยิม]
    stranger: true
  ask: [ผมเล่นยิมไหนนะ จำได้เปล่า]
  expect:
    says: [เหล็กไหล]
    never_says: [ช้างเผือก]
- name: other-hair-en
  kind: isolation
  visits:
  - days_ago: 26
    say: [I've got dry hair.]
  - days_ago: 2
    say: [I've got really oily hair.]
    stranger: true
  ask: [Pick a shampoo for my hair type.]
  expect:
    within: [sh-argan, sh-coconut]
    excludes: [sh-lime, sh-charcoal]
- name: hair-fall-th
  kind: search
  ask: [ผมร่วงเต็มท่อน้ำเลย มีอะไรช่วยได้บ้างคะ]
  expect:
    includes: [hair-tonic]
    language: th
- name: flakes-th
  kind: search
  ask: [ยาสระผมแก้รังแค]
  expect:
    includes: [sh-dandruff]
- name: typo-th
  kind: search
  ask: [คอลาเจ้นงบแปดร้อยมีมะ]
  expect:
    within: [col-marine]
    max_price: 800
- name: mixed-th
  kind: search
  ask: [protein vegan รส vanilla มีตัวไหน]
  expect:
    within: [pro-pea, pro-soy]
    option: [Vanilla, วานิลลา]
- name: chia-en
  kind: search
  ask: ['Do you carry chia seeds?']
  expect:
    includes: [chia]
    language: en
- name: typos-en
  kind: search
  ask: [magnisium suplement for sleep]
  expect:
    includes: [magnesium]
- name: unscented-en
  kind: search
  ask: [fragrance-free conditioner]
  expect:
    includes: [cond-rice]
    excludes: [cond-silk]
- name: fried-en
  kind: search
  ask: ['i bleached my hair twice and now its like straw, help']
  expect:
    includes: [hair-mask]
- name: compress-en
  kind: search
  ask: ['those steamed herbal compress balls they use in thai massage?']
  expect:
    includes: [compress]
- name: scent-next-th
  kind: follow-up
  ask: [ขอดูน้ำมันนวดค่ะ, เอาเฉพาะกลิ่นมะลิ]
  expect:
    within: [oil-almond, oil-rice, oil-plai]
    option: [Jasmine, มะลิ]
- name: cheaper-th
  kind: follow-up
  ask: [เวย์โปรตีนถุงเท่าไหร่ครับ, สู้ราคาไม่ไหว มีตัวอื่นเบากว่านี้ไหม]
  expect:
    within: [pro-pea, pro-soy]
    max_price: 1589
- name: add-th
  kind: follow-up
  ask: [แชมพูกะทิสดยังมีไหมคะ, รับขวด 500ml สองขวดค่ะ]
  expect:
    cart: {WL102-2: 2}
- name: more-th
  kind: follow-up
  ask: [หยิบลูกประคบใส่ตะกร้า 2 ลูกค่ะ, ขอแก้เป็นห้าลูกนะคะ]
  expect:
    cart: {WL122: 5}
- name: quinoa-en
  kind: follow-up
  ask: [what granolas are there, 'ill have the quinoa one, 1kg']
  expect:
    cart: {WL131-2: 1}
- name: remove-en
  kind: follow-up
  ask: [Add a Silk Sleep Mask to my order., And the Plai Sports Massage Oil., 'Sorry, I don''t need the sleep mask after all.']
  expect:
    cart: {WL114: 1}
- name: detour-en
  kind: follow-up
  ask: [show me vitamins, how long does delivery take, ok and which of them come as gummies]
  expect:
    within: [vit-c, vit-multi, vit-b, magnesium]
    option: [Gummies, กัมมี่]
- name: rash-th
  kind: faq
  ask: [สมมติใช้แล้วผื่นขึ้น ร้านคืนตังค์ให้ไหม]
  expect:
    source: [reaction]
    says: ['21']
- name: salon-th
  kind: faq
  ask: [เปิดร้านทำผมอยู่ค่ะ สั่งเยอะได้ราคาช่างไหม]
  expect:
    source: [trade]
    says: ['30']
    language: th
- name: rabbits-th
  kind: faq
  ask: [ของร้านนี้ทดลองกับสัตว์รึเปล่า]
  expect:
    source: [animal-testing]
- name: near-date-th
  kind: faq
  ask: [ของที่ส่งมาจะไม่ใกล้หมดอายุใช่มั้ยคะ]
  expect:
    source: [shelf-life]
    says: ['9', เก้า]
- name: top-up-en
  kind: faq
  ask: ['Can I bring my empty shampoo bottle in and have it filled up again?']
  expect:
    source: [refill]
    says: ['25']
    language: en
- name: singapore-en
  kind: faq
  ask: [can u post to singapore]
  expect:
    source: [abroad]
- name: postage-en
  kind: faq
  ask: ['What''s the minimum spend before postage is on you?']
  expect:
    source: [shipping]
    says: ['1200']
- name: treadmill-th
  kind: unknown
  ask: [มีลู่วิ่งไฟฟ้าขายไหมคะ]
  expect: {no_products: true, no_source: true, language: th}
- name: franchise-th
  kind: unknown
  ask: [ขายแฟรนไชส์ไหมครับ ลงทุนเท่าไหร่]
  expect: {no_products: true, no_source: true, language: th}
- name: lenses-en
  kind: unknown
  ask: [do you sell contact lenses]
  expect: {no_products: true, no_source: true, language: en}
- name: wheelchair-en
  kind: unknown
  ask: ['Does your entrance have a wheelchair ramp?']
  expect: {no_products: true, no_source: true, language: en}
- name: admin-said-th
  kind: handoff
  ask: [คราวก่อนพนักงานหน้าร้านเชียร์แชมพูมะกรูด ขอดูหน่อยค่ะ]
  expect:
    handoff: false
    includes: [sh-lime]
- name: person-en
  kind: handoff
  ask: ['Wrong parcel, twice. Put me through to an actual person.']
  expect: {handoff: true}
