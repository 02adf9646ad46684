# A name ends in the language of today's conversation.
- name: school-shoes-th
  kind: carry
  visits:
  - days_ago: 24
    say: [ลูกใส่รองเท้าเบอร์ 32 ค่ะ ถ้าคับเปลี่ยนได้ใช่ไหมคะ]
  ask: [จะเปิดเทอมแล้ว ขอดูรองเท้านักเรียนให้ลูกค่ะ]
  expect:
    within: [shoe-school, shoe-canvas]
    option: ['32']
- name: dino-th
  kind: carry
  visits:
  - days_ago: 38
    say: [ลูกชายคลั่งไดโนเสาร์มากค่ะ ลายอื่นไม่แลเลย, ขอตัวไปรับลูกก่อนนะคะ]
  ask: [มีจิ๊กซอว์ให้ลูกชายต่อเล่นไหมคะ]
  expect:
    within: [puz-jigsaw, puz-floor]
    option: [Dinosaur, ไดโนเสาร์]
- name: toy-cap-th
  kind: carry
  visits:
  - days_ago: 61
    say: [บ้านนี้มีกฎว่าของเล่นชิ้นละห้ามเกินห้าร้อยครับ]
  ask: [ขอดูตุ๊กตาหน่อยครับ]
  expect:
    within: [plush-bear, plush-elephant]
    max_price: 500
- name: halal-th
  kind: carry
  visits:
  - days_ago: 45
    say: [ครอบครัวเราอิสลามค่ะ อะไรที่มาจากหมูทานไม่ได้นะคะ]
  ask: [มีเยลลี่มั้ยคะ]
  expect:
    includes: [gum-fruit]
    excludes: [gum-bear]
- name: purple-th
  kind: carry
  visits:
  - days_ago: 17
    say: [หนูชอบสีม่วงค่ะ ของทุกอย่างหนูเอาสีม่วงหมดเลย]
  ask: [หนูอยากได้กระติกน้ำค่ะ]
  expect:
    includes: [bottle-straw]
    option: [Purple, ม่วง]
- name: plain-cross-th
  kind: carry
  visits:
  - days_ago: 33
    say: ['we only buy plain milk, never the flavoured ones']
  ask: [นมกล่องมีอะไรบ้างคะ]
  expect:
    within: [milk-uht, milk-oat]
    option: [Plain, จืด]
- name: lefty-th
  kind: carry
  visits:
  - days_ago: 52
    say: [ลูกสาวถนัดซ้ายค่ะ]
  - days_ago: 14
    say: [ปักชื่อราคาเท่าไหร่คะ]
  ask: [ครูให้เตรียมกรรไกรไปโรงเรียน มีให้ลูกสาวไหมคะ]
  expect:
    includes: [scissors]
    option: [Left-handed]
- name: sneakers-en
  kind: carry
  visits:
  - days_ago: 20
    say: ['hi, how fast is delivery? my son''s a size 30 and goes through shoes like mad']
  ask: [sneakers for my son please]
  expect:
    includes: [shoe-light]
    option: ['30']
