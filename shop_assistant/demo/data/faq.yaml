# The sample shop's answers. The shop is invented, and these are model-written.
- slug: shipping-fee
  title: How much is delivery?
  body: Delivery anywhere in Thailand is 45 baht per order, and free on orders of 1,000 baht or more. Bottled coffee
    travels chilled, which costs 120 baht.
  translated_title: ค่าส่งเท่าไหร่
  translated_body: ค่าส่งทั่วไทย 45 บาทต่อคำสั่งซื้อ ส่งฟรีเมื่อซื้อครบ 1,000 บาท ส่วนกาแฟบรรจุขวดส่งแบบแช่เย็น
    ค่าส่ง 120 บาทค่ะ
  phrasings:
  - Is there a minimum spend for free shipping?
  - What is the shipping fee?
  - ส่งฟรีไหม
  - ซื้อเท่าไหร่ถึงส่งฟรี
- slug: delivery-time
  title: How long does delivery take?
  body: Bangkok and its suburbs take 1-2 working days, and other provinces 3-5. Orders paid before 13:00 leave the
    shop the same day.
  translated_title: จัดส่งกี่วันถึง
  translated_body: กรุงเทพฯ และปริมณฑล 1-2 วันทำการ ต่างจังหวัด 3-5 วันทำการ ชำระเงินก่อน 13:00 น. ส่งออกวันเดียวกันค่ะ
  phrasings:
  - How soon would a parcel arrive?
  - กี่วันได้ของ
  - ส่งต่างจังหวัดนานไหม
- slug: chilled-delivery
  title: Is bottled coffee delivered chilled?
  body: Yes, in a refrigerated van, to Bangkok, Nonthaburi, Pathum Thani and Samut Prakan only. Chilled delivery
    costs 120 baht per order.
  translated_title: กาแฟบรรจุขวดส่งแบบแช่เย็นไหม
  translated_body: ส่งด้วยรถควบคุมอุณหภูมิ เฉพาะกรุงเทพฯ นนทบุรี ปทุมธานี และสมุทรปราการ ค่าส่งแบบแช่เย็น 120 บาทต่อคำสั่งซื้อค่ะ
- slug: international-shipping
  title: Do you ship outside Thailand?
  body: Clothes, coffee beans and tea can go to Singapore, Malaysia and Japan for a flat 650 baht, in 7-12 days.
    Any import duty is paid by the recipient. Other food is sold in Thailand only.
  translated_title: ส่งต่างประเทศไหม
  translated_body: เสื้อผ้า เมล็ดกาแฟ และชา ส่งไปสิงคโปร์ มาเลเซีย และญี่ปุ่นได้ ค่าส่ง 650 บาท ใช้เวลา 7-12 วัน
    ผู้รับเป็นผู้ชำระภาษีนำเข้า ส่วนอาหารอื่นจำหน่ายเฉพาะในประเทศค่ะ
  phrasings:
  - Do you deliver abroad?
- slug: payment
  title: How can I pay?
  body: By PromptPay, bank transfer or cash on delivery. You get the payment details here as soon as you
    order. Cards are accepted in the shop only.
  translated_title: ชำระเงินได้ทางไหนบ้าง
  translated_body: ชำระได้ทางพร้อมเพย์ โอนผ่านธนาคาร หรือเก็บเงินปลายทาง สั่งซื้อแล้วรับช่องทางชำระเงินในแชทได้ทันที
    ส่วนบัตรเครดิตใช้ได้ที่หน้าร้านเท่านั้นค่ะ
  phrasings:
  - Do you take credit cards?
  - Can I pay by PromptPay?
  - จ่ายพร้อมเพย์ได้ไหม
  - รับบัตรเครดิตไหม
- slug: cod
  title: Do you offer cash on delivery?
  body: Yes, for orders of up to 3,000 baht, with a fee of 25 baht.
  translated_title: เก็บเงินปลายทางได้ไหม
  translated_body: ได้ค่ะ สำหรับคำสั่งซื้อไม่เกิน 3,000 บาท มีค่าธรรมเนียม 25 บาท
  phrasings:
  - Can I pay COD?
  - มี COD ไหม
