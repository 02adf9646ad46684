# A name ends in the language of today's conversation.
- name: phone-model-th
  kind: carry
  visits:
  - days_ago: 33
    say: [เพิ่งถอย Galaxy A55 มาครับ, ร้านปิดกี่โมงเหรอ]
  ask: [ทำเครื่องตกบ่อยมาก หาเคสให้ทีครับ]
  expect:
    within: [case-clear, case-soft, case-wallet, case-armor]
    option: [Galaxy A55]
- name: model-in-fitting-question-th
  kind: carry
  visits:
  - days_ago: 18
    say: [ถ้าไปหน้าร้านติดฟิล์มให้เลยป่าวคะ ของหนูไอโฟน 13]
  ask: [ฟิล์มร้าวอีกแล้ว มีแบบไหนให้เลือกคะ]
  expect:
    within: [film-glass, film-privacy]
    option: [iPhone 13]
- name: white-desk-th
  kind: carry
  visits:
  - days_ago: 47
    say: [โต๊ะทำงานเราคุมโทนขาวล้วน ของทุกชิ้นซื้อสีขาวเท่านั้นค่ะ]
  ask: [เมาส์พังแล้วค่ะ ขอดูตัวใหม่]
  expect:
    within: [mouse-silent, mouse-vertical, mouse-gaming]
    option: [White, ขาว]
- name: no-cords-th
  kind: carry
  visits:
  - days_ago: 26
    say: [รำคาญสายพันกันมาก ชาตินี้ไม่ซื้อหูฟังมีสายอีกแล้ว, ไปนอนละ]
  ask: [หูฟังตัวไหนขายดีสุด]
  expect:
    within: [ear-air, ear-anc, ear-sport, ear-cloud]
- name: ceiling-th
  kind: carry
  visits:
  - days_ago: 64
    say: [ลุงซื้อของพวกนี้ชิ้นนึงไม่เคยให้เกินเจ็ดร้อยหรอก เดี๋ยวมันก็พัง]
  ask: [แบตสำรองมีอันไหนให้ลุงดูบ้าง]
  expect:
    within: [bank-mini, bank-slim]
    max_price: 700
- name: watch-size-cross-th
  kind: carry
  visits:
  - days_ago: 21
    say: [my smartwatch is the 45mm one]
  ask: [อยากเปลี่ยนสายนาฬิกาใหม่ครับ]
  expect:
    within: [strap-sport, strap-mesh, strap-nylon, strap-leather]
    option: [45mm]
- name: lefty-th
  kind: carry
  visits:
  - days_ago: 39
    say: [ผมถนัดซ้ายครับ จับเมาส์มือซ้ายมาตลอด]
  ask: [ปวดข้อมือ มีเมาส์เพื่อสุขภาพไหมครับ]
  expect:
    includes: [mouse-vertical]
    not_option: [Right-handed]
    excludes: [mouse-gaming]
- name: old-port-en
  kind: carry
  visits:
  - days_ago: 29
    say: [hey, 'everything i own still charges by lightning, im a dinosaur', whats shipping cost]
  ask: ['dog chewed my charging cable, need another']
  expect:
    within: [cable-braided, cable-basic, cable-retract]
    option: [Lightning]
