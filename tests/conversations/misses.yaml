# Scenarios that still fail, by shop.
baby:
  - admin-said-en
  - dairy-free-en
  - ivf-en
  - milk-and-soy-th
  - no-noisy-toys-en
  - red-bottom-th
  - six-month-snacks-th
  - size-ahead-th
  - stage-up-th
  - tape-only-en
  - twins-colours-en
electronics:
  - cap-gone-th
  - channel-th
  - chatter-th
  - cheaper-th
  - junk-en
  - laptop-size-en
  - measured-en
  - own-film-en
  - peeking-th
  - switch-cross-en
  - technician-en
  - wont-start-th
hardware:
  - aunts-garden-in-thai-en
  - husbands-pyrethroid-en
  - leaky-roof-th
  - newer-colour-first-en
  - office-bulbs-once-th
  - painter-by-trade-en
  - tone-changes-base-stays-th
  - turpentine-th
  - two-workers-th
  - wrong-base-th
jewellery:
  - gold-worn-off-en
  - sell-back-th
  - tarnished-en
  - too-tight-th
  - unpierced-told-in-english-th
  - visiting-en
petshop:
  - changing-brand-en
  - misspelt-hay-th
  - no-insurance-en
  - puppy-at-home-en
  - wheel-en
skincare:
  - armpits-th
  - cannot-bear-lavender-en
  - shade-thrice-en
  - too-orange-en
wellness:
  - by-the-box-en
  - cap-en
  - compress-en
  - gummies-th
  - named-th
  - partner-vegan-en
  - postage-en
  - ppd-cross-th
  - salon-th
  - sore-throat-en
  - try-matcha-en
  - typos-en
