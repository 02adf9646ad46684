# What shops call the columns of their own sheets, the likeliest first, and the words they put in them.
# Case, spaces and punctuation do not count, and a star stands for any text.

product columns:
  sku: [sku, variant sku, seller sku, รหัสสินค้า, product code, item code, รหัส, รหัส sku, เลข sku, code, product id, item id, item no,
    item number, part number, part no, handle, id, barcode, บาร์โค้ด]
  group: [parent sku, item group id, group id, parent code, style code, รหัสสินค้าหลัก, sku หลัก]
  name: [product name, ชื่อสินค้า, name, title, product title, item name, product, item, ชื่อ, สินค้า, รายการสินค้า,
    รายการ, ชื่อเมนู, เมนู]
  price: [price, ราคา, regular price, ราคาปกติ, selling price, ราคาขาย, retail price, ราคาขายปลีก, ราคาปลีก,
    unit price, ราคาต่อหน่วย, ราคาต่อชิ้น, ราคาสินค้า, price baht, ราคาบาท, list price, ราคาเต็ม,
    variant price, price thb]
  sale_price: [sale price, special price, discount price, discounted price, promo price, promotion price, ราคาพิเศษ,
    ราคาลด, ราคาโปร, ราคาโปรโมชั่น, ราคาโปรโมชัน, ราคาหลังลด, selling price, ราคาขาย]
  sale_starts: [sale starts, sale start, sale start date, promotion start, วันเริ่มโปร*, เริ่มโปร*]
  sale_ends: [sale ends, sale end, sale end date, sale until, promotion end, วันสิ้นสุดโปร*, สิ้นสุดโปร*, วันหมดโปร*]
  sale_period: [sale price effective date, sale period, promotion period, ช่วงโปร*, ระยะเวลาโปร*]
  currency: [currency, currency code, สกุลเงิน]
  stock: [stock, stock quantity, stock qty, inventory, inventory quantity, on hand, qty on hand, quantity in stock,
    คงเหลือ, จำนวนคงเหลือ, สินค้าคงเหลือ, ยอดคงเหลือ, สต็อก, สต๊อก, สต็อค, สต๊อค, สตอก, จำนวนสต็อก, สต็อกคงเหลือ,
    คงคลัง, คลัง, quantity, qty, จำนวน, จำนวนสินค้า, variant inventory qty, in stock, available]
  available: [in stock, available, availability, stock status, มีสินค้า*, มีในสต*, สถานะสต*]
  description: [description, product description, details, detail, body, รายละเอียด, รายละเอียดสินค้า, คำอธิบาย]
  category: [category, categories, product category, product type, type, หมวดหมู่, หมวดหมู่สินค้า, หมวด, หมวดสินค้า,
    ประเภท, ประเภทสินค้า]
  brand: [brand, manufacturer, ยี่ห้อ, แบรนด์, ตรา]
  tags: [tags, tag, keywords, แท็ก, ป้ายกำกับ, คำค้น]
  size: [size, ไซส์, ไซซ์, ขนาด, เบอร์]
  colour: [colour, color, สี]
  option: [option, variant, variation, flavour, flavor, ตัวเลือก, แบบ, รส, รสชาติ]
  url: [url, link, product url, product link, ลิงก์, ลิงค์, ลิงก์สินค้า, ลิงค์สินค้า]
  image: [image, image url, image link, images, image src, picture, photo, รูป, รูปภาพ, รูปสินค้า, ลิงก์รูป]
  status: [published, status, active, visible, สถานะ, สถานะสินค้า, เผยแพร่*]
  visibility: [visibility, visibility in catalog*, การมองเห็น*]

# A header that only this marketplace's files have, whether of products or of orders.
marketplace headers:
  Shopee: [et_title_product_id, รหัสตัวเลือกสินค้า, ชื่อตัวเลือกสินค้า, เลขอ้างอิง SKU (SKU Reference No.), SKU Reference No.]
  Lazada: [catId, sku.skuId, Variations Combo, lazadaSku, lazadaId, orderItemId]
  TikTok Shop: [variation_value, parcel_weight, Order Substatus, SKU Subtotal After Discount]

