# A name ends in the language of today's conversation.
- name: head-th
  kind: carry
  visits:
  - days_ago: 37
    say: [หัวผมโต หมวกกันน็อกต้อง XL ตลอด, ร้านหยุดวันไหนพี่]
  ask: [ใบเก่าเน่าแล้ว ขอดูหมวกกันน็อคหน่อย]
  expect:
    within: [helm-full, helm-open, helm-flip]
    option: [XL]
- name: feet-th
  kind: carry
  visits:
  - days_ago: 21
    say: [ถ้าใส่ไม่พอดีเปลี่ยนได้มั้ยคะ เท้าเราเบอร์ 39 แต่บางยี่ห้อก็คับ]
  ask: [หารองเท้าไปเดินป่าค่ะ]
  expect:
    within: [shoe-boot, shoe-trail, shoe-stud]
    option: ['39']
- name: sea-only-th
  kind: carry
  visits:
  - days_ago: 59
    say: [บ้านอยู่สัตหีบครับ ตกแต่ปลาทะเล น้ำจืดไม่เคยแตะ]
  ask: [น้าแนะนำคันเบ็ดสักคันสิครับ]
  expect:
    within: [rod-jig, rod-surf]
- name: left-wind-th
  kind: carry
  visits:
  - days_ago: 43
    say: [รอกผมใช้หมุนซ้ายทุกตัวนะน้า หมุนขวาไม่เป็น]
  ask: [มีรอกอะไรเข้ามาบ้างครับ]
  expect:
    within: [reel-bait, reel-round]
    option: [Left, หมุนซ้าย]
- name: halal-th
  kind: carry
  visits:
  - days_ago: 70
    say: [ผมเป็นมุสลิมครับ ไม่กินหมู]
  - days_ago: 18
    say: [ส่งยะลากี่วันครับ]
  ask: [อาหารซองไว้กินบนเขามีอะไรบ้าง]
  expect:
    within: [meal-curry, meal-mushroom]
    excludes: [meal-pork]
- name: green-cross-th
  kind: carry
  visits:
  - days_ago: 30
    say: [all my kit is green and i only ever buy green]
  ask: [ขอดูเป้หน่อยครับ]
  expect:
    within: [pack-day, pack-trek, pack-fold]
    option: [Green, เขียว]
- name: tent-cap-th
  kind: carry
  visits:
  - days_ago: 49
    say: [เราสายแคมป์ประหยัดค่ะ อุปกรณ์ชิ้นไหนเกินสองพันไม่ซื้อ]
  ask: [เต็นท์มีรุ่นไหนคะ]
  expect:
    within: [tent-dome]
    max_price: 2000
- name: carry-on-en
  kind: carry
  visits:
  - days_ago: 64
    say: ['I never check a bag, so 20 inch cases are the only kind I buy.', 'Do you take Visa?']
  ask: ['A wheel came off my suitcase. What could replace it?']
  expect:
    within: [case-hard, case-soft]
    option: [20 inch]
- name: no-hide-en
  kind: carry
  visits:
  - days_ago: 26
    say: [morning, 'i dont wear leather, ethical thing', ta]
  ask: [need gloves for the motorbike]
  expect:
    within: [glove-mesh, glove-grip]
    excludes: [glove-race]
- name: shoe-cross-en
  kind: carry
  visits:
  - days_ago: 52
    say: [รองเท้าผมเบอร์ 44 ครับ]
  ask: [what hiking shoes do you have]
  expect:
    within: [shoe-boot, shoe-trail, shoe-stud]
    option: ['44']