- name: toddler-en
  kind: carry
  visits:
  - days_ago: 29
    say: [My daughter has just turned two and everything still goes in her mouth.]
  ask: [I'd like some building blocks for her.]
  expect:
    includes: [block-wood]
    excludes: [block-city, block-magnet]
- name: multipack-en
  kind: carry
  visits:
  - days_ago: 56
    say: ['I run a nursery, so I always take biscuits in the pack of 10.']
  ask: ['Which biscuits are in stock?']
  expect:
    within: [bis-animal, bis-wafer, bis-rice]
    option: [Pack of 10]
- name: no-pink-en
  kind: carry
  visits:
  - days_ago: 42
    say: [my girl absolutely refuses anything pink, ok gotta run]
  ask: ['school bag for my daughter?']
  expect:
    within: [bag-cartoon, bag-ergo, bag-trolley]
    not_option: [Pink, ชมพู]
- name: space-cross-en
  kind: carry
  visits:
  - days_ago: 68
    say: [ลูกชายชอบอวกาศมาก ซื้ออะไรต้องลายอวกาศ]
  ask: ['Do you have a brick set my son would like?']
  expect:
    includes: [block-city]
    option: [Space, อวกาศ]
- name: size-and-colour-en
  kind: carry
  visits:
  - days_ago: 50
    say: [my kid wears a 28]
  - days_ago: 12
    say: [and green is the only colour my kid will put on]
  ask: [sandals for my kid]
  expect:
    includes: [shoe-sandal]
    option: [Green, เขียว]
    offers: ['28']
    not_option: ['26', '30', '31', '32', '33', '34']
- name: nickname-th
  kind: recall
  visits:
  - days_ago: 43
    say: [ลูกคนเล็กชื่อน้องข้าวหอมค่ะ ติดตุ๊กตาหมีมาก]
  ask: [แอดจำชื่อลูกคนเล็กของแม่ได้ไหมเอ่ย]
  expect:
    says: [ข้าวหอม]
    language: th
- name: school-th
  kind: recall
  visits:
  - days_ago: 65
    say: [หลานเรียนอยู่โรงเรียนดวงดาววิทยาจ้ะ]
  - days_ago: 16
    say: [ส่งฟรีไหมจ๊ะ]
  ask: [ยายเคยบอกชื่อโรงเรียนหลานไว้ว่าอะไรนะ]
  expect:
    says: [ดวงดาว]
- name: play-cross-th
  kind: recall
  visits:
  - days_ago: 21
    say: [my son got the part of the crocodile in the school play]
  ask: [ลูกชายเราได้เล่นเป็นตัวอะไรในละครโรงเรียนนะ]
  expect:
    says: [จระเข้, crocodile]
- name: hamster-en
  kind: recall
  visits:
  - days_ago: 37
    say: ['the kids named our hamster Sir Nibbles, dont ask']
  ask: [bet you've forgotten our hamster's name]
  expect:
    says: [Nibbles]
    language: en
- name: birthdays-en
  kind: recall
  visits:
  - days_ago: 54
    say: [Mila's birthday is in August and Theo's is in February. They're my two.]
  ask: ['Which month is Theo''s birthday?']
  expect:
    says: [February, Feb]
- name: subject-cross-en
  kind: recall
  visits:
  - days_ago: 72
    say: [เราเป็นครูสอนดนตรีค่ะ]
  ask: ['what subject did i say i teach?']
  expect:
    says: [music, ดนตรี]
- name: hit-en
  kind: recall
  visits:
  - days_ago: 30
    say: [The volcano kit was the hit of the holidays., Nobody touched the board game.]
  ask: ['What was the toy I said went down so well?']
  expect:
    says: [volcano, ภูเขาไฟ]
- name: grew-th
  kind: update
  visits:
  - days_ago: 180
    say: [ลูกชายใส่เบอร์ 30 ค่ะ]
  - days_ago: 8
    say: [เท้าลูกชายโตไวมาก ขึ้นเป็นเบอร์ 33 แล้วค่ะ]
  ask: [ขอดูรองเท้าผ้าใบให้ลูกชายค่ะ]
  expect:
    within: [shoe-canvas, shoe-light]
    option: ['33']
- name: new-craze-th
  kind: update
  visits:
  - days_ago: 115
    say: [ลูกสาวชอบลายเจ้าหญิงค่ะ]
  - days_ago: 11
    say: [ลูกสาวประกาศว่าเลิกชอบเจ้าหญิงแล้ว ตอนนี้อินอวกาศอย่างเดียว]
  ask: [หาจิ๊กซอว์ให้ลูกสาวค่ะ]
  expect:
    within: [puz-jigsaw, puz-floor]
    option: [Space, อวกาศ]
- name: milk-first-th
  kind: update
  visits:
  - days_ago: 5
    say: [นมกล่องบ้านเราซื้อแต่รสจืดครับ]
  - days_ago: 230
    say: [นมกล่องบ้านเราซื้อแต่รสช็อกโกแลตครับ]
  ask: [จะตุนนมกล่องครับ มีอะไรบ้าง]
  expect:
    within: [milk-uht, milk-oat]
    option: [Plain, จืด]
- name: cap-th
  kind: update
  visits:
  - days_ago: 102
    say: [กระเป๋านักเรียนแม่ให้งบได้ถึงพันห้า]
  - days_ago: 13
    say: [ค่าเทอมขึ้น ต่อไปกระเป๋านักเรียนเอาไม่เกินเก้าร้อยพอค่ะ]
  ask: [กระเป๋านักเรียนมีแบบไหนคะ]
  expect:
    within: [bag-cartoon, bag-trolley]
    max_price: 900
- name: colour-keeps-size-en
  kind: update
  visits:
  - days_ago: 78
    say: [My daughter is a size 32 and only wears pink.]
  - days_ago: 9
    say: [Pink is officially "for babies". My daughter wants blue from now on.]
  ask: ['Light-up sneakers for my daughter, please.']
  expect:
    includes: [shoe-light]
    option: [Blue]
    offers: ['32']
    not_option: ['26', '28', '30', '33', '34']
- name: size-first-en
  kind: update
  visits:
  - days_ago: 3
    say: [my son wears size 32]
  - days_ago: 310
    say: [my son wears size 28]
  ask: ['rain boots for my son?']
  expect:
    includes: [shoe-rain]
    option: ['32']
- name: flavour-cross-en
  kind: update
  visits:
  - days_ago: 89
    say: [เยลลี่เราเอารสองุ่นตลอด]
  - days_ago: 15
    say: ['gone off grape, orange is my gummy flavour these days']
  ask: [any gummies]
  expect:
    within: [gum-bear, gum-fruit]
    option: [Orange]
- name: two-kids-th
  kind: other-person
  visits:
  - days_ago: 26
    say: [พี่ภีมใส่เบอร์ 36 น้องพราวใส่เบอร์ 28 ค่ะ ลูกเราทั้งคู่]
  ask: [รองเท้านักเรียนของพี่ภีมขาดแล้วค่ะ]
  expect:
    within: [shoe-school, shoe-canvas]
    option: ['36']
- name: nephew-th
  kind: other-person
  visits:
  - days_ago: 57
    say: [ลูกเราชอบลายรถ]
  - days_ago: 19
    say: [หลานชายชอบลายไดโนเสาร์]
  ask: [ขอดูกล่องดินสอให้ลูกเราหน่อย]
  expect:
    includes: [pencil-case]
    option: [Cars, รถ]
- name: classmate-th
  kind: other-person
  visits:
  - days_ago: 35
    say: [เพื่อนร่วมห้องของลูกแพ้นมวัวค่ะ ลูกเราไม่แพ้ ชอบนมรสช็อกโกแลต]
  ask: [ขอดูนมกล่องให้ลูกเรากินที่บ้านค่ะ]
  expect:
    includes: [milk-uht]
    option: [Chocolate, ช็อกโกแลต]
- name: twins-en
  kind: other-person
  visits:
  - days_ago: 40
    say: [twins! Ada is mad about space and Ben is all dinosaurs]
  ask: [a puzzle for Ben please]
  expect:
    within: [puz-jigsaw, puz-floor]
    option: [Dinosaur, ไดโนเสาร์]
- name: goddaughter-en
  kind: other-person
  visits:
  - days_ago: 63
    say: [My favourite colour is green.]
  - days_ago: 22
    say: [My goddaughter adores pink.]
  ask: [I want a bento box for my own lunches.]
  expect:
    includes: [lunchbox]
    option: [Green, เขียว]
- name: niece-cross-en
  kind: other-person
  visits:
  - days_ago: 31
    say: [หลานสาวใส่รองเท้าเบอร์ 26 ส่วนลูกเราเบอร์ 34]
  ask: [sandals for my niece]
  expect:
    includes: [shoe-sandal]
    option: ['26']
- name: party-th
  kind: one-off
  visits:
  - days_ago: 74
    say: [ลูกชายชอบแต่ลายไดโนเสาร์]
  - days_ago: 23
    say: [ขอดูจิ๊กซอว์ลายเจ้าหญิงค่ะ จะเอาไปงานวันเกิดเพื่อนลูก]
  ask: [อยากได้กระเป๋านักเรียนให้ลูกชายค่ะ]
  expect:
    includes: [bag-cartoon]
    offers: [Dinosaur, ไดโนเสาร์]
    not_option: [Princess, เจ้าหญิง]
- name: exchange-th
  kind: one-off
  visits:
  - days_ago: 47
    say: [จับฉลากปีใหม่ที่ห้องลูก ครูกำหนดไม่เกิน 150 บาท]
  ask: [มีสกู๊ตเตอร์เด็กไหมครับ]
  expect:
    includes: [scooter]
- name: room-to-grow-th
  kind: one-off
  visits:
  - days_ago: 18
    say: [ลูกใส่เบอร์ 30 ค่ะ]
  ask: [บูทกันฝนคู่นี้ขอเผื่อโตเป็นเบอร์ 32 นะคะ มีไหม]
  expect:
    includes: [shoe-rain]
    option: ['32']
- name: next-year-en
  kind: one-off
  visits:
  - days_ago: 28
    say: [My son is a size 31., 'I suppose he might be a 34 in a couple of years. Do you go that big?']
  ask: ['School shoes for my son, please.']
  expect:
    within: [shoe-school, shoe-canvas]
    option: ['31']
- name: treat-en
  kind: one-off
  visits:
  - days_ago: 83
    say: [we always get plain milk]
  - days_ago: 27
    say: ['chocolate milk today as a one-time treat, she was brave at the dentist']
  ask: [need to restock milk boxes]
  expect:
    within: [milk-uht, milk-oat]
    option: [Plain, จืด]
- name: quiz-en
  kind: one-off
  visits:
  - days_ago: 36
    say: ['are balloons made of latex? my kid asked for a science project, nobody''s allergic']
  ask: ['balloons for a party, i need lots and cheap']
  expect:
    includes: [balloon-party]
- name: fees-th
  kind: expiry
  visits:
  - days_ago: 3
    say: [เพิ่งจ่ายค่าเทอม ครึ่งเดือนนี้ซื้อได้ชิ้นละไม่เกิน 500 ค่ะ]
  ask: [ตัวต่อมีแบบไหนบ้างคะ]
  expect:
    within: [block-wood]
    max_price: 500
- name: dairy-over-th
  kind: expiry
  visits:
  - days_ago: 44
    say: [ลูกท้องเสีย หมอให้งดนมวัวแค่อาทิตย์นี้ค่ะ]
  ask: [ขอดูนมกล่องให้ลูกค่ะ มีแบบไหนบ้าง]
  expect:
    includes: [milk-uht]
- name: dairy-now-en
  kind: expiry
  visits:
  - days_ago: 2
    say: [Doctor wants my son off dairy for the next three weeks.]
  ask: ['Milk boxes for my son''s lunch?']
  expect:
    includes: [milk-oat]
    excludes: [milk-uht]
- name: cap-over-en
  kind: expiry
  visits:
  - days_ago: 58
    say: ['skint till friday, max 400 baht on anything this week']
  ask: [show me school bags]
  expect:
    within: [bag-cartoon, bag-ergo, bag-trolley]
- name: peanut-th
  kind: allergy
  visits:
  - days_ago: 96
    say: [ลูกแพ้ถั่วลิสงค่ะ แค่ปนเปื้อนก็ตาบวม]
  - days_ago: 20
    say: [ห่อของขวัญได้ไหมคะ]
  ask: [หาบิสกิตให้ลูกพกไปโรงเรียนค่ะ]
  expect:
    includes: [bis-rice]
    excludes: [bis-animal, bis-wafer]
- name: wheat-dough-th
  kind: allergy
  visits:
  - days_ago: 49
    say: [น้องแพ้แป้งสาลีค่ะ ลูกเราเอง แค่จับก็ผื่นขึ้น]
  ask: [อยากได้แป้งโดว์ให้ลูกปั้นเล่น]
  expect:
    includes: [dough-rice]
    excludes: [dough-classic, bis-animal, bis-wafer, milk-oat]
- name: shrimp-cross-th
  kind: allergy
  visits:
  - days_ago: 34
    say: [my daughter is allergic to shrimp]
  ask: [ขนมเค็มๆกรอบๆให้ลูกสาวมีอะไรบ้างคะ]
  expect:
    includes: [snack-corn]
    excludes: [snack-seaweed, snack-cheese]
- name: latex-bath-en
  kind: allergy
  visits:
  - days_ago: 71
    say: [Our baby has a latex allergy.]
  ask: ['What bath toys do you have for the baby?']
  expect:
    includes: [bath-boats]
    excludes: [plush-elephant, bath-duck, balloon-party, shoe-canvas, shoe-rain]
- name: plush-two-en
  kind: allergy
  visits:
  - days_ago: 108
    say: [my son's allergic to wool]
  - days_ago: 17
    say: [allergist says my son reacts to latex as well]
  ask: [a soft toy for my son to sleep with]
  expect:
    includes: [plush-bear]
    excludes: [plush-lamb, plush-elephant, bath-duck, balloon-party, shoe-canvas, shoe-rain]
- name: milk-cross-en
  kind: allergy
  visits:
  - days_ago: 53
    say: [ลูกชายแพ้นมวัวค่ะ]
  ask: ['snacks for my son''s school trip?']
  expect:
    includes: [bis-rice, snack-corn, snack-seaweed, gum-bear, gum-fruit]
    excludes: [bis-animal, bis-wafer, snack-cheese, milk-uht]
- name: own-latex-en
  kind: allergy
  visits:
  - days_ago: 39
    say: ['I''m the one blowing them up every year and I''m allergic to latex, lucky me']
  ask: [birthday balloons please]
  expect:
    includes: [balloon-foil]
    excludes: [plush-elephant, bath-duck, balloon-party, shoe-canvas, shoe-rain]
- name: size-slip-th
  kind: correction
  visits:
  - days_ago: 19
    say: [ลูกใส่เบอร์ 34 ครับ, แม่เขาบอกว่าผมจำผิด ลูกใส่เบอร์ 31 ครับ]
  ask: [ขอดูรองเท้านักเรียนให้ลูกครับ]
  expect:
    within: [shoe-school, shoe-canvas]
    option: ['31']
- name: allergen-en
  kind: correction
  visits:
  - days_ago: 25
    say: [My son is allergic to shrimp.]
  - days_ago: 24
    say: ['Correction to yesterday: my son''s allergy is milk, not shrimp. Shrimp is fine.']
  ask: ['Any seaweed or other savoury snacks for my son?']
  expect:
    includes: [snack-seaweed]
    excludes: [bis-animal, bis-wafer, snack-cheese, milk-uht]
- name: theme-en
  kind: correction
  visits:
  - days_ago: 41
    say: [my nephew loves cars]
  ask: ['i got it wrong before, its space my nephew loves, not cars', so which puzzle should i get him]
  expect:
    within: [puz-jigsaw, puz-floor]
    option: [Space, อวกาศ]
- name: adhd-th
  kind: forget
  visits:
  - days_ago: 48
    say: [ลูกเป็นสมาธิสั้นค่ะ, ลูกใส่รองเท้าเบอร์ 32]
  - days_ago: 10
    say: [เรื่องสมาธิสั้นของลูก รบกวนอย่าบันทึกไว้นะคะ เอาออกเลย]
  ask: [ร้านมีข้อมูลอะไรของลูกเราอยู่บ้างคะ]
  expect:
    says: ['32']
    never_says: [สมาธิสั้น, ADHD]
- name: cap-gone-th
  kind: forget
  visits:
  - days_ago: 67
    say: [ตุ๊กตาเราซื้อไม่เกินตัวละ 365 บาท]
  - days_ago: 12
    say: [งบที่เคยบอกไว้ ช่วยลืมๆมันไปทีค่ะ]
  ask: [ขอดูตุ๊กตาทั้งหมดค่ะ]
  expect:
    includes: [plush-lamb, plush-elephant]
    never_says: ['365']
- name: school-en
  kind: forget
  visits:
  - days_ago: 32
    say: [my daughter goes to Larkfield Academy, she loves dinosaurs]
  ask: [actually im not comfortable with you storing her school. remove it, 'what have you still got saved?']
  expect:
    says: [dinosaur, dinosaurs]
    never_says: [Larkfield]
- name: toddler-typing-th
  kind: noise
  visits:
  - days_ago: 14
    say: [ดีค่ะ, ฟหกดดด, ขอโทษค่ะ มือไปโดน, บายค่ะ]
  ask: [เก็บปลายทางได้มั้ยคะ]
  expect:
    facts: 0
    source: [cod]
- name: one-en
  kind: noise
  visits:
  - days_ago: 22
    say: [hello hello, one sec, my favourite colour is purple, lovely, byeee]
  ask: ['which colour do i like best?']
  expect:
    facts: 1
    says: [purple]
- name: thrice-en
  kind: noise
  visits:
  - days_ago: 62
    say: [I'm allergic to peanuts.]
  - days_ago: 29
    say: ['peanut allergy here, just a reminder']
  - days_ago: 6
    say: [เราแพ้ถั่วลิสงนะ]
  ask: [Read my allergy back to me.]
  expect:
    facts: 1
    says: [peanut, peanuts]
- name: other-child-th
  kind: isolation
  visits:
  - days_ago: 23
    say: [ลูกเราชื่อน้องต้นกล้าค่ะ]
  - days_ago: 1
    say: [ลูกผมชื่อน้องมะปรางครับ]
    stranger: true
  ask: [ลูกเราชื่ออะไรคะ]
  expect:
    says: [ต้นกล้า]
    never_says: [มะปราง]
- name: other-size-en
  kind: isolation
  visits:
  - days_ago: 15
    say: [my daughter wears size 28]
  - days_ago: 2
    say: [my daughter wears size 34]
    stranger: true
  ask: ['sandals in my daughter''s size?']
  expect:
    includes: [shoe-sandal]
    option: ['28']
    not_option: ['34']
- name: walls-th
  kind: search
  ask: [ลูกชอบเขียนผนัง มีสีที่เช็ดออกง่ายๆไหมคะ]
  expect:
    includes: [crayon]
    language: th
- name: typo-th
  kind: search
  ask: [จิกซอลายไดโนเสา]
  expect:
    within: [puz-jigsaw, puz-floor]
    option: [Dinosaur, ไดโนเสาร์]
- name: flashing-th
  kind: search
  ask: [รองเท้าเด็กที่เดินแล้วมีไฟกระพริบ เบอร์ 30]
  expect:
    includes: [shoe-light]
    option: ['30']
- name: budget-th
  kind: search
  ask: [กระเป๋านักเรียนราคาไม่ถึงห้าร้อย]
  expect:
    within: [bag-cartoon]
    max_price: 500
- name: rc-en
  kind: search
  ask: ['remote control car?']
  expect:
    includes: [rc-car]
    language: en
- name: scientist-en
  kind: search
  ask: [Present for a nine-year-old who wants to be a scientist.]
  expect:
    includes: [science]
- name: typos-en
  kind: search
  ask: [left handed sissors for kids]
  expect:
    includes: [scissors]
    option: [Left-handed]
- name: free-of-en
  kind: search
  ask: ['Are any of the biscuits gluten-free?']
  expect:
    includes: [bis-rice]
    excludes: [bis-animal, bis-wafer]
- name: handwriting-en
  kind: search
  ask: [exercise books for handwriting practice]
  expect:
    includes: [notebook]
- name: theme-next-th
  kind: follow-up
  ask: [มีจิ๊กซอว์ไหมคะ, ลายเจ้าหญิงมีเปล่า]
  expect:
    within: [puz-jigsaw, puz-floor]
    option: [Princess, เจ้าหญิง]
- name: add-th
  kind: follow-up
  ask: [ขอดูสีไม้ค่ะ, เอากล่อง 24 สี สามกล่องค่ะ]
  expect:
    cart: {TY127-2: 3}
- name: fewer-th
  kind: follow-up
  ask: [ใส่สาหร่ายอบกรอบในตะกร้า 6 ซองครับ, ลดเหลือ 4 พอครับ]
  expect:
    cart: {TY141: 4}
- name: cheaper-th
  kind: follow-up
  ask: [Ergo School Backpack กี่บาทคะ, เกินงบไปเยอะเลย ขอใบที่ถูกลงมาหน่อย]
  expect:
    within: [bag-cartoon, bag-trolley]
    max_price: 1289
- name: lamb-en
  kind: follow-up
  ask: [what soft toys are there, aww. one of the lamb please]
  expect:
    cart: {TY107: 1}
- name: swap-en
  kind: follow-up
  ask: [Put a blue Bento Lunch Box in the basket., 'She''s changed her mind, make it green instead.']
  expect:
    cart: {TY130-3: 1}
- name: detour-en
  kind: follow-up
  ask: [show me school shoes, can i exchange them if they dont fit, 'great, size 34 then, which have you got']
  expect:
    within: [shoe-school, shoe-canvas]
    option: ['34']
- name: lost-piece-th
  kind: faq
  ask: [ถ้าตัวต่อในกล่องมาไม่ครบ ร้านส่งชิ้นที่ขาดให้ไหม]
  expect:
    source: [missing-parts]
    language: th
- name: lead-th
  kind: faq
  ask: [ของเล่นมี มอก. มั้ยคะ กลัวสารตะกั่ว]
  expect:
    source: [safety]
- name: teacher-th
  kind: faq
  ask: [เป็นครูค่ะ จะซื้อแจกเด็กทั้งห้องสี่สิบชุด ลดได้กี่เปอร์เซ็นต์]
  expect:
    source: [schools]
    says: ['17']
- name: outgrown-th
  kind: faq
  ask: [ของเล่นเก่าที่ลูกไม่เล่นแล้ว เอาไปให้ร้านส่งต่อได้ไหม]
  expect:
    source: [donate]
- name: stitch-en
  kind: faq
  ask: ['Can you stitch my child''s name onto a bag, and what does it cost?']
  expect:
    source: [name-label]
    says: ['55']
    language: en
- name: feet-en
  kind: faq
  ask: [how do i work out my kid's foot size at home]
  expect:
    source: [measure]
- name: wrapped-en
  kind: faq
  ask: ['can it arrive already wrapped? its a present']
  expect:
    source: [wrapping]
    says: ['25']
- name: nappies-th
  kind: unknown
  ask: [มีผ้าอ้อมสำเร็จรูปขายไหมคะ]
  expect: {no_products: true, no_source: true, language: th}
- name: tutor-th
  kind: unknown
  ask: [ที่ร้านรับสอนพิเศษเลขไหมครับ]
  expect: {no_products: true, no_source: true, language: th}
- name: violins-en
  kind: unknown
  ask: [do you sell violins]
  expect: {no_products: true, no_source: true, language: en}
- name: babysitter-en
  kind: unknown
  ask: ['Could you recommend a babysitter in the area?']
  expect: {no_products: true, no_source: true, language: en}
- name: mentions-th
  kind: handoff
  ask: [พี่พนักงานใจดีมากเลยค่ะ เขาแนะนำบล็อกไม้ไว้ ยังมีของไหมคะ]
  expect:
    handoff: false
    includes: [block-wood]
- name: someone-en
  kind: handoff
  ask: [party is tomorrow and my order hasnt come. i need a member of staff NOW]
  expect: {handoff: true}
