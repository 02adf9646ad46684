# Model-written messages for the demo shop. A visit takes one line from each of `visit`'s kinds, in order.
visit: [telling, asking, refining, policy, asking, refining, carting, asking, remembering, chatting]
en:
  kinds:
    telling:
      - "Hi, I'm {name}. I wear size {size} and I love {colour}."
      - "I'm allergic to {allergen}, and my {kin} likes {colour}."
      - "My {kin} wears size {size} and hates {colour}."
      - "My shoe size is {shoe} and my budget is usually {price} baht."
    asking:
      - "Do you have {clothes} in {colour} under {price} baht?"
      - "I'm looking for {clothes} for my {kin}, size {size}"
      - "Show me {goods} under {price}"
      - "Can you recommend {goods} for {occasion}?"
      - "I need a gift for my {kin}, up to {price} baht"
    refining:
      - "What about in {colour}, up to {price}?"
      - "Anything cheaper, say under {price}?"
      - "Do they come in {colour} in size {size}?"
    policy:
      - "How long does delivery to {place} take if I order on {day}?"
      - "Can I return {clothes} after {count} days?"
      - "Is shipping to {place} free for an order of {price} baht?"
      - "Can I pay cash on delivery in {place} on {day}?"
    carting:
      - "Add {count} of the {ordinal} one to my cart, in {colour} size {size}"
      - "I'll take the {ordinal} one for my {kin}, {count} please"
    remembering:
      - "What did I tell you about {colour} {goods} for my {kin}?"
      - "Do you remember what I asked about {colour} {clothes} on {day}?"
    chatting:
      - "Thanks, I'll ask my {kin} and come back on {day} or in {count} days"
      - "We are off to {place} on {day} for {occasion}"
  words:
    name: [Anna, Ben, Chloe, Daniel, Emma, Felix, Grace, Henry]
    size: [S, M, L, XL]
    colour: [black, white, navy, green, beige, blue, red, grey, pink, brown]
    allergen: [peanuts, nickel, milk, shrimp, soy, wool]
    kin: [brother, sister, mother, father, wife, husband, son, daughter]
    clothes: [t-shirts, linen shirts, jeans, dresses, skirts, jackets, trousers, sweaters, polo shirts, sneakers, sandals]
    goods: [coffee beans, green tea, snacks, cookies, bags, earrings, necklaces, backpacks, dark roast coffee, shirts]
    occasion: [a wedding, a birthday, the office, a beach trip, the weekend, a long flight, New Year, a picnic]
    place: [Chiang Mai, Phuket, Khon Kaen, Hat Yai, Pattaya, Hua Hin, Korat, Bangkok]
    day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    ordinal: [first, second, last]
th:
  kinds:
    telling:
      - "สวัสดีค่ะ ชื่อ{name}นะคะ ใส่เสื้อไซซ์ {size} ชอบสี{colour}"
      - "แพ้{allergen}ค่ะ ส่วน{kin}ชอบสี{colour}"
      - "{kin}ใส่ไซซ์ {size} ไม่ชอบสี{colour}ครับ"
      - "รองเท้าใส่เบอร์ {shoe} ปกติงบไม่เกิน {price} บาท"
    asking:
      - "มี{clothes}สี{colour} ไม่เกิน {price} บาทไหมคะ"
      - "หา{clothes}ให้{kin} ไซซ์ {size} ครับ"
      - "ขอดู{goods} งบ {price}"
      - "แนะนำ{goods}สำหรับ{occasion}หน่อยค่ะ"
      - "อยากได้ของขวัญให้{kin} งบไม่เกิน {price}"
    refining:
      - "แล้วสี{colour}ล่ะคะ ไม่เกิน {price}"
      - "มีถูกกว่านี้ไหม สักไม่เกิน {price}"
      - "มีสี{colour} ไซซ์ {size} ไหมครับ"
    policy:
      - "สั่งวัน{day} ส่งไป{place}กี่วันถึงคะ"
      - "ซื้อ{clothes}ไป {count} วันแล้ว คืนได้ไหม"
      - "ยอด {price} บาท ส่ง{place}ฟรีไหมครับ"
      - "อยู่{place} วัน{day}เก็บเงินปลายทางได้ไหม"
    carting:
      - "เอาอัน{ordinal} สี{colour} ไซซ์ {size} {count} ชิ้น ใส่ตะกร้าเลย"
      - "เอาอัน{ordinal}ให้{kin} {count} ชิ้นค่ะ"
    remembering:
      - "เคยบอกเรื่อง{goods}สี{colour}ของ{kin}ไว้ว่าอะไรนะ"
      - "จำได้ไหมว่าวัน{day}ถามเรื่อง{clothes}สี{colour}ว่าอะไร"
    chatting:
      - "ขอบคุณค่ะ ขอถาม{kin}ก่อน วัน{day}หรืออีก {count} วันมาใหม่นะ"
      - "วัน{day}จะไป{place} ไป{occasion}ครับ"
  words:
    name: [พลอย, นก, ต้น, ฝน, เมย์, บอล, แนน, โอ๊ต]
    size: [S, M, L, XL]
    colour: [ดำ, ขาว, กรม, เขียว, เบจ, ฟ้า, แดง, เทา, ชมพู, น้ำตาล]
    allergen: [ถั่วลิสง, นิกเกิล, นม, กุ้ง, ถั่วเหลือง, ขนแกะ]
    kin: [พี่ชาย, น้องสาว, แม่, พ่อ, ภรรยา, สามี, ลูกชาย, ลูกสาว]
    clothes: [เสื้อยืด, เสื้อเชิ้ตลินิน, กางเกงยีนส์, เดรส, กระโปรง, แจ็คเก็ต, กางเกงขายาว, เสื้อโปโล, รองเท้าผ้าใบ, รองเท้าแตะ]
    goods: [เมล็ดกาแฟ, ชาเขียว, ขนม, คุกกี้, กระเป๋า, ต่างหู, สร้อยคอ, กระเป๋าเป้, กาแฟคั่วเข้ม, เสื้อเชิ้ต]
    occasion: [งานแต่ง, งานวันเกิด, ทำงาน, เที่ยวทะเล, งานบวช, เดินทางไกล, งานปีใหม่, ปิกนิก]
    place: [เชียงใหม่, ภูเก็ต, ขอนแก่น, หาดใหญ่, พัทยา, หัวหิน, โคราช, กรุงเทพ]
    day: [จันทร์, อังคาร, พุธ, พฤหัส, ศุกร์, เสาร์, อาทิตย์]
    ordinal: [แรก, ที่สอง, สุดท้าย]