- slug: returns
  title: What is your return policy?
  body: You can return unworn clothes with their tags, and sealed dry food, within 14 days of delivery. Earrings,
    opened food and chilled drinks cannot be returned.
  translated_title: คืนสินค้าได้ภายในกี่วัน
  translated_body: คืนได้ภายใน 14 วันหลังได้รับสินค้า เสื้อผ้าต้องยังไม่ผ่านการใช้และป้ายอยู่ครบ อาหารแห้งต้องยังไม่เปิด
    ไม่รับคืนต่างหู อาหารที่เปิดแล้ว และเครื่องดื่มแช่เย็นค่ะ
  phrasings:
  - Can I return something if I change my mind?
  - คืนของได้ไหม
- slug: exchange
  title: Can I exchange an item for another size or colour?
  body: Yes, within 30 days of delivery if it is unworn and has its tags. The first exchange on an order is free,
    and each further one costs 60 baht.
  translated_title: เปลี่ยนไซซ์หรือสีได้ไหม
  translated_body: เปลี่ยนได้ภายใน 30 วันหลังได้รับสินค้า หากยังไม่ผ่านการใช้และป้ายอยู่ครบ ครั้งแรกฟรี ครั้งต่อไปครั้งละ
    60 บาทค่ะ
  phrasings:
  - What if it does not fit?
  - ใส่ไม่ได้เปลี่ยนได้ไหม
- slug: refund-time
  title: When will I get my refund?
  body: Within 5 working days of your parcel reaching us, to your bank account.
  translated_title: ได้เงินคืนเมื่อไหร่
  translated_body: ร้านโอนคืนเข้าบัญชีภายใน 5 วันทำการหลังได้รับพัสดุคืนค่ะ
- slug: damaged-goods
  title: What if something arrives damaged?
  body: Tell our staff within 48 hours, and keep a photo of it. We will replace it or refund you in full, and you
    need not send it back.
  translated_title: สินค้าเสียหายระหว่างขนส่งต้องทำอย่างไร
  translated_body: ถ่ายรูปสินค้าเก็บไว้ แล้วแจ้งเจ้าหน้าที่ภายใน 48 ชั่วโมง ร้านจะส่งชิ้นใหม่หรือคืนเงินเต็มจำนวน โดยไม่ต้องส่งของกลับมาค่ะ
- slug: cancel-order
  title: Can I cancel an order?
  body: Yes, free of charge until it leaves the shop. Ask for our staff in this chat.
  translated_title: ยกเลิกคำสั่งซื้อได้ไหม
  translated_body: ยกเลิกได้ฟรีก่อนร้านส่งของออก แจ้งเจ้าหน้าที่ในแชทนี้ได้เลยค่ะ
- slug: order-tracking
  title: How do I get a tracking number?
  body: We send it by SMS by 19:00 on the day your parcel leaves us. The first scan can take up to 6 hours to show.
  translated_title: จะได้เลขพัสดุทางไหน
  translated_body: ร้านส่งเลขพัสดุทาง SMS ภายใน 19:00 น. ของวันที่จัดส่ง สถานะแรกอาจขึ้นช้าได้ถึง 6 ชั่วโมงค่ะ
- slug: opening-hours
  title: Where is the shop, and when is it open?
  body: We are in Ari, Bangkok, and open every day from 10:00 to 20:00.
  translated_title: หน้าร้านอยู่ที่ไหน เปิดกี่โมง
  translated_body: หน้าร้านอยู่ย่านอารีย์ กรุงเทพฯ เปิดทุกวัน 10:00-20:00 น. ค่ะ
  phrasings:
  - What are your opening hours?
  - ร้านปิดกี่โมง
  - มีหน้าร้านไหม
- slug: store-pickup
  title: Can I collect my order from the shop?
  body: Yes. It is ready within 4 opening hours, and we keep it for 5 days.
  translated_title: สั่งแล้วไปรับเองที่ร้านได้ไหม
  translated_body: ได้ค่ะ สินค้าพร้อมรับภายใน 4 ชั่วโมงทำการ และร้านเก็บไว้ให้ 5 วัน
- slug: size-guide
  title: What are the measurements for each size?
  body: 'Chest in inches, for tops and dresses: XS 32, S 35, M 38, L 41, XL 44, XXL 47. Numbered trousers go by
    waist in inches, shoes by EU size, and children''s clothes by age.'
  translated_title: ตารางไซซ์เป็นอย่างไร
  translated_body: 'รอบอกของเสื้อและเดรส (นิ้ว): XS 32, S 35, M 38, L 41, XL 44, XXL 47 กางเกงใช้รอบเอวเป็นนิ้ว
    รองเท้าใช้ไซซ์ EU และเสื้อผ้าเด็กใช้ตามอายุค่ะ'
  phrasings:
  - Do you have a size chart?
  - แต่ละไซซ์อกเท่าไหร่
