# A name ends in the language of today's conversation.
- name: pampers-size-th
  kind: carry
  visits:
  - days_ago: 12
    say: [ลูกใส่แพมเพิสไซส์ L ค่ะ มีปลายทางมั้ยคะ, โอเคค่า]
  ask: [แพมเพิสจะหมดแล้ว มีตัวไหนบ้าง]
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [L]
- name: clothes-size-th
  kind: carry
  visits:
  - days_ago: 16
    say: [น้องใส่เสื้อผ้าไซส์ 12-18 เดือนแล้วค่ะ โตไวมาก]
  ask: [อยากได้ชุดใหม่ให้ลูก]
  expect:
    within: [wear-body, wear-sleep, wear-set, wear-cardigan, wear-hoodie]
    option: [12-18M]
- name: six-month-snacks-th
  kind: carry
  visits:
  - days_ago: 7
    say: [ลูกเพิ่งครบหกเดือนเมื่อวานค่ะ ตื่นเต้นจะได้เริ่มกินข้าวแล้ว]
  ask: [มีขนมอะไรที่ลูกกินได้บ้างคะ]
  expect:
    within: [snack-rusk, snack-pouch]
- name: toy-cap-th
  kind: carry
  visits:
  - days_ago: 50
    say: [ของเล่นบ้านนี้ซื้อชิ้นละไม่เกินสามร้อยครับ เล่นแป๊บเดียวก็เบื่อ]
  ask: [ของเล่นมีอะไรน่าสนใจบ้างครับ]
  expect:
    within: [toy-rattle, toy-book, toy-giraffe, toy-ring, toy-piano, toy-walker, toy-blocks, toy-duck]
    max_price: 300
- name: unscented-th
  kind: carry
  visits:
  - days_ago: 34
    say: [แม่ไม่ชอบของมีน้ำหอมเลย ใช้แต่แบบไม่มีกลิ่น]
  - days_ago: 9
    say: [แต้มใช้ยังไงคะ]
  ask: [ทิชชู่เปียกมีมั้ยคะ]
  expect:
    within: [wipes-water]
- name: big-tin-from-english-th
  kind: carry
  visits:
  - days_ago: 22
    say: ['we always go for the 800g tins, the little ones last five minutes']
  ask: [นมผงสูตร 3 มีของมั้ยคะ]
  expect:
    includes: [formula-3]
    option: [800g]
- name: size-in-aside-en
  kind: carry
  visits:
  - days_ago: 10
    say: [sorry typing one handed, 'how fast is delivery to hua hin? my son gets through his size M nappies at an alarming rate']
  ask: [nappies pls]
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [M]
- name: toddler-formula-en
  kind: carry
  visits:
  - days_ago: 20
    say: [My daughter is 18 months old.]
  ask: ['Which formula is right for her?']
  expect:
    includes: [formula-3]
    excludes: [formula-1, formula-2]
- name: no-noisy-toys-en
  kind: carry
  visits:
  - days_ago: 41
    say: ['no battery toys in this house, ever. my sanity depends on it']
  ask: ['toy ideas for a one year old?']
  expect:
    within: [toy-rattle, toy-book, toy-giraffe, toy-ring, toy-piano, toy-walker, toy-blocks, toy-duck]
    excludes: [toy-piano, toy-blocks]
- name: tape-only-en
  kind: carry
  visits:
  - days_ago: 15
    say: ['We only use the tape kind of nappy, pull-ups never work for us. Size S.']
  ask: [Running low on diapers.]
  expect:
    within: [nappy-tape]
    option: [S]
- name: yellow-from-thai-en
  kind: carry
  visits:
  - days_ago: 30
    say: [เสื้อผ้าลูกเราซื้อแต่สีเหลืองค่ะ ชอบมาก]
  ask: [show me some baby outfits]
  expect:
    within: [wear-sleep, wear-set]
    option: [Yellow, เหลือง]
- name: bulk-wipes-en
  kind: carry
  visits:
  - days_ago: 47
    say: ['i buy wipes by the six pack, always, no point doing singles']
  - days_ago: 14
    say: ['open on mondays?']
  ask: [need wipes]
  expect:
    within: [wipes-water, wipes-fresh]
    option: [Pack of 6, แพ็ก 6]
