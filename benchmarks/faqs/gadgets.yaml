# An invented shop, model-written and model-labelled. Each article is a title, an answer, then questions that it answers.
articles:
  - [ค่าจัดส่งคิดอย่างไร, "ค่าจัดส่ง 60 บาทต่อคำสั่งซื้อทั่วประเทศ สินค้าชิ้นใหญ่เช่นจอคอมพิวเตอร์คิด 150 บาท", ส่งไปเชียงรายเสียเท่าไหร่ครับ, ค่าส่งแพงมั้ย, what do you charge for postage, "how much is delivery to phuket?"]
  - ["When is shipping free?", "Orders of 2,000 baht or more ship free within Thailand.", ยอดเท่าไหร่ถึงไม่ต้องเสียค่าส่ง, มีส่งฟรีป่าวคับ, how much do i need to spend so i dont pay for delivery]
  - ["How long will my order take to arrive?", "Bangkok takes 1-2 working days, and the rest of the country 2-4.", สั่งวันนี้ได้ของวันไหนคะ, อยู่ขอนแก่นรอกี่วัน, "if i order now will it be here by the weekend?", how quick is shipping]
  - [สินค้ารับประกันนานเท่าใด, "สินค้าทุกชิ้นรับประกันศูนย์ไทย 1 ปี หูฟังและสายชาร์จ 6 เดือน ไม่ครอบคลุมการตกน้ำหรือตกกระแทก", ใช้ไปสามเดือนแล้วเปิดไม่ติด เคลมได้ป่าว, ประกันกี่ปีครับ, "my earbuds died after 4 months, will you replace them?", is water damage covered]
  - ["Can I return something I have opened?", "Opened items can be returned within 7 days with all accessories, less a 10% restocking fee.", แกะกล่องแล้วไม่ชอบ คืนได้มั้ย, whats your return policy, "i unboxed it and hate it, can i get my money back"]
  - [ผ่อนชำระได้หรือไม่, "ผ่อน 0% นาน 10 เดือนผ่านบัตรเครดิตกสิกรและกรุงศรี เมื่อซื้อครบ 5,000 บาท", ผ่อนได้กี่เดือนคับ, มี 0% มั้ย, can i spread it over a few months, do you do payment plans]
  - ["Do you buy old phones?", "We take working phones and tablets in part exchange. Bring yours to the shop for a quote in 15 minutes.", เอาเครื่องเก่ามาแลกได้ไหม, รับเทิร์นไอโฟนป่าว, can i put my old ipad towards a new one]
  - [มีบริการติดฟิล์มหรือไม่, "ติดฟิล์มกันรอยให้ฟรีที่หน้าร้านเมื่อซื้อฟิล์มจากร้าน ฟิล์มจากที่อื่นคิดค่าติด 50 บาท", ซื้อฟิล์มแล้วติดให้เลยมั้ยคะ, will you put the screen protector on for me, เอาฟิล์มมาเองให้ช่างติดได้ป่าว]
  - ["Can you move my data to a new phone?", "Yes. Our staff copy photos, contacts and LINE chats for 200 baht. It takes about an hour.", ย้ายข้อมูลจากเครื่องเก่าให้ด้วยได้มั้ย, can someone help me transfer my photos and contacts, รูปกับแชทไลน์จะย้ายไปเครื่องใหม่ยังไง]
  - [ร้านตั้งอยู่ที่ใด, "ชั้น 3 ศูนย์การค้าฟอร์จูนทาวน์ ติดสถานี MRT พระราม 9", ร้านอยู่แถวไหนครับ, how do i get to your shop, มีหน้าร้านให้ไปดูของมั้ย, whats the nearest station]
  - ["What are your opening hours?", "Every day from 10:00 to 20:30, public holidays included.", วันอาทิตย์เปิดป่าว, ปิดกี่ทุ่มคะ, are you open late, "can i come by at 9 in the morning?"]
  - [ขอใบกำกับภาษีอย่างไร, "กรอกข้อมูลบริษัทในหน้าชำระเงิน ร้านจะส่ง e-Tax Invoice ทางอีเมลภายใน 2 วัน", ซื้อในนามบริษัทได้มั้ย ต้องใช้เอกสารให้บัญชี, i need a vat receipt for work, ขอใบกำกับย้อนหลังได้ป่าว]
  - ["Are your products genuine?", "Everything comes from the brands' official Thai distributors.", ของแท้ป่าวคับ, เครื่องศูนย์หรือเครื่องนอก, how do i know these arent knockoffs]
  - [ปลั๊กใช้กับไฟต่างประเทศได้หรือไม่, "อะแดปเตอร์ทุกรุ่นรองรับไฟ 100-240 โวลต์ ใช้ได้ทั่วโลก แต่อาจต้องใช้หัวแปลงปลั๊ก", will the charger work on 110 volts, เอาที่ชาร์จไปเสียบที่ญี่ปุ่นได้มั้ย, do i need a voltage converter when i travel]
  - ["Can I take a power bank on a plane?", "Power banks of up to 20,000 mAh may go in hand luggage, and never in checked bags.", พาวเวอร์แบงค์เอาขึ้นเครื่องได้มั้ยคะ, is the 20000 one ok for flying, แบตสำรองโหลดใต้ท้องเครื่องได้ป่าว]
  - [รับชำระเงินช่องทางใดบ้าง, "รับโอนผ่านธนาคาร พร้อมเพย์ บัตรเครดิต และทรูมันนี่ ไม่มีบริการเก็บเงินปลายทาง", จ่ายยังไงได้บ้าง, do you take visa, เก็บปลายทางได้มั้ย, can i use truemoney]
  - ["Do you repair devices?", "We replace screens and batteries from 900 baht, usually on the same day.", จอแตกซ่อมได้มั้ยครับ, เปลี่ยนแบตเท่าไหร่, can you fix a phone i bought somewhere else]
  - [ทิ้งแบตเตอรี่เก่าได้ที่ไหน, "นำแบตเตอรี่และขยะอิเล็กทรอนิกส์มาทิ้งที่กล่องหน้าร้านได้ฟรี ร้านส่งต่อไปรีไซเคิล", where can i get rid of dead batteries, do you take e-waste, สายชาร์จพังๆ เอาไปทิ้งที่ร้านได้ป่าว]
  - ["Is there a student discount?", "Students get 5% off laptops and tablets on showing a student card.", เรียนมหาลัยอยู่ มีลดมั้ยคะ, im at uni do i get anything off]
  - [ติดตามพัสดุได้อย่างไร, "ร้านส่งเลขพัสดุทาง SMS ในวันที่จัดส่ง ใช้ตรวจสอบได้ที่เว็บไซต์ของขนส่ง", ดูได้ที่ไหนว่าของถึงไหนแล้ว, how can i see where my package is, ขอเลขแทรคหน่อย]
unanswered: [power banks please, มีพาวเวอร์แบงค์มั้ย, recommend a charger, ขอดูฟิล์มกระจกหน่อย, im looking for a cheap phone, อยากได้แท็บเล็ตใหม่, got any screen protectors, แนะนำหูฟังหน่อย,
  มีที่จอดมอไซค์มั้ย, รับสมัครช่างมั้ยครับ เงินเดือนเท่าไหร่, มีตู้เย็นขายมั้ย, do you sell bicycles, can i rent a laptop for a week, who owns this shop,
  ร้านมีห้องน้ำมั้ย, do you teach coding classes, ส่งไปลาวได้มั้ย, can you engrave my name on it, ห่อของขวัญให้ได้ป่าว, is there a loyalty card, วันนี้ฝนตกมั้ย,
  อยากได้หูฟังไร้สาย งบสองพัน, show me a black phone case, which laptop is best for gaming, เติมเงินมือถือได้มั้ย, can i print documents at the shop, how much is the cheapest tablet, thanks a lot, เปิดเบอร์ใหม่ที่ร้านได้ป่าว, can i pay in bitcoin]
