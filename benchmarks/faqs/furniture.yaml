# An invented shop, model-written and model-labelled. Each article is a title, an answer, then questions that it answers.
articles:
  - ["How much is delivery?", "Small items cost 80 baht. Furniture costs 500 baht in Bangkok and 1,200 baht elsewhere.", โซฟาส่งไปโคราชคิดเท่าไหร่, whats the shipping cost on a table, ค่ารถกี่บาทคะ]
  - [มีบริการประกอบเฟอร์นิเจอร์หรือไม่, "ช่างประกอบให้ฟรีในกรุงเทพฯ และปริมณฑล ต่างจังหวัดมีคู่มือและอุปกรณ์ให้ในกล่อง", ตู้ต้องต่อเองมั้ย, does it come flat packed or will someone build it, มีช่างมาประกอบให้ป่าว]
  - ["Will you carry furniture upstairs?", "We carry to any floor that has a lift. By stairs it is 100 baht a floor above the second.", อยู่ชั้นสี่ไม่มีลิฟต์ ยกขึ้นให้มั้ย, i live in a walk-up on the 5th floor is that extra, ขนขึ้นคอนโดให้ด้วยรึเปล่า]
  - [รับขนที่นอนเก่าไปทิ้งหรือไม่, "รับขนที่นอนหรือโซฟาตัวเก่าออกในวันส่งของ ชิ้นละ 300 บาท", can you take my old mattress away, โซฟาตัวเดิมช่วยเอาไปทิ้งให้ได้มั้ย]
  - ["Can I try a mattress at home?", "Sleep on it for 100 nights. If it is not right we collect it and refund you in full.", ที่นอนมีให้ทดลองนอนมั้ย, what if the mattress turns out too hard for me, is there a trial period]
  - [สั่งทำขนาดพิเศษได้หรือไม่, "โต๊ะและชั้นวางสั่งทำตามขนาดได้ ใช้เวลา 30 วัน มัดจำ 50%", อยากได้โต๊ะยาวกว่าในเว็บ ทำให้ได้มั้ย, can you make a shelf to my own dimensions, do you do custom sizes]
  - ["How do I look after teak?", "Wipe it with a damp cloth and oil it every 6 months. Keep it out of the rain.", ไม้สักต้องทาน้ำมันบ่อยแค่ไหน, โต๊ะไม้เช็ดยังไงดี, whats the best way to clean the wooden table]
  - [ขอตัวอย่างผ้าได้หรือไม่, "ขอตัวอย่างผ้าหุ้มโซฟาได้ฟรี 5 ชิ้น ส่งทางไปรษณีย์ภายใน 3 วัน", can i get fabric swatches first, อยากเห็นสีผ้าจริงก่อนสั่ง ส่งมาให้ดูได้มั้ย]
  - ["What if it arrives damaged?", "Send us photos within 3 days and we will replace it at no cost.", แกะมาแล้วขาโต๊ะหัก ทำไงดี, the mirror came cracked, ของมาถึงมีรอยถลอก เปลี่ยนให้มั้ย]
  - [ยกเลิกคำสั่งซื้อได้ถึงเมื่อใด, "ยกเลิกได้ฟรีก่อนวันจัดส่ง 2 วัน สินค้าสั่งทำยกเลิกไม่ได้", กดสั่งไปแล้วไม่เอาได้มั้ย, "i ordered the wrong one, can i stop it", how do i cancel]
  - ["When do I get my money back?", "Refunds reach your account 7-10 working days after we collect the item.", คืนของไปแล้วเงินจะเข้าเมื่อไหร่, how long do refunds take, รอเงินคืนนานมั้ยคะ]
  - [เปลี่ยนหรือคืนสินค้าได้หรือไม่, "เปลี่ยนหรือคืนได้ภายใน 15 วัน หากสินค้ายังไม่ได้ประกอบและอยู่ในกล่องเดิม", ซื้อมาแล้วสีไม่เข้ากับห้อง ขอเปลี่ยนได้ป่าว, can i send it back if it doesnt suit the room, คืนได้ภายในกี่วัน]
  - ["Can I choose a delivery date?", "Pick any day from Monday to Saturday at checkout. The driver phones an hour ahead.", นัดวันส่งได้มั้ยคะ, can you come on a saturday morning, ก่อนมาส่งโทรบอกก่อนมั้ย]
  - [โชว์รูมมีที่จอดรถหรือไม่, "จอดรถได้ฟรี 20 คันด้านหลังโชว์รูม", ขับรถไปจอดตรงไหนได้, is there somewhere to leave my car]
  - ["Do you give trade prices to designers and hotels?", "Projects of 100,000 baht or more get 15% off and their own account manager.", ทำรีสอร์ท จะสั่งเก้าอี้ห้าสิบตัว ลดได้มั้ย, im furnishing a 30 room hostel any discount, มีราคาโครงการป่าวครับ]
  - [เฟอร์นิเจอร์รับประกันกี่ปี, "โครงสร้างรับประกัน 5 ปี ที่นอน 10 ปี ไม่รวมผ้าหุ้มและรอยจากการใช้งาน", ที่นอนยุบหลังใช้ปีนึง เคลมได้มั้ย, how long is the guarantee on sofas]
  - ["Where does your wood come from?", "All our timber is plantation grown in Phrae and is FSC certified.", ใช้ไม้จากไหน ถูกกฎหมายมั้ย, is the timber sustainable]
  - [เก็บเงินปลายทางได้หรือไม่, "ได้สำหรับยอดไม่เกิน 10,000 บาท ไม่มีค่าธรรมเนียม", can i pay when it gets here, ขอจ่ายสดกับคนส่งได้ป่าว, มี cod มั้ย]
  - ["Do you sell gift cards?", "Gift cards of 500 to 10,000 baht are sent by email and last a year.", มีบัตรกำนัลขายมั้ย จะให้เพื่อนขึ้นบ้านใหม่, can i buy a voucher for a friend]
  - [มีบริการออกแบบห้องหรือไม่, "มัณฑนากรของร้านช่วยจัดวางห้องให้ฟรี 45 นาที จองคิวล่วงหน้าทางไลน์", can someone help me plan my living room layout, มีอินทีเรียช่วยดูห้องให้มั้ย]
unanswered: [show me mattresses, มีที่นอนมั้ย, recommend a teak table, อยากได้โซฟาผ้า, sofas please, โต๊ะไม้ตัวไหนดี, im looking for a shelf, มีชั้นวางขายมั้ย,
  รับซ่อมแอร์มั้ย, do you sell washing machines, ผ่อนได้มั้ยคะ, ร้านเปิดกี่โมง, can i bring my dog to the showroom, มีคาเฟ่ในโชว์รูมมั้ย, do you ship to australia,
  are you hiring drivers, ขอเข้าไปถ่ายพรีเวดดิ้งได้มั้ย ค่าสถานที่เท่าไหร่, can i hire chairs for a wedding, มีโซฟาสีเทาสามที่นั่งมั้ย, i need a desk under 5000 baht, โต๊ะตัวนี้ราคาเท่าไหร่,
  do you have an app, รับทาสีบ้านมั้ยครับ, how long has the company been around, มีแต้มสะสมมั้ย, hello there, can i visit the factory, ขายแฟรนไชส์มั้ย, is there a play area for kids, do you do house moves]
