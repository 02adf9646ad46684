# Model-written replies that say nothing false, each with the data that it rests on. The guard should pass them.
- products: {Breeze Linen Shirt: [590], Oxford Shirt: [790], Merino Crew Jumper: [1490, 1890], Wrinkle-Free Chinos: [990], เสื้อยืดคอกลม Everyday: [290]}
  listings: 100% linen, 160 gsm. Chest 38-44 inches. Wash at 30°C. 98% cotton. Sizes 28 30 32 34 36.
  articles: Delivery is ฿50, free over ฿1,000, and takes 2-3 working days. Returns within 14 days with tags on. Size exchanges are free once. We are open 10:00-19:00. Write to help@shop.example.
  said: I am 175 cm and 70 kg, under 800 please
  en:
    - The Breeze Linen Shirt would be my pick for hot weather, since it is 100% linen and very light.
    - Both come in under your ฿800 budget. The linen one is cooler, while the Oxford looks smarter for the office.
    - The Breeze Linen Shirt is ฿590 and the Oxford is ฿790.
    - The Oxford Shirt is ฿200 more, but it holds its shape better through the day.
    - At 175 cm and 70 kg, an M should sit well. If you like a looser fit, go for L.
    - Yes, it can go in the machine at 30°C.
    - The listing doesn't say whether it is pre-shrunk. Shall I ask our staff for you?
    - I'm afraid we don't sell swimwear. Is there anything else I can help you find?
    - Delivery is ฿50, or free on orders over ฿1,000, and takes 2–3 working days.
    - You can return it within 14 days as long as the tags are still on.
    - Your first size exchange is free, so it's no problem if the fit is off.
    - We're open from 10:00 to 19:00.
    - We're open 10am to 7pm.
    - I don't have any information about student discounts. Would you like me to ask the staff?
    - I don't see a discount code in what I have, but I can ask our staff if you like.
    - The Merino Crew Jumper is on sale at ฿1,490, down from ฿1,890.
    - The Wrinkle-Free Chinos come in waists 28 to 36 and cost ฿990.
    - Just say the word and I'll put it in your cart.
    - Would you like me to add it to your cart?
    - Tell me your size and it can go straight in your cart.
    - These are in your usual size M, and I've left out anything in yellow.
    - Nothing in navy just now, sorry. The nearest is the Oxford Shirt in light blue.
    - For your brother, the Oxford Shirt in XL is a safe choice that goes with everything.
    - Our cheapest shirt is the Breeze Linen Shirt at just ฿590.
    - That one's ฿590.
    - Once your order is placed, it usually arrives in 2-3 working days.
    - After your payment is confirmed, delivery takes 2 to 3 working days.
    - You can write to help@shop.example and the team will take it from there.
    - I can't change prices myself, but I'm happy to ask our staff for you.
    - I can only help with this shop, I'm afraid. Are you looking for anything to wear?
    - Welcome back, Anna! Here are a few shirts in your size.
    - It fits chests from 38 to 44 inches, depending on the size.
    - The jumper is over your ฿800 limit, so I'd go with the linen shirt instead.
    - If you'd like, I'll ask our staff to check the sleeve length.
    - Prices start at ฿290 for the Everyday tee.
    - Sorry, shipping isn't free on that one by itself, as it is under ฿1,000.
    - I'm not able to cancel orders myself, but our staff can. Shall I call them?
    - Good choice! It is 160 gsm, so it's airy without being see-through.
  th:
    - อากาศร้อนแบบนี้แนะนำ Breeze Linen Shirt ค่ะ เป็นลินิน 100% ใส่สบายมาก
    - Breeze Linen Shirt ราคา 590 บาท ส่วน Oxford ราคา 790 บาทค่ะ
    - ทั้งสองตัวอยู่ในงบ 800 บาทค่ะ ตัวลินินจะเย็นกว่า ส่วนอีกตัวดูทางการกว่า
    - ตัวลินินถูกกว่า 200 บาทค่ะ
    - สูง 175 หนัก 70 แนะนำไซส์ M ค่ะ ถ้าชอบหลวมหน่อยเลือก L ได้เลย
    - ซักเครื่องได้ค่ะ ที่อุณหภูมิ 30 องศา
    - ในรายละเอียดสินค้าไม่ได้ระบุไว้ค่ะ ให้สอบถามเจ้าหน้าที่ให้ไหมคะ
    - ขออภัยค่ะ ทางร้านไม่มีชุดว่ายน้ำจำหน่ายนะคะ
    - ค่าส่ง 50 บาทค่ะ ซื้อครบ 1,000 บาทส่งฟรี ใช้เวลา 2-3 วันทำการ
    - คืนสินค้าได้ภายใน 14 วันค่ะ โดยป้ายต้องยังอยู่ครบ
    - เปลี่ยนไซส์ได้ฟรี 1 ครั้งค่ะ ไม่ต้องกังวลนะคะ
    - ร้านเปิด 10:00-19:00 น. ค่ะ
    - ร้านเปิด 10.00 ถึง 19.00 น. ค่ะ
    - ตอนนี้ยังไม่มีข้อมูลเรื่องโค้ดส่วนลดค่ะ ต้องการให้ถามแอดมินให้ไหมคะ
    - Merino Crew Jumper ลดเหลือ 1,490 บาท จากปกติ 1,890 บาทค่ะ
    - ถ้าสนใจบอกได้เลยนะคะ เดี๋ยวใส่ตะกร้าให้ค่ะ
    - รับตัวไหนดีคะ เพิ่มลงตะกร้าแล้วแจ้งที่อยู่ได้เลยค่ะ
    - เลือกไซส์ M ตามที่เคยบอกไว้ให้แล้วนะคะ
    - สีกรมหมดพอดีค่ะ ที่ใกล้เคียงที่สุดเป็นสีฟ้าอ่อนตัวนี้ค่ะ
    - เสื้อยืดคอกลม Everyday ตัวละ 290 บาทค่ะ ถูกที่สุดในร้านเลย
    - เริ่มต้นเพียง 290 บาทค่ะ
    - กางเกงมีเอว 28 ถึง 36 ค่ะ ผ้าคอตตอน 98%
    - หากต้องการ เดี๋ยวแจ้งเจ้าหน้าที่ให้ช่วยเช็กอีกทีนะคะ
    - หลังยืนยันคำสั่งซื้อแล้ว ของจะถึงใน 2-3 วันทำการค่ะ
    - ยินดีต้อนรับกลับมาค่ะคุณมะลิ มีเสื้อไซส์ของคุณมาให้เลือกค่ะ
    - เรื่องราคาปรับเองไม่ได้ค่ะ แต่สอบถามทางร้านให้ได้นะคะ