marketplace product columns:
  group: [et_title_product_id, product id, รหัสสินค้า]
  name: [et_title_product_name, product name, product name*, ชื่อสินค้า]
  parent_sku: [et_title_parent_sku, parent sku]
  sku: [et_title_variation_sku, seller sku, เลข sku, sku, sku ของผู้ขาย]
  option: [et_title_variation_name, variation name, ชื่อตัวเลือกสินค้า, variations combo, variation value]
  price: [et_title_variation_price, price, ราคา, retail price]
  sale_price: [special price, ราคาพิเศษ]
  sale_starts: [special price start*]
  sale_ends: [special price end*]
  currency: [currency code]
  stock: [et_title_variation_stock, et_title_variation_stock*, quantity, warehouse quantity*, stock, คลัง, จำนวน]
  description: [et_title_product_description, product description, main description, รายละเอียดสินค้า, คำอธิบายหลัก]
  category: [category, หมวดหมู่]
  brand: [brand, ยี่ห้อ, แบรนด์]
  image: [ps_item_cover_image, main image, product images1, รูปภาพสินค้า1, cover image, ภาพปก]
  status: [product status, status, สถานะสินค้า]

# Besides the English ones.
woocommerce columns:
  id: [ไอดี]
  type: [ชนิด, ประเภท]
  sku: [รหัสสินค้า]
  name: [ชื่อ]
  published: [เผยแพร่*]
  visibility: [visibility in catalog*, การมองเห็น*, '*แคตตาล็อก']
  summary: [คำอธิบาย*สั้น*, คำอธิบาย*ย่อ*]
  description: [คำอธิบาย, รายละเอียด]
  sale_starts: [วัน*เริ่ม*]
  sale_ends: [วัน*สิ้นสุด*]
  tax_status: [สถานะภาษี]
  in_stock: [มี*สต็อก*, มี*สต๊อก*, มี*คลัง*, มีสินค้า*]
  stock: [สต็อก, สต๊อก, คลังสินค้า]
  sale_price: [ราคาลด, ราคาพิเศษ, ราคาขาย]
  price: [ราคาปกติ]
  categories: [หมวดหมู่]
  tags: [ป้ายกำกับ, แท็ก]
  images: [รูปภาพ, ไฟล์รูปภาพ]
  parent: [หลัก, สินค้าหลัก]
  brand: [แบรนด์]

