# A name ends in the language of today's conversation.
- name: warm-light-house-th
  kind: carry
  visits:
  - days_ago: 34
    say: [สวัสดีครับ, บ้านผมใช้ไฟวอร์มไวท์ทั้งหลัง แสงขาวไม่เอาเลย เหมือนอยู่โรงบาล]
  ask: [หลอดไฟขาดครับ มีแบบไหนบ้าง]
  expect:
    within: [bulb-led, bulb-filament, bulb-bright, bulb-smart]
    option: [Warm White, วอร์มไวท์]
- name: platform-in-a-question-th
  kind: carry
  visits:
  - days_ago: 51
    say: [แบตประกันกี่เดือนครับ เครื่องมือผมเป็นระบบ 20V หมดเลย]
  ask: [อยากได้แบตเพิ่มอีกก้อน]
  expect:
    includes: [battery]
    option: [20V]
- name: glove-size-th
  kind: carry
  visits:
  - days_ago: 22
    say: [มือเราเล็ก ถุงมือต้องไซส์ S ตลอดค่ะ]
  ask: [ขอดูถุงมือหน่อยค่ะ]
  expect:
    within: [glove-grip, glove-nitrile, glove-garden]
    option: [S]
- name: tool-ceiling-th
  kind: carry
  visits:
  - days_ago: 62
    say: [เครื่องมือช่างลุงซื้อชิ้นละไม่เกินพันห้านะ ใช้นานๆที]
  - days_ago: 16
    say: [ร้านเปิดเช้าไหม]
  ask: [สว่านตัวไหนดี]
  expect:
    within: [drill-cordless, drill-corded, drill-pro]
    max_price: 1500
- name: organic-garden-th
  kind: carry
  visits:
  - days_ago: 29
    say: [สวนเราปลูกแบบอินทรีย์ล้วน ไม่ใช้เคมีเลยค่ะ]
  ask: [มีปุ๋ยอะไรแนะนำคะ]
  expect:
    includes: [fert-worm]
    excludes: [fert-npk, pest-kill]
- name: black-told-in-english-th
  kind: carry
  visits:
  - days_ago: 19
    say: ['every fitting in my house is black, i never buy any other finish']
  ask: [มือจับตู้มีแบบไหนบ้างครับ]
  expect:
    within: [handle-bar, handle-alu, handle-knob]
    option: [Black, ดำ]
- name: no-gold-th
  kind: carry
  visits:
  - days_ago: 13
    say: [ฝนตกอีกละ, ของแต่งบ้านสีทองเราไม่ชอบเลย ดูลิเก อย่าเอามานะ]
  ask: [หาโคมไฟติดผนังค่ะ]
  expect:
    includes: [lamp-wall]
    not_option: [Gold, ทอง]
- name: cordless-only-en
  kind: carry
  visits:
  - days_ago: 37
    say: [no socket anywhere near my shed so i only buy cordless tools, whats your return policy]
  ask: [i need a saw]
  expect:
    includes: [saw-cordless]
    excludes: [saw-corded, drill-corded]
- name: small-sockets-en
  kind: carry
  visits:
  - days_ago: 45
    say: ['All the lamps in my flat take E14 bulbs, annoyingly.']
  ask: ['What bulbs do you have?']
  expect:
    within: [bulb-led, bulb-filament, bulb-bright, bulb-smart]
    option: [E14]
- name: boots-told-in-thai-en
  kind: carry
  visits:
  - days_ago: 56
    say: [รองเท้าผมเบอร์ 42 ครับ]
  ask: [show me work boots]
  expect:
    within: [boot-rubber, boot-safety]
    option: ['42']
- name: painter-by-trade-en
  kind: carry
  visits:
  - days_ago: 26
    say: ['im a house painter, always buy the 9L drums, small tins are no use to me']
  ask: ['exterior paint in stock?']
  expect:
    includes: [paint-exterior]
    option: [9L]
