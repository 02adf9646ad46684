add-the-satin-en: [cart]
armpits-th: [includes]
newer-shade-first-en: [includes, option]
