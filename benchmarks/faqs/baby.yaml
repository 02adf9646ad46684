# An invented shop, model-written and model-labelled. Each article is a title, an answer, then questions that it answers.
articles:
  - [จัดส่งกี่วันถึง, "กรุงเทพฯ ได้รับวันถัดไป ต่างจังหวัด 2-3 วัน ตัดรอบ 12:00 น.", how many days to chiang mai, ของจะมาถึงเมื่อไหร่อะ, สั่งตอนนี้พรุ่งนี้ทันมั้ย]
  - ["Do you offer same-day delivery?", "In Bangkok, order by 15:00 and a rider brings it within 3 hours for 120 baht.", แพมเพิสหมด ส่งด่วนได้มั้ยคะ, i need formula tonight can you get it to me, เรียกแกร็บมาส่งได้ป่าว]
  - [ค่าส่งเท่าไร, "ค่าส่ง 39 บาท ซื้อครบ 799 บาทส่งฟรี", is delivery free, ส่งตจวกี่บาท, whats the postage, ซื้อกี่บาทฟรีค่าส่ง]
  - ["Can I swap nappies for a bigger size?", "Unopened packs can be exchanged for another size within 60 days.", ลูกโตเร็ว ผ้าอ้อมที่ตุนไว้เปลี่ยนไซส์ได้มั้ย, baby outgrew the diapers before we opened them]
  - [นมผงมีอายุเหลือเท่าใด, "นมผงและอาหารเด็กที่จัดส่งมีอายุเหลืออย่างน้อย 8 เดือน", ของใกล้หมดอายุมั้ยคะ, whats the use by date on the formula you send, นมล็อตใหม่ป่าว]
  - ["Do you fit car seats?", "We install any car seat bought from us for free, at the shop, in about 20 minutes.", ซื้อคาร์ซีทแล้วใส่ในรถให้เลยมั้ย, can someone show me how to put the seat in my car]
  - [มีบริการเช่าเครื่องปั๊มนมหรือไม่, "ให้เช่าเดือนละ 900 บาท มัดจำ 2,000 บาท อุปกรณ์ที่สัมผัสน้ำนมต้องซื้อใหม่", can i borrow a breast pump instead of buying, เครื่องปั๊มเช่าเดือนละเท่าไหร่]
  - ["Can I set up a baby registry?", "Make a list under My Account and share its link. You get 10% off whatever is left after the birth.", อยากทำลิสต์ของให้เพื่อนๆ ซื้อรับขวัญหลาน, is there a wishlist i can send to family for the baby shower]
  - [ห่อของขวัญได้หรือไม่, "ห่อฟรีพร้อมการ์ดเขียนข้อความ และไม่แนบใบราคา", "its a present, can you make it look nice", ฝากเขียนการ์ดอวยพรได้มั้ยคะ, จะเอาไปเยี่ยมคลอด ผูกโบว์ให้ได้ป่าว]
  - ["How do loyalty points work?", "You earn 1 point for every 20 baht, and 100 points take 50 baht off.", แต้มใช้ทำอะไรได้, do regulars get any rewards, เป็นสมาชิกได้อะไรบ้าง]
  - [สั่งแบบส่งประจำทุกเดือนได้หรือไม่, "ตั้งรอบส่งผ้าอ้อมและนมทุก 30 วัน ลด 7% หยุดได้ทุกเมื่อ", can nappies just turn up every month without me reordering, ขี้เกียจสั่งบ่อย ตั้งให้ส่งเองได้มั้ย]
  - ["Are your toys safe?", "Every toy carries the Thai Industrial Standard mark and is free of BPA and lead paint.", ของเล่นมี มอก. มั้ยคะ, my baby chews everything is the paint toxic, ลูกเอาเข้าปากได้มั้ย อันตรายป่าว]
  - [ควรฆ่าเชื้อขวดนมอย่างไร, "ต้มในน้ำเดือด 5 นาทีหรือใช้เครื่องนึ่ง ขวด PPSU ใช้กับตู้อบยูวีได้", how do i sterilise the bottles, ขวดนมลวกน้ำร้อนได้มั้ย]
  - ["Can I collect my order myself?", "Yes, from our Ladprao shop, 2 hours after you order.", สั่งไว้แล้วให้แฟนแวะไปเอาได้มั้ย, can i swing by and grab it instead of delivery, รับหน้าร้านได้ป่าว]
  - [เปลี่ยนที่อยู่จัดส่งได้หรือไม่, "แจ้งที่อยู่ใหม่ทางไลน์ได้ก่อนพัสดุออกจากร้าน", พิมพ์บ้านเลขที่ผิด แก้ทันมั้ย, i put my old address by accident, ให้ไปส่งที่ทำงานแทนได้มั้ย]
  - ["How do I use a coupon?", "Type the code on the payment page. First orders get 100 baht off with HELLOBABY.", ลูกค้าใหม่มีส่วนลดมั้ย, โค้ดใส่ตรงไหนคะ, any discount for a first order]
  - [ได้รับสินค้าผิดหรือไม่ครบต้องทำอย่างไร, "แจ้งภายใน 5 วันพร้อมรูปถ่าย ร้านจะส่งของที่ถูกต้องให้โดยไม่มีค่าใช้จ่าย", สั่งสามได้มาสอง, you sent me the wrong thing, one item wasnt in the box]
  - ["Do you deliver outside Thailand?", "Only to Laos and Cambodia, from 400 baht.", อยู่เวียงจันทน์สั่งได้มั้ย, can you post to phnom penh, ส่งตปทมั้ยคะ]
  - [จ่ายด้วยพร้อมเพย์ได้หรือไม่, "ได้ สแกนคิวอาร์ที่หน้าชำระเงิน ไม่ต้องแจ้งโอน", can i scan a qr with my banking app, โอนแล้วต้องส่งสลิปมั้ย]
  - ["An item is out of stock. Will it return?", "Most items are back within 2 weeks. Leave your email on the product page to be told.", ของหมดจะเข้าอีกเมื่อไหร่, when are you getting more of these]
unanswered: [we need nappies, มีขวดนมมั้ย, show me car seats, แนะนำของเล่นหน่อย, breast pumps please, นมผงยี่ห้อไหนดี, got any toys, อยากได้คาร์ซีท,
  รับเลี้ยงเด็กมั้ยคะ ชั่วโมงละเท่าไหร่, do you have a nursing room, ลูกเป็นไข้กินยาอะไรดี, do you sell wine, มีสอนว่ายน้ำเด็กมั้ย, can i sell you my used stroller, ออกใบกำกับภาษีได้มั้ย,
  what time do you close, อยากเป็นตัวแทนขาย, is there parking, หาขวดนมให้เด็กสามเดือน, show me strollers under 4000, do you do newborn photo shoots, มีชุดคลุมท้องมั้ย, can i pay in instalments,
  ร้านนี้เปิดมากี่ปีแล้ว, how much does a nanny cost, ok thank you, รับบริจาคเสื้อผ้าเด็กมั้ย, which formula is best, เจาะหูเด็กได้มั้ย ราคาเท่าไหร่, can i get a paper catalogue]