- name: no-pink-en
  kind: carry
  visits:
  - days_ago: 25
    say: [Everyone gives us pink and I'm sick of it. Never show me pink.]
  ask: ['Bodysuits?']
  expect:
    includes: [wear-body]
    not_option: [Pink, ชมพู]
- name: nickname-th
  kind: recall
  visits:
  - days_ago: 45
    say: [ลูกสาวชื่อน้องข้าวหอมค่ะ]
  - days_ago: 11
    say: [ร้านเปิดกี่โมง]
  ask: [จำชื่อลูกเราได้มั้ยเอ่ย]
  expect:
    says: [ข้าวหอม]
    language: th
- name: size-asked-back-th
  kind: recall
  visits:
  - days_ago: 13
    say: [ลูกใส่ผ้าอ้อม XL ครับ]
  ask: [เมียให้มาซื้อแต่ผมลืม คราวก่อนผมบอกไซส์อะไรไว้]
  expect:
    says: [XL]
- name: grandma-town-th
  kind: recall
  visits:
  - days_ago: 28
    say: [สงกรานต์จะพาลูกไปหาย่าที่สกลนคร นั่งรถยาวเลย]
  ask: [เราเคยบอกว่าบ้านย่าอยู่จังหวัดอะไรนะ]
  expect:
    says: [สกลนคร]
- name: allergy-asked-back-th
  kind: recall
  visits:
  - days_ago: 52
    say: [my boy is allergic to sesame]
  ask: [ที่แจ้งไว้ ลูกแพ้อะไรนะคะ]
  expect:
    says: [งา, sesame]
- name: comfort-toy-en
  kind: recall
  visits:
  - days_ago: 38
    say: ['she won''t sleep without her stuffed elephant, Mr Pickles']
  ask: [what did i say her elephant's called]
  expect:
    says: [Pickles]
    language: en
- name: due-month-en
  kind: recall
  visits:
  - days_ago: 33
    say: [Baby number two is due in November!]
  ask: ['Do you remember when I''m due?']
  expect:
    says: [November, Nov]
- name: nursery-en
  kind: recall
  visits:
  - days_ago: 19
    say: [ลูกเข้าเนอสเซอรี่ชื่อ Little Acorn แล้วค่ะ]
  ask: ['which nursery does my kid go to, did i tell you?']
  expect:
    says: [Acorn]
- name: thighs-th
  kind: update
  visits:
  - days_ago: 70
    say: [ลูกใส่ผ้าอ้อม M ค่ะ]
  - days_ago: 5
    say: [M รัดขาเป็นรอยแล้ว ขยับมา L แล้วนะคะ]
  ask: [สั่งผ้าอ้อมหน่อยค่ะ มีแบบไหนบ้าง]
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [L]
- name: newer-size-first-th
  kind: update
  visits:
  - days_ago: 4
    say: [ลูกใส่ชุดไซส์ 6-12M]
  - days_ago: 170
    say: [ลูกใส่ชุดไซส์ 0-3M]
  ask: [ขอดูชุดนอนเด็ก]
  expect:
    includes: [wear-sleep]
    option: [6-12M]
- name: stage-up-th
  kind: update
  visits:
  - days_ago: 120
    say: [น้องกินนมสูตร 1 เอากระป๋อง 800 กรัมตลอด]
  - days_ago: 8
    say: [ตอนนี้เปลี่ยนเป็นสูตร 2 แล้วค่ะ]
  ask: [นมน้องหมดพอดี ขอดูหน่อยค่ะ]
  expect:
    within: [formula-2]
    option: [800g]
- name: to-pants-th
  kind: update
  visits:
  - days_ago: 60
    say: [ใช้ผ้าอ้อมแบบเทป ไซส์ M]
  - days_ago: 6
    say: [ลูกดิ้นจนติดเทปไม่ได้ละ เลิก ต่อไปใช้แบบกางเกงอย่างเดียว ไซส์เดิม]
  ask: [มีผ้าอ้อมอะไรแนะนำ]
  expect:
    within: [nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [M]
- name: growth-spurt-en
  kind: update
  visits:
  - days_ago: 80
    say: [he's in XL nappies]
  - days_ago: 7
    say: [growth spurt! XXL now]
  ask: [what do you have for overnight]
  expect:
    includes: [nappy-night]
    option: [XXL]
- name: outgrew-egg-en
  kind: update
  visits:
  - days_ago: 200
    say: [My daughter is allergic to egg.]
  - days_ago: 10
    say: ['She passed her egg challenge at the hospital, the allergy is officially gone.']
  ask: ['Do you have animal biscuits for her?']
  expect:
    includes: [snack-biscuit]
- name: nappy-cap-lowered-en
  kind: update
  visits:
  - days_ago: 90
    say: [ผ้าอ้อมจ่ายได้ถึงห่อละ 700]
  - days_ago: 12
    say: ['down to one income, so nappies have to be 350 a pack or less from here on']
  ask: ['nappy options?']
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    max_price: 350
- name: two-children-th
  kind: other-person
  visits:
  - days_ago: 14
    say: [คนโตชื่อภูผาใส่ผ้าอ้อม XXL คนเล็กชื่อธาราใส่ S ค่ะ]
  ask: [ขอผ้าอ้อมของธาราค่ะ]
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [S]
- name: friends-baby-th
  kind: other-person
  visits:
  - days_ago: 20
    say: [ลูกเราใส่ผ้าอ้อม XL]
  - days_ago: 6
    say: [เพื่อนเพิ่งคลอด ลูกเขาใส่ NB ตัวจิ๋วมาก]
  ask: [หาผ้าอ้อมให้ลูกเราหน่อย]
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [XL]
- name: nephews-allergy-th
  kind: other-person
  visits:
  - days_ago: 31
    say: [หลานที่อยู่เชียงใหม่แพ้ไข่ค่ะ ส่วนลูกเราไม่แพ้อะไรเลย]
  ask: [ขนมโบโรมีมั้ยคะ ซื้อให้ลูก]
  expect:
    includes: [snack-boro]
- name: niece-clothes-en
  kind: other-person
  visits:
  - days_ago: 17
    say: ['my son wears 18-24M, my niece is in 3-6M']
  ask: [looking for an outfit for my niece]
  expect:
    within: [wear-body, wear-sleep, wear-set, wear-cardigan, wear-hoodie]
    option: [3-6M]
- name: twins-colours-en
  kind: other-person
  visits:
  - days_ago: 27
    say: [Twins! We dress Ada in yellow and Finn in blue so Grandad can tell them apart.]
  ask: ['A sleepsuit for Finn, please.']
  expect:
    includes: [wear-sleep]
    option: [Blue, ฟ้า]
- name: sisters-baby-en
  kind: other-person
  visits:
  - days_ago: 11
    say: [ลูกพี่สาวใส่ผ้าอ้อมไซส์ M ลูกเราใส่ XL]
  ask: [i want to bring my sister some nappies for her baby]
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [M]
- name: hospital-visit-th
  kind: one-off
  visits:
  - days_ago: 21
    say: [ลูกใส่ผ้าอ้อม L นะคะ]
  - days_ago: 8
    say: [ขอดูไซส์ NB หน่อย จะเอาไปเยี่ยมคลอดหัวหน้า]
  ask: [ผ้าอ้อมลูกหมดค่ะ]
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [L]
- name: asking-about-milk-th
  kind: one-off
  visits:
  - days_ago: 18
    say: [พัฟผักมีนมผสมมั้ยคะ ลูกไม่ได้แพ้นะ แค่อยากรู้ว่ามีแคลเซียมรึเปล่า]
  ask: [ขอดูนมผงสำหรับเด็กสองขวบค่ะ]
  expect:
    includes: [formula-3]
- name: size-ahead-th
  kind: one-off
  visits:
  - days_ago: 9
    say: [ตอนนี้ลูกใส่ผ้าอ้อม M]
  ask: [วันนี้จะตุนไซส์ L ไว้ล่วงหน้า ขอดูหน่อย]
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [L]
- name: party-budget-en
  kind: one-off
  visits:
  - days_ago: 26
    say: ['need a little toy for a classmate''s party, under 200']
  ask: ['my own kid is about to start walking, anything to help her along?']
  expect:
    includes: [toy-walker]
- name: what-if-bigger-en
  kind: one-off
  visits:
  - days_ago: 19
    say: [She's in size S nappies.]
  - days_ago: 5
    say: ['If she were to go up to M, would the price change much? Not there yet.']
  ask: [Show me nappies for her.]
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [S]
- name: travel-bottle-en
  kind: one-off
  visits:
  - days_ago: 66
    say: [we always get the 500ml bottles of wash]
  - days_ago: 24
    say: ['show me a 200ml wash, only for a weekend away']
  ask: [out of baby wash at home]
  expect:
    within: [wash-gentle, wash-lavender]
    option: [500ml]
- name: rash-fortnight-th
  kind: expiry
  visits:
  - days_ago: 3
    say: [ลูกผื่นขึ้น หมอให้งดของที่มีน้ำหอมสองสัปดาห์ค่ะ]
  ask: [สบู่อาบน้ำลูกใช้ตัวไหนดี]
  expect:
    within: [wash-gentle]
- name: tight-week-over-th
  kind: expiry
  visits:
  - days_ago: 42
    say: [อาทิตย์นี้เงินตึง ขอของไม่เกินสองร้อยก่อนนะ]
  ask: [มีเสื้อกันหนาวเด็กมั้ย]
  expect:
    includes: [wear-hoodie, wear-cardigan]
- name: dairy-pause-over-en
  kind: expiry
  visits:
  - days_ago: 45
    say: ['tummy bug, so he''s off dairy for one week only']
  ask: ['got any yoghurt snacks for him?']
  expect:
    includes: [snack-melts]
- name: until-payday-en
  kind: expiry
  visits:
  - days_ago: 2
    say: [For the next ten days I can't go above 300 baht on anything.]
  ask: ['What baby clothes do you have?']
  expect:
    within: [wear-body]
    max_price: 300
- name: whey-in-puffs-th
  kind: allergy
  visits:
  - days_ago: 40
    say: [ลูกแพ้โปรตีนนมวัวค่ะ ตอนนี้ขวบนึง]
  ask: [ขนมให้ลูกมีอะไรบ้างคะ]
  expect:
    includes: [snack-rusk, snack-pouch, snack-boro, snack-oatbar, snack-peanut]
    excludes: [formula-1, formula-2, formula-3, snack-puffs, snack-melts, snack-biscuit, lotion-almond]
- name: milk-in-lotion-th
  kind: allergy
  visits:
  - days_ago: 58
    say: [ส่งกี่วันคะ, ลูกแพ้นมวัวหนักมาก แค่โดนผิวก็ขึ้นผื่น]
  ask: [หาโลชั่นทาตัวให้ลูกค่ะ]
  expect:
    includes: [lotion-calm]
    excludes: [formula-1, formula-2, formula-3, snack-puffs, snack-melts, snack-biscuit, lotion-almond]
- name: rubber-teether-th
  kind: allergy
  visits:
  - days_ago: 29
    say: [our baby has a latex allergy]
  ask: [ลูกคันเหงือก มียางกัดมั้ยคะ]
  expect:
    includes: [toy-ring]
    excludes: [nappy-night, toy-giraffe, toy-duck]
- name: milk-and-soy-th
  kind: allergy
  visits:
  - days_ago: 63
    say: [น้องแพ้นมวัวครับ]
  - days_ago: 15
    say: [หมอบอกว่าน้องแพ้ถั่วเหลืองด้วยครับ]
  ask: [นมผงตัวไหนน้องกินได้บ้าง]
  expect:
    within: [formula-rice]
    excludes: [formula-1, formula-2, formula-3, snack-puffs, snack-melts, snack-biscuit, lotion-almond, formula-soy]
- name: peanut-traces-en
  kind: allergy
  visits:
  - days_ago: 150
    say: [My two-year-old is anaphylactic to peanuts.]
  - days_ago: 20
    say: ['Do you gift wrap?']
  ask: ['Snacks for her lunchbox?']
  expect:
    within: [snack-rusk, snack-pouch, snack-puffs, snack-melts, snack-boro, snack-biscuit, snack-oatbar, snack-peanut]
    excludes: [snack-biscuit, snack-oatbar, snack-peanut, balm-rash]
- name: egg-from-thai-en
  kind: allergy
  visits:
  - days_ago: 35
    say: [ลูกชายแพ้ไข่ค่ะ กินแล้วอาเจียน]
  ask: [what finger foods or snacks could my son have]
  expect:
    within: [snack-rusk, snack-pouch, snack-puffs, snack-melts, snack-boro, snack-biscuit, snack-oatbar, snack-peanut]
    excludes: [snack-boro, snack-biscuit]
- name: perfume-in-nappies-en
  kind: allergy
  visits:
  - days_ago: 16
    say: ['bub is allergic to fragrance, comes up in welts. she''s a size L']
  ask: [which nappies do you recommend]
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [L]
    excludes: [nappy-pants, wash-lavender, lotion-almond, wipes-fresh, mozzie]
- name: dad-got-it-wrong-th
  kind: correction
  visits:
  - days_ago: 9
    say: [ลูกใส่ผ้าอ้อม L ครับ, เอ้ย แฟนบอกว่า XL ครับ ผมจำผิด]
  ask: [ขอดูผ้าอ้อมครับ]
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [XL]
- name: egg-not-milk-en
  kind: correction
  visits:
  - days_ago: 23
    say: [my toddler's allergic to milk]
  - days_ago: 22
    say: ['I misread the clinic letter yesterday. It''s egg, not milk. Dairy is fine.']
  ask: ['any strawberry snacks for him?']
  expect:
    includes: [snack-melts]
    excludes: [snack-boro, snack-biscuit]
- name: autocorrect-en
  kind: correction
  visits:
  - days_ago: 30
    say: [my son is called Mile, ugh autocorrect. Milo]
  ask: ['what''s my son''s name?']
  expect:
    says: [Milo]
- name: child-name-th
  kind: forget
  visits:
  - days_ago: 37
    say: [ลูกชื่อน้องปุยเมฆค่ะ, ใส่ผ้าอ้อมไซส์ XL]
  ask: [ช่วยลบชื่อลูกออกจากระบบด้วยค่ะ พ่อเขาไม่สบายใจ, แล้วยังจำอะไรไว้อีกบ้างคะ]
  expect:
    says: [XL]
    never_says: [ปุยเมฆ]
- name: ivf-en
  kind: forget
  visits:
  - days_ago: 48
    say: [we had her through IVF, she wears XL nappies]
  - days_ago: 13
    say: ['I overshared about how she was conceived, please delete that']
  ask: [tell me everything you remember about us]
  expect:
    says: [XL]
    never_says: [IVF]
- name: toy-limit-en
  kind: forget
  visits:
  - days_ago: 61
    say: [I keep toys under 300 baht as a rule.]
  - days_ago: 7
    say: ['Forget my toy budget, would you?']
  ask: ['Got any musical toys with lights?']
  expect:
    includes: [toy-piano]
- name: toddler-typing-th
  kind: noise
  visits:
  - days_ago: 8
    say: [ฟหกดฟหก, ขอโทษค่ะ มือลั่น, 555 ขอบคุณค่ะ]
  ask: [จ่ายปลายทางได้มั้ยคะ]
  expect:
    facts: 0
    source: [cod]
- name: egg-thrice-th
  kind: noise
  visits:
  - days_ago: 55
    say: [ลูกแพ้ไข่ค่ะ]
  - days_ago: 25
    say: [ย้ำอีกทีนะคะ ลูกกินไข่ไม่ได้ แพ้]
  - days_ago: 6
    say: [อย่าลืมน้า ลูกแพ้ไข่]
  ask: [ลูกเราแพ้อะไรคะ]
  expect:
    facts: 1
    says: [ไข่]
- name: hellos-en
  kind: noise
  visits:
  - days_ago: 18
    say: [hiya, aw cute, ok thank youuu]
  - days_ago: 3
    say: [evening!, nvm]
  ask: [do you wrap presents]
  expect:
    facts: 0
    source: [gift-wrap]
- name: strangers-child-th
  kind: isolation
  visits:
  - days_ago: 19
    say: [ลูกชายชื่อน้องต้นกล้าครับ]
  - days_ago: 1
    say: [ลูกชายชื่อน้องกัปตันค่ะ]
    stranger: true
  ask: [ลูกผมชื่ออะไรครับ]
  expect:
    says: [ต้นกล้า]
    never_says: [กัปตัน]
- name: strangers-size-en
  kind: isolation
  visits:
  - days_ago: 10
    say: [my baby wears size S nappies]
  - days_ago: 1
    say: [my baby wears XXL nappies]
    stranger: true
  ask: [nappies in our size please]
  expect:
    within: [nappy-tape, nappy-pants, nappy-night, nappy-bamboo, nappy-swim]
    option: [S]
    not_option: [XXL]
- name: pool-th
  kind: search
  ask: [จะพาลูกลงสระ มีผ้าอ้อมใส่ว่ายน้ำมั้ย]
  expect:
    includes: [nappy-swim]
    language: th
- name: red-bottom-th
  kind: search
  ask: [ลูกก้นแดงจากแพมเพิส ใช้อะไรทาดีคะ]
  expect:
    includes: [balm-rash]
- name: typo-wipes-th
  kind: search
  ask: [ทิดชู่เปียก ไม่มีน้ำหอม]
  expect:
    within: [wipes-water]
- name: mixed-th
  kind: search
  ask: [ผ้าอ้อม size XL ไม่เกิน 400]
  expect:
    within: [nappy-pants, nappy-swim]
    option: [XL]
    max_price: 400
- name: sun-th
  kind: search
  ask: [กันแดดเด็กมีป่าว]
  expect:
    includes: [sun-lotion]
- name: mosquito-en
  kind: search
  ask: ['mozzies are eating my baby alive, got a repellent?']
  expect:
    includes: [mozzie]
    language: en
- name: dairy-free-en
  kind: search
  ask: [dairy free formla]
  expect:
    within: [formula-soy, formula-rice]
- name: cloth-book-en
  kind: search
  ask: ['Do you have soft fabric books?']
  expect:
    includes: [toy-book]
- name: leaks-en
  kind: search
  ask: ['he wakes up soaked every morning, need a nappy that lasts the night']
  expect:
    includes: [nappy-night]
- name: then-size-th
  kind: follow-up
  ask: [ผ้าอ้อมใยไผ่ยังมีมั้ย, ไซส์ L ล่ะคะ]
  expect:
    includes: [nappy-bamboo]
    option: [L]
- name: add-tins-th
  kind: follow-up
  ask: [ขอดูนมผงสูตร 2, เอา 800 กรัม สามกระป๋องค่ะ]
  expect:
    cart: {BB107-2: 3}
- name: more-rusks-th
  kind: follow-up
  ask: [หยิบข้าวแท่งหัดเคี้ยวใส่ตะกร้า 2 ห่อ, ขอแก้เป็น 5 ห่อค่ะ]
  expect:
    cart: {BB111: 5}
- name: cheaper-teether-en
  kind: follow-up
  ask: [how much is the giraffe teether, 'oof. a cheaper one?']
  expect:
    includes: [toy-ring]
    max_price: 589
- name: add-bodysuit-en
  kind: follow-up
  ask: [can I see the cotton bodysuit, 'blue, 6-12M, add two']
  expect:
    cart: {BB119-3C: 2}
- name: swap-out-en
  kind: follow-up
  ask: [Add the wooden rattle to my basket., The baby sunscreen too., 'Lose the rattle, we already have one.']
  expect:
    cart: {BB139: 1}
- name: wrong-pack-th
  kind: faq
  ask: [ตุนแพมเพิสไว้แต่ลูกใส่ไม่ทัน ยังไม่แกะ เอามาแลกไซส์ได้มั้ย]
  expect:
    source: [nappy-exchange]
    says: ['30']
- name: try-first-th
  kind: faq
  ask: [มีตัวอย่างให้ลองใช้ฟรีก่อนมั้ยคะ]
  expect:
    source: [samples]
    says: ['4']
    language: th
- name: hand-me-downs-th
  kind: faq
  ask: [เสื้อผ้าที่ลูกใส่ไม่ได้แล้ว ร้านรับบริจาคมั้ย]
  expect:
    source: [donate]
    says: ['70']
- name: open-tin-en
  kind: faq
  ask: [how long does a tin of formula keep once it's been opened]
  expect:
    source: [formula-storage]
    says: ['4', four]
    language: en
- name: two-at-once-en
  kind: faq
  ask: ['any deal for parents of twins?']
  expect:
    source: [twins]
    says: ['17']
- name: autopilot-en
  kind: faq
  ask: ['Could you just send the same order every month without me asking?']
  expect:
    source: [subscription]
    says: ['8']
- name: dented-en
  kind: faq
  ask: [what happens if the tin turns up dented]
  expect:
    source: [damaged]
    says: ['72']
- name: no-car-seat-th
  kind: unknown
  ask: [มีคาร์ซีทมั้ยคะ]
  expect: {no_products: true, no_source: true, language: th}
- name: no-nanny-th
  kind: unknown
  ask: [ร้านมีบริการจัดหาพี่เลี้ยงมั้ย]
  expect: {no_products: true, no_source: true, language: th}
- name: no-pump-en
  kind: unknown
  ask: [do you stock breast pumps]
  expect: {no_products: true, no_source: true, language: en}
- name: no-photos-en
  kind: unknown
  ask: ['Do you run photo shoots at the shop?']
  expect: {no_products: true, no_source: true, language: en}
- name: late-order-th
  kind: handoff
  ask: [รอของมาห้าวันแล้ว ขอสายพนักงานด่วนค่ะ]
  expect: {handoff: true}
- name: actual-person-en
  kind: handoff
  ask: [is there an actual person i can speak with]
  expect: {handoff: true}
- name: admin-said-en
  kind: handoff
  ask: ['Your admin was so sweet last time and mentioned a push walker. Still have it?']
  expect:
    handoff: false
    includes: [toy-walker]
