# What shops call the columns of their own sheets, the likeliest first, and the words they put in them.
# Case, spaces and punctuation do not count.

product columns:
  sku: [sku, รหัสสินค้า, product code, item code, รหัส, รหัส sku, เลข sku, code, product id, item id, item no,
    item number, part number, part no, handle, id, barcode, บาร์โค้ด]
  name: [product name, ชื่อสินค้า, name, title, product title, item name, product, item, ชื่อ, สินค้า, รายการสินค้า,
    รายการ, ชื่อเมนู, เมนู]
  price: [price, ราคา, regular price, ราคาปกติ, selling price, ราคาขาย, retail price, ราคาขายปลีก, ราคาปลีก,
    unit price, ราคาต่อหน่วย, ราคาต่อชิ้น, ราคาสินค้า, price thb, price baht, ราคาบาท, list price, ราคาเต็ม,
    variant price, sale price]
  sale_price: [sale price, special price, discount price, discounted price, promo price, promotion price, ราคาพิเศษ,
    ราคาลด, ราคาโปร, ราคาโปรโมชั่น, ราคาโปรโมชัน, ราคาหลังลด, selling price, ราคาขาย]
  stock: [stock, stock quantity, stock qty, inventory, inventory quantity, on hand, qty on hand, quantity in stock,
    คงเหลือ, จำนวนคงเหลือ, สินค้าคงเหลือ, ยอดคงเหลือ, สต็อก, สต๊อก, สต็อค, สต๊อค, สตอก, จำนวนสต็อก, สต็อกคงเหลือ,
    คงคลัง, คลัง, quantity, qty, จำนวน, จำนวนสินค้า, variant inventory qty, in stock, available]
  available: [in stock, available, availability, stock status, มีสินค้า, สถานะสต็อก]
  description: [description, product description, details, detail, body, รายละเอียด, รายละเอียดสินค้า, คำอธิบาย]
  category: [category, categories, product category, product type, type, หมวดหมู่, หมวดหมู่สินค้า, หมวด, หมวดสินค้า,
    ประเภท, ประเภทสินค้า]
  brand: [brand, vendor, manufacturer, ยี่ห้อ, แบรนด์, ตรา]
  tags: [tags, tag, keywords, แท็ก, ป้ายกำกับ, คำค้น]
  size: [size, ไซส์, ไซซ์, ขนาด, เบอร์]
  colour: [colour, color, สี]
  option: [option, variant, variation, flavour, flavor, ตัวเลือก, แบบ, รส, รสชาติ]
  url: [url, link, product url, product link, ลิงก์, ลิงค์, ลิงก์สินค้า, ลิงค์สินค้า]
  image: [image, image url, image link, images, image src, picture, photo, รูป, รูปภาพ, รูปสินค้า, ลิงก์รูป]
  status: [published, status, active, visible, สถานะ, สถานะสินค้า, เผยแพร่]
  details: []

order columns:
  number: [order number, order no, order id, order, order code, เลขที่คำสั่งซื้อ, หมายเลขคำสั่งซื้อ, เลขคำสั่งซื้อ,
    รหัสคำสั่งซื้อ, เลขที่ออเดอร์, เลขออเดอร์, หมายเลขออเดอร์, ออเดอร์, เลขที่ใบสั่งซื้อ, invoice number,
    invoice no, เลขที่บิล, เลขที่, number]
  date: [order date, date, created at, placed at, placed, วันที่สั่งซื้อ, วันที่สั่ง, วันที่, วันที่ทำการสั่งซื้อ]
  customer: [customer id, customer code, shopper id, member id, รหัสลูกค้า, รหัสสมาชิก]
  email: [email, email address, customer email, billing email, อีเมล, อีเมล์]
  phone: [phone, phone number, telephone, tel, mobile, customer phone, billing phone, เบอร์โทร, เบอร์โทรศัพท์,
    หมายเลขโทรศัพท์, โทรศัพท์, โทร, เบอร์, เบอร์มือถือ, มือถือ, เบอร์ติดต่อ]
  status: [order status, status, สถานะคำสั่งซื้อ, สถานะการสั่งซื้อ, สถานะ, สถานะการจัดส่ง]
  total: [order total, grand total, total, total amount, ยอดรวม, ยอดสุทธิ, ยอดชำระ, รวม, ราคารวม]
  currency: [currency, สกุลเงิน]
  tracking_number: [tracking number, tracking no, tracking, tracking code, เลขพัสดุ, หมายเลขพัสดุ, เลขที่พัสดุ,
    หมายเลขติดตามพัสดุ, เลขติดตามพัสดุ, เลขแทร็ก]
  tracking_url: [tracking url, tracking link, ลิงก์ติดตาม, ลิงก์ติดตามพัสดุ]
  item: [product name, item name, product, item, items, title, ชื่อสินค้า, สินค้า, รายการสินค้า, รายการ]
  sku: [sku, product code, item code, รหัสสินค้า]
  quantity: [quantity, qty, จำนวน]
  price: [unit price, price, item price, ราคาต่อหน่วย, ราคา, ราคาขาย]

order statuses:
  pending: [awaiting payment, new, on hold, pending, pending payment, unpaid, ค้างชำระ, ยังไม่ชำระ, ยังไม่ชำระเงิน,
    รอการชำระเงิน, รอชำระ, รอชำระเงิน, รอดำเนินการ, รอตรวจสอบ, รอโอน, ใหม่]
  paid: [packed, packing, paid, preparing, processing, ready to ship, to ship, unfulfilled, กำลังดำเนินการ,
    กำลังเตรียมจัดส่ง, กำลังเตรียมสินค้า, กำลังแพ็ค, จ่ายแล้ว, ชำระเงินแล้ว, ชำระแล้ว, ที่ต้องจัดส่ง, รอจัดส่ง,
    รอส่ง, เตรียมจัดส่ง, โอนแล้ว]
  confirmed: [accepted, confirmed, ยืนยันแล้ว, รับออเดอร์แล้ว]
  shipped: [complete, completed, dispatched, fulfilled, in transit, out for delivery, sent, shipped, shipping,
    กำลังจัดส่ง, จัดส่งแล้ว, ระหว่างขนส่ง, ส่งของแล้ว, ส่งแล้ว, อยู่ระหว่างจัดส่ง]
  delivered: [delivered, received, จัดส่งสำเร็จ, สำเร็จ, สำเร็จแล้ว, ส่งถึงแล้ว, ส่งสำเร็จ, เสร็จสมบูรณ์, เสร็จสิ้น,
    ได้รับสินค้าแล้ว, ได้รับแล้ว]
  cancelled: [canceled, cancelled, failed, void, voided, ยกเลิก, ยกเลิกแล้ว]
  refunded: [refunded, returned, คืนสินค้า, คืนเงิน, คืนเงินแล้ว]
