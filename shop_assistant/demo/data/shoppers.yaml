# Invented shoppers. Each visit is some days ago, and is answered by the assistant as any other would be.
sample-ploy:
  12: [สวัสดีค่ะ ชื่อพลอยนะคะ ใส่เสื้อไซซ์ S, ชอบผ้าลินินค่ะ มีเดรสแนะนำไหม, ค่าส่งเท่าไหร่คะ]
  5: [แม่ชอบชามะลิค่ะ, อยากได้ของขวัญให้แม่ งบไม่เกิน 800]
  1: [ตอนนี้ใส่เสื้อไซซ์ M แล้วค่ะ, มีเสื้อเชิ้ตไหมคะ]
sample-daniel:
  9: ["Hi, I'm Daniel. I'm allergic to peanuts.", "What snacks do you have?", "Can I pay cash on delivery?"]
  2: [My brother wears size XL and likes navy., Show me a polo for my brother, "Do you have parking at the shop?"]
sample-nok:
  7: [เรียกนกก็ได้ค่ะ ชอบกาแฟคั่วอ่อน, มีเมล็ดกาแฟอะไรบ้าง]
  3: [รองเท้าใส่เบอร์ 38 ค่ะ, หารองเท้าผ้าใบสีขาว, เปลี่ยนไซซ์ได้ไหมคะ]
