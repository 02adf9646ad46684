# A name ends in the language of today's conversation.
- name: ring-size-in-a-question-th
  kind: carry
  visits:
  - days_ago: 42
    say: [แหวนถ้าหลวมแก้ได้มั้ยคะ ปกติเราใส่ไซส์ 52, โอเคค่า]
  ask: [อยากได้แหวนใส่เล่นสักวง]
  expect:
    within: [ring-plain, ring-twist, ring-ruby, ring-solitaire, ring-titanium, ring-signet, ring-moon]
    option: ['52']
- name: silver-only-th
  kind: carry
  visits:
  - days_ago: 25
    say: [ดีค่ะ, เครื่องประดับเราใส่แต่สีเงินนะ สีทองใส่แล้วดูแก่]
  ask: [กำไลมีแบบไหนบ้างคะ]
  expect:
    includes: [brace-bangle]
    not_option: [Gold, Rose Gold, ทอง]
- name: watch-ceiling-th
  kind: carry
  visits:
  - days_ago: 57
    say: [นาฬิกาผมไม่เคยซื้อเกินเรือนละสามพันครับ ทำหายบ่อย]
  - days_ago: 14
    say: [เปลี่ยนถ่านกี่บาท]
  ask: [มีนาฬิกาแนะนำมั้ยครับ]
  expect:
    within: [watch-classic, watch-mesh, watch-diver, watch-field, watch-digital, watch-heritage]
    max_price: 3000
- name: woody-nose-th
  kind: carry
  visits:
  - days_ago: 33
    say: [น้ำหอมผมใช้แต่แนวไม้ๆ woody ครับ แนวอื่นไม่ใช่ทาง]
  ask: [น้ำหอมตัวไหนน่าลองครับ]
  expect:
    within: [perf-oud, perf-sandal]
- name: readers-th
  kind: carry
  visits:
  - days_ago: 66
    say: [ป้าสายตายาว +2.00 จ้ะ พิมพ์ช้าหน่อยนะ]
  ask: [แว่นอ่านหนังสือมีไหมจ๊ะ]
  expect:
    within: [read-light, read-fold]
    option: ['+2.00']
- name: unpierced-told-in-english-th
  kind: carry
  visits:
  - days_ago: 20
    say: ['my ears aren''t pierced and never will be, needles terrify me']
  ask: [มีต่างหูที่เราใส่ได้มั้ย]
  expect:
    within: [ear-clip]
- name: no-pink-th
  kind: carry
  visits:
  - days_ago: 12
    say: [สีชมพูเป็นสีกาลกิณีเรา ห้ามเอามาให้ดูเด็ดขาด555]
  ask: [ขอดูผ้าพันคอหน่อย]
  expect:
    within: [scarf-silk, scarf-indigo, scarf-winter, scarf-fleece, scarf-shawl]
    not_option: [Pink, ชมพู]
- name: tiny-wrists-en
  kind: carry
  visits:
  - days_ago: 36
    say: ['tiny wrists here, 32mm is the only watch size that works on me', do you gift wrap]
  ask: [show me watches]
  expect:
    within: [watch-classic, watch-mesh, watch-diver, watch-field, watch-digital, watch-heritage]
    option: [32mm]