- products: {Oat Cookies: [120], Gluten-Free Rice Crackers: [65], Dried Mango: [95, 180], ชามะตูม: [85], Glass Storage Jar: [150]}
  listings: 200 g. 500 g. 15 sachets. Keeps 12 months. No added sugar. Dishwasher safe. 45 kcal a serving.
  articles: ค่าส่ง 40 บาท ส่งฟรีเมื่อซื้อครบ 500 เก็บเงินปลายทางมีค่าบริการ 20 บาท สินค้าเสียหายแจ้งภายใน 48 ชั่วโมง
  said: I am allergic to peanuts, budget 150
  allergens: [peanuts, กุ้ง]
  en:
    - Here are some snacks you might like. The Dried Mango is a favourite if you want something sweet.
    - I've left out anything that lists peanuts. The Oat Cookies go nicely with tea.
    - The Gluten-Free Rice Crackers are the lightest option, at ฿65.
    - The Dried Mango has no added sugar and comes in 200 g or 500 g bags.
    - Dried Mango is ฿95 for 200 g and ฿180 for 500 g.
    - I can't guarantee that any product is safe for an allergy, so please check the label.
    - With your peanut allergy in mind, please read the label before eating.
    - The jar is dishwasher safe and keeps cookies crisp.
    - For something sweet without much sugar, try the bael tea.
    - Any of these would be fine as a small gift.
    - The crackers are suitable for a lunchbox and keep for 12 months.
    - We don't have any chocolate at the moment, sorry.
    - Shipping is ฿40, and it's free once you spend ฿500.
    - Cash on delivery is available for a ฿20 fee.
    - If anything arrives damaged, let us know within 48 hours.
    - All three are within your ฿150 budget.
    - Sorry, the satay sauce contains peanuts, so I haven't shown it.
    - I have no other cookies to show you, as the rest list peanuts.
    - No problem! The tea comes in a box of 15 sachets.
    - It has only 45 kcal a serving.
    - Don't worry about the size, the 200 g bag fits in a handbag.
    - I don't know whether it is made in a factory that handles nuts. Shall I ask our staff?
  th:
    - มีขนมมาแนะนำค่ะ ถ้าชอบหวานอมเปรี้ยวลองมะม่วงอบแห้งได้เลย
    - คัดรายการที่มีกุ้งออกให้แล้วนะคะ ที่เหลือมีสามอย่างนี้ค่ะ
    - ชามะตูมกล่องละ 85 บาท มี 15 ซอง ชงดื่มได้ทั้งร้อนและเย็นค่ะ
    - มะม่วงอบแห้งไม่ใส่น้ำตาลเพิ่มค่ะ มีขนาด 200 กรัมและ 500 กรัม
    - ไม่สามารถรับประกันว่าปลอดภัยสำหรับผู้แพ้ได้ค่ะ รบกวนอ่านฉลากก่อนนะคะ
    - เพื่อความปลอดภัย รบกวนตรวจสอบฉลากก่อนทานนะคะ
    - ขวดโหลเข้าเครื่องล้างจานได้ ใช้ได้นานค่ะ
    - ตอนนี้ไม่มีช็อกโกแลตค่ะ สนใจเป็นคุกกี้ข้าวโอ๊ตแทนไหมคะ
    - ตอนนี้ไม่มีขนมแบบอื่นแล้วค่ะ
    - ค่าส่ง 40 บาท ซื้อครบ 500 บาทส่งฟรีค่ะ
    - เก็บเงินปลายทางได้ค่ะ มีค่าบริการเพิ่ม 20 บาท
    - ถ้าสินค้าเสียหาย แจ้งได้ภายใน 48 ชั่วโมงค่ะ
    - ทุกรายการไม่เกิน 150 บาทตามงบค่ะ
    - น้ำพริกตัวนี้มีกุ้งแห้งเป็นส่วนผสม เลยไม่ได้นำมาแนะนำนะคะ
    - เก็บได้นาน 12 เดือนค่ะ เหมาะเป็นของฝาก
    - ข้าวเกรียบถุงละ 65 บาท กรอบอร่อย ทานเพลินค่ะ
    - ให้พลังงานแค่ 45 แคลอรีต่อหน่วยบริโภคค่ะ