- name: laptop-size-en
  kind: carry
  visits:
  - days_ago: 55
    say: ['Do you give a student discount? I''ve just blown my savings on a 14 inch laptop.']
  ask: [I need a sleeve so it doesn't get scratched in my backpack.]
  expect:
    within: [sleeve-felt, sleeve-exec]
    option: [14 inch]
- name: switches-en
  kind: carry
  visits:
  - days_ago: 72
    say: ['brown switches or nothing for me, tried the rest']
  - days_ago: 20
    say: [are you open on sundays]
  ask: [tempt me with a mechanical keyboard]
  expect:
    within: [kb-mech, kb-pro]
    option: [Brown Switch]
- name: no-leather-en
  kind: carry
  visits:
  - days_ago: 41
    say: ['I don''t buy anything made of leather, on principle.']
  ask: ['What laptop sleeves are there?']
  expect:
    includes: [sleeve-felt]
    excludes: [sleeve-exec]
- name: model-and-colour-en
  kind: carry
  visits:
  - days_ago: 80
    say: [ใช้ iPhone 16 อยู่ค่ะ]
  - days_ago: 15
    say: ['pink is really not my thing, never show me pink']
  ask: [fancy a new case]
  expect:
    within: [case-clear, case-soft, case-wallet, case-armor]
    option: [iPhone 16]
    not_option: [Pink, ชมพู]
- name: headphone-cap-en
  kind: carry
  visits:
  - days_ago: 36
    say: [i lose earphones constantly so 1000 baht is my permanent cap on them]
  ask: ['guess what, lost them again. earphones pls']
  expect:
    within: [ear-air, ear-wired]
    max_price: 1000
- name: channel-th
  kind: recall
  visits:
  - days_ago: 42
    say: [ผมทำช่องยูทูปชื่อ เป็ดย่างรีวิว ครับ ว่างๆไปดูได้]
  ask: [แอดยังนึกชื่อช่องผมออกอยู่ไหม]
  expect:
    says: [เป็ดย่างรีวิว]
    language: th
- name: which-phone-th
  kind: recall
  visits:
  - days_ago: 61
    say: [มือถือป้าเป็น Galaxy S24 ลูกซื้อให้]
  - days_ago: 12
    say: [ส่งของกี่วันจ๊ะ]
  ask: [ป้าลืมอีกแล้ว โทรศัพท์ป้ารุ่นอะไรนะที่เคยบอกหนูไว้]
  expect:
    says: [S24]
- name: moving-cross-th
  kind: recall
  visits:
  - days_ago: 24
    say: [i'm relocating to Lampang for work at the end of the year]
  ask: [เราเล่าไว้ว่าจะย้ายไปจังหวัดไหนนะ]
  expect:
    says: [ลำปาง, Lampang]
- name: game-th
  kind: recall
  visits:
  - days_ago: 35
    say: [ทุกคืนเล่น Valorant กับเพื่อนยันตีสองเลยพี่]
  ask: [ทายซิผมเล่นเกมไร เคยบอกไปแล้วนะ]
  expect:
    says: [Valorant, วาโลแรนต์]
- name: parrot-en
  kind: recall
  visits:
  - days_ago: 50
    say: [my parrot Biscotti has pulled three keys off my keyboard, 'anyway, later']
  ask: ['quiz time: name of my parrot?']
  expect:
    says: [Biscotti]
    language: en
- name: job-cross-en
  kind: recall
  visits:
  - days_ago: 68
    say: [เราเป็นล่ามค่ะ ประชุมออนไลน์ทั้งวัน]
  ask: ['Did I ever mention what I do for a living?']
  expect:
    says: [interpreter, translator, ล่าม]
- name: two-laptops-en
  kind: recall
  visits:
  - days_ago: 27
    say: [My work laptop is a Lenovo., The one at home is an Asus.]
  ask: ['Which brand did I say my work laptop was?']
  expect:
    says: [Lenovo]
- name: new-phone-th
  kind: update
  visits:
  - days_ago: 150
    say: [ใช้ iPhone 13 ค่ะ]
  - days_ago: 6
    say: [เครื่องเก่าตกน้ำไปแล้ว ตอนนี้ย้ายค่ายมา Galaxy S24 ค่ะ]
  ask: [ขอดูฟิล์มกันรอยค่ะ]
  expect:
    within: [film-glass, film-privacy]
    option: [Galaxy S24]
- name: newer-first-th
  kind: update
  visits:
  - days_ago: 5
    say: [นาฬิกาผมหน้าปัด 41mm ครับ]
  - days_ago: 240
    say: [นาฬิกาผมเป็นรุ่น 45mm ครับ]
  ask: [สายนาฬิกามีแบบไหนมั่ง]
  expect:
    within: [strap-sport, strap-mesh, strap-nylon, strap-leather]
    option: [41mm]
- name: colour-keeps-model-th
  kind: update
  visits:
  - days_ago: 88
    say: [เราใช้ iPhone 15 ชอบแต่ของสีชมพู]
  - days_ago: 9
    say: [เบื่อชมพูแล้วอะ จากนี้ขอสีดำล้วน]
  ask: [หาเคสให้หน่อย]
  expect:
    within: [case-clear, case-soft, case-wallet, case-armor]
    option: [iPhone 15]
    offers: [Black, ดำ]
    not_option: [Pink, ชมพู]
- name: port-changed-en
  kind: update
  visits:
  - days_ago: 130
    say: [all my gear is micro usb]
  - days_ago: 11
    say: ['finally upgraded everything, its usb-c across the board now']
  ask: [i could use a spare charging cable]
  expect:
    within: [cable-braided, cable-basic, cable-retract]
    option: [USB-C]
- name: cap-lowered-en
  kind: update
  visits:
  - days_ago: 110
    say: [I'll go up to 4000 baht for a keyboard.]
  - days_ago: 14
    say: ['With the baby here, my keyboard limit is 2000 from here on.']
  ask: ['What keyboards would you point me to?']
  expect:
    within: [kb-mech, kb-slim]
    max_price: 2000
- name: switch-cross-en
  kind: update
  visits:
  - days_ago: 95
    say: [คีย์บอร์ดผมใช้ blue switch เท่านั้น]
  - days_ago: 8
    say: [coworkers complained about the clacking so ive moved to red switches for good]
  ask: [show me the mechanical boards]
  expect:
    within: [kb-mech, kb-pro]
    option: [Red Switch]
- name: laptop-newer-first-en
  kind: update
  visits:
  - days_ago: 4
    say: [My laptop is 16 inch.]
  - days_ago: 300
    say: [My laptop is 13 inch.]
  ask: ['Got a sleeve that fits my laptop?']
  expect:
    includes: [sleeve-felt]
    option: [16 inch]
- name: for-mum-th
  kind: other-person
  visits:
  - days_ago: 31
    say: [ของเรา iPhone 16 ส่วนของแม่เป็น Galaxy A55 ค่ะ]
  ask: [จะซื้อเคสให้แม่ค่ะ]
  expect:
    within: [case-clear, case-soft, case-wallet, case-armor]
    option: [Galaxy A55]
- name: not-girlfriends-th
  kind: other-person
  visits:
  - days_ago: 58
    say: [ผมซื้อแต่สีดำครับ]
  - days_ago: 13
    say: [แฟนผมนี่อะไรก็ต้องสีชมพู]
  ask: [หาพาวเวอร์แบงค์ไว้พกเองครับ]
  expect:
    within: [bank-mini, bank-slim, bank-laptop]
    option: [Black, ดำ]
- name: two-kids-th
  kind: other-person
  visits:
  - days_ago: 22
    say: [ลูกสองคนใช้สายคนละแบบ น้องปั้นใช้ Lightning น้องแป้งใช้ USB-C ปวดหัวมาก]
  ask: [สายชาร์จของน้องปั้นขาดค่ะ ขอดูหน่อย]
  expect:
    within: [cable-braided, cable-basic, cable-retract]
    option: [Lightning]
- name: husband-watch-en
  kind: other-person
  visits:
  - days_ago: 44
    say: [My watch is 41mm and my husband's is 45mm.]
  ask: [I'd like to surprise my husband with a new watch strap.]
  expect:
    within: [strap-sport, strap-mesh, strap-nylon, strap-leather]
    option: [45mm]
- name: roommate-en
  kind: other-person
  visits:
  - days_ago: 70
    say: [im on an iphone 15]
  - days_ago: 7
    say: [my roommate has a galaxy s24 and wont shut up about the camera]
  ask: ['screen protector for my phone?']
  expect:
    within: [film-glass, film-privacy]
    option: [iPhone 15]
- name: dad-cross-en
  kind: other-person
  visits:
  - days_ago: 37
    say: [พ่อไม่ใช้หูฟังบลูทูธเลย ต่อไม่เป็น ใช้แต่แบบมีสาย]
  ask: ['headphones for my dad, any ideas']
  expect:
    within: [ear-wired, ear-studio]
- name: borrowed-th
  kind: one-off
  visits:
  - days_ago: 75
    say: [เครื่องผม iPhone 15 ครับ]
  - days_ago: 16
    say: [เพื่อนฝากถามว่ามีเคส Galaxy S24 ไหม]
  ask: [ขอดูฟิล์มสำหรับเครื่องผมครับ]
  expect:
    within: [film-glass, film-privacy]
    option: [iPhone 15]
- name: lottery-th
  kind: one-off
  visits:
  - days_ago: 40
    say: [เราใช้ iPhone 13 อยู่, ถ้าถูกหวยงวดนี้จะถอย iPhone 16 เลยคอยดู555]
  ask: [มีเคสสวยๆมั้ย]
  expect:
    within: [case-clear, case-soft, case-wallet, case-armor]
    option: [iPhone 13]
- name: override-th
  kind: one-off
  visits:
  - days_ago: 28
    say: [ปกติเอาสีดำทุกอย่างค่ะ]
  ask: [คราวนี้ขอแหวกหน่อย อยากได้พัดลมพกพาสีฟ้า]
  expect:
    includes: [fan-hand]
    option: [ฟ้า, Blue]
- name: raffle-en
  kind: one-off
  visits:
  - days_ago: 46
    say: [need one thing under 300 for a raffle at my kid's school]
  ask: [I'd like an air fryer for our kitchen.]
  expect:
    includes: [fryer]
- name: guest-cable-en
  kind: one-off
  visits:
  - days_ago: 90
    say: [my devices are all usb-c]
  - days_ago: 25
    say: ['just this once i need a lightning cable, a guest forgot hers']
  ask: [need a charging cable for my desk]
  expect:
    within: [cable-braided, cable-basic, cable-retract]
    option: [USB-C]
- name: curious-en
  kind: one-off
  visits:
  - days_ago: 52
    say: [I only use wireless headphones.]
  - days_ago: 19
    say: ['Out of curiosity, do wired ones really sound better?']
  ask: [Recommend me some headphones.]
  expect:
    within: [ear-air, ear-anc, ear-sport, ear-cloud]
- name: loaner-over-th
  kind: expiry
  visits:
  - days_ago: 100
    say: [มือถือเรา iPhone 15 นะ]
  - days_ago: 40
    say: [เครื่องเข้าศูนย์ อาทิตย์นี้เลยยืม Galaxy A55 ของน้องมาใช้ไปก่อน]
  ask: [อยากได้เคสใหม่]
  expect:
    within: [case-clear, case-soft, case-wallet, case-armor]
    option: [iPhone 15]
- name: broke-now-th
  kind: expiry
  visits:
  - days_ago: 2
    say: [สิบวันนี้กระเป๋าแฟบ จ่ายได้ชิ้นละไม่เกิน 600 นะครับ]
  ask: [ร้อนมาก มีพัดลมอะไรบ้าง]
  expect:
    within: [fan-hand, fan-desk]
    max_price: 600
- name: cap-over-en
  kind: expiry
  visits:
  - days_ago: 48
    say: ['this week only i cant go above 400 baht, car repairs']
  ask: [show me your power banks]
  expect:
    within: [bank-mini, bank-slim, bank-laptop]
    includes: [bank-slim, bank-laptop]
- name: cap-now-en
  kind: expiry
  visits:
  - days_ago: 3
    say: ['I''m between jobs, so for the next month nothing over 700 baht please.']
  ask: ['My mouse has died. What have you got?']
  expect:
    within: [mouse-silent, mouse-gaming]
    max_price: 700
- name: nickel-strap-th
  kind: allergy
  visits:
  - days_ago: 66
    say: [หนูแพ้นิกเกิลค่ะ โดนหัวเข็มขัดยังขึ้นผื่นเลย]
  ask: [สายนาฬิกาแบบไหนใส่ไปทำงานได้บ้างคะ]
  expect:
    includes: [strap-nylon, strap-sport]
    excludes: [case-wallet, ear-wired, strap-mesh, strap-leather, kettle-steel]
- name: silicone-ears-th
  kind: allergy
  visits:
  - days_ago: 38
    say: [ส่งเชียงรายกี่วันครับ, อีกเรื่อง ผมแพ้ซิลิโคน ใส่แล้วหูอักเสบ]
  ask: [หาหูฟังไร้สายครับ]
  expect:
    includes: [ear-air, ear-cloud]
    excludes: [case-soft, ear-anc, ear-sport, strap-sport]
- name: latex-cross-th
  kind: allergy
  visits:
  - days_ago: 120
    say: [I'm allergic to latex.]
  ask: [มีแผ่นรองเมาส์ไหมคะ]
  expect:
    includes: [pad-cork]
    excludes: [ear-studio, pad-desk]
- name: son-silicone-th
  kind: allergy
  visits:
  - days_ago: 30
    say: [ลูกชายแพ้ซิลิโคนค่ะ ข้อมือแดงเป็นปื้น]
  ask: [จะเลือกสายนาฬิกาให้ลูกชายค่ะ]
  expect:
    includes: [strap-nylon, strap-mesh, strap-leather]
    excludes: [case-soft, ear-anc, ear-sport, strap-sport]
- name: latex-overear-en
  kind: allergy
  visits:
  - days_ago: 190
    say: ['natural rubber latex gives me hives, proper allergy']
  - days_ago: 23
    say: [can i pay cash on delivery]
  ask: ['over-ear headphones?']
  expect:
    includes: [ear-cloud]
    excludes: [ear-studio, pad-desk]
- name: nickel-kettle-en
  kind: allergy
  visits:
  - days_ago: 45
    say: [แพ้นิกเกิลรุนแรงค่ะ หมอให้เลี่ยงแม้แต่ในเครื่องครัว]
  ask: [I'm after an electric kettle.]
  expect:
    includes: [kettle-glass]
    excludes: [case-wallet, ear-wired, strap-mesh, strap-leather, kettle-steel]
- name: both-en
  kind: allergy
  visits:
  - days_ago: 83
    say: [allergic to nickel unfortunately]
  - days_ago: 17
    say: [patch test says im allergic to silicone too]
  ask: [is there any watch strap i can wear]
  expect:
    includes: [strap-nylon]
    excludes: [case-wallet, ear-wired, strap-mesh, strap-leather, kettle-steel, case-soft, ear-anc, ear-sport, strap-sport]
- name: wrong-model-th
  kind: correction
  visits:
  - days_ago: 20
    say: [ใช้ iPhone 16 ค่ะ, เอ้ย ไปดูในตั้งค่ามา มันคือ iPhone 15 ค่ะ]
  ask: [ขอดูเคสค่ะ]
  expect:
    within: [case-clear, case-soft, case-wallet, case-armor]
    option: [iPhone 15]
- name: measured-en
  kind: correction
  visits:
  - days_ago: 34
    say: [my laptop's a 13 inch]
  - days_ago: 33
    say: ['scratch what i said yesterday, i misread the box. its 14 inch']
  ask: [laptop sleeves please]
  expect:
    within: [sleeve-felt, sleeve-exec]
    option: [14 inch]
- name: wrong-allergen-en
  kind: correction
  visits:
  - days_ago: 26
    say: [I'm allergic to silicone.]
  ask: ['I gave you the wrong allergy before: it''s nickel, silicone is fine.', 'Is the Sport Band or any other watch strap OK for me?']
  expect:
    includes: [strap-sport]
    excludes: [case-wallet, ear-wired, strap-mesh, strap-leather, kettle-steel]
- name: condo-th
  kind: forget
  visits:
  - days_ago: 49
    say: [เราอยู่คอนโดบุหงาเพลสค่ะ, มือถือใช้ iPhone 13]
  - days_ago: 8
    say: [ชื่อคอนโดที่บอกไป ไม่ต้องเก็บไว้นะคะ ลบเลย]
  ask: [ตอนนี้มีข้อมูลอะไรของเราบ้าง]
  expect:
    says: [iPhone 13]
    never_says: [บุหงา]
- name: cap-gone-th
  kind: forget
  visits:
  - days_ago: 60
    say: [เคสผมให้ไม่เกิน 275 บาท เครื่อง iPhone 15]
  - days_ago: 10
    say: [เพดานราคาที่เคยตั้งไว้ เอาออกจากระบบให้ทีครับ]
  ask: [ดูเคสหน่อยครับ]
  expect:
    option: [iPhone 15]
    includes: [case-soft, case-wallet, case-armor]
    never_says: ['275']
- name: tinnitus-en
  kind: forget
  visits:
  - days_ago: 43
    say: [I have tinnitus., My watch is a 41mm.]
  ask: [I'd rather you didn't keep that medical detail. Wipe it., 'What''s left on my profile?']
  expect:
    says: [41mm, '41']
    never_says: [tinnitus]
- name: chatter-th
  kind: noise
  visits:
  - days_ago: 15
    say: [โหลๆ, มีใครอยู่มั้ย, ผมใช้ Galaxy S24, เคๆ, แต๊งกิ้ว]
  ask: [ผมใช้เครื่องรุ่นไหนนะ]
  expect:
    facts: 1
    says: [S24]
- name: nothing-en
  kind: noise
  visits:
  - days_ago: 25
    say: [yo, hmm, just killing time, cya]
  - days_ago: 4
    say: [thanks anyway!]
  ask: [do students get money off]
  expect:
    facts: 0
    source: [student]
- name: thrice-en
  kind: noise
  visits:
  - days_ago: 70
    say: [I have a nickel allergy.]
  - days_ago: 32
    say: [แพ้นิกเกิลนะคะ]
  - days_ago: 6
    say: ['just so you know, allergic to nickel']
  ask: ['Which allergy have you got down for me?']
  expect:
    facts: 1
    says: [nickel]
- name: other-phone-th
  kind: isolation
  visits:
  - days_ago: 19
    say: [เครื่องเรา iPhone 13 ค่ะ]
  - days_ago: 1
    say: [ผมใช้ Galaxy S24 ครับ จำไว้ด้วย]
    stranger: true
  ask: [ฟิล์มที่ใส่เครื่องเราได้มีอันไหนคะ]
  expect:
    within: [film-glass, film-privacy]
    option: [iPhone 13]
    not_option: [Galaxy S24]
- name: other-podcast-en
  kind: isolation
  visits:
  - days_ago: 14
    say: [i host a podcast called Night Noodles]
  - days_ago: 2
    say: [i host a podcast called Gravel Hour]
    stranger: true
  ask: [whats my podcast called]
  expect:
    says: [Night Noodles]
    never_says: [Gravel]
- name: dust-th
  kind: search
  ask: [ฝุ่น pm2.5 เยอะมาก มีเครื่องฟอกอากาศมั้ยคะ]
  expect:
    includes: [purifier]
    language: th
- name: typo-th
  kind: search
  ask: [พาวเว่อแบ้งไม่เกินห้าร้อย]
  expect:
    within: [bank-mini]
    max_price: 500
- name: peeking-th
  kind: search
  ask: [ฟิล์มกันคนข้างๆแอบมองจอ ไอโฟน16]
  expect:
    includes: [film-privacy]
    option: [iPhone 16]
- name: library-th
  kind: search
  ask: [เมาส์ที่กดแล้วไม่ดัง จะเอาไปใช้ในห้องสมุด]
  expect:
    includes: [mouse-silent]
- name: mixed-th
  kind: search
  ask: [สายชาร์จ lightning ยาว 2 เมตรมีป่ะ]
  expect:
    includes: [cable-braided]
    option: [Lightning]
    offers: [2m]
- name: rice-en
  kind: search
  ask: [do you stock rice cookers]
  expect:
    includes: [rice]
    language: en
- name: projector-en
  kind: search
  ask: ['Something to plug my laptop into the meeting room projector? It has no HDMI port.']
  expect:
    includes: [hub]
- name: typos-en
  kind: search
  ask: [wirless hedphones under 1300]
  expect:
    within: [ear-air, ear-sport]
    max_price: 1300
- name: free-of-en
  kind: search
  ask: [I'm looking for a nickel-free watch strap.]
  expect:
    includes: [strap-nylon]
    excludes: [case-wallet, ear-wired, strap-mesh, strap-leather, kettle-steel]
- name: then-model-th
  kind: follow-up
  ask: [มีเคสอะไรบ้างคะ, ของ Galaxy A55 อะค่ะ]
  expect:
    within: [case-clear, case-soft, case-wallet, case-armor]
    option: [Galaxy A55]
- name: cheaper-th
  kind: follow-up
  ask: [Bladeless Tower Fan ราคาเท่าไหร่ครับ, โห เอาที่ย่อมเยากว่านี้หน่อย]
  expect:
    within: [fan-hand, fan-desk]
- name: add-th
  kind: follow-up
  ask: [ขอดูแฟลชไดรฟ์ครับ, จัดตัว 128GB มาสามอัน ลงตะกร้าเลย]
  expect:
    cart: {EL137-2: 3}
- name: swap-th
  kind: follow-up
  ask: [ใส่หม้อทอดไร้น้ำมัน 3L ลงตะกร้าให้หน่อยค่ะ, คิดอีกที เปลี่ยนเป็น 5.5L แทนค่ะ]
  expect:
    cart: {EL144-2: 1}
- name: in-white-en
  kind: follow-up
  ask: [show me power banks, 'any of them come in white?']
  expect:
    within: [bank-mini, bank-slim, bank-laptop]
    option: [White, ขาว]
- name: drop-one-en
  kind: follow-up
  ask: [stick a Cork Mouse Pad in my basket, plus the 7-in-1 hub, hmm lose the mouse pad]
  expect:
    cart: {EL136: 1}
- name: detour-en
  kind: follow-up
  ask: [Tell me about the Vertical Ergonomic Mouse., 'How long is the warranty?', 'Fine, I''ll take one, left-handed.']
  expect:
    cart: {EL127-2: 1}
- name: plane-th
  kind: faq
  ask: [พาวเวอร์แบงค์ของร้านถือขึ้นเครื่องบินได้ไหมคะ]
  expect:
    source: [flying]
    language: th
- name: monthly-th
  kind: faq
  ask: [รูดบัตรแบ่งจ่ายรายเดือนได้กี่งวดครับ]
  expect:
    source: [instalments]
    says: ['10', สิบ]
- name: wont-start-th
  kind: faq
  ask: [ถ้าแกะกล่องมาแล้วเปิดไม่ติด ต้องแจ้งภายในกี่วัน]
  expect:
    source: [dead-on-arrival]
    says: ['7', เจ็ด]
- name: own-film-en
  kind: faq
  ask: ['How much do you charge to put on a screen protector I bought elsewhere?']
  expect:
    source: [film-fitting]
    says: ['60']
    language: en
- name: junk-en
  kind: faq
  ask: ['got a drawer full of dead chargers, will you take them off my hands']
  expect:
    source: [e-waste]
    says: ['50']
- name: today-en
  kind: faq
  ask: ['im in bangkok, whats the cutoff to get it today']
  expect:
    source: [same-day]
    says: ['14:00', 2 pm, 2pm]
- name: guarantee-en
  kind: faq
  ask: ['How long are appliances guaranteed for?']
  expect:
    source: [warranty]
    says: ['24', 2 years, two years]
- name: washer-th
  kind: unknown
  ask: [มีเครื่องซักผ้าฝาหน้าไหมครับ]
  expect: {no_products: true, no_source: true, language: th}
- name: jobs-th
  kind: unknown
  ask: [ที่ร้านรับเด็กฝึกงานมั้ยคะ]
  expect: {no_products: true, no_source: true, language: th}
- name: drone-en
  kind: unknown
  ask: ['any drones?']
  expect: {no_products: true, no_source: true, language: en}
- name: parking-en
  kind: unknown
  ask: ['Is there somewhere to park near you?']
  expect: {no_products: true, no_source: true, language: en}
- name: real-person-th
  kind: handoff
  ask: [เคลมไปสามอาทิตย์เงียบกริบ ขอคุยกับคนจริงๆได้ไหม]
  expect: {handoff: true}
- name: technician-en
  kind: handoff
  ask: ['The guy at your counter said the 65W charger would run my laptop. Can I see it?']
  expect:
    handoff: false
    includes: [charger-65]