# Regular expressions, looked for in the header of a column that no field claimed. Internal wins over public.
other columns:
  internal: [cost, cogs, margin, 'mark.?up', profit, wholesale, supplier, vendor, dealer, distributor, purchas, buy,
    landed, price, msrp, '\brrp\b', discount, commission, '\bfees?\b', '\bgp\b', '\btax', '\bvat\b', duty rate, revenue,
    '\bsales\b', '\bsold\b', internal, private, secret, confidential, staff, admin, '\bowner', contact, 'e-?mail',
    'phone (no|number)', '\btel\b', password, warehouse, '\bbin\b', location, 'shelf(?!.?life)', reorder, 'lead.?time',
    '\bmoq\b', inventory, stock, invoice, account, defect, return rate, '\bseo\b', google shopping, '^variant ', image,
    '\bid\b', 'weight (unit|value)', unit price, parcel, package (weight|length|width|height), ^ps , ^et title, download,
    default, class$, '^attribute \d', linked to, ทุน, กำไร, มาร์จิ้น, ราคา, ขายส่ง, ส่วนลด, คอมมิช, ค่าคอม, ซัพ, ผู้ขาย,
    ผู้จำหน่าย, ผู้จัดจำหน่าย, ผู้จัดหา, ร้านส่ง, ตัวแทน, โรงงาน, ซื้อ, รับมา, ยอดขาย, ขายแล้ว, ภาษี, 'ภายใน(ร้าน|บริษัท)',
    'หมายเหตุ.*ภายใน', ความลับ, พนักงาน, แอดมิน, ผู้ดูแล, ติดต่อ, เบอร์โทร, คลัง, โกดัง, ชั้นวางที่, ที่เก็บ, ตำแหน่งเก็บ, สต็อก, สต๊อก,
    บัญชี, พัสดุ]
  public: [ingredient, allerg, contain, trace, '(?<!duty).free\b', free from, dietary, halal, vegan, vegetarian, kosher,
    organic, gluten, dairy, peanut, '\bnuts?\b', '\beggs?\b', milk, soy, sesame, seafood, shellfish, nutrition, calori,
    caffeine, sugar, protein, alcohol, serving, 'flavou?r', tast, roast, spic, scent, fragrance, 'shelf.?life', storage,
    material, fabric, composition, finish, pattern, '\bfit\b', fits, style, sleeve, neck, waist, chest, 'colou?r', size,
    shape, texture, gender, '\bages?\b', suitab, compatib, skin, '\bspf\b', breed, 'features?\b', specification, '^specs?$',
    highlight, benefit, warranty, guarantee, warning, caution, safety, certif, standard, '\bcare\b', wash, instruction,
    how to, direction, usage, dosage, include, in the box, dimension, weight, length, width, height, depth, thick,
    diameter, volume, capacity, '\bload\b', pieces, pack size, '^unit$', '^model', edition, origin$, made in, made of,
    condition, power, watt, volt, energy, battery, charg, speed, noise, temperature, pressure, range, waterproof,
    resist, connect, bluetooth, 'wi.?fi', '\bports?\b', screen, display, resolution, memory, '\bram\b', processor,
    '\bcpu\b', camera, operating system, author, publisher, '\bpages\b', language, isbn, genre, players, assembly,
    ส่วนประกอบ, ส่วนผสม, วัตถุดิบ, แพ้, ปราศจาก, ถั่ว, กลูเตน, ฮาลาล, มังสวิรัติ, วีแกน, โภชนาการ, แคลอรี, น้ำตาล, คาเฟอีน, รสชาติ,
    เผ็ด, หวาน, การคั่ว, กลิ่น, เก็บรักษา, อายุ, วัสดุ, เนื้อผ้า, ลวดลาย, ทรง, ^สี, ขนาด, รอบอก, รอบเอว, สะโพก, เพศ, เหมาะ, รองรับ,
    ใช้ได้กับ, สภาพผิว, คุณสมบัติ, สรรพคุณ, จุดเด่น, สเปค, สเปก, ประกัน, คำเตือน, ข้อควรระวัง, มาตรฐาน, มอก, 'อย\.', วิธี, การดูแล,
    ในกล่อง, น้ำหนัก, กว้าง, ยาว, สูง, ลึก, หนา, เส้นผ่า, ปริมา, ความจุ, บรรจุ, ^หน่วย, ^รุ่น, ประเทศ, ผลิตใน, แหล่งผลิต, กำลัง, วัตต์,
    แรงดัน, พลังงาน, ประหยัดไฟ, แบต, ชาร์จ, ความเร็ว, เสียง, อุณหภูมิ, กันน้ำ, เชื่อมต่อ, หน้าจอ, ความละเอียด, ผู้แต่ง, ผู้เขียน,
    สำนักพิมพ์, จำนวนหน้า]
  # A column of these is a measurement, whatever it is called.
  units: [mm, cm, m, km, in, inch, inches, ft, mg, g, kg, oz, 'lbs?', ml, l, 'litres?', 'liters?', w, kw, v, mah, wh, hz, ghz,
    db, rpm, btu, lm, gb, tb, mp, psi, bar, °c, kcal, h, 'hours?', min, minutes, มม, ซม, เมตร, นิ้ว, กรัม, กก, กิโลกรัม, มล,
    ลิตร, วัตต์, โวลต์, ชั่วโมง, ชม, นาที]