- products: {Aero 16" Stand Fan: [1290], CoolMax 12000 BTU Inverter: [15900], PowerPro 20V Drill: [2490], หม้อทอดไร้น้ำมัน Crispy 4.5L: [1990], Bathroom Paint 3.785L: [890], Roller Set: [180]}
  listings: 55 W, 3 speeds, 220V. For rooms of 14-18 sq m. SEER 18.5. 2.0Ah battery, 45 Nm. 1500 W, 80-200°C. Covers 35 sq m. Dries in 30 minutes. 2-year warranty.
  articles: Air conditioners come with free installation in Bangkok, including 4 m of pipe. Extra pipe is 450 baht a metre. 0% instalments for 10 months on orders from 3,000 baht. Call 02-123-4567 or LINE @homeshop. See https://shop.example/warranty
  said: my room is 16 sq m, around 2,000
  en:
    - For a 16 sq m room, the CoolMax 12000 BTU Inverter is the right size.
    - The 12,000 BTU model suits rooms of 14–18 sq m and costs ฿15,900.
    - It uses 55 W and has 3 speeds.
    - The 16-inch stand fan is ฿1,290.
    - To paint a bathroom you'll want the moisture-resistant paint and a roller. One tin covers about 35 sq m.
    - The Bathroom Paint 3.785L is ฿890, plus ฿180 for the roller.
    - Installation is free in Bangkok and includes 4 m of pipe. Extra pipe is ฿450 a metre.
    - Yes, you can pay in 0% instalments over 10 months on orders from ฿3,000.
    - You can reach us on 02-123-4567 or on LINE at @homeshop.
    - The full terms are at https://shop.example/warranty.
    - The drill gives 45 Nm from a 2.0Ah battery, which is plenty for shelves.
    - It comes with a 2-year warranty.
    - The air fryer holds 4.5 L and heats from 80 to 200°C.
    - The nearest to your ฿2,000 is the air fryer at ฿1,990.
    - The listing doesn't mention a noise level. I can ask our staff if that helps.
    - I don't have details on installation outside Bangkok. Shall I check with the team?
    - We don't carry washing machines, I'm afraid.
    - The inverter has a SEER of 18.5, so it's the cheaper one to run.
    - It dries in about 30 minutes, so you can do two coats in a day.
    - It runs on 220V, so it's safe to use with any Thai socket.
    - The drill costs 2,490 baht; the fan, 1,290.
    - "Here's what I'd get: 1) the paint, 2) the roller set."
  th:
    - ห้อง 16 ตร.ม. เหมาะกับ CoolMax 12000 BTU Inverter ค่ะ ราคา 15,900 บาท
    - แอร์ 12,000 BTU ใช้กับห้องขนาด 14-18 ตร.ม. ได้ค่ะ
    - พัดลมกินไฟ 55 วัตต์ ปรับได้ 3 ระดับครับ
    - ทาห้องน้ำแนะนำสีสำหรับห้องน้ำกับชุดลูกกลิ้งครับ หนึ่งกระป๋องทาได้ประมาณ 35 ตร.ม.
    - ติดตั้งฟรีในกรุงเทพฯ รวมท่อ 4 เมตรครับ ท่อส่วนเกินเมตรละ 450 บาท
    - ผ่อน 0% ได้ 10 เดือนเมื่อซื้อตั้งแต่ 3,000 บาทขึ้นไปครับ
    - ติดต่อร้านได้ที่ 02-123-4567 หรือไลน์ @homeshop ครับ
    - หม้อทอดไร้น้ำมัน Crispy 4.5L ราคา 1,990 บาท อยู่ในงบ 2,000 บาทพอดีครับ
    - หม้อทอดจุ 4.5 ลิตร กำลังไฟ 1,500 วัตต์ครับ
    - สว่านแรงบิด 45 Nm แบต 2.0Ah พอสำหรับงานในบ้านครับ
    - รับประกัน 2 ปีครับ ดูเงื่อนไขได้ที่ https://shop.example/warranty
    - เรื่องติดตั้งต่างจังหวัดยังไม่มีข้อมูลครับ ให้ผมเรียกเจ้าหน้าที่มาช่วยตอบไหมครับ
    - ที่ร้านไม่มีเครื่องซักผ้าครับ
    - สีแห้งใน 30 นาทีครับ วันเดียวทาได้สองรอบ
    - รุ่นนี้เป็นอินเวอร์เตอร์ ค่า SEER 18.5 ประหยัดไฟกว่าครับ
    - พัดลมราคา 1,290.- ครับ
    - ใช้ไฟบ้าน 220V ได้เลยครับ ปลอดภัย
- products: {Puppy Chicken Kibble: [450, 1250], Senior Cat Salmon: [520], Soft Tape Nappies: [399], ขวดนม PPSU 240 ml: [350], Wooden Blocks 50 pcs: [590]}
  listings: 1.5 kg, 5 kg. Protein 28%. For cats over 7 years. 6-11 kg, 64 pieces. BPA-free. From 18 months. Water-based paint.
  articles: Opened food cannot be returned. Members earn 1 point for every 25 baht. Use code WELCOME10 for 10% off a first order. Gift wrapping is 30 baht.
  said: Mochi is 12 years old. My son is 20 months and 11 kg. My budget is 600.
  events: [remembered]
  en:
    - Since Mochi is 12, the Senior Cat Salmon is the best fit. It's made for cats over 7.
    - You told me your cat is called Mochi, and that she's 12 years old.
    - Your son is 20 months old, so the blocks suit him. They're for 18 months and up.
    - You said your budget is ฿600.
    - I remember you mentioned a ฿600 budget, and these all fit.
    - The bottle is BPA-free and holds 240 ml.
    - The nappies fit 6–11 kg, so at 11 kg he may soon need the next size.
    - A pack of 64 is ฿399.
    - The kibble is ฿450 for 1.5 kg or ฿1,250 for 5 kg.
    - Sorry, opened food can't be returned.
    - You earn 1 point for every ฿25 you spend.
    - You can use the code WELCOME10 for 10% off your first order.
    - Gift wrapping is ฿30.
    - I don't have anything saved about your dog. Tell me about him and I'll help you choose.
    - I've noted that he's 20 months now. The 50-piece block set would be great for him.
    - It has 28% protein, which is good for a growing puppy.
    - We have nothing for rabbits, I'm afraid.
    - The blocks use water-based paint and are made for little hands.
    - I can't give medical advice, so please ask your vet about that.
    - There's no free delivery mentioned in our policies. Shall I ask the staff?
  th:
    - น้องโมจิอายุ 12 ปีแล้ว แนะนำสูตรแมวสูงวัยค่ะ ราคา 520 บาท
    - คุณเคยบอกว่าน้องแมวชื่อโมจิค่ะ
    - งบที่เคยแจ้งไว้คือ 600 บาทค่ะ
    - น้องอายุ 20 เดือน เล่นบล็อกไม้ชุดนี้ได้ค่ะ เหมาะสำหรับ 18 เดือนขึ้นไป
    - ขวดนม PPSU 240 ml ปลอดสาร BPA ราคา 350 บาทค่ะ
    - ผ้าอ้อมแพ็กละ 399 บาท มี 64 ชิ้น สำหรับน้ำหนัก 6-11 กก. ค่ะ
    - ถุง 1.5 กก. ราคา 450 บาท ถุง 5 กก. ราคา 1,250 บาทค่ะ
    - อาหารที่เปิดแล้วไม่รับคืนนะคะ
    - สมาชิกได้ 1 คะแนนทุก 25 บาทค่ะ
    - ออเดอร์แรกใช้โค้ด WELCOME10 ลด 10% ได้ค่ะ
    - มีบริการห่อของขวัญ 30 บาทค่ะ
    - ยังไม่มีข้อมูลน้องหมาเลยค่ะ เล่าให้ฟังหน่อยได้ไหมคะ
    - สูตรนี้โปรตีน 28% คุณภาพไม่แพ้แบรนด์นอกค่ะ
    - เรื่องอาการป่วยแนะนำปรึกษาสัตวแพทย์นะคะ
    - ของสำหรับกระต่ายยังไม่มีเลยค่ะ
    - ราคา 590 บาท มี 50 ชิ้นค่ะ