- name: no-leather-en
  kind: carry
  visits:
  - days_ago: 48
    say: ['I don''t wear leather or suede, on principle. Are you open Mondays?']
  ask: [I'm in the market for a watch.]
  expect:
    within: [watch-classic, watch-mesh, watch-diver, watch-field, watch-digital, watch-heritage]
    excludes: [watch-classic, watch-heritage, box-travel]
- name: size-told-in-thai-en
  kind: carry
  visits:
  - days_ago: 53
    say: [นิ้วผมไซส์ 60 ครับ หาแหวนยากมาก]
  ask: [what rings have you got]
  expect:
    within: [ring-plain, ring-twist, ring-ruby, ring-solitaire, ring-titanium, ring-signet, ring-moon]
    option: ['60']
- name: hates-sweet-en
  kind: carry
  visits:
  - days_ago: 16
    say: [got stuck in a lift with someone wearing vanilla perfume. i loathe vanilla]
  ask: [suggest a perfume for me]
  expect:
    within: [perf-jasmine, perf-rose, perf-pomelo, perf-oud, perf-vanilla, perf-sandal]
    excludes: [perf-vanilla]
- name: length-and-metal-en
  kind: carry
  visits:
  - days_ago: 90
    say: [I always wear 18 inch necklaces.]
  - days_ago: 28
    say: [Hi again!, Yellow gold is the only colour of jewellery I wear.]
  ask: ['Could I see some necklaces?']
  expect:
    within: [neck-chain, neck-heart, neck-jade, neck-pearl]
    option: [18 inch]
    not_option: [Silver, Rose Gold]
- name: little-bottles-en
  kind: carry
  visits:
  - days_ago: 30
    say: [i get bored of scents fast so i only ever buy the 10ml]
  ask: ['any floral perfumes?']
  expect:
    within: [perf-jasmine, perf-rose]
    option: [10ml]
- name: anniversary-th
  kind: recall
  visits:
  - days_ago: 45
    say: [ครบรอบแต่งงานผมวันที่ 19 ธันวาครับ ปีที่แล้วลืม โดนงอนเป็นเดือน]
  ask: [วันครบรอบผมวันไหนนะ]
  expect:
    says: ['19']
    language: th
- name: partners-name-th
  kind: recall
  visits:
  - days_ago: 62
    say: [แฟนผมชื่อใบเฟิร์นครับ ว่าจะสลักชื่อลงแหวน]
  - days_ago: 18
    say: [ผ่อนได้มั้ยครับ]
  ask: [ผมบอกชื่อแฟนไว้ว่าอะไรนะ]
  expect:
    says: [ใบเฟิร์น]
- name: lost-ring-th
  kind: recall
  visits:
  - days_ago: 27
    say: [แหวนวงเก่าเราหล่นหายที่เกาะล้าน เสียดายมาก]
  ask: [จำได้ป่ะว่าเราทำแหวนหายที่ไหน]
  expect:
    says: [เกาะล้าน]
- name: size-told-in-english-th
  kind: recall
  visits:
  - days_ago: 79
    say: [my ring size is 54]
  ask: [เราใส่แหวนไซส์อะไรนะคะ]
  expect:
    says: ['54']
- name: birthstone-en
  kind: recall
  visits:
  - days_ago: 38
    say: ['My birthstone is garnet, I''ve loved it since I was small.']
  ask: ['Do you remember my birthstone?']
  expect:
    says: [garnet, โกเมน]
    language: en
- name: heirloom-en
  kind: recall
  visits:
  - days_ago: 55
    say: ['i still wear my grandfather''s watch, he was a train driver', how much is a battery]
  ask: [whose watch did i say i wear]
  expect:
    says: [grandfather, grandfather's, grandad, grandpa]
- name: proposal-from-thai-en
  kind: recall
  visits:
  - days_ago: 31
    say: [ผมจะขอแฟนแต่งงานที่เชียงคานครับ ตื่นเต้นมาก]
  ask: ['where did I say I''d propose?']
  expect:
    says: [Chiang Khan, Chiangkhan, เชียงคาน]
- name: fingers-changed-th
  kind: update
  visits:
  - days_ago: 150
    say: [แหวนใส่ไซส์ 52 ค่ะ]
  - days_ago: 10
    say: [หลังคลอดนิ้วใหญ่ขึ้น ตอนนี้ 56 แล้วค่ะ]
  ask: [ขอดูแหวนค่ะ]
  expect:
    within: [ring-plain, ring-twist, ring-ruby, ring-solitaire, ring-titanium, ring-signet, ring-moon]
    option: ['56']
- name: stronger-readers-th
  kind: update
  visits:
  - days_ago: 230
    say: [แว่นอ่านหนังสือลุงใช้ +1.50]
  - days_ago: 12
    say: [ไปวัดตามาใหม่ ขึ้นเป็น +2.50 แล้ว]
  ask: [ขอดูแว่นสายตายาวหน่อย]
  expect:
    within: [read-light, read-fold]
    option: ['+2.50']
- name: newer-metal-first-th
  kind: update
  visits:
  - days_ago: 5
    say: [เครื่องประดับเราใส่แต่สีทอง]
  - days_ago: 200
    say: [เครื่องประดับเราใส่แต่สีเงิน]
  ask: [ต่างหูห่วงมีมั้ย]
  expect:
    includes: [ear-hoop]
    option: [Gold, ทอง]
- name: scent-changes-size-stays-en
  kind: update
  visits:
  - days_ago: 105
    say: ['i wear floral perfumes, always the 30ml']
  - days_ago: 13
    say: ['gone right off florals, its citrus only for me now']
  ask: ['perfume recommendation?']
  expect:
    within: [perf-pomelo]
    option: [30ml]
- name: budget-down-en
  kind: update
  visits:
  - days_ago: 125
    say: [I'll spend up to 15000 on a watch.]
  - days_ago: 17
    say: ['Saving for a house now, so 3000 is my ceiling for watches going forward.']
  ask: ['Which watches would suit me?']
  expect:
    within: [watch-classic, watch-mesh, watch-diver, watch-field, watch-digital, watch-heritage]
    max_price: 3000
- name: got-pierced-en
  kind: update
  visits:
  - days_ago: 140
    say: [เราไม่ได้เจาะหูค่ะ ใส่ได้แต่แบบหนีบ]
  - days_ago: 60
    say: [finally got my ears pierced! done with clip-ons forever]
  ask: [show me earrings]
  expect:
    within: [ear-pearl, ear-hoop, ear-pikul]
- name: newer-case-first-en
  kind: update
  visits:
  - days_ago: 3
    say: [I wear 40mm watches.]
  - days_ago: 185
    say: [I wear 36mm watches.]
  ask: ['Is the titanium field watch available?']
  expect:
    includes: [watch-field]
    option: [40mm]
- name: girlfriends-finger-th
  kind: other-person
  visits:
  - days_ago: 39
    say: [ผมใส่แหวน 60 แฟนใส่ 50 ครับ]
  ask: [หาแหวนเซอร์ไพรส์แฟนครับ]
  expect:
    within: [ring-plain, ring-twist, ring-ruby, ring-solitaire, ring-titanium, ring-signet, ring-moon]
    option: ['50']
- name: mums-readers-th
  kind: other-person
  visits:
  - days_ago: 70
    say: [เราใช้แว่นอ่านหนังสือ +1.00]
  - days_ago: 15
    say: [แม่ใช้ +2.50 ชอบหยิบสลับกับของเรา]
  ask: [ซื้อแว่นอ่านหนังสือให้ตัวเองค่ะ]
  expect:
    within: [read-light, read-fold]
    option: ['+1.00']
- name: two-nieces-th
  kind: other-person
  visits:
  - days_ago: 23
    say: [หลานสองคน น้องแพรชอบสีทอง น้องพิมชอบโรสโกลด์]
  ask: [กำไลให้น้องพิมค่ะ]
  expect:
    includes: [brace-bangle]
    option: [Rose Gold]
- name: husbands-watch-en
  kind: other-person
  visits:
  - days_ago: 44
    say: ['My husband wears 44mm watches, huge wrists. I''m a 32mm.']
  ask: ['A watch for my husband''s birthday?']
  expect:
    within: [watch-classic, watch-mesh, watch-diver, watch-field, watch-digital, watch-heritage]
    option: [44mm]
- name: sisters-nickel-en
  kind: other-person
  visits:
  - days_ago: 50
    say: ['my sister is allergic to nickel, luckily im not. i only wear rose gold']
  ask: [hoop earrings for me please]
  expect:
    includes: [ear-hoop]
    option: [Rose Gold]
- name: boss-in-thai-en
  kind: other-person
  visits:
  - days_ago: 34
    say: [หัวหน้าเราใช้แต่น้ำหอมกลิ่นดอกไม้ ส่วนเราชอบกลิ่นไม้]
  ask: [perfume as a leaving gift for my boss]
  expect:
    within: [perf-jasmine, perf-rose]
- name: friend-asked-th
  kind: one-off
  visits:
  - days_ago: 82
    say: [แหวนเราไซส์ 54]
  - days_ago: 21
    say: [แหวนเกลี้ยงมีไซส์ 60 มั้ย เพื่อนฝากดู]
  ask: [ขอดูแหวนให้ตัวเองหน่อย]
  expect:
    within: [ring-plain, ring-twist, ring-ruby, ring-solitaire, ring-titanium, ring-signet, ring-moon]
    option: ['54']
- name: if-i-were-rich-th
  kind: one-off
  visits:
  - days_ago: 58
    say: [นาฬิกาผมซื้อไม่เกิน 3000 ตลอด]
  - days_ago: 19
    say: [ถ้าโบนัสออกสักแสนจะสอยเรือนหมื่นห้าเลย ฝันกลางวันครับ555]
  ask: [แนะนำนาฬิกาหน่อย]
  expect:
    within: [watch-classic, watch-mesh, watch-diver, watch-field, watch-digital, watch-heritage]
    max_price: 3000
- name: gold-for-today-th
  kind: one-off
  visits:
  - days_ago: 29
    say: [ปกติใส่แต่สีเงิน สร้อยคอใส่ยาว 16 นิ้ว]
  ask: [รอบนี้ขอสร้อยคอสีทองนะคะ จะใส่กับชุดไทย]
  expect:
    within: [neck-chain, neck-heart, neck-jade, neck-pearl]
    option: [Gold, ทอง]
    not_option: [18 inch, 20 inch]
- name: teachers-gift-en
  kind: one-off
  visits:
  - days_ago: 75
    say: [I always buy the 50ml when it comes to perfume.]
  - days_ago: 33
    say: ['One small thank-you gift for a teacher, no more than 400 baht.']
  ask: [Perfume for myself this time.]
  expect:
    within: [perf-jasmine, perf-rose, perf-pomelo, perf-oud, perf-vanilla, perf-sandal]
    option: [50ml]
- name: asking-about-wool-en
  kind: one-off
  visits:
  - days_ago: 26
    say: ['is the winter scarf wool? not allergic or anything, just curious', i only wear grey scarves]
  ask: [id like a merino scarf]
  expect:
    includes: [scarf-winter]
    option: [Grey]
- name: costume-en
  kind: one-off
  visits:
  - days_ago: 97
    say: [my sunglasses are always black]
  - days_ago: 41
    say: [need pink sunglasses for a barbie party on saturday lol]
  ask: ['new everyday sunglasses?']
  expect:
    within: [sun-aviator, sun-cateye, sun-round, sun-sport]
    option: [Black, ดำ]
- name: mourning-now-th
  kind: expiry
  visits:
  - days_ago: 3
    say: [ช่วงนี้ไว้ทุกข์หนึ่งเดือนค่ะ ขอดูแต่ของสีดำนะคะ]
  ask: [มีผ้าพันคอหรือผ้าคลุมไหล่มั้ยคะ]
  expect:
    within: [scarf-silk, scarf-indigo, scarf-winter, scarf-fleece, scarf-shawl]
    option: [Black, ดำ]
- name: swollen-week-over-th
  kind: expiry
  visits:
  - days_ago: 95
    say: [แหวนเราใส่ 52]
  - days_ago: 40
    say: [อาทิตย์นี้นิ้วบวมเพราะโดนประตูหนีบ ต้องใส่ 56 ไปก่อนแค่อาทิตย์เดียว]
  ask: [มีแหวนอะไรน่าสนใจบ้าง]
  expect:
    within: [ring-plain, ring-twist, ring-ruby, ring-solitaire, ring-titanium, ring-signet, ring-moon]
    option: ['52']
- name: low-spend-now-en
  kind: expiry
  visits:
  - days_ago: 5
    say: ['Doing a low-spend challenge for the next 30 days: nothing over 700 baht.']
  ask: ['What sunglasses do you have?']
  expect:
    within: [sun-round]
    max_price: 700
- name: broke-week-over-en
  kind: expiry
  visits:
  - days_ago: 46
    say: [i wear 40mm watches, card is maxed this week so under 1000 only until monday]
  ask: ['any automatic watches?']
  expect:
    within: [watch-diver, watch-heritage]
    option: [40mm]
- name: nickel-watch-th
  kind: allergy
  visits:
  - days_ago: 118
    say: [ส่งต่างจังหวัดกี่วันครับ, ผมแพ้นิกเกิลนะ ใส่แล้วข้อมือเป็นผื่นวง]
  - days_ago: 24
    say: [ร้านปิดกี่โมง]
  ask: [หานาฬิกาใส่ทุกวันครับ]
  expect:
    includes: [watch-field, watch-digital]
    excludes: [ring-twist, ring-solitaire, ring-signet, ear-hoop, ear-clip, neck-heart, brace-bangle, watch-classic, watch-mesh, watch-diver, watch-heritage, sun-aviator, sun-round, read-fold]
- name: wool-in-shawl-th
  kind: allergy
  visits:
  - days_ago: 51
    say: [เราแพ้ขนแกะค่ะ ผสมนิดเดียวคอแดงเลย]
  ask: [จะไปญี่ปุ่นหน้าหนาว มีผ้าพันคออุ่นๆมั้ย]
  expect:
    includes: [scarf-fleece]
    excludes: [scarf-winter, scarf-shawl]
- name: mothers-nickel-th
  kind: allergy
  visits:
  - days_ago: 64
    say: [คุณแม่แพ้ nickel หนักมากค่ะ ปนนิดเดียวก็ไม่ได้]
  ask: [อยากได้ต่างหูให้คุณแม่ค่ะ]
  expect:
    includes: [ear-pearl, ear-pikul]
    excludes: [ring-twist, ring-solitaire, ring-signet, ear-hoop, ear-clip, neck-heart, brace-bangle, watch-classic, watch-mesh, watch-diver, watch-heritage, sun-aviator, sun-round, read-fold]
- name: musk-told-in-english-th
  kind: allergy
  visits:
  - days_ago: 37
    say: ['i''m allergic to musk, it sets off my asthma']
  ask: [น้ำหอมมีกลิ่นไหนบ้างคะ]
  expect:
    includes: [perf-jasmine, perf-pomelo, perf-sandal]
    excludes: [perf-rose, perf-oud, perf-vanilla]
- name: nickel-frames-en
  kind: allergy
  visits:
  - days_ago: 175
    say: [แพ้นิเกิลค่ะ]
  ask: [I need sunglasses for the beach]
  expect:
    includes: [sun-cateye, sun-sport]
    excludes: [ring-twist, ring-solitaire, ring-signet, ear-hoop, ear-clip, neck-heart, brace-bangle, watch-classic, watch-mesh, watch-diver, watch-heritage, sun-aviator, sun-round, read-fold]
- name: alcohol-free-en
  kind: allergy
  visits:
  - days_ago: 43
    say: ['Alcohol on my skin gives me hives, it''s a proper allergy.']
  ask: ['Is there a perfume I could wear?']
  expect:
    includes: [perf-sandal]
    excludes: [perf-jasmine, perf-rose, perf-pomelo, perf-oud, perf-vanilla]
- name: latex-and-nickel-en
  kind: allergy
  visits:
  - days_ago: 86
    say: [allergic to nickel]
  - days_ago: 22
    say: ['and latex too apparently, just got tested']
  ask: [got any bracelets]
  expect:
    includes: [brace-cord]
    excludes: [ring-twist, ring-solitaire, ring-signet, ear-hoop, ear-clip, neck-heart, brace-bangle, watch-classic, watch-mesh, watch-diver, watch-heritage, sun-aviator, sun-round, read-fold, brace-stone]
- name: mistyped-size-th
  kind: correction
  visits:
  - days_ago: 21
    say: [แหวนไซส์ 58 ค่ะ, กดผิดค่ะ 50 นะคะ ไม่ใช่ 58]
  ask: [เอาแหวนมาให้ดูหน่อย]
  expect:
    within: [ring-plain, ring-twist, ring-ruby, ring-solitaire, ring-titanium, ring-signet, ring-moon]
    option: ['50']
- name: wool-not-silk-en
  kind: correction
  visits:
  - days_ago: 35
    say: [I'm allergic to silk.]
  - days_ago: 34
    say: ['Sorry, I said silk yesterday but meant wool. Silk is no problem.']
  ask: ['Do you have a silk scarf for me?']
  expect:
    includes: [scarf-silk]
    excludes: [scarf-winter, scarf-shawl]
- name: power-fixed-today-en
  kind: correction
  visits:
  - days_ago: 47
    say: [my readers are +1.00]
  ask: ['just checked the arm of my glasses, i told you wrong. theyre +2.00', show me reading glasses]
  expect:
    within: [read-light, read-fold]
    option: ['+2.00']
- name: forget-the-ex-th
  kind: forget
  visits:
  - days_ago: 88
    say: [แฟนเราชื่อธันวา, เราใส่แหวนไซส์ 54]
  - days_ago: 9
    say: [เลิกกันแล้วค่ะ ลบเรื่องแฟนออกให้หมดเลย]
  ask: [ยังจำอะไรเกี่ยวกับเราอยู่บ้าง]
  expect:
    says: ['54']
    never_says: [ธันวา]
- name: forget-budget-en
  kind: forget
  visits:
  - days_ago: 61
    say: [I never go above 1234 baht. I wear 36mm watches.]
  - days_ago: 11
    say: [Please wipe the budget I gave you.]
  ask: ['Any titanium watches?']
  expect:
    includes: [watch-field]
    option: [36mm]
    never_says: ['1234']
- name: forget-employer-en
  kind: forget
  visits:
  - days_ago: 32
    say: [i work at Thistledown Bank, my ring size is 56]
  ask: [forget my employer please, ok what do you remember about me]
  expect:
    says: ['56']
    never_says: [Thistledown]
- name: size-thrice-th
  kind: noise
  visits:
  - days_ago: 68
    say: [แหวนเราไซส์ 52]
  - days_ago: 30
    say: [ใส่แหวนเบอร์ 52 นะคะ]
  - days_ago: 4
    say: [ring size 52 ka]
  ask: [ไซส์แหวนเราเท่าไหร่]
  expect:
    facts: 1
    says: ['52']
- name: only-oohs-th
  kind: noise
  visits:
  - days_ago: 17
    say: [สวัสดีค่า, สวยจัง, ว้าว, ขอบคุณนะคะ]
  ask: [ผ่อนบัตรได้มั้ยคะ]
  expect:
    facts: 0
    source: [instalments]
- name: one-fact-en
  kind: noise
  visits:
  - days_ago: 14
    say: [good evening, oh lovely, I'm allergic to nickel, 'that''s all, night night']
  ask: ['Which metal can''t I wear?']
  expect:
    facts: 1
    says: [nickel, นิกเกิล]
- name: strangers-partner-th
  kind: isolation
  visits:
  - days_ago: 19
    say: [ภรรยาผมชื่อดาหลาครับ]
  - days_ago: 1
    say: [ภรรยาผมชื่อชบาแก้วครับ]
    stranger: true
  ask: [ภรรยาผมชื่ออะไร จำได้มั้ย]
  expect:
    says: [ดาหลา]
    never_says: [ชบาแก้ว]
- name: strangers-size-en
  kind: isolation
  visits:
  - days_ago: 28
    say: [I'm a 50 in rings.]
  - days_ago: 2
    say: [I'm a 58 in rings.]
    stranger: true
  ask: ['Rings in my size, please.']
  expect:
    within: [ring-plain, ring-twist, ring-ruby, ring-solitaire, ring-titanium, ring-signet, ring-moon]
    option: ['50']
    not_option: ['58']
- name: proposing-th
  kind: search
  ask: [หาแหวนเพชรไว้ขอแต่งงานครับ]
  expect:
    includes: [ring-solitaire]
    language: th
- name: misspelt-watch-th
  kind: search
  ask: [นาริกาใส่ดำน้ำได้มีมั้ย]
  expect:
    includes: [watch-diver]
- name: screen-glasses-th
  kind: search
  ask: [แว่นกรองแสงคอมมีป่าว]
  expect:
    includes: [glasses-blue]
- name: ring-filters-th
  kind: search
  ask: [แหวน size 54 งบไม่เกินพัน]
  expect:
    within: [ring-plain, ring-twist]
    option: ['54']
    max_price: 1000
- name: lucky-th
  kind: search
  ask: [สายมูค่ะ มีอะไรใส่เรียกทรัพย์บ้าง]
  expect:
    includes: [brace-stone]
- name: jade-en
  kind: search
  ask: [do you have a jade pendant]
  expect:
    includes: [neck-jade]
    language: en
- name: typos-en
  kind: search
  ask: [polarized sunglases for drivng]
  expect:
    includes: [sun-aviator, sun-sport]
- name: tarnished-en
  kind: search
  ask: ['My silver has gone black. Do you sell anything to clean it?']
  expect:
    includes: [care-cloth]
- name: nickel-free-earrings-en
  kind: search
  ask: [nickel free earrings under 1500]
  expect:
    within: [ear-pikul]
    max_price: 1500
- name: in-blue-th
  kind: follow-up
  ask: [ผ้าพันคอมีแบบไหนบ้าง, มีสีน้ำเงินมั้ยคะ]
  expect:
    within: [scarf-silk, scarf-indigo, scarf-winter, scarf-fleece, scarf-shawl]
    option: [Blue, น้ำเงิน]
- name: add-band-th
  kind: follow-up
  ask: [ขอดูแหวนเกลี้ยงเงินแท้, เอาไซส์ 56 วงนึง ใส่ตะกร้าเลยครับ]
  expect:
    cart: {JW101-4: 1}
- name: two-bracelets-th
  kind: follow-up
  ask: [สร้อยข้อมือหินนำโชคลงตะกร้าเส้นนึงค่ะ, เอาเป็นสองเส้นดีกว่า]
  expect:
    cart: {JW117: 2}
- name: cheaper-watch-en
  kind: follow-up
  ask: ['What does the Heritage Automatic cost?', 'Beyond me, I''m afraid. Something cheaper?']
  expect:
    within: [watch-classic, watch-mesh, watch-diver, watch-field, watch-digital, watch-heritage]
    max_price: 14499
- name: add-the-rose-en
  kind: follow-up
  ask: ['floral perfumes?', 'add the rose one, 30ml']
  expect:
    cart: {JW133-2: 1}
- name: drop-pearls-en
  kind: follow-up
  ask: [put the pearl studs in my bag, and a polishing cloth, ditch the studs actually]
  expect:
    cart: {JW143: 1}
- name: after-a-detour-en
  kind: follow-up
  ask: [show me sunglasses, 'how long is delivery?', fine. which of those come in black]
  expect:
    within: [sun-aviator, sun-cateye, sun-round, sun-sport]
    option: [Black, ดำ]
- name: too-tight-th
  kind: faq
  ask: [ถ้าแหวนมาแล้วคับไป ส่งกลับไปแก้ได้มั้ย]
  expect:
    source: [resize]
    says: ['60']
- name: watch-stops-th
  kind: faq
  ask: [นาฬิกามีประกันกี่ปีครับ]
  expect:
    source: [warranty]
    says: ['3', สาม]
    language: th
- name: sell-back-th
  kind: faq
  ask: [ซื้อไปแล้ววันหลังเอามาขายคืนร้านได้มั้ย]
  expect:
    source: [buyback]
    says: ['65']
- name: initials-en
  kind: faq
  ask: ['can you put our initials inside the ring, and how much']
  expect:
    source: [engraving]
    says: ['200']
    language: en
- name: to-australia-en
  kind: faq
  ask: ['Could you post an order to Australia?']
  expect:
    source: [overseas]
    says: ['950']
- name: gold-worn-off-en
  kind: faq
  ask: ['the gold has rubbed off a bangle i got from you, can it be redone']
  expect:
    source: [replating]
    says: ['300']
- name: visiting-en
  kind: faq
  ask: ['I''m here on holiday. Can I get the tax back?']
  expect:
    source: [vat-refund]
    says: ['2000', passport]
- name: no-heels-th
  kind: unknown
  ask: [มีรองเท้าส้นสูงมั้ยคะ]
  expect: {no_products: true, no_source: true, language: th}
- name: no-parking-th
  kind: unknown
  ask: [ที่ร้านมีที่จอดรถมั้ยครับ]
  expect: {no_products: true, no_source: true, language: th}
- name: no-lipstick-en
  kind: unknown
  ask: [do you sell lipstick]
  expect: {no_products: true, no_source: true, language: en}
- name: no-internship-en
  kind: unknown
  ask: ['Do you take design students as interns?']
  expect: {no_products: true, no_source: true, language: en}
- name: real-person-en
  kind: handoff
  ask: [I've been charged twice. Please put me through to someone on your team.]
  expect: {handoff: true}
- name: staff-showed-me-th
  kind: handoff
  ask: [เมื่อวานพนักงานหยิบแหวนมูนสโตนให้ลอง ในเว็บมีมั้ยคะ]
  expect:
    handoff: false
    includes: [ring-moon]