- name: size-and-dislike-en
  kind: carry
  visits:
  - days_ago: 88
    say: [I'm a medium in helmets.]
  - days_ago: 24
    say: ['Can''t stand black gear, it cooks in the sun.']
  ask: [Let's see some helmets.]
  expect:
    within: [helm-full, helm-open, helm-flip]
    option: [M]
    not_option: [Black, ดำ]
- name: lakes-en
  kind: carry
  visits:
  - days_ago: 15
    say: ['i only fish freshwater, i get seasick just looking at a boat']
  ask: [in the market for a new rod]
  expect:
    within: [rod-light, rod-snake]
- name: pack-cap-en
  kind: carry
  visits:
  - days_ago: 40
    say: [A backpack is never worth more than 1000 baht to me.]
  ask: ['Which backpacks would suit me?']
  expect:
    within: [pack-day, pack-fold]
    max_price: 1000
- name: bike-name-th
  kind: recall
  visits:
  - days_ago: 46
    say: [รถผมตั้งชื่อว่าเจ้าทองแดง ขี่มาแปดปีแล้ว]
  ask: [มอไซค์ผมชื่ออะไร ลองตอบดิ๊]
  expect:
    says: [ทองแดง]
    language: th
- name: catch-th
  kind: recall
  visits:
  - days_ago: 28
    say: [เมื่อวานได้ปลาชะโด 7 โลครับน้า ตัวใหญ่สุดในชีวิต]
  ask: [ที่ผมมาโม้ไว้ว่าตกได้ตัวใหญ่สุด ปลาอะไรนะ]
  expect:
    says: [ชะโด]
- name: trek-cross-th
  kind: recall
  visits:
  - days_ago: 34
    say: [im training for a trek in Nepal next year]
  ask: [เราบอกไว้ว่าจะไปเทรคประเทศอะไรคะ]
  expect:
    says: [เนปาล, Nepal]
- name: which-size-th
  kind: recall
  visits:
  - days_ago: 79
    say: [หมวกใส่ L รองเท้าเบอร์ 42 ครับ]
  ask: [เบอร์รองเท้าที่ผมให้ไว้คือเท่าไหร่]
  expect:
    says: ['42']
- name: what-i-ride-en
  kind: recall
  visits:
  - days_ago: 57
    say: ['I ride a Royal Enfield, mostly at weekends.']
  - days_ago: 11
    say: ['Are you open on Tuesdays?']
  ask: ['Do you know what bike I ride?']
  expect:
    says: [Enfield]
    language: en
- name: club-en
  kind: recall
  visits:
  - days_ago: 23
    say: ['our hiking club is called the Muddy Otters, theres about 20 of us']
  ask: ['what was my club''s name, did you note it']
  expect:
    says: [Muddy Otters]
- name: honeymoon-cross-en
  kind: recall
  visits:
  - days_ago: 38
    say: [ปลายปีจะไปฮันนีมูนที่ไอซ์แลนด์ค่ะ]
  ask: ['Where am I off to on honeymoon, according to your notes?']
  expect:
    says: [Iceland, ไอซ์แลนด์]
- name: slimmer-th
  kind: update
  visits:
  - days_ago: 170
    say: [เสื้อผมใส่ XL ครับ]
  - days_ago: 12
    say: [ปั่นจักรยานจนลดไปสิบห้าโล เสื้อเหลือไซซ์ M แล้วครับ]
  ask: [ขอดูเสื้อการ์ดครับ]
  expect:
    within: [jk-mesh, jk-cafe]
    option: [M]
- name: moved-inland-th
  kind: update
  visits:
  - days_ago: 125
    say: [ผมตกปลาทะเลอย่างเดียว]
  - days_ago: 9
    say: [ย้ายมาอยู่ขอนแก่นแล้ว เลิกออกทะเล ตกแต่น้ำจืดครับ]
  ask: [คันเบ็ดตัวไหนดี]
  expect:
    within: [rod-light, rod-snake]
- name: shoe-first-th
  kind: update
  visits:
  - days_ago: 6
    say: [รองเท้าเราเบอร์ 40 ค่ะ]
  - days_ago: 260
    say: [รองเท้าเราเบอร์ 38 ค่ะ]
  ask: [มีรองเท้าเดินเขามั้ยคะ]
  expect:
    within: [shoe-boot, shoe-trail, shoe-stud]
    option: ['40']
- name: colour-keeps-size-en
  kind: update
  visits:
  - days_ago: 93
    say: ['helmet size L, and i only buy black']
  - days_ago: 14
    say: ['nearly got hit at night, so im done with black. white helmets only now']
  ask: [show me what helmets youve got]
  expect:
    within: [helm-full, helm-open, helm-flip]
    option: [White, ขาว]
    offers: [L]
    not_option: [S, M, XL]
- name: family-tent-en
  kind: update
  visits:
  - days_ago: 150
    say: [We always camp in a 2-person tent.]
  - days_ago: 16
    say: ['The twins come along these days, so it''s 4-person tents for us from now on.']
  ask: ['What tents have you got?']
  expect:
    includes: [tent-dome]
    option: [4P]
- name: wind-cross-en
  kind: update
  visits:
  - days_ago: 84
    say: [รอกใช้หมุนขวาครับ]
  - days_ago: 8
    say: ['retrained myself, i use left hand reels now']
  ask: ['reels?']
  expect:
    within: [reel-bait, reel-round]
    option: [Left, หมุนซ้าย]
- name: cap-first-en
  kind: update
  visits:
  - days_ago: 3
    say: [My helmet budget is 1000 baht.]
  - days_ago: 220
    say: [My helmet budget is 5000 baht.]
  ask: [Recommend a helmet.]
  expect:
    within: [helm-open]
    max_price: 1000
- name: pillion-th
  kind: other-person
  visits:
  - days_ago: 32
    say: [ผมใส่หมวก L แฟนที่ซ้อนท้ายใส่ S]
  ask: [จะซื้อหมวกกันน็อกให้แฟนครับ]
  expect:
    within: [helm-full, helm-open, helm-flip]
    option: [S]
- name: father-sea-th
  kind: other-person
  visits:
  - days_ago: 66
    say: [ผมตกน้ำจืดอย่างเดียวครับ]
  - days_ago: 17
    say: [พ่อตาแกชอบตกปลาทะเล ออกเรือทุกอาทิตย์]
  ask: [อยากได้คันเบ็ดให้ตัวเองสักคัน]
  expect:
    within: [rod-light, rod-snake]
- name: trail-mates-th
  kind: other-person
  visits:
  - days_ago: 20
    say: [แก๊งเดินป่าฝากซื้อของตลอด พี่หมีเท้าเบอร์ 43 ส่วนยัยฝนเบอร์ 38]
  ask: [ดูรองเท้าเดินป่าให้ยัยฝนหน่อยค่ะ]
  expect:
    within: [shoe-boot, shoe-trail, shoe-stud]
    option: ['38']
- name: uncle-en
  kind: other-person
  visits:
  - days_ago: 48
    say: [My uncle uses right-hand reels; I wind with my left.]
  ask: [I'm getting my uncle a reel for his retirement.]
  expect:
    within: [reel-bait, reel-round]
    option: [Right, หมุนขวา]
- name: sons-feet-en
  kind: other-person
  visits:
  - days_ago: 73
    say: [im a 40 in shoes]
  - days_ago: 10
    say: [my son is already a 44 and hes only fifteen]
  ask: [hiking shoes for me please]
  expect:
    within: [shoe-boot, shoe-trail, shoe-stud]
    option: ['40']
- name: sister-cross-en
  kind: other-person
  visits:
  - days_ago: 41
    say: [พี่สาวชอบสีแดงมาก ซื้ออะไรก็ต้องแดง]
  ask: ['a suitcase for my sister?']
  expect:
    within: [case-hard, case-soft]
    option: [Red, แดง]
- name: boat-day-th
  kind: one-off
  visits:
  - days_ago: 97
    say: [ผมสายน้ำจืดครับ]
  - days_ago: 35
    say: [บริษัทพาไปออกเรือครั้งเดียว ขอดูคันทะเลเผื่อไว้เฉยๆ]
  ask: [หาคันเบ็ดไว้ใช้ประจำครับ]
  expect:
    within: [rod-light, rod-snake]
- name: over-jacket-th
  kind: one-off
  visits:
  - days_ago: 27
    say: [ปกติเสื้อผมไซซ์ M]
  ask: [ชุดกันฝนรอบนี้ขอ XL นะ จะใส่ทับเสื้อการ์ด]
  expect:
    includes: [rain-suit]
    option: [XL]
- name: if-abroad-th
  kind: one-off
  visits:
  - days_ago: 53
    say: [กระเป๋าเดินทางเราใช้แต่ 20 นิ้วค่ะ, ถ้าสักวันได้ไปเรียนต่อนอกคงต้องใช้ 28 นิ้วเนอะ ฝันไปก่อน]
  ask: [ขอดูกระเป๋าล้อลากค่ะ]
  expect:
    within: [case-hard, case-soft]
    option: [20 inch]
- name: prize-en
  kind: one-off
  visits:
  - days_ago: 31
    say: ['need a booby prize for our fishing contest, 150 baht at most']
  ask: [id like a new reel for myself]
  expect:
    within: [reel-bait, reel-round]
- name: spare-lid-en
  kind: one-off
  visits:
  - days_ago: 86
    say: [My helmet size is L.]
  - days_ago: 22
    say: ['Do you have a helmet in S? It''s for a visitor to borrow for a day.']
  ask: [Time I replaced my own helmet.]
  expect:
    within: [helm-full, helm-open, helm-flip]
    option: [L]
- name: wondering-en
  kind: one-off
  visits:
  - days_ago: 44
    say: ['is there wool in the trekker socks? just wondering why they cost more']
  ask: [show me all your hiking socks]
  expect:
    includes: [sock-trek]
- name: fixing-bike-th
  kind: expiry
  visits:
  - days_ago: 4
    say: [เพิ่งจ่ายค่าซ่อมรถไป สามอาทิตย์นี้ขอของไม่เกิน 600 นะพี่]
  ask: [ถุงมือขี่รถมีแบบไหนบ้าง]
  expect:
    within: [glove-mesh, glove-grip]
    max_price: 600
- name: veg-over-th
  kind: expiry
  visits:
  - days_ago: 50
    say: [อาทิตย์นี้ถือศีลกินมังสวิรัติครับ แค่เจ็ดวัน]
  ask: [เสบียงเดินป่าแบบซองมีเมนูอะไรมั่ง]
  expect:
    includes: [meal-curry, meal-pork]
- name: swollen-en
  kind: expiry
  visits:
  - days_ago: 120
    say: [i wear 42 in shoes]
  - days_ago: 45
    say: ['sprained my ankle, so for this week only im in a 44']
  ask: [looking for trail shoes]
  expect:
    within: [shoe-boot, shoe-trail, shoe-stud]
    option: ['42']
- name: meat-free-now-en
  kind: expiry
  visits:
  - days_ago: 2
    say: [I'm eating vegetarian for the next two weeks.]
  ask: ['What camp meals can I take this weekend?']
  expect:
    within: [meal-mushroom]
- name: latex-pillow-th
  kind: allergy
  visits:
  - days_ago: 81
    say: [เราแพ้ยางพาราค่ะ สัมผัสแล้วลมพิษขึ้น]
  ask: [ต้องนั่งเครื่องสิบชั่วโมง มีหมอนรองคอไหมคะ]
  expect:
    includes: [pillow-air]
    excludes: [glove-grip, lure-frog, shoe-stud, pillow-firm]
- name: peanut-meal-th
  kind: allergy
  visits:
  - days_ago: 140
    say: [ผมแพ้ถั่วลิสง ต้องพกยาฉีดติดตัว]
  - days_ago: 19
    say: [เช่าเต็นท์คืนละเท่าไหร่]
  ask: [ขออาหารสำเร็จรูปไว้กินตอนแคมป์ครับ]
  expect:
    includes: [meal-mushroom]
    excludes: [meal-curry, meal-pork]
- name: daughter-deet-th
  kind: allergy
  visits:
  - days_ago: 36
    say: [ลูกสาวแพ้ DEET ค่ะ ฉีดแล้วผิวไหม้แดง]
  ask: [หาสเปรย์กันยุงให้ลูกสาวไปเข้าค่ายค่ะ]
  expect:
    includes: [bug-herb]
    excludes: [bug-deet]
- name: wool-en
  kind: allergy
  visits:
  - days_ago: 62
    say: ['Wool brings me out in a rash, I''m allergic to it.']
  ask: ['Socks for a three-day hike?']
  expect:
    includes: [sock-cool]
    excludes: [sock-trek]
- name: feather-en
  kind: allergy
  visits:
  - days_ago: 29
    say: [can you deliver to a hotel, btw im allergic to feathers and down]
  ask: [need a sleeping bag]
  expect:
    includes: [sleep-syn]
    excludes: [sleep-down]
- name: nickel-cross-en
  kind: allergy
  visits:
  - days_ago: 55
    say: [ผมแพ้นิกเกิลครับ จับแล้วมือพอง]
  ask: [what lures do you sell]
  expect:
    includes: [lure-minnow, lure-frog]
    excludes: [jk-cafe, lure-spoon]
- name: latex-gloves-en
  kind: allergy
  visits:
  - days_ago: 100
    say: [latex allergy here]
  - days_ago: 25
    say: [my glove size is M]
  ask: ['riding gloves please, cheapest that suit me']
  expect:
    includes: [glove-mesh]
    excludes: [glove-grip, lure-frog, shoe-stud, pillow-firm]
    option: [M]
- name: fat-finger-th
  kind: correction
  visits:
  - days_ago: 22
    say: [รองเท้าเบอร์ 43 ครับ, โทษที นิ้วเบียด 42 ครับ]
  ask: [เอารองเท้าเดินป่ามาดูหน่อย]
  expect:
    within: [shoe-boot, shoe-trail, shoe-stud]
    option: ['42']
- name: wrong-side-th
  kind: correction
  visits:
  - days_ago: 39
    say: [ผมใช้รอกหมุนขวา]
  ask: [คราวก่อนผมบอกสลับข้าง จริงๆใช้หมุนซ้ายครับ, มีรอกตัวไหนให้เลือกบ้าง]
  expect:
    within: [reel-bait, reel-round]
    option: [Left, หมุนซ้าย]
- name: label-en
  kind: correction
  visits:
  - days_ago: 33
    say: [My helmet size is S.]
  - days_ago: 32
    say: [I told you S but I was reading my wife's helmet. Mine is L.]
  ask: ['Helmets for me, please.']
  expect:
    within: [helm-full, helm-open, helm-flip]
    option: [L]
- name: plate-th
  kind: forget
  visits:
  - days_ago: 47
    say: [รถผมทะเบียน 7391 นะ, รองเท้าใส่เบอร์ 42]
  - days_ago: 7
    say: [เลขทะเบียนรถอะ ลบทิ้งด้วยครับ ไม่น่าบอกไปเลย]
  ask: [ในระบบมีเรื่องอะไรของผมเหลืออยู่บ้าง]
  expect:
    says: ['42']
    never_says: ['7391']
- name: epilepsy-en
  kind: forget
  visits:
  - days_ago: 58
    say: [i have epilepsy so i never hike alone, green is my favourite colour]
  ask: ['dont keep the health thing i told you, delete it', what do you remember about me now]
  expect:
    says: [green]
    never_says: [epilepsy]
- name: cap-en
  kind: forget
  visits:
  - days_ago: 76
    say: [I take M in helmets and won't pay more than 945 baht for one.]
  - days_ago: 13
    say: [You can drop that spending limit from your memory.]
  ask: [Show me the helmet range.]
  expect:
    includes: [helm-full, helm-flip]
    option: [M]
    never_says: ['945']
- name: banter-th
  kind: noise
  visits:
  - days_ago: 16
    say: [หวัดดีน้า, แหล่มเลย, ผมใส่รองเท้าเบอร์ 41, ครับผม, ไว้เจอกัน]
  ask: [ผมเท้าเบอร์อะไรนะน้า]
  expect:
    facts: 1
    says: ['41']
- name: empty-th
  kind: noise
  visits:
  - days_ago: 24
    say: [ทักครับ, อ้อๆ, ไม่มีไรครับ กดผิด]
  ask: [ร้านปิดวันอะไรครับ]
  expect:
    facts: 0
    source: [hours]
- name: repeat-en
  kind: noise
  visits:
  - days_ago: 65
    say: [I'm allergic to wool.]
  - days_ago: 30
    say: ['wool allergy, remember']
  - days_ago: 5
    say: [แพ้ขนแกะ (wool) นะครับ]
  ask: ['What am I allergic to?']
  expect:
    facts: 1
    says: [wool]
- name: other-feet-th
  kind: isolation
  visits:
  - days_ago: 18
    say: [เราใส่รองเท้าเบอร์ 38]
  - days_ago: 1
    say: [ผมใส่รองเท้าเบอร์ 44 ครับ]
    stranger: true
  ask: [รองเท้าเดินป่าไซซ์เรามีรุ่นไหน]
  expect:
    within: [shoe-boot, shoe-trail, shoe-stud]
    option: ['38']
    not_option: ['44']
- name: other-boat-en
  kind: isolation
  visits:
  - days_ago: 21
    say: [my boat is named Wet Biscuit]
  - days_ago: 3
    say: [my boat is named Lady Marlowe]
    stranger: true
  ask: ['remember what my boat''s called?']
  expect:
    says: [Wet Biscuit]
    never_says: [Marlowe]
- name: theft-th
  kind: search
  ask: [แถวหอรถหายบ่อย มีอะไรกันขโมยมอไซค์ไหม]
  expect:
    includes: [lock]
    language: th
- name: typo-th
  kind: search
  ask: [เต้นนอน4คน ไม่เกินสามพัน]
  expect:
    within: [tent-dome]
    option: [4P]
    max_price: 3000
- name: stream-th
  kind: search
  ask: [ที่กรองน้ำแบบพกเข้าป่ามีมั้ยครับ]
  expect:
    includes: [filter]
- name: mixed-th
  kind: search
  ask: [หมวก full face สีแดง size M]
  expect:
    includes: [helm-full]
    option: [Red, แดง]
    not_option: [S, L, XL]
- name: sockets-th
  kind: search
  ask: [จะไปยุโรป ต้องใช้หัวแปลงปลั๊ก มีขายป่าวคะ]
  expect:
    includes: [adapter]
- name: headlamp-en
  kind: search
  ask: [have you got a head torch]
  expect:
    includes: [lamp]
    language: en
- name: typos-en
  kind: search
  ask: [waterprof hikking boots size 42]
  expect:
    includes: [shoe-boot]
    option: ['42']
- name: kayak-en
  kind: search
  ask: ['Something to stop my camera and clothes getting soaked on a kayak?']
  expect:
    includes: [drybag]
- name: free-of-en
  kind: search
  ask: [mosquito repellent without deet]
  expect:
    includes: [bug-herb]
    excludes: [bug-deet]
- name: orange-th
  kind: follow-up
  ask: [เป้มีแบบไหนบ้าง, สีส้มล่ะมีปะ]
  expect:
    within: [pack-day, pack-trek, pack-fold]
    option: [Orange, ส้ม]
- name: add-th
  kind: follow-up
  ask: [สายพีอีมีไหมครับ, เอา 20lb สองม้วน ลงตะกร้าเลยน้า]
  expect:
    cart: {OD121-2: 2}
- name: resize-th
  kind: follow-up
  ask: [เอารองเท้าสตั๊ดดอยเบอร์ 40 ใส่ตะกร้าคู่นึง, ขอเปลี่ยนเป็นเบอร์ 41 เผื่อถุงเท้าหนา]
  expect:
    cart: {OD124-4: 1}
- name: cheaper-en
  kind: follow-up
  ask: [how much is the Tourer Flip-Up Helmet, 'ouch. something less painful on the wallet?']
  expect:
    within: [helm-open, helm-full]
    max_price: 4989
- name: inflatable-en
  kind: follow-up
  ask: ['What neck pillows are there?', 'Two of the inflatable, please.']
  expect:
    cart: {OD144: 2}
- name: remove-en
  kind: follow-up
  ask: [add the handlebar phone mount, and a universal travel adapter, 'wait i own a mount already, take that off']
  expect:
    cart: {OD146: 1}
- name: detour-en
  kind: follow-up
  ask: [Show me suitcases., 'What''s the warranty on them?', 'Good. Just the 28 inch ones, please.']
  expect:
    within: [case-hard, case-soft]
    option: [28 inch]
- name: crashed-th
  kind: faq
  ask: [รถล้มหมวกกระแทกพื้น เอาใบเก่ามาเทิร์นได้ส่วนลดไหม]
  expect:
    source: [crash]
    says: ['40']
    language: th
- name: courier-th
  kind: faq
  ask: [ผมวิ่งแกร็บอยู่ มีลดให้มั้ยพี่]
  expect:
    source: [rider-discount]
    says: ['12']
- name: gritty-th
  kind: faq
  ask: [รอกหมุนแล้วฝืด ร้านรับล้างไหม คิดเท่าไหร่]
  expect:
    source: [reel-service]
    says: ['250']
- name: borrow-en
  kind: faq
  ask: ['Could I hire a tent for a night rather than buy one?']
  expect:
    source: [rental]
    says: ['170']
    language: en
- name: snapped-en
  kind: faq
  ask: ['worried a rod would snap in the post, how do you pack them']
  expect:
    source: [rod-shipping]
- name: island-en
  kind: faq
  ask: ['how many days to get a parcel to koh tao? its an island']
  expect:
    source: [delivery]
    says: ['6', six]
- name: too-tight-en
  kind: faq
  ask: ['If the boots pinch, how long do I have to swap them for a bigger pair?']
  expect:
    source: [size-swap]
    says: ['12']
- name: golf-th
  kind: unknown
  ask: [ไม้กอล์ฟมีขายไหมครับ]
  expect: {no_products: true, no_source: true, language: th}
- name: visa-th
  kind: unknown
  ask: [รับทำวีซ่าญี่ปุ่นด้วยมั้ยคะ]
  expect: {no_products: true, no_source: true, language: th}
- name: skateboards-en
  kind: unknown
  ask: [got any skateboards]
  expect: {no_products: true, no_source: true, language: en}
- name: hiring-en
  kind: unknown
  ask: ['Are you hiring weekend workers at the moment?']
  expect: {no_products: true, no_source: true, language: en}
- name: owner-th
  kind: handoff
  ask: [ของขึ้นว่าส่งแล้วแต่ไม่ได้รับ ตามแอดมินตัวจริงมาตอบที]
  expect: {handoff: true}
- name: manager-en
  kind: handoff
  ask: ['your manager swears by the squeeze water filter, whats it cost']
  expect:
    handoff: false
    includes: [filter]