- slug: hemming
  title: Do you hem trousers?
  body: Yes, for trousers and jeans bought from us. It costs 80 baht a pair and takes 2 working days.
  translated_title: มีบริการตัดขากางเกงไหม
  translated_body: มีค่ะ สำหรับกางเกงและยีนส์ที่ซื้อจากร้าน ตัวละ 80 บาท ใช้เวลา 2 วันทำการ
- slug: linen-care
  title: How do I care for linen?
  body: Wash it by hand or on a gentle cycle at up to 30°C, dry it in the shade, and iron it while damp. It may
    shrink by about 3% in the first wash.
  translated_title: ควรดูแลผ้าลินินอย่างไร
  translated_body: ซักมือหรือใช้โหมดถนอมผ้าในน้ำไม่เกิน 30 องศา ตากในที่ร่ม และรีดขณะผ้ายังหมาด ลินินอาจหดราว 3%
    ในการซักครั้งแรกค่ะ
- slug: shoe-warranty
  title: Do your shoes have a warranty?
  body: Soles and stitching are covered for 90 days. Tell our staff, and we will repair or replace the pair.
  translated_title: รองเท้ามีประกันไหม
  translated_body: รับประกันพื้นและตะเข็บ 90 วัน แจ้งเจ้าหน้าที่ได้เลย แล้วร้านจะซ่อมหรือเปลี่ยนคู่ใหม่ให้ค่ะ
- slug: roast-schedule
  title: How fresh is your coffee?
  body: We roast every Monday and Thursday, and never send a bag more than 10 days past its roast date.
  translated_title: กาแฟคั่ววันไหน
  translated_body: ร้านคั่วทุกวันจันทร์และพฤหัสบดี และส่งเฉพาะถุงที่คั่วมาไม่เกิน 10 วันค่ะ
- slug: bean-storage
  title: How should I store coffee beans?
  body: Sealed, at room temperature and out of the sun, not in the fridge. Use them within 30 days of opening.
  translated_title: ควรเก็บเมล็ดกาแฟอย่างไร
  translated_body: ปิดถุงให้สนิท เก็บที่อุณหภูมิห้องให้พ้นแดด ไม่ควรแช่ตู้เย็น และชงให้หมดภายใน 30 วันหลังเปิดค่ะ
- slug: gift-wrap
  title: Do you offer gift wrapping?
  body: Yes. A kraft box with a ribbon and a handwritten card costs 35 baht per item, and no prices go in the parcel.
  translated_title: มีบริการห่อของขวัญไหม
  translated_body: มีค่ะ กล่องคราฟท์ผูกริบบิ้นพร้อมการ์ดเขียนมือ ชิ้นละ 35 บาท และไม่แนบราคาไปในพัสดุ
- slug: member-points
  title: How do member points work?
  body: Every 50 baht earns 1 point, and 40 points take 100 baht off an order. Joining is free, and points last
    12 months.
  translated_title: สะสมแต้มสมาชิกอย่างไร
  translated_body: สมัครฟรี ซื้อครบทุก 50 บาทได้ 1 แต้ม ครบ 40 แต้มแลกส่วนลด 100 บาท แต้มมีอายุ 12 เดือนค่ะ
- slug: tax-invoice
  title: Can I have a full tax invoice?
  body: Yes. Send us the name, address and tax id within 7 days of paying, and we will email it within 3 working
    days.
  translated_title: ขอใบกำกับภาษีได้ไหม
  translated_body: ได้ค่ะ แจ้งชื่อ ที่อยู่ และเลขผู้เสียภาษีภายใน 7 วันหลังชำระเงิน ร้านจะส่งให้ทางอีเมลภายใน 3
    วันทำการ
- slug: restock
  title: Will sold-out items come back?
  body: Core styles are restocked about every 6 weeks. Limited prints are not made again.
  translated_title: ของที่หมดจะมาอีกไหม
  translated_body: รุ่นหลักเติมของประมาณทุก 6 สัปดาห์ ส่วนลายลิมิเต็ดไม่ผลิตซ้ำค่ะ