order columns:
  number: [order number, order no, order id, order, order code, เลขที่คำสั่งซื้อ, หมายเลขคำสั่งซื้อ, เลขคำสั่งซื้อ,
    รหัสคำสั่งซื้อ, เลขที่ออเดอร์, เลขออเดอร์, หมายเลขออเดอร์, ออเดอร์, เลขที่ใบสั่งซื้อ, invoice number,
    invoice no, เลขที่บิล, เลขที่, number]
  date: [order date, date, created at, order creation date, created time, create time,
    placed at, placed, วันที่สั่งซื้อ, วันที่สั่ง, วันที่, วันที่ทำการสั่งซื้อ]
  customer: [customer id, customer code, shopper id, member id, รหัสลูกค้า, รหัสสมาชิก]
  email: [email, email address, customer email, billing email, อีเมล, อีเมล์]
  phone: [phone, phone number, telephone, tel, mobile, customer phone, billing phone, shipping phone,
    เบอร์โทร, เบอร์โทรศัพท์,
    หมายเลขโทรศัพท์, โทรศัพท์, โทร, เบอร์, เบอร์มือถือ, มือถือ, เบอร์ติดต่อ]
  status: [order status, status, สถานะคำสั่งซื้อ, สถานะการสั่งซื้อ, สถานะ, สถานะการจัดส่ง]
  substatus: [order substatus]
  total: [order total, grand total, order amount, total, total amount, จำนวนเงินทั้งหมด,
    ยอดรวม, ยอดสุทธิ, ยอดชำระ, รวม, ราคารวม]
  currency: [currency, สกุลเงิน]
  tracking_number: [tracking number, tracking no, tracking, tracking code, tracking id,
    เลขพัสดุ, หมายเลขพัสดุ, เลขที่พัสดุ,
    หมายเลขติดตามพัสดุ, เลขติดตามพัสดุ, เลขแทร็ก]
  tracking_url: [tracking url, tracking link, ลิงก์ติดตาม, ลิงก์ติดตามพัสดุ]
  item: [product name, item name, product, item, items, title, ชื่อสินค้า, สินค้า, รายการสินค้า, รายการ]
  option: [variation name, variation, variant, option, ชื่อตัวเลือก, ตัวเลือก]
  sku: [sku, seller sku, sku reference no, เลขอ้างอิง sku, product code, item code, รหัสสินค้า]
  quantity: [quantity, qty, จำนวน]
  price: [paid price, deal price, unit price, price, item price, sku unit original price, ราคาต่อหน่วย, ราคา, ราคาขาย]
  line_total: [sku subtotal after discount, line total]

order statuses:
  pending: [awaiting payment, new, on hold, pending, pending payment, unpaid, to pay, ที่ต้องชำระ,
    ค้างชำระ, ยังไม่ชำระ, ยังไม่ชำระเงิน,
    รอการชำระเงิน, รอชำระ, รอชำระเงิน, รอดำเนินการ, รอตรวจสอบ, รอโอน, ใหม่]
  paid: [packed, packing, paid, preparing, processing, ready to ship, to ship, unfulfilled, ready to ship*, to pack,
    awaiting shipment, awaiting collection, repacked, in cancel, cancellation pending, ที่จะจัดส่ง, พร้อมจัดส่ง, พร้อมส่ง,
    รอการจัดส่ง, คำขอยกเลิก*, กำลังดำเนินการ,
    กำลังเตรียมจัดส่ง, กำลังเตรียมสินค้า, กำลังแพ็ค, จ่ายแล้ว, ชำระเงินแล้ว, ชำระแล้ว, ที่ต้องจัดส่ง, รอจัดส่ง,
    รอส่ง, เตรียมจัดส่ง, โอนแล้ว]
  confirmed: [accepted, confirmed, ยืนยันแล้ว, รับออเดอร์แล้ว]
  shipped: [complete, completed, dispatched, fulfilled, in transit, out for delivery, sent, shipped, shipping,
    to receive, in transit*, shipped back*, failed delivery, delivery failed, การจัดส่ง, ที่ต้องได้รับ, การจัดส่งไม่สำเร็จ,
    กำลังจัดส่ง, จัดส่งแล้ว, ระหว่างขนส่ง, ส่งของแล้ว, ส่งแล้ว, อยู่ระหว่างจัดส่ง]
  delivered: [delivered, received, order received*, buyer has received*, ผู้ซื้อได้รับสินค้า*, จัดส่งสำเร็จ*,
    สำเร็จ, สำเร็จแล้ว, ส่งถึงแล้ว, ส่งสำเร็จ, เสร็จสมบูรณ์, เสร็จสิ้น,
    ได้รับสินค้าแล้ว, ได้รับแล้ว]
  cancelled: [canceled, cancelled, failed, lost by*, damaged by*, package scrapped, void, voided, ยกเลิก, ยกเลิกแล้ว]
  refunded: [refunded, returned, package returned, return refund*, refund completed, การคืนเงิน*,
    คืนสินค้า, คืนเงิน, คืนเงินแล้ว]

faq columns:
  question: [question, questions, q, คำถาม, คำถามที่พบบ่อย, ถาม, faq, title, หัวข้อ, subject, '*question*', '*ถาม*', '*asks']
  answer: [answer, answers, a, คำตอบ, ตอบ, response, reply, body, content, เนื้อหา, รายละเอียด, '*answer*', '*repl*', '*ตอบ*']
  slug: [slug, handle, short name, intent]
  tags: [tags, tag, category, แท็ก, หมวดหมู่, หมวด]
  description: [description, summary, คำอธิบาย, สรุป]
