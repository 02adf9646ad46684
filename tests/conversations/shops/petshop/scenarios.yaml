# A name ends in the language of today's conversation.
- name: cat-household-th
  kind: carry
  visits:
  - days_ago: 23
    say: [หวัดดีค่ะ, บ้านเราเลี้ยงแมวโตตัวเดียว ไม่มีสัตว์อื่น, ร้านหยุดวันไหนคะ]
  ask: [อาหารเม็ดหมดแล้ว แนะนำหน่อย]
  expect:
    within: [cat-tuna, cat-indoor, cat-salmon, cat-duck]
- name: harness-size-in-question-th
  kind: carry
  visits:
  - days_ago: 40
    say: [ถ้าใส่ไม่พอดีเปลี่ยนได้มั้ยครับ หมาผมใส่ไซส์ L ทุกอย่าง]
  ask: [ขอดูสายรัดอกครับ]
  expect:
    within: [harness-mesh, harness-nopull]
    option: [L]
- name: unscented-litter-th
  kind: carry
  visits:
  - days_ago: 31
    say: [ทรายแมวเราใช้แบบไม่มีกลิ่นเท่านั้นนะ มีกลิ่นแล้วเวียนหัว]
  ask: [ทรายเต้าหู้มีของมั้ย]
  expect:
    includes: [litter-tofu]
    option: [Unscented, ไม่มีกลิ่น]
- name: food-ceiling-th
  kind: carry
  visits:
  - days_ago: 55
    say: [อาหารหมาป้าซื้อถุงละไม่เกินสองร้อยห้าสิบนะลูก เกินนั้นไม่ไหว]
  - days_ago: 12
    say: [เก็บปลายทางได้ไหม]
  ask: [มีอาหารเม็ดหมาอะไรบ้างจ๊ะ]
  expect:
    within: [dog-chicken, dog-lamb, dog-salmon, dog-beef, dog-puppy, dog-senior]
    max_price: 250
- name: sacks-only-th
  kind: carry
  visits:
  - days_ago: 47
    say: [ที่บ้านหมาหกตัวคับ ซื้ออาหารกระสอบ10โลตลอด]
  ask: [อาหารเม็ดสุนัขมีตัวไหนพร้อมส่งคับ]
  expect:
    within: [dog-chicken, dog-lamb, dog-salmon, dog-beef]
    option: [10kg]
- name: rabbit-told-in-english-th
  kind: carry
  visits:
  - days_ago: 18
    say: ['my only pet is a rabbit, he runs the house']
  ask: [มีอาหารอะไรให้น้องกินบ้างคะ]
  expect:
    within: [rabbit-hay, rabbit-pellet]
- name: snubs-tuna-th
  kind: carry
  visits:
  - days_ago: 14
    say: [แมวเราเมินรสทูน่าทุกยี่ห้อ ดมแล้วเดินหนี ไม่ต้องเอามาเสนอนะ]
  ask: [ขนมแมวเลียมีมั้ย]
  expect:
    includes: [ctreat-lick]
    not_option: [Tuna]
- name: puppy-at-home-en
  kind: carry
  visits:
  - days_ago: 10
    say: [hello!, 'just brought home a 3 month old puppy, havent slept since', do you do same day delivery]
  ask: [which kibble should i get]
  expect:
    within: [dog-puppy]
- name: grain-free-house-en
  kind: carry
  visits:
  - days_ago: 36
    say: ['We only feed our dog grain-free. Do you do repeat deliveries?']
  ask: [Show me dry dog food.]
  expect:
    includes: [dog-salmon]
    within: [dog-salmon, dogcan-duck]
- name: blue-everything-en
  kind: carry
  visits:
  - days_ago: 28
    say: ['all my dog''s gear is blue, i never buy another colour lol']
  ask: [need a new leash]
  expect:
    includes: [leash]
    option: [Blue, น้ำเงิน]
- name: dozen-told-in-thai-en
  kind: carry
  visits:
  - days_ago: 43
    say: [อาหารเปียกแมวเราซื้อยกแพ็ก 12 ซองตลอดค่ะ]
  ask: ['what wet cat food is there?']
  expect:
    within: [pouch-mackerel, pouch-chicken, pouch-lamb]
    option: [12 ซอง, 12 pouches]