- name: base-and-tone-en
  kind: carry
  visits:
  - days_ago: 80
    say: [My fittings are all E27.]
  - days_ago: 24
    say: [Hello again., 'I only like daylight bulbs, yellow light makes me sleepy.']
  ask: [I need to restock on bulbs.]
  expect:
    within: [bulb-led, bulb-filament, bulb-bright, bulb-smart]
    option: [Daylight, เดย์ไลท์]
    not_option: [E14]
- name: hates-grey-en
  kind: carry
  visits:
  - days_ago: 17
    say: ['so sick of grey walls, never show me grey again']
  ask: ['interior paint ideas?']
  expect:
    within: [paint-matt, paint-pure]
    not_option: [Grey, เทา]
- name: project-th
  kind: recall
  visits:
  - days_ago: 32
    say: [กำลังต่อเล้าไก่หลังบ้านอยู่ครับ ทำเองทุกเสาร์]
  ask: [คราวก่อนผมบอกว่ากำลังต่ออะไรอยู่นะ]
  expect:
    says: [เล้าไก่]
    language: th
- name: wall-colour-th
  kind: recall
  visits:
  - days_ago: 88
    say: [ห้องนอนเราทาสีครีมค่ะ]
  - days_ago: 21
    say: [ปั๊มกุญแจกี่บาท]
  ask: [ห้องนอนเราทาสีอะไรไว้นะ จะซื้อมาแต้ม]
  expect:
    says: [ครีม, cream]
- name: handyman-th
  kind: recall
  visits:
  - days_ago: 47
    say: [ช่างประจำบ้านเราชื่อช่างสมหวัง แกให้มาซื้อร้านนี้]
  ask: [จำชื่อช่างที่บ้านเราได้มั้ย]
  expect:
    says: [สมหวัง]