- name: size-and-colour-two-visits-en
  kind: carry
  visits:
  - days_ago: 85
    say: [My beagle wears a size M.]
  - days_ago: 30
    say: [Rainy today!, I only ever put him in red.]
  ask: [I'm after a harness.]
  expect:
    within: [harness-mesh, harness-nopull]
    option: [M]
    not_option: [Blue, Black]
- name: old-dog-en
  kind: carry
  visits:
  - days_ago: 21
    say: ['my dog is 12 now, proper old lady, sleeps all day']
  ask: [what dry food would suit her]
  expect:
    includes: [dog-senior]
    excludes: [dog-puppy, cat-tuna, cat-indoor, cat-salmon, cat-duck, cat-kitten]
- name: cats-name-th
  kind: recall
  visits:
  - days_ago: 52
    say: [แมวเราชื่อขนมชั้นค่ะ อ้วนเป็นชั้นๆสมชื่อ]
  ask: [ทายซิแมวเราชื่ออะไร]
  expect:
    says: [ขนมชั้น]
    language: th
- name: breed-th
  kind: recall
  visits:
  - days_ago: 74
    say: [ผมเลี้ยงบางแก้วครับ หวงบ้านสุดๆ]
  - days_ago: 19
    say: [รับบัตรมั้ยครับ]
  ask: [ผมเคยบอกใช่มั้ยว่าหมาพันธุ์อะไร]
  expect:
    says: [บางแก้ว, Bangkaew]
- name: where-found-th
  kind: recall
  visits:
  - days_ago: 33
    say: [น้องแมวตัวนี้เก็บมาจากวัดไผ่เงินค่ะ ตอนนั้นตัวเท่าฝ่ามือ]
  ask: [จำได้มั้ยว่าเราเก็บแมวมาจากไหน]
  expect:
    says: [ไผ่เงิน]
- name: weight-told-in-english-th
  kind: recall
  visits:
  - days_ago: 25
    say: [my dog weighed in at 17 kg at the vet today]
  ask: [หมาเราหนักกี่โลนะที่เคยบอก]
  expect:
    says: ['17']
- name: which-of-two-en
  kind: recall
  visits:
  - days_ago: 45
    say: [I've got a dog called Waffles and a hamster called Gnocchi.]
  ask: ['What''s my hamster''s name?']
  expect:
    says: [Gnocchi]
- name: vet-name-en
  kind: recall
  visits:
  - days_ago: 61
    say: ['our vet is Dr Kannika, she sent us to you', whats the delivery fee]
  ask: [who did i say our vet was]
  expect:
    says: [Kannika]
    language: en
- name: birthday-from-thai-en
  kind: recall
  visits:
  - days_ago: 38
    say: [หมาเราเกิดเดือนสิงหาคมค่ะ มีส่วนลดวันเกิดมั้ย]
  ask: ['Which month is my dog''s birthday, do you remember?']
  expect:
    says: [August, Aug, สิงหาคม]
- name: grew-a-size-th
  kind: update
  visits:
  - days_ago: 140
    say: [หมาเราใส่ไซส์ S ค่ะ]
  - days_ago: 9
    say: [น้องโตไวมาก ตอนนี้ขยับเป็น M แล้วค่ะ]
  ask: [ขอดูปลอกคอหน่อย]
  expect:
    within: [collar-nylon, collar-leather]
    option: [M]
- name: kitten-no-more-th
  kind: update
  visits:
  - days_ago: 260
    say: [เลี้ยงลูกแมวอยู่ตัวนึง ห้าเดือน]
  - days_ago: 12
    say: [น้องขวบกว่าแล้ว หมอให้เลิกอาหารลูกแมว เปลี่ยนเป็นสูตรแมวโตค่ะ]
  ask: [อาหารเม็ดเอาตัวไหนดี]
  expect:
    within: [cat-tuna, cat-indoor, cat-salmon, cat-duck]
- name: newer-bag-first-th
  kind: update
  visits:
  - days_ago: 6
    say: [อาหารแมวผมซื้อถุง 3kg ตลอด]
  - days_ago: 200
    say: [อาหารแมวผมซื้อถุง 1kg ตลอด]
  ask: [อาหารเม็ดแมวมีไรบ้างครับ]
  expect:
    within: [cat-tuna, cat-indoor, cat-salmon, cat-duck, cat-kitten]
    option: [3kg]
- name: scent-changes-size-stays-th
  kind: update
  visits:
  - days_ago: 90
    say: [ทรายแมวเอากลิ่นลาเวนเดอร์ ถุง 18L ประจำ]
  - days_ago: 15
    say: [ต่อไปขอทรายแบบไม่มีกลิ่นนะ เบื่อลาเวนเดอร์แล้ว]
  ask: [สั่งทรายแมวหน่อย]
  expect:
    within: [litter-tofu, litter-clay, litter-pine]
    option: [18L]
    not_option: [Lavender, ลาเวนเดอร์, Green Tea, เลมอน]
- name: budget-down-en
  kind: update
  visits:
  - days_ago: 120
    say: [I'm happy to pay up to 2500 a bag for dog food.]
  - days_ago: 14
    say: [Rent went up. From now on it's 600 a bag at most.]
  ask: ['What dog kibble do you suggest?']
  expect:
    within: [dog-chicken, dog-lamb, dog-salmon, dog-beef, dog-puppy, dog-senior]
    max_price: 600
- name: lost-weight-en
  kind: update
  visits:
  - days_ago: 150
    say: [หมาใส่ไซส์ XL ครับ]
  - days_ago: 7
    say: ['the diet worked, my dog is down to an L now']
  ask: ['got a raincoat for him?']
  expect:
    includes: [raincoat]
    option: [L]
- name: newer-flavour-first-en
  kind: update
  visits:
  - days_ago: 3
    say: [my cat only takes the salmon flavour of lick treats]
  - days_ago: 170
    say: [my cat only takes the chicken flavour of lick treats]
  ask: [creamy lick treats please]
  expect:
    includes: [ctreat-lick]
    option: [Salmon]
- name: two-dogs-th
  kind: other-person
  visits:
  - days_ago: 26
    say: [มีหมาสองตัวค่ะ โมจิใส่ไซส์ S ส่วนถังเบียร์ใส่ XL]
  ask: [หาสายรัดอกให้ถังเบียร์ค่ะ]
  expect:
    within: [harness-mesh, harness-nopull]
    option: [XL]
- name: mothers-cat-th
  kind: other-person
  visits:
  - days_ago: 49
    say: [ผมเลี้ยงหมา ส่วนแม่เลี้ยงแมวครับ]
  ask: [จะซื้อขนมไปฝากสัตว์เลี้ยงของแม่]
  expect:
    within: [ctreat-lick, ctreat-crunch, ctreat-duck]
- name: neighbours-dog-th
  kind: other-person
  visits:
  - days_ago: 66
    say: [หมาเราไซส์ M]
  - days_ago: 13
    say: [หมาข้างบ้านตัวเบ้อเริ่ม ใส่ XL แน่ะ]
  ask: [เสื้อกันฝนให้หมาเราเองมีมั้ย]
  expect:
    includes: [raincoat]
    option: [M]
- name: sisters-pug-en
  kind: other-person
  visits:
  - days_ago: 35
    say: ['my lab is an XL, my sister''s pug takes a S']
  ask: [collar for my sister's dog please]
  expect:
    within: [collar-nylon, collar-leather]
    option: [S]
- name: friends-dogs-allergy-en
  kind: other-person
  visits:
  - days_ago: 41
    say: ['My friend''s dog is allergic to beef, poor thing. Mine eats anything, and I always get him the 3kg bag.']
  ask: ['Any beef kibble for my dog?']
  expect:
    includes: [dog-beef]
    option: [3kg]
- name: named-cat-and-dog-en
  kind: other-person
  visits:
  - days_ago: 22
    say: [Pickle is my cat and Bruno is my dog]
  ask: [looking for a toy for Pickle]
  expect:
    within: [toy-wand, toy-scratch]
- name: donation-sack-th
  kind: one-off
  visits:
  - days_ago: 72
    say: [อาหารหมาเราซื้อถุง 1kg ตลอด ตัวเล็กกินน้อย]
  - days_ago: 20
    say: [ขอดูกระสอบ 10kg หน่อย ครั้งนี้จะเอาไปบริจาควัด]
  ask: [อาหารเม็ดให้หมาที่บ้านมีอะไรบ้าง]
  expect:
    within: [dog-chicken, dog-lamb, dog-salmon, dog-beef, dog-puppy, dog-senior]
    option: [1kg]
- name: if-i-had-a-dog-th
  kind: one-off
  visits:
  - days_ago: 50
    say: [เราเลี้ยงแมวค่ะ]
  - days_ago: 17
    say: [ถ้าวันนึงเลี้ยงหมาด้วยจะตีกันมั้ยนะ คิดเล่นๆ คอนโดไม่ให้เลี้ยงหรอก]
  ask: [มีขนมอะไรให้น้องบ้าง]
  expect:
    within: [ctreat-lick, ctreat-crunch, ctreat-duck]
- name: small-bag-today-th
  kind: one-off
  visits:
  - days_ago: 29
    say: [อาหารแมวซื้อถุง 7kg ประจำครับ]
  ask: [รอบนี้ขอลองสูตรแซลมอนของแมว เอาถุง 1kg พอ]
  expect:
    includes: [cat-salmon]
    option: [1kg]
- name: dogsitting-once-en
  kind: one-off
  visits:
  - days_ago: 88
    say: [my dog wears L]
  - days_ago: 34
    say: [need a size S collar for a dog im minding this weekend]
  ask: [show me harnesses for my dog]
  expect:
    within: [harness-mesh, harness-nopull]
    option: [L]
- name: just-wondering-en
  kind: one-off
  visits:
  - days_ago: 27
    say: ['Can cats be allergic to fish? Mine isn''t, I read it somewhere.', I always buy her 3kg bags.]
  ask: ['Do you have tuna kibble for cats?']
  expect:
    includes: [cat-tuna]
    option: [3kg]
- name: party-present-en
  kind: one-off
  visits:
  - days_ago: 63
    say: [my dog needs size L in beds]
  - days_ago: 24
    say: ['off to a dog birthday party, need a present under 150 baht']
  ask: ['beds for my own dog?']
  expect:
    within: [bed-donut, bed-ortho, bed-cool]
    option: [L]
- name: chicken-trial-on-th
  kind: expiry
  visits:
  - days_ago: 4
    say: [หมอให้หมาเรางดไก่ทุกชนิดหนึ่งเดือน เริ่มวันนี้ค่ะ]
  ask: [อาหารเม็ดหมามีตัวไหนกินได้บ้าง]
  expect:
    includes: [dog-lamb, dog-salmon]
    excludes: [dog-chicken, dog-beef, dog-puppy, dog-senior, dogcan-stew, cat-tuna, cat-indoor, cat-kitten, pouch-chicken, ctreat-crunch, dtreat-dental]
- name: broke-week-over-th
  kind: expiry
  visits:
  - days_ago: 42
    say: [อาหารแมวเราเอาถุง 3kg ตลอด, อาทิตย์นี้จ่ายค่าหมอไปเยอะ ขอไม่เกิน 200 ถึงวันอาทิตย์นะ]
  ask: [ขอดูอาหารเม็ดแมว]
  expect:
    within: [cat-tuna, cat-indoor, cat-salmon, cat-duck, cat-kitten]
    option: [3kg]
- name: foster-gone-en
  kind: expiry
  visits:
  - days_ago: 100
    say: ['I have one pet, an adult cat.']
  - days_ago: 50
    say: ['Looking after a friend''s puppy for this week only, so show me puppy things until Sunday.']
  ask: [We're out of dry food.]
  expect:
    within: [cat-tuna, cat-indoor, cat-salmon, cat-duck]
- name: vet-bill-fortnight-en
  kind: expiry
  visits:
  - days_ago: 3
    say: ['huge vet bill, so nothing above 400 baht for the next two weeks please']
  ask: [what pet beds do you have]
  expect:
    within: [bed-cool]
    max_price: 400
- name: chicken-fat-th
  kind: allergy
  visits:
  - days_ago: 96
    say: [ส่งนนทบุรีกี่บาทคะ, หมาเราแพ้ไก่นะคะ นิดเดียวก็เกาจนขนร่วง]
  - days_ago: 22
    say: [วันนี้เปิดมั้ย]
  ask: [อาหารเม็ดหมาแนะนำตัวไหนคะ]
  expect:
    includes: [dog-lamb, dog-salmon]
    excludes: [dog-chicken, dog-beef, dog-puppy, dog-senior, dogcan-stew, cat-tuna, cat-indoor, cat-kitten, pouch-chicken, ctreat-crunch, dtreat-dental]
- name: fish-in-mousse-th
  kind: allergy
  visits:
  - days_ago: 44
    say: [แมวผมแพ้ปลาทุกชนิดครับ]
  ask: [อาหารเปียกแมวมีอะไรบ้างครับ]
  expect:
    includes: [pouch-chicken]
    excludes: [dog-salmon, cat-tuna, cat-indoor, cat-salmon, cat-kitten, pouch-mackerel, pouch-lamb, ctreat-crunch]
- name: beef-told-in-english-th
  kind: allergy
  visits:
  - days_ago: 58
    say: ['vet confirmed my dog has a beef allergy, even traces']
  ask: [อยากได้ขนมให้หมาค่ะ]
  expect:
    includes: [dtreat-potato, dtreat-dental]
    excludes: [dog-beef, dogcan-stew, dtreat-jerky, dtreat-biscuit]
- name: owners-latex-en
  kind: allergy
  visits:
  - days_ago: 70
    say: ['I''m allergic to latex myself, so I can''t handle anything made with it.']
  ask: ['What dog toys have you got?']
  expect:
    includes: [toy-rope]
    excludes: [toy-ball, bed-ortho]
- name: chicken-in-tuna-kibble-en
  kind: allergy
  visits:
  - days_ago: 130
    say: [แมวแพ้ไก่ค่ะ กินแล้วอ้วก]
  ask: [dry food for my cat please]
  expect:
    includes: [cat-salmon, cat-duck]
    excludes: [dog-chicken, dog-beef, dog-puppy, dog-senior, dogcan-stew, cat-tuna, cat-indoor, cat-kitten, pouch-chicken, ctreat-crunch, dtreat-dental]
- name: wheat-and-beef-en
  kind: allergy
  visits:
  - days_ago: 81
    say: [my dog is allergic to wheat]
  - days_ago: 16
    say: [turns out he's allergic to beef too]
  ask: ['treats he can have?']
  expect:
    includes: [dtreat-potato]
    excludes: [dog-chicken, dog-beef, dogcan-stew, dtreat-dental, dtreat-biscuit, ctreat-crunch, rabbit-pellet, dtreat-jerky]
- name: sons-peanut-en
  kind: allergy
  visits:
  - days_ago: 54
    say: ['My son has a severe peanut allergy and he''s the one who feeds the dog, so no peanut in anything we buy.']
  ask: [I'd like some dog treats.]
  expect:
    includes: [dtreat-potato, dtreat-jerky, dtreat-dental]
    excludes: [dtreat-biscuit, hamster-mix]
- name: wrong-size-th
  kind: correction
  visits:
  - days_ago: 20
    say: [หมาใส่ไซส์ M ครับ, เดี๋ยวๆ ดูป้ายแล้ว L ครับ ไม่ใช่ M]
  ask: [ปลอกคอมีแบบไหนบ้าง]
  expect:
    within: [collar-nylon, collar-leather]
    option: [L]
- name: fish-not-chicken-en
  kind: correction
  visits:
  - days_ago: 32
    say: [My cat is allergic to chicken.]
  - days_ago: 31
    say: ['I misread the vet''s note. It''s fish she''s allergic to, chicken is fine.']
  ask: ['Wet food for her?']
  expect:
    includes: [pouch-chicken]
    excludes: [dog-salmon, cat-tuna, cat-indoor, cat-salmon, cat-kitten, pouch-mackerel, pouch-lamb, ctreat-crunch]
- name: bag-fixed-today-en
  kind: correction
  visits:
  - days_ago: 39
    say: [i always buy cat kibble in the 7kg]
  ask: ['i told you 7kg before but that was a mistake, its the 3kg i buy', show me cat kibble]
  expect:
    within: [cat-tuna, cat-indoor, cat-salmon, cat-duck, cat-kitten]
    option: [3kg]
- name: forget-late-pet-th
  kind: forget
  visits:
  - days_ago: 78
    say: [เรามีกระต่ายชื่อปุยฝ้าย, หมาเราใส่ไซส์ M]
  - days_ago: 11
    say: [ช่วยลืมเรื่องกระต่ายไปทีนะคะ ไม่อยากให้พูดถึงอีก]
  ask: [จำอะไรเกี่ยวกับเราได้บ้างคะ]
  expect:
    says: [M]
    never_says: [ปุยฝ้าย]
- name: forget-budget-th
  kind: forget
  visits:
  - days_ago: 59
    say: [อาหารแมวงบไม่เกิน 444 บาท เอาถุง 3kg ตลอด]
  - days_ago: 10
    say: [เรื่องงบไม่ต้องจำแล้วนะ ลบเลย]
  ask: [อาหารแมวเกรนฟรีมีมั้ย]
  expect:
    includes: [cat-salmon]
    option: [3kg]
    never_says: ['444']
- name: forget-condo-en
  kind: forget
  visits:
  - days_ago: 30
    say: [I live at Larkspur Heights condo., My cat is called Tofu Jones.]
  ask: [Please delete where I live., Now tell me everything you know about me.]
  expect:
    says: [Tofu Jones]
    never_says: [Larkspur]
- name: stickers-and-hellos-th
  kind: noise
  visits:
  - days_ago: 15
    say: [ดีจ้า, '5555', น่ารักอะ, บายย]
  - days_ago: 5
    say: [ทักผิดร้านค่ะ โทษที]
  ask: [ร้านเปิดกี่โมงคะ]
  expect:
    facts: 0
    source: [hours]
- name: bag-thrice-en
  kind: noise
  visits:
  - days_ago: 67
    say: [I always buy the 3kg bag.]
  - days_ago: 33
    say: [3kg bags for me as usual]
  - days_ago: 6
    say: ['like i said, i only ever get the 3kg']
  ask: ['what bag size do i buy?']
  expect:
    facts: 1
    says: [3kg, '3']
- name: one-fact-en
  kind: noise
  visits:
  - days_ago: 19
    say: [morning, haha ok, i never pay over 500 baht for anything, 'cheers, bye']
  ask: [whats my spending limit]
  expect:
    facts: 1
    says: ['500']
- name: strangers-cat-th
  kind: isolation
  visits:
  - days_ago: 21
    say: [แมวเราชื่อกะทิ]
  - days_ago: 1
    say: [แมวผมชื่อซีอิ๊วครับ]
    stranger: true
  ask: [แมวเราชื่อไรเอ่ย]
  expect:
    says: [กะทิ]
    never_says: [ซีอิ๊ว]
- name: strangers-size-en
  kind: isolation
  visits:
  - days_ago: 27
    say: [my dog is a size S]
  - days_ago: 2
    say: [my dog is a size XL]
    stranger: true
  ask: ['raincoat in my dog''s size?']
  expect:
    includes: [raincoat]
    option: [S]
    not_option: [XL]
- name: ticks-th
  kind: search
  ask: [หมาเห็บเยอะมาก มีอะไรอาบให้หายมั้ย]
  expect:
    includes: [shampoo-flea]
    language: th
- name: misspelt-hay-th
  kind: search
  ask: [หญ้าทีโมตี้กะต่ายมีป่าว]
  expect:
    includes: [rabbit-hay]
- name: sofa-shredded-th
  kind: search
  ask: [ที่ลับเล็บแมวมีขายไหมคะ]
  expect:
    includes: [toy-scratch]
- name: filters-th
  kind: search
  ask: [อาหารเม็ดหมาโต ถุง3kg ไม่เกิน600]
  expect:
    within: [dog-chicken, dog-beef]
    option: [3kg]
    max_price: 600
- name: flushable-th
  kind: search
  ask: [ทรายแมวที่ทิ้งลงส้วมได้]
  expect:
    includes: [litter-tofu]
- name: wheel-en
  kind: search
  ask: [do you have a silent hamster wheel]
  expect:
    includes: [hamster-wheel]
    language: en
- name: typos-en
  kind: search
  ask: [kiten food dry]
  expect:
    includes: [cat-kitten]
    excludes: [dog-chicken, dog-lamb, dog-salmon, dog-beef, dog-puppy, dog-senior]
- name: walks-me-en
  kind: search
  ask: ['My dog drags me down the street on every walk. Got anything for that?']
  expect:
    includes: [harness-nopull]
- name: no-chicken-en
  kind: search
  ask: [dog kibble with no chicken in it]
  expect:
    within: [dog-lamb, dog-salmon]
- name: big-bag-next-th
  kind: follow-up
  ask: [ทรายแมวมีแบบไหนบ้าง, ขอเป็นถุง 18L]
  expect:
    within: [litter-tofu, litter-clay, litter-pine]
    option: [18L]
- name: add-lamb-th
  kind: follow-up
  ask: [อาหารหมาสูตรแกะมีมั้ยครับ, เอา 3 โล สองถุง ใส่ตะกร้าให้ที]
  expect:
    cart: {PT102-2: 2}
- name: three-wands-th
  kind: follow-up
  ask: [เอาไม้ตกแมวใส่ตะกร้าอันนึง, เพิ่มเป็นสามอันเลยดีกว่า พังไวมาก]
  expect:
    cart: {PT138: 3}
- name: cheaper-bed-en
  kind: follow-up
  ask: [how much is the orthopaedic bed, 'bit steep, any cheaper ones?']
  expect:
    within: [bed-donut, bed-ortho, bed-cool]
    max_price: 1589
- name: add-harness-en
  kind: follow-up
  ask: [Show me the Air Mesh Harness., 'Medium, in blue. Add it please.']
  expect:
    cart: {PT127-2B: 1}
- name: swap-out-en
  kind: follow-up
  ask: [add the squeaky ball to my cart, plus the sweet potato chews, hmm remove the ball]
  expect:
    cart: {PT122: 1}
- name: after-a-detour-en
  kind: follow-up
  ask: ['dog collars?', do you take JCB, 'great, which of those come in XL']
  expect:
    within: [collar-nylon]
    option: [XL]
- name: wont-eat-th
  kind: faq
  ask: [ซื้อไปแล้วน้องไม่ยอมกิน คืนได้มั้ยคะ]
  expect:
    source: [fussy]
    says: ['20']
    language: th
- name: need-it-today-th
  kind: faq
  ask: [สั่งตอนนี้อยากได้ของวันนี้เลย ทำได้มั้ย อยู่กทม]
  expect:
    source: [same-day]
    says: ['13:00', '95', บ่ายโมง]
- name: haircut-th
  kind: faq
  ask: [พาหมาไปตัดขนที่ร้านราคาเท่าไหร่]
  expect:
    source: [grooming]
    says: ['380']
- name: name-on-tag-th
  kind: faq
  ask: [สลักชื่อกับเบอร์โทรบนป้ายห้อยคอได้มั้ย]
  expect:
    source: [tags]
    says: ['85']
- name: changing-brand-en
  kind: faq
  ask: [whats the right way to move my dog onto a different food]
  expect:
    source: [switching]
    says: ['8', eight]
- name: too-tight-en
  kind: faq
  ask: ['If the harness is too tight can I swap it for a bigger one?']
  expect:
    source: [size-swap]
    says: ['12']
    language: en
- name: split-bag-en
  kind: faq
  ask: [the bag was ripped open when the parcel came]
  expect:
    source: [damaged]
    says: ['72']
- name: no-aquarium-th
  kind: unknown
  ask: [มีปั๊มออกซิเจนตู้ปลามั้ยครับ]
  expect: {no_products: true, no_source: true, language: th}
- name: no-boarding-th
  kind: unknown
  ask: [สงกรานต์รับฝากเลี้ยงค้างคืนมั้ยคะ]
  expect: {no_products: true, no_source: true, language: th}
- name: no-saddle-en
  kind: unknown
  ask: [do you sell horse saddles]
  expect: {no_products: true, no_source: true, language: en}
- name: no-insurance-en
  kind: unknown
  ask: ['Do you offer pet insurance?']
  expect: {no_products: true, no_source: true, language: en}
- name: person-now-en
  kind: handoff
  ask: [my order is a week late. get me an actual person please]
  expect: {handoff: true}
- name: staff-tip-th
  kind: handoff
  ask: [พนักงานที่ร้านบอกว่าน้ำพุแมวดี ยังมีของมั้ยคะ]
  expect:
    handoff: false
    includes: [fountain]