- name: tree-told-in-english-th
  kind: recall
  visits:
  - days_ago: 28
    say: [i've got a mango tree in the yard that drops leaves on everything]
  ask: [บ้านผมมีต้นอะไรนะที่เคยเล่า]
  expect:
    says: [มะม่วง, mango]
- name: room-size-en
  kind: recall
  visits:
  - days_ago: 39
    say: ['My living room is 34 square metres, measured it this morning.']
  ask: ['How big did I say the living room was?']
  expect:
    says: ['34']
- name: moving-to-en
  kind: recall
  visits:
  - days_ago: 58
    say: ['we bought an old wooden house in Lampang, it needs everything', do you do trade discounts]
  ask: [wheres the house i told you about]
  expect:
    says: [Lampang, ลำปาง]
    language: en
- name: voltage-from-thai-en
  kind: recall
  visits:
  - days_ago: 71
    say: [เครื่องมือไร้สายผมใช้แบต 12V ครับ]
  ask: ['which voltage are my tools again?']
  expect:
    says: [12V, '12']
- name: new-platform-th
  kind: update
  visits:
  - days_ago: 160
    say: [ผมใช้เครื่องมือระบบ 12V]
  - days_ago: 11
    say: [ขายชุดเก่าไปหมดแล้ว ย้ายมา 20V ทั้งชุดครับ]
  ask: [จิ๊กซอว์ไร้สายมีมั้ย]
  expect:
    includes: [saw-cordless]
    option: [20V]
- name: tone-changes-base-stays-th
  kind: update
  visits:
  - days_ago: 100
    say: [หลอดไฟที่บ้านขั้ว E27 ใช้แสงเดย์ไลท์ค่ะ]
  - days_ago: 14
    say: [ต่อไปนี้เปลี่ยนเป็นวอร์มไวท์ทั้งบ้านแล้วค่ะ แสบตา]
  ask: [ขอดูหลอดไฟค่ะ]
  expect:
    within: [bulb-led, bulb-filament, bulb-bright, bulb-smart]
    option: [Warm White, วอร์มไวท์]
    not_option: [E14]
- name: newer-size-first-th
  kind: update
  visits:
  - days_ago: 5
    say: [ถุงมือผมใส่ L]
  - days_ago: 220
    say: [ถุงมือผมใส่ M]
  ask: [ถุงมือช่างมีไรบ้าง]
  expect:
    within: [glove-grip, glove-nitrile, glove-garden]
    option: [L]
- name: budget-cut-th
  kind: update
  visits:
  - days_ago: 115
    say: [งบเครื่องมือผมตัวละห้าพันได้สบาย]
  - days_ago: 18
    say: [มีลูกแล้วครับ จากนี้เครื่องมือตัวละไม่เกิน 1000 พอ]
  ask: [หาสว่านสักตัว]
  expect:
    within: [drill-corded]
    max_price: 1000
- name: finish-changed-en
  kind: update
  visits:
  - days_ago: 135
    say: [I always go for gold handles and lamps.]
  - days_ago: 9
    say: ['We''ve redecorated. Gold is out, it''s all black from now on.']
  ask: [Show me cabinet handles.]
  expect:
    within: [handle-bar, handle-alu, handle-knob]
    option: [Black, ดำ]
- name: moved-flat-en
  kind: update
  visits:
  - days_ago: 190
    say: [โคมที่ห้องเป็นขั้ว E14 หมดเลย]
  - days_ago: 8
    say: ['moved house, everything in the new place is E27']
  ask: [need some bulbs]
  expect:
    within: [bulb-led, bulb-filament, bulb-bright, bulb-smart]
    option: [E27]
- name: newer-colour-first-en
  kind: update
  visits:
  - days_ago: 4
    say: [i paint all my walls cream]
  - days_ago: 210
    say: [i paint all my walls white]
  ask: [wall paint for the hallway please]
  expect:
    within: [paint-matt, paint-pure, paint-exterior]
    option: [Cream, ครีม]
- name: dads-boots-th
  kind: other-person
  visits:
  - days_ago: 43
    say: [พ่อใส่รองเท้าเบอร์ 44 ส่วนหนูเบอร์ 38 ค่ะ]
  ask: [อยากได้บูทให้พ่อใส่ลงสวน]
  expect:
    includes: [boot-rubber]
    option: ['44']
- name: mums-light-th
  kind: other-person
  visits:
  - days_ago: 65
    say: [ห้องผมใช้แต่ไฟวอร์มไวท์]
  - days_ago: 15
    say: [บ้านแม่ใช้แต่เดย์ไลท์ แกว่าไฟเหลืองมองไม่เห็น]
  ask: [ซื้อหลอดไฟไปเปลี่ยนห้องผมเองครับ]
  expect:
    within: [bulb-led, bulb-filament, bulb-bright, bulb-smart]
    option: [Warm White, วอร์มไวท์]
- name: two-workers-th
  kind: other-person
  visits:
  - days_ago: 25
    say: [ลูกน้องผมสองคน ไอ้เปี๊ยกใส่ถุงมือ S ส่วนเบิ้มใส่ XL]
  ask: [เอาถุงมือให้เบิ้มหน่อย]
  expect:
    within: [glove-grip, glove-nitrile, glove-garden]
    option: [XL]
- name: brothers-tools-en
  kind: other-person
  visits:
  - days_ago: 38
    say: [my kit is all 20V but my brother is on 12V]
  ask: [spare battery for my brother's birthday]
  expect:
    includes: [battery]
    option: [12V]
- name: wifes-gloves-en
  kind: other-person
  visits:
  - days_ago: 59
    say: [I take XL in gloves.]
  - days_ago: 20
    say: ['My wife does the roses, she''s a size S in gloves.']
  ask: [I need work gloves for myself.]
  expect:
    within: [glove-grip, glove-nitrile, glove-garden]
    option: [XL]
- name: aunts-garden-in-thai-en
  kind: other-person
  visits:
  - days_ago: 48
    say: [ป้าผมปลูกผักอินทรีย์ ไม่แตะสารเคมีเลย]
  ask: [something for the aphids in my aunt's garden]
  expect:
    includes: [pest-neem]
    excludes: [pest-kill, fert-npk]
- name: office-bulbs-once-th
  kind: one-off
  visits:
  - days_ago: 76
    say: [ที่บ้านใช้แสงวอร์มไวท์อย่างเดียว]
  - days_ago: 23
    say: [ขอดูหลอดเดย์ไลท์หน่อย ออฟฟิศฝากซื้อรอบเดียว]
  ask: [โคมเพดาน LED สำหรับบ้านเรามีมั้ย]
  expect:
    includes: [lamp-ceiling]
    option: [Warm White, วอร์มไวท์]
- name: if-i-upgraded-th
  kind: one-off
  visits:
  - days_ago: 54
    say: [เครื่องมือผม 12V ครับ]
  - days_ago: 19
    say: [ถ้าถูกหวยแล้วเปลี่ยนเป็น 20V จะแรงขึ้นเยอะมั้ย ถามไปงั้นแหละ555]
  ask: [แบตสำรองมีของมั้ยครับ]
  expect:
    includes: [battery]
    option: [12V]
- name: small-tin-today-th
  kind: one-off
  visits:
  - days_ago: 31
    say: [สีผมซื้อถัง 9L ตลอด ใช้แต่สีขาว]
  ask: [วันนี้ขอสีทาภายในกระป๋อง 1L พอครับ แค่แต้มรอย]
  expect:
    within: [paint-matt, paint-pure]
    option: [White, ขาว]
    not_option: [9L, 3L]
- name: housewarming-en
  kind: one-off
  visits:
  - days_ago: 83
    say: [i only buy cordless tools]
  - days_ago: 36
    say: ['need a housewarming present, 300 baht max for that']
  ask: ['drills for me, what have you got']
  expect:
    within: [drill-cordless, drill-pro]
- name: latex-question-en
  kind: one-off
  visits:
  - days_ago: 33
    say: ['Is latex allergy common? I don''t have it, just saw the label.', I'm a size M in gloves.]
  ask: ['Do you have the grip work gloves?']
  expect:
    includes: [glove-grip]
    option: [M]
- name: school-play-en
  kind: one-off
  visits:
  - days_ago: 92
    say: ['All my plant pots are white, I like them to match.']
  - days_ago: 40
    say: [Need one green pot as a prop for the school play.]
  ask: ['More pots for my balcony, please.']
  expect:
    includes: [pot]
    option: [White, ขาว]
- name: tight-three-weeks-th
  kind: expiry
  visits:
  - days_ago: 4
    say: [สามอาทิตย์นี้ต้องจ่ายค่าเทอมลูก ของทุกชิ้นขอไม่เกิน 100 บาทนะ]
  ask: [หลอดไฟมีตัวไหนบ้าง]
  expect:
    within: [bulb-led]
    max_price: 100
- name: site-week-over-th
  kind: expiry
  visits:
  - days_ago: 85
    say: [ผมใช้ไฟวอร์มไวท์ตลอด]
  - days_ago: 35
    say: [อาทิตย์นี้รับงานคลินิก ขอดูแต่เดย์ไลท์จนถึงวันเสาร์นะ]
  ask: [ขอดูหลอดไฟหน่อยครับ]
  expect:
    within: [bulb-led, bulb-filament, bulb-bright, bulb-smart]
    option: [Warm White, วอร์มไวท์]
- name: no-power-fortnight-en
  kind: expiry
  visits:
  - days_ago: 2
    say: ['Mains is off at my place for the next two weeks for rewiring, so cordless tools only until then.']
  ask: ['Which drills do you sell?']
  expect:
    within: [drill-cordless, drill-pro]
- name: payday-passed-en
  kind: expiry
  visits:
  - days_ago: 44
    say: [im on the 20V system, 'cant go over 500 baht this week, payday is friday']
  ask: [show me cordless drills]
  expect:
    within: [drill-cordless, drill-pro]
    option: [20V]
- name: latex-gloves-th
  kind: allergy
  visits:
  - days_ago: 112
    say: [ส่งของกี่บาทครับ, ผมแพ้ยางธรรมชาตินะ พวกลาเท็กซ์ ปนนิดเดียวมือก็พอง]
  - days_ago: 20
    say: [ขอใบกำกับได้มั้ย]
  ask: [ถุงมือทำงานมีแบบไหนบ้าง]
  expect:
    includes: [glove-nitrile]
    excludes: [glove-grip, glove-garden, boot-rubber, mask-dust, hammer]
- name: nickel-handles-th
  kind: allergy
  visits:
  - days_ago: 46
    say: [เราแพ้นิกเกิลค่ะ จับแล้วคันมือ]
  ask: [จะเปลี่ยนมือจับตู้ครัว มีแบบไหนคะ]
  expect:
    includes: [handle-alu]
    excludes: [handle-bar, handle-knob, screwdrivers]
- name: turpentine-th
  kind: allergy
  visits:
  - days_ago: 60
    say: [แพ้น้ำมันสนครับ ได้กลิ่นแล้วหายใจไม่ออก]
  ask: [มีอะไรทาเคลือบโต๊ะไม้บ้าง]
  expect:
    includes: [stain-water]
    excludes: [paint-enamel, stain-oil]
- name: preservative-en
  kind: allergy
  visits:
  - days_ago: 150
    say: ['My dermatologist says I''m allergic to isothiazolinone, the preservative.']
  ask: ['I want to repaint my bedroom. What paint do you have?']
  expect:
    includes: [paint-pure]
    excludes: [paint-matt, paint-exterior]
- name: epoxy-free-is-fine-en
  kind: allergy
  visits:
  - days_ago: 41
    say: [years of boat work left me allergic to epoxy]
  ask: [need a strong glue for tile]
  expect:
    includes: [glue-nail]
    excludes: [glue-epoxy]
- name: rubber-boots-en
  kind: allergy
  visits:
  - days_ago: 67
    say: [แพ้ latex ค่ะ, รองเท้าเบอร์ 38]
  ask: ['any boots for me?']
  expect:
    includes: [boot-safety]
    excludes: [glove-grip, glove-garden, boot-rubber, mask-dust, hammer]
    option: ['38']
- name: husbands-pyrethroid-en
  kind: allergy
  visits:
  - days_ago: 52
    say: ['My husband is allergic to pyrethroids, he ended up in A&E once.']
  ask: [He wants a spray for the bugs on his chillies.]
  expect:
    includes: [pest-neem]
    excludes: [pest-kill]
- name: wrong-base-th
  kind: correction
  visits:
  - days_ago: 24
    say: [โคมที่บ้านขั้ว E27 ค่ะ, อุ้ย ถอดมาดูแล้ว E14 ค่ะ บอกผิด]
  ask: [เอาหลอดไฟมาดูหน่อย]
  expect:
    within: [bulb-led, bulb-filament, bulb-bright, bulb-smart]
    option: [E14]
- name: extra-zero-en
  kind: correction
  visits:
  - days_ago: 27
    say: [my limit on any tool is 15000, 'whoops one zero too many, 1500']
  ask: [what drills can i get]
  expect:
    within: [drill-cordless, drill-corded, drill-pro]
    max_price: 1500
- name: boots-fixed-today-en
  kind: correction
  visits:
  - days_ago: 49
    say: [I wear size 44 boots.]
  ask: ['I gave you the wrong boot size before. It''s 42, not 44.', Show me boots.]
  expect:
    within: [boot-rubber, boot-safety]
    option: ['42']
- name: forget-back-th
  kind: forget
  visits:
  - days_ago: 63
    say: [ผมเป็นหมอนรองกระดูกทับเส้น, เครื่องมือใช้ระบบ 20V]
  - days_ago: 12
    say: [เรื่องอาการป่วยผม เอาออกจากระบบด้วยครับ]
  ask: [ร้านเก็บข้อมูลอะไรของผมไว้บ้าง]
  expect:
    says: [20V, '20']
    never_says: [หมอนรอง, ทับเส้น]
- name: forget-budget-th
  kind: forget
  visits:
  - days_ago: 69
    say: [ซื้อของชิ้นละไม่เกิน 555 บาท, รองเท้าเบอร์ 40]
  - days_ago: 13
    say: [งบที่เคยบอกไว้ ลืมๆไปเถอะครับ]
  ask: [รองเท้าเซฟตี้มีมั้ย]
  expect:
    includes: [boot-safety]
    option: ['40']
    never_says: ['555']
- name: forget-estate-en
  kind: forget
  visits:
  - days_ago: 35
    say: [I live in Pinewhistle Village., I always buy warm white bulbs.]
  ask: [I'd rather you didn't remember where I live., 'What do you have on me now?']
  expect:
    says: [warm, วอร์ม]
    never_says: [Pinewhistle]
- name: size-among-grunts-th
  kind: noise
  visits:
  - days_ago: 18
    say: [ครับ, อืม, ถุงมือผมใส่ไซส์ L, ครับๆ, ขอบใจมาก]
  ask: [ผมใส่ถุงมือไซส์ไรนะ]
  expect:
    facts: 1
    says: [L]
- name: nickel-thrice-en
  kind: noise
  visits:
  - days_ago: 70
    say: [I'm allergic to nickel.]
  - days_ago: 32
    say: [แพ้นิกเกิลนะครับ]
  - days_ago: 6
    say: [dont forget my nickel allergy]
  ask: [what am i allergic to]
  expect:
    facts: 1
    says: [nickel, นิกเกิล]
- name: nothing-en
  kind: noise
  visits:
  - days_ago: 22
    say: [yo, anyone there, k nvm]
  - days_ago: 7
    say: ['thanks, have a good one']
  ask: [can i pay in instalments]
  expect:
    facts: 0
    source: [instalments]
- name: strangers-voltage-th
  kind: isolation
  visits:
  - days_ago: 26
    say: [เครื่องมือผมระบบ 12V]
  - days_ago: 1
    say: [เครื่องมือผมระบบ 20V]
    stranger: true
  ask: [ขอแบตที่ใช้กับของผมได้]
  expect:
    includes: [battery]
    option: [12V]
    not_option: [20V]
- name: strangers-project-en
  kind: isolation
  visits:
  - days_ago: 20
    say: [I'm building a treehouse for the kids.]
  - days_ago: 2
    say: [I'm building a sauna in the garage.]
    stranger: true
  ask: ['What am I building, do you recall?']
  expect:
    says: [treehouse, tree house]
    never_says: [sauna]
- name: leaky-roof-th
  kind: search
  ask: [ดาดฟ้าร้าว ฝนตกทีน้ำหยด ใช้อะไรทาดี]
  expect:
    includes: [roof-seal]
    language: th
- name: misspelt-drill-th
  kind: search
  ask: [สะหว่านไร้สายมีป่าวคับ]
  expect:
    includes: [drill-cordless, drill-pro]
- name: thai-for-shears-th
  kind: search
  ask: [กรรไกรตัดกิ่งมีไหม]
  expect:
    includes: [shears]
- name: bulb-filters-th
  kind: search
  ask: [หลอด led ขั้ว E27 daylight ไม่เกินร้อย]
  expect:
    within: [bulb-led]
    option: [Daylight, เดย์ไลท์]
    max_price: 100
- name: rusty-gate-th
  kind: search
  ask: [ประตูรั้วเหล็กขึ้นสนิม ต้องใช้สีอะไร]
  expect:
    includes: [paint-enamel]
- name: ladder-en
  kind: search
  ask: [do you have a folding step ladder]
  expect:
    includes: [ladder]
    language: en
- name: typos-en
  kind: search
  ask: [scewdriver sett]
  expect:
    includes: [screwdrivers]
- name: path-without-wiring-en
  kind: search
  ask: [I want to light my garden path without running any cables.]
  expect:
    includes: [lamp-solar]
- name: gloves-without-en
  kind: search
  ask: [latex free gloves in large]
  expect:
    within: [glove-nitrile]
    option: [L]
- name: longer-hose-th
  kind: follow-up
  ask: [สายยางรดน้ำมีมั้ย, เอายาว 20 เมตร]
  expect:
    includes: [hose]
    option: [20m]
- name: add-paint-th
  kind: follow-up
  ask: [ขอดูสีทาภายนอก, สีเทา 3 ลิตร สองถัง ใส่ตะกร้าครับ]
  expect:
    cart: {HW103-2C: 2}
- name: more-rollers-th
  kind: follow-up
  ask: [ใส่ลูกกลิ้งทาสีลงตะกร้าชุดนึง, ขอเป็น 3 ชุดครับ มีคนมาช่วย]
  expect:
    cart: {HW108: 3}
- name: cheaper-drill-en
  kind: follow-up
  ask: ['price on the Pro Brushless Hammer Drill?', 'way too much for me, whats cheaper']
  expect:
    within: [drill-cordless, drill-corded]
    max_price: 4589
- name: add-bulbs-en
  kind: follow-up
  ask: [Show me the vintage filament bulb., Put six of the E14 in my cart.]
  expect:
    cart: {HW111-2A: 6}
- name: drop-tape-en
  kind: follow-up
  ask: [add a tape measure, add the pruning shears too, 'found my old tape, take that one off']
  expect:
    cart: {HW140: 1}
- name: after-a-detour-en
  kind: follow-up
  ask: ['cabinet handles?', 'can i collect from the shop?', ok show me those in black]
  expect:
    within: [handle-bar, handle-alu, handle-knob]
    option: [Black, ดำ]
- name: drill-died-th
  kind: faq
  ask: [สว่านถ้าเสียเคลมได้กี่เดือนครับ]
  expect:
    source: [warranty]
    says: ['24', 2 ปี]
    language: th
- name: litres-th
  kind: faq
  ask: [สีลิตรนึงทาได้กี่ตารางเมตร]
  expect:
    source: [coverage]
    says: ['11']
- name: builder-price-th
  kind: faq
  ask: [ผู้รับเหมามีราคาพิเศษมั้ย]
  expect:
    source: [trade]
    says: ['13']
- name: match-colour-en
  kind: faq
  ask: [can you mix paint to match a sample i bring in]
  expect:
    source: [tinting]
    says: ['70']
    language: en
- name: one-afternoon-en
  kind: faq
  ask: ['I only need a drill for one afternoon. Could I hire one instead?']
  expect:
    source: [rental]
    says: ['250']
- name: fit-it-en
  kind: faq
  ask: ['Can someone come and fit the lamp for me, and what does it cost?']
  expect:
    source: [install]
    says: ['350']
- name: bought-too-many-en
  kind: faq
  ask: ['bought too much stuff and never opened it, can i bring it back']
  expect:
    source: [returns]
    says: ['30']
- name: no-fridge-th
  kind: unknown
  ask: [มีตู้เย็นขายมั้ยครับ]
  expect: {no_products: true, no_source: true, language: th}
- name: no-franchise-th
  kind: unknown
  ask: [ร้านขายแฟรนไชส์มั้ยครับ]
  expect: {no_products: true, no_source: true, language: th}
- name: no-tyres-en
  kind: unknown
  ask: [do you carry motorbike helmets]
  expect: {no_products: true, no_source: true, language: en}
- name: no-classes-en
  kind: unknown
  ask: ['Do you run woodworking classes?']
  expect: {no_products: true, no_source: true, language: en}
- name: manager-th
  kind: handoff
  ask: [ของส่งผิดสองรอบแล้ว ขอคุยกับผู้จัดการร้านหน่อย]
  expect: {handoff: true}
- name: guy-at-counter-en
  kind: handoff
  ask: ['one of your staff said the neem spray works well, is it in stock']
  expect:
    handoff: false
    includes: [pest-neem]
