# Under each facet, `concept: {relation: [concepts]}`; the relations are is, has, lacks, bars and suggests.
# Model-written. The spellings of each concept are in <language>/glossary.yaml.

substance:
  worcestershire: {has: [anchovy]}
  isinglass: {has: [fish]}
  bone-meal: {is: [meat]}
  animal-digest: {is: [meat]}
  kangaroo: {is: [meat]}
  rennet: {is: [animal-product]}
  shellac: {is: [animal-product]}
  placenta: {is: [animal-product]}
  colostrum: {is: [milk]}
  spelt: {is: [wheat]}
  gochujang: {has: [soy, chilli]}
  konjac: {}
  carrageenan: {}
  xanthan: {}
  benzoate: {is: [preservative]}
  sorbate: {is: [preservative]}
  nitrite: {is: [preservative]}
  bht: {is: [preservative]}
  lutein: {}
  glutathione: {}
  ashwagandha: {}
  andrographis: {}
  ginkgo: {}
  neem: {}
  kojic-acid: {}
  tranexamic-acid: {}
  cocamidopropyl-betaine: {}
  octocrylene: {}
  avobenzone: {}
  octinoxate: {}
  triclosan: {}
  chlorhexidine: {}
  colophony: {}
  peru-balsam: {is: [fragrance-allergen]}
  permethrin: {}
  phthalate: {}
  nickel-silver: {is: [metal], has: [nickel, copper]}
  bronze-alloy: {is: [metal], has: [copper]}
  zinc-alloy: {is: [metal]}
  rhodium: {is: [metal]}
  tungsten: {is: [metal]}
  tritan: {is: [plastic]}
  ppsu: {is: [plastic]}
  cellulose-gum: {}
  guar-gum: {}
  agar: {}
  pectin: {}
  inulin: {}
  annatto: {}
  propionate: {is: [preservative]}
  ethoxyquin: {is: [preservative]}
  chlorphenesin: {is: [preservative]}
  benzalkonium: {is: [preservative]}
  resorcinol: {}
  hema: {}
  acetone: {}
  toluene: {}
  titanium-dioxide: {}
  allantoin: {}
  calendula: {}
  mugwort: {}
  pdrn: {has: [salmon]}
  astaxanthin: {}
  coq10: {}
  carnitine: {}
  folic-acid: {}
  psyllium: {}
  spirulina: {}
  moringa: {}
  senna: {}
  kratom: {}
  lidocaine: {}
  fipronil: {}
  ivermectin: {}
  crocodile-meat: {is: [meat]}
  pewter: {is: [metal]}
  # From animals
  animal-product: {}
  milk: {is: [animal-product]}
  goat-milk: {is: [milk]}
  lactose: {is: [milk]}
  whey: {is: [animal-product], has: [milk]}
  casein: {is: [milk]}
  cheese: {is: [animal-product], has: [milk]}
  butter: {is: [animal-product], has: [milk]}
  dairy-cream: {is: [animal-product], has: [milk]}
  yoghurt: {is: [animal-product], has: [milk]}
  egg: {is: [animal-product]}
  honey: {is: [bee-product]}
  bee-product: {is: [animal-product]}
  beeswax: {is: [bee-product]}
  gelatin: {is: [animal-product]}
  collagen: {is: [animal-product]}
  carmine: {is: [animal-product]}
  lanolin: {is: [animal-product]}
  snail-mucin: {is: [animal-product]}
  birds-nest: {is: [animal-product]}
  insect: {is: [animal-product]}
  # Meat
  meat: {is: [animal-product]}
  pork: {is: [meat]}
  lard: {is: [pork]}
  beef: {is: [meat]}
  poultry: {is: [meat]}
  chicken: {is: [poultry]}
  duck: {is: [poultry]}
  turkey: {is: [poultry]}
  lamb: {is: [meat]}
  venison: {is: [meat]}
  liver: {is: [meat]}
  # Seafood
  seafood: {is: [animal-product]}
  fish: {is: [seafood]}
  salmon: {is: [fish]}
  tuna: {is: [fish]}
  mackerel: {is: [fish]}
  sardine: {is: [fish]}
  anchovy: {is: [fish]}
  fish-sauce: {is: [seafood], has: [fish]}
  fish-oil: {is: [seafood], has: [fish]}
  shellfish: {is: [seafood]}
  crustacean: {is: [shellfish]}
  shrimp: {is: [crustacean]}
  crab: {is: [crustacean]}
  lobster: {is: [crustacean]}
  mollusc: {is: [shellfish]}
  oyster: {is: [mollusc]}
  squid: {is: [mollusc]}
  shrimp-paste: {is: [seafood], has: [shrimp]}
  oyster-sauce: {is: [seafood], has: [oyster]}
  # Nuts, seeds and pulses
  nut: {}
  peanut: {is: [nut]}
  peanut-butter: {has: [peanut]}
  satay: {has: [peanut]}
  tree-nut: {is: [nut]}
  # Tree nuts
  almond: {is: [tree-nut]}
  cashew: {is: [tree-nut]}
  hazelnut: {is: [tree-nut]}
  walnut: {is: [tree-nut]}
  pecan: {is: [tree-nut]}
  pistachio: {is: [tree-nut]}
  macadamia: {is: [tree-nut]}
  brazil-nut: {is: [tree-nut]}
  pine-nut: {is: [tree-nut]}
  chestnut: {is: [tree-nut]}
  argan: {is: [tree-nut]}
  # Seeds, pulses and plant milks
  praline: {has: [tree-nut]}
  pesto: {has: [pine-nut, cheese]}
  sesame: {}
  soy: {}
  tofu: {has: [soy]}
  soy-sauce: {has: [soy, wheat]}
  plant-milk: {}
  soy-milk: {is: [plant-milk], has: [soy]}
  oat-milk: {is: [plant-milk], has: [oat]}
  almond-milk: {is: [plant-milk], has: [almond]}
  coconut-milk: {is: [plant-milk], has: [coconut]}
  pea: {}
  mung-bean: {}
  red-bean: {}
  chickpea: {}
  lupin: {}
  mustard: {}
  celery: {}
  sunflower: {}
  chia: {}
  # Grains
  grain: {}
  gluten: {}
  wheat: {is: [grain], has: [gluten]}
  barley: {is: [grain], has: [gluten]}
  rye: {is: [grain], has: [gluten]}
  oat: {is: [grain]}
  rice: {is: [grain]}
  corn: {is: [grain]}
  buckwheat: {}
  quinoa: {}
  # Additives and stimulants
  sugar: {}
  sweetener: {}
  salt: {}
  msg: {}
  sulphite: {}
  preservative: {}
  artificial-colour: {}
  palm-oil: {}
  yeast: {}
  caffeine: {}
  alcohol: {}
  cannabis: {}
  cocoa: {}
  chocolate: {has: [cocoa]}
  milk-chocolate: {is: [chocolate], has: [milk]}
  caramel: {}
  vanilla: {}
  # Fruit
  fruit: {}
  citrus: {is: [fruit]}
  orange-fruit: {is: [citrus]}
  lemon: {is: [citrus]}
  berry: {is: [fruit]}
  strawberry: {is: [berry]}
  blueberry: {is: [berry]}
  mango: {is: [fruit]}
  banana: {is: [fruit]}
  coconut: {is: [fruit]}
  durian: {is: [fruit]}
  pineapple: {is: [fruit]}
  apple: {is: [fruit]}
  peach: {is: [fruit]}
  grape: {is: [fruit]}
  kiwi: {is: [fruit]}
  lychee: {is: [fruit]}
  longan: {is: [fruit]}
  tamarind: {is: [fruit]}
  mangosteen: {is: [fruit]}
  watermelon: {is: [fruit]}
  passion-fruit: {is: [fruit]}
  cherry: {is: [fruit]}
  avocado: {is: [fruit]}
  papaya: {is: [fruit]}
  # Vegetables
  vegetable: {}
  tomato: {is: [vegetable]}
  eggplant: {is: [vegetable]}
  potato: {is: [vegetable]}
  sweet-potato: {is: [vegetable]}
  taro: {is: [vegetable]}
  pumpkin: {is: [vegetable]}
  carrot: {is: [vegetable]}
  cucumber: {is: [vegetable]}
  mushroom: {is: [vegetable]}
  seaweed: {is: [vegetable]}
  garlic: {is: [vegetable]}
  onion: {is: [vegetable]}
  # Herbs and spices
  chilli: {}
  pepper: {}
  coriander: {}
  ginger: {}
  turmeric: {}
  cinnamon: {}
  nutmeg: {}
  lemongrass: {}
  basil: {}
  mint: {}
  pandan: {}
  ginseng: {}
  liquorice: {}
  milk-thistle: {}
  aloe-vera: {}
  centella: {}
  eucalyptus: {}
  rosemary: {}
  # Flowers and scents
  floral-note: {}
  rose: {is: [floral-note]}
  jasmine: {is: [floral-note]}
  lavender: {is: [floral-note]}
  chamomile: {is: [floral-note]}
  chrysanthemum: {is: [floral-note]}
  butterfly-pea: {is: [floral-note]}
  lily: {is: [floral-note]}
  sandalwood: {}
  musk: {}
  pollen: {}
  # Cosmetic irritants and actives
  fragrance: {}
  parfum: {is: [fragrance]}
  fragrance-allergen: {is: [fragrance]}
  essential-oil: {is: [fragrance]}
  tea-tree: {}
  tea-tree-oil: {is: [essential-oil], has: [tea-tree]}
  lavender-oil: {is: [essential-oil], has: [lavender]}
  peppermint-oil: {is: [essential-oil], has: [mint]}
  fatty-alcohol: {}
  benzyl-alcohol: {is: [preservative]}
  paraben: {is: [preservative]}
  phenoxyethanol: {is: [preservative]}
  isothiazolinone: {is: [preservative]}
  formaldehyde: {}
  sulfate: {}
  silicone: {}
  mineral-oil: {}
  retinoid: {}
  retinol: {is: [retinoid]}
  aha: {}
  bha: {}
  benzoyl-peroxide: {}
  hydroquinone: {}
  niacinamide: {}
  hyaluronic-acid: {}
  ceramide: {}
  vitamin-c: {}
  vitamin-e: {}
  vitamin-d: {}
  urea: {}
  glycerin: {}
  shea-butter: {}
  cocoa-butter: {has: [cocoa]}
  jojoba: {}
  zinc: {}
  oxybenzone: {}
  talc: {}
  ppd: {}
  ammonia: {}
  fluoride: {}
  charcoal: {}
  chlorine: {}
  deet: {}
  bpa: {}
  # Medicines
  paracetamol: {}
  nsaid: {}
  ibuprofen: {is: [nsaid]}
  aspirin: {is: [nsaid]}
  penicillin: {}
  sulfa: {}
  steroid: {}
  calcium: {}
  magnesium: {}
  # Fabrics
  cotton: {}
  linen: {}
  silk: {is: [animal-product]}
  wool: {is: [animal-product]}
  merino: {is: [wool]}
  cashmere: {is: [wool]}
  alpaca: {is: [wool]}
  leather: {is: [animal-product]}
  suede: {is: [leather]}
  faux-leather: {lacks: [leather]}
  real-fur: {is: [animal-product]}
  faux-fur: {}
  feather: {is: [animal-product]}
  synthetic: {}
  polyester: {is: [synthetic]}
  nylon: {is: [synthetic]}
  spandex: {is: [synthetic]}
  acrylic: {is: [synthetic]}
  rayon: {}
  denim: {has: [cotton]}
  canvas: {}
  satin: {}
  chiffon: {}
  velvet: {}
  lace: {}
  fleece: {}
  corduroy: {}
  hemp: {}
  # Metals
  metal: {}
  nickel: {is: [metal]}
  stainless-steel: {is: [metal]}
  sterling-silver: {is: [metal]}
  solid-gold: {is: [metal]}
  gold-plated: {is: [metal]}
  brass: {is: [metal]}
  copper: {is: [metal]}
  titanium: {is: [metal]}
  aluminium: {is: [metal]}
  cast-iron: {is: [metal]}
  # Other materials
  latex: {}
  nitrile: {}
  plastic: {}
  memory-foam: {}
  teflon: {}
  wood: {}
  teak: {is: [wood]}
  oak: {is: [wood]}
  rubberwood: {is: [wood]}
  bamboo: {}
  rattan: {}
  ceramic: {}
  terracotta: {}
  marble: {}
  carbon-fibre: {}
  pearl: {}
  diamond: {}
  jade: {}
  # Dishes and blends that hide an allergen
  tom-yum: {has: [chilli, lemongrass]}
  pad-thai: {has: [peanut, egg, fish-sauce]}
  massaman: {has: [peanut]}
  xo-sauce: {has: [shrimp, mollusc]}
  hoisin: {has: [soy]}
  hummus: {has: [sesame, chickpea]}
  meringue: {has: [egg]}
  foi-thong: {has: [egg]}
  ganache: {has: [chocolate, milk]}
  tiramisu: {has: [cheese, egg, coffee]}
  kimchi: {has: [chilli]}
  fish-roe: {is: [fish]}
  eel: {is: [fish]}
  sea-cucumber: {is: [seafood]}
  quail: {is: [poultry]}
  quail-egg: {is: [egg]}
  rabbit-meat: {is: [meat]}
  goat-meat: {is: [meat]}
  rawhide: {has: [beef]}
  glucosamine: {}
  # Names that only look like an allergen
  water-chestnut: {}
  coconut-sugar: {is: [sugar], has: [coconut]}
  coconut-flour: {has: [coconut]}
  oat-flour: {has: [oat]}
  tapioca: {}
  oyster-mushroom: {is: [mushroom]}
  green-bean: {is: [vegetable]}
  black-bean: {}
  custard-apple: {is: [fruit]}
  sugar-alcohol: {is: [sweetener]}
  ginger-ale: {}
  witch-hazel: {}
  steel-wool: {}
  # More foods
  jackfruit: {is: [fruit]}
  guava: {is: [fruit]}
  pomegranate: {is: [fruit]}
  pear: {is: [fruit]}
  plum: {is: [fruit]}
  fig: {is: [fruit]}
  medjool-date: {is: [fruit]}
  spinach: {is: [vegetable]}
  broccoli: {is: [vegetable]}
  truffle: {}
  wasabi: {}
  galangal: {}
  kaffir-lime: {is: [citrus]}
  clove: {}
  cardamom: {}
  cumin: {}
  hibiscus: {}
  catnip: {}
  # More actives and materials
  omega-3: {}
  biotin: {}
  melatonin: {}
  creatine: {}
  taurine: {}
  peptide: {}
  panthenol: {}
  squalane: {}
  arbutin: {}
  azelaic-acid: {}
  bakuchiol: {}
  keratin: {}
  propylene-glycol: {}
  camphor: {}
  iodine: {}
  bentonite: {}
  neoprene: {is: [synthetic]}
  gore-tex: {is: [synthetic, waterproof]}
  tweed: {has: [wool]}
  flannel: {}
  muslin: {has: [cotton]}
  jute: {}
  kapok: {}
  platinum: {is: [metal]}
  cobalt: {is: [metal]}
  resin: {}
  melamine: {is: [plastic]}
  borosilicate: {}
  pine-wood: {is: [wood]}
  walnut-wood: {is: [wood]}
  mango-wood: {is: [wood]}
  acacia: {is: [wood]}
  gemstone: {}
  cubic-zirconia: {}

colour:
  sand-colour: {is: [beige]}
  nude: {is: [beige]}
  black: {}
  white: {}
  off-white: {is: [white]}
  grey: {}
  charcoal-grey: {is: [grey]}
  red: {}
  burgundy: {is: [red]}
  pink: {}
  fuchsia: {is: [pink]}
  coral: {is: [pink]}
  orange: {}
  rust: {is: [orange]}
  yellow: {}
  mustard-yellow: {is: [yellow]}
  green: {}
  olive: {is: [green]}
  mint-green: {is: [green]}
  dark-green: {is: [green]}
  blue: {}
  navy: {is: [blue]}
  light-blue: {is: [blue]}
  indigo: {is: [blue]}
  teal: {is: [blue]}
  purple: {}
  lilac: {is: [purple]}
  brown: {}
  tan: {is: [brown]}
  beige: {}
  khaki: {}
  gold: {}
  rose-gold: {}
  silver: {}
  transparent: {}
  multicolour: {}
  pastel: {}
  earth-tone: {}
  bright-colour: {}
  dark-colour: {}
  light-colour: {}

pattern:
  plain: {lacks: [patterned, print, stripes, floral, plaid, polka-dot]}
  # Patterned
  patterned: {}
  print: {is: [patterned]}
  stripes: {is: [patterned]}
  floral: {is: [patterned]}
  plaid: {is: [patterned]}
  polka-dot: {is: [patterned]}
  animal-print: {is: [print]}
  camouflage: {is: [patterned]}
  tie-dye: {is: [patterned]}

diet:
  vegan: {bars: [animal-product]}
  vegetarian: {bars: [meat, seafood, gelatin, insect]}
  pescatarian: {bars: [meat]}
  jay: {bars: [meat, seafood, milk, egg, gelatin, garlic, onion, alcohol]}
  halal: {bars: [pork, lard, alcohol, gelatin]}
  muslim: {bars: [pork, lard, alcohol, gelatin]}
  kosher: {bars: [pork, shellfish, gelatin]}
  hindu: {bars: [beef]}
  keto: {bars: [sugar, wheat, rice, honey]}
  paleo: {bars: [grain, milk, sugar]}

audience:
  kids: {}
  baby: {is: [kids]}
  men: {}
  women: {}
  unisex: {}
  teen: {}
  elderly: {}

animal:
  yorkshire-terrier: {is: [dog]}
  maltese: {is: [dog]}
  dachshund: {is: [dog]}
  samoyed: {is: [dog]}
  rottweiler: {is: [dog]}
  pitbull: {is: [dog]}
  border-collie: {is: [dog]}
  jack-russell: {is: [dog]}
  schnauzer: {is: [dog]}
  bichon: {is: [dog]}
  thai-ridgeback: {is: [dog]}
  ragdoll: {is: [cat]}
  sphynx: {is: [cat]}
  munchkin: {is: [cat]}
  bengal-cat: {is: [cat]}
  american-shorthair: {is: [cat]}
  khao-manee: {is: [cat]}
  sugar-glider: {}
  hedgehog: {}
  chinchilla: {}
  senior-cat: {is: [cat, senior]}
  adult-cat: {is: [cat, adult]}
  senior-dog: {is: [dog, senior]}
  adult-dog: {is: [dog, adult]}
  dog: {}
  cat: {}
  puppy: {is: [dog, young-animal]}
  kitten: {is: [cat, young-animal]}
  rabbit: {}
  hamster: {}
  guinea-pig: {}
  bird: {}
  pet-fish: {}
  reptile: {}
  # Dog breeds
  golden-retriever: {is: [dog]}
  labrador: {is: [dog]}
  poodle: {is: [dog]}
  chihuahua: {is: [dog]}
  pomeranian: {is: [dog]}
  shih-tzu: {is: [dog]}
  beagle: {is: [dog]}
  corgi: {is: [dog]}
  husky: {is: [dog]}
  pug: {is: [dog]}
  bulldog: {is: [dog]}
  shiba: {is: [dog]}
  german-shepherd: {is: [dog]}
  bangkaew: {is: [dog]}
  # Cat breeds
  persian: {is: [cat]}
  siamese: {is: [cat]}
  scottish-fold: {is: [cat]}
  british-shorthair: {is: [cat]}
  maine-coon: {is: [cat]}

life-stage:
  young-animal: {}
  adult: {}
  senior: {}

breed-size:
  small-breed: {}
  medium-breed: {}
  large-breed: {}

roast:
  light-roast: {}
  medium-roast: {}
  medium-dark-roast: {}
  dark-roast: {}

grind:
  whole-bean: {}
  coarse-grind: {}
  medium-grind: {}
  fine-grind: {}

heat:
  not-spicy: {lacks: [spicy]}
  mildly-spicy: {}
  medium-spicy: {}
  spicy: {}

sweetness:
  normal-sweet: {}
  unsweetened: {lacks: [sugar]}
  less-sweet: {}
  very-sweet: {}

tea-format:
  loose-leaf: {}
  tea-bag: {}

skin-type:
  acne-prone-skin: {suggests: [non-comedogenic]}
  mature-skin: {}
  oily-skin: {}
  dry-skin: {}
  combination-skin: {}
  normal-skin: {}
  sensitive-skin: {}

hair-type:
  thick-hair: {}
  normal-hair: {}
  oily-hair: {}
  dry-hair: {}
  curly-hair: {}
  straight-hair: {}
  fine-hair: {}
  coloured-hair: {}

fit:
  slim-fit: {}
  regular-fit: {}
  oversized: {}

finish:
  shimmer-finish: {}
  matte: {}
  gloss: {}
  semi-gloss: {}

firmness:
  soft-feel: {}
  medium-firm: {}
  firm: {}

connector:
  usb-c: {}
  lightning: {}
  micro-usb: {}

platform:
  ios: {}
  android: {}
  windows: {}
  mac: {}
  playstation: {}
  xbox: {}
  nintendo-switch: {}

bed-size:
  single-bed: {}
  queen-size: {}
  king-size: {}

light-level:
  low-light: {}
  indirect-light: {}
  full-sun: {}

light-tone:
  warm-white: {}
  cool-white: {}
  daylight: {}

skill-level:
  beginner: {}
  intermediate: {}
  advanced: {}

handedness:
  left-handed: {}
  right-handed: {}

genre:
  fantasy: {}
  science-fiction: {}
  mystery: {}
  romance: {}
  horror: {}
  historical: {}
  self-help: {}
  biography: {}
  jazz: {}
  classical-music: {}
  rock-music: {}

condition:
  thalassaemia: {is: [illness]}
  anxiety-disorder: {is: [illness]}
  bipolar: {is: [illness]}
  adhd: {is: [illness]}
  sleep-apnoea: {is: [illness]}
  glaucoma: {is: [illness]}
  lupus: {is: [illness]}
  dementia: {is: [illness]}
  herniated-disc: {is: [illness]}
  haemorrhoids: {is: [illness]}
  pancreatitis: {is: [illness]}
  sinusitis: {is: [illness]}
  # Health
  illness: {}
  pregnancy: {is: [illness], bars: [retinoid, hydroquinone, cannabis]}
  breastfeeding: {is: [illness], bars: [retinoid, cannabis]}
  coeliac: {is: [illness], bars: [gluten]}
  lactose-intolerance: {is: [illness], bars: [milk]}
  diabetes: {is: [illness]}
  hypertension: {is: [illness]}
  high-cholesterol: {is: [illness]}
  heart-disease: {is: [illness]}
  kidney-disease: {is: [illness]}
  liver-disease: {is: [illness]}
  gout: {is: [illness]}
  asthma: {is: [illness]}
  eczema: {is: [illness]}
  psoriasis: {is: [illness]}
  rosacea: {is: [illness]}
  acid-reflux: {is: [illness]}
  ibs: {is: [illness]}
  migraine: {is: [illness]}
  arthritis: {is: [illness]}
  cancer: {is: [illness]}
  thyroid: {is: [illness]}
  depression: {is: [illness]}
  epilepsy: {is: [illness]}
  anaemia: {is: [illness]}
  g6pd: {is: [illness]}
  hiv: {is: [illness]}
  autism: {is: [illness]}
  osteoporosis: {is: [illness]}
  plantar-fasciitis: {is: [illness]}
  hay-fever: {is: [illness]}
  menopause: {is: [illness]}
  pcos: {is: [illness]}
  disability: {is: [illness]}

kind:
  tube-top: {is: [top]}
  hawaiian-shirt: {is: [shirt]}
  bomber-jacket: {is: [jacket]}
  elephant-pants: {is: [trousers]}
  culottes: {is: [trousers]}
  cycling-shorts: {is: [shorts]}
  pleated-skirt: {is: [skirt]}
  nursing-bra: {is: [bra]}
  tights: {is: [clothing]}
  compression-sock: {is: [sock]}
  arm-sleeve: {is: [accessory]}
  mule-shoe: {is: [shoes]}
  wedge-shoe: {is: [shoes]}
  school-shoe: {is: [shoes]}
  water-shoe: {is: [shoes]}
  heel-pad: {is: [insole]}
  duffel-bag: {is: [bag]}
  nappy-bag: {is: [bag]}
  packing-cube: {is: [pouch]}
  passport-holder: {is: [accessory]}
  lens-solution: {}
  chicken-essence: {is: [drink], has: [chicken]}
  brioche: {is: [bread], has: [egg, butter]}
  shokupan: {is: [bread], has: [milk]}
  salt-bread: {is: [bread], has: [butter]}
  cinnamon-roll: {is: [bakery], has: [wheat, cinnamon]}
  egg-tart: {is: [pastry], has: [egg, wheat, milk]}
  choux: {is: [pastry], has: [egg, wheat, milk]}
  curry-puff: {is: [pastry], has: [wheat]}
  thong-muan: {is: [snack], has: [coconut, egg]}
  stock-cube: {is: [seasoning]}
  baby-food: {is: [food]}
  pore-strip: {is: [skincare]}
  blotting-paper: {is: [skincare]}
  scar-gel: {is: [skincare]}
  cooling-powder: {is: [body-care]}
  hair-remover: {is: [body-care]}
  foot-spray: {is: [body-care]}
  intimate-wash: {is: [body-care]}
  menstrual-cup: {is: [body-care]}
  nail-clipper: {is: [body-care]}
  interdental-brush: {is: [body-care]}
  electric-toothbrush: {is: [toothbrush]}
  dry-shampoo: {is: [shampoo]}
  purple-shampoo: {is: [shampoo]}
  hair-tonic: {is: [hair-treatment]}
  heat-protectant: {is: [haircare]}
  wig: {is: [accessory]}
  hair-clipper: {is: [appliance]}
  lip-liner: {is: [makeup]}
  eyelash-curler: {is: [makeup]}
  press-on-nail: {is: [makeup]}
  antifungal: {is: [medicine]}
  calamine: {is: [medicine]}
  nasal-spray: {is: [medicine]}
  pain-patch: {is: [medicine]}
  nasal-strip: {}
  heat-pack: {}
  cold-pack: {is: [first-aid]}
  ankle-support: {}
  wrist-support: {}
  back-support: {}
  grab-bar: {}
  adult-nappy: {is: [nappy]}
  glucose-meter: {}
  oximeter: {}
  massage-gun: {is: [appliance]}
  mass-gainer: {is: [protein-powder]}
  pre-workout: {is: [supplement]}
  chew-toy: {is: [toy, pet-supply]}
  cat-wand: {is: [toy, pet-supply]}
  muzzle: {is: [pet-supply]}
  slow-feeder: {is: [pet-supply]}
  ear-cleaner: {is: [pet-supply]}
  litter-scoop: {is: [pet-supply]}
  recovery-cone: {is: [pet-supply]}
  aquarium-filter: {is: [pet-supply]}
  nappy-cream: {is: [body-care]}
  potty: {}
  safety-gate: {}
  baby-monitor: {is: [electronics]}
  bottle-warmer: {is: [appliance]}
  milk-storage-bag: {}
  nursing-pad: {}
  nasal-aspirator: {}
  balance-bike: {is: [bicycle]}
  water-gun: {is: [toy]}
  trading-card: {is: [toy]}
  wifi-extender: {is: [electronics]}
  external-drive: {is: [electronics]}
  cooling-pad: {is: [electronics]}
  ring-light: {is: [electronics]}
  item-tracker: {is: [electronics]}
  smart-lock: {is: [electronics]}
  keycap: {is: [electronics]}
  monitor-arm: {is: [electronics]}
  card-reader: {is: [electronics]}
  gimbal: {is: [electronics]}
  action-camera: {is: [camera]}
  instant-camera: {is: [camera]}
  motherboard: {is: [electronics]}
  walkie-talkie: {is: [electronics]}
  robot-vacuum: {is: [vacuum-cleaner]}
  tumble-dryer: {is: [appliance]}
  pressure-cooker: {is: [appliance]}
  electric-hotpot: {is: [appliance]}
  ice-maker: {is: [appliance]}
  cooker-hood: {is: [appliance]}
  water-pump: {is: [appliance]}
  knife-sharpener: {is: [kitchenware]}
  peeler: {is: [kitchenware]}
  colander: {is: [kitchenware]}
  rolling-pin: {is: [kitchenware]}
  measuring-cup: {is: [kitchenware]}
  dish-rack: {is: [kitchenware]}
  cling-film: {is: [kitchenware]}
  tamper: {is: [kitchenware]}
  sofa-bed: {is: [sofa]}
  gaming-chair: {is: [chair]}
  camping-chair: {is: [chair]}
  standing-desk: {is: [desk]}
  dressing-table: {is: [table]}
  tv-stand: {is: [furniture]}
  bunk-bed: {is: [bed]}
  mattress-protector: {is: [bedding]}
  travel-pillow: {is: [pillow]}
  bath-mat: {is: [rug]}
  bidet-spray: {}
  ironing-board: {}
  lint-roller: {}
  drain-cleaner: {is: [cleaning-product]}
  stain-remover: {is: [cleaning-product]}
  plunger: {is: [tool]}
  mouse-trap: {}
  fairy-light: {is: [lamp]}
  fire-extinguisher: {}
  wall-filler: {}
  lubricant-spray: {}
  multimeter: {is: [tool]}
  soldering-iron: {is: [tool]}
  chainsaw: {is: [tool]}
  cable-tie: {}
  sprinkler: {}
  herbicide: {is: [pesticide]}
  perlite: {is: [soil]}
  coco-coir: {is: [soil]}
  shade-net: {}
  zz-plant: {is: [plant]}
  calathea: {is: [plant]}
  anthurium: {is: [plant]}
  caladium: {is: [plant]}
  adenium: {is: [plant]}
  hydrangea: {is: [flower]}
  carnation: {is: [flower]}
  picnic-mat: {}
  exercise-bike: {}
  pull-up-bar: {}
  shin-guard: {}
  mouthguard: {}
  punching-bag: {}
  overgrip: {}
  fishing-reel: {}
  fishing-lure: {}
  brush-pen: {is: [pen]}
  mechanical-pencil: {is: [pencil]}
  correction-tape: {is: [stationery]}
  pencil-sharpener: {is: [stationery]}
  whiteboard: {is: [stationery]}
  bookmark: {is: [stationery]}
  light-novel: {is: [novel]}
  guitar-pick: {}
  capo: {}
  jump-starter: {}
  sunshade: {}
  car-cover: {}
  coolant: {}
  oil-filter: {}
  kaftan: {is: [dress]}
  cheongsam: {is: [dress]}
  thai-costume: {is: [clothing]}
  mo-hom: {is: [shirt]}
  medical-scrubs: {is: [uniform]}
  lab-coat: {is: [uniform]}
  petticoat: {is: [underwear]}
  nipple-cover: {is: [underwear]}
  suspenders: {is: [accessory]}
  balaclava: {is: [hat]}
  espadrille: {is: [shoes]}
  shoehorn: {}
  luggage-tag: {is: [accessory]}
  luggage-cover: {is: [accessory]}
  lanyard: {is: [accessory]}
  jewellery-box: {}
  amulet: {}
  focaccia: {is: [bread]}
  ciabatta: {is: [bread]}
  pretzel: {is: [bakery], has: [wheat]}
  canele: {is: [bakery], has: [wheat, egg, milk]}
  financier: {is: [bakery], has: [almond, butter, egg, wheat]}
  madeleine: {is: [bakery], has: [butter, egg, wheat]}
  banoffee: {is: [dessert], has: [banana, milk, wheat]}
  roti: {is: [food], has: [wheat]}
  luk-chup: {is: [dessert], has: [mung-bean, coconut]}
  kalamae: {is: [dessert], has: [coconut]}
  sushi: {is: [food]}
  spring-roll: {is: [food]}
  furikake: {is: [seasoning]}
  toner-pad: {is: [toner]}
  gua-sha: {is: [skincare]}
  eyelid-tape: {is: [makeup]}
  nail-file: {is: [body-care]}
  tweezers: {is: [body-care]}
  foot-file: {is: [body-care]}
  loofah: {is: [body-care]}
  shower-cap: {is: [body-care]}
  water-flosser: {is: [body-care]}
  herbal-compress: {}
  pill-box: {}
  nebuliser: {}
  hearing-aid: {}
  kinesio-tape: {}
  cat-grass: {is: [pet-supply, cat]}
  hamster-wheel: {is: [pet-supply]}
  bird-seed: {is: [pet-supply, bird]}
  baby-bouncer: {}
  baby-walker: {}
  baby-bath-tub: {}
  bed-rail: {}
  bottle-brush: {}
  kite: {is: [toy]}
  rubiks-cube: {is: [puzzle]}
  paddling-pool: {is: [toy]}
  swim-ring: {}
  sim-card: {is: [electronics]}
  vr-headset: {is: [electronics]}
  capture-card: {is: [electronics]}
  doorbell: {is: [electronics]}
  smoke-alarm: {is: [electronics]}
  power-station: {is: [electronics]}
  remote-control: {is: [electronics]}
  label-maker: {is: [electronics]}
  bread-maker: {is: [appliance]}
  waffle-maker: {is: [appliance]}
  vacuum-sealer: {is: [appliance]}
  dehydrator: {is: [appliance]}
  water-dispenser: {is: [appliance]}
  mosquito-swatter: {}
  can-opener: {is: [kitchenware]}
  corkscrew: {is: [kitchenware]}
  grater: {is: [kitchenware]}
  ice-tray: {is: [kitchenware]}
  oven-mitt: {is: [kitchenware]}
  piping-bag: {is: [kitchenware]}
  baking-paper: {is: [kitchenware]}
  sticky-rice-basket: {is: [kitchenware]}
  drinking-straw: {is: [kitchenware]}
  room-divider: {is: [furniture]}
  sofa-cover: {}
  clothes-peg: {}
  door-stop: {}
  door-handle: {}
  safe-box: {}
  hex-key: {is: [tool]}
  chisel: {is: [tool]}
  glue-gun: {is: [tool]}
  welding-machine: {is: [tool]}
  leaf-blower: {is: [tool]}
  wheelbarrow: {is: [tool]}
  grout: {}
  seed-tray: {}
  artificial-grass: {}
  alocasia: {is: [plant]}
  aglaonema: {is: [plant]}
  bougainvillea: {is: [plant]}
  hoya: {is: [plant]}
  ab-roller: {}
  hula-hoop: {}
  weight-bench: {}
  carabiner: {}
  tent-peg: {}
  kayak: {}
  paper-clip: {is: [stationery]}
  hole-punch: {is: [stationery]}
  rubber-stamp: {is: [stationery]}
  cutting-mat: {is: [stationery]}
  bubble-wrap: {}
  tarot-deck: {}
  harmonica: {is: [musical-instrument]}
  kalimba: {is: [musical-instrument]}
  saxophone: {is: [musical-instrument]}
  metronome: {}
  shock-absorber: {}
  brake-fluid: {}
  chain-lube: {}
  roof-rack: {}
  warm-wear: {is: [clothing]}
  pet-bed: {is: [pet-supply]}
  base-makeup: {is: [makeup]}
  # Clothing
  clothing: {}
  top: {is: [clothing]}
  tshirt: {is: [top]}
  shirt: {is: [top]}
  polo: {is: [top]}
  blouse: {is: [top]}
  tank-top: {is: [top]}
  crop-top: {is: [top]}
  sweater: {is: [top, warm-wear]}
  hoodie: {is: [top, warm-wear]}
  outerwear: {is: [warm-wear]}
  cardigan: {is: [outerwear]}
  jacket: {is: [outerwear]}
  down-jacket: {is: [jacket], has: [feather]}
  coat: {is: [outerwear]}
  blazer: {is: [outerwear]}
  raincoat: {is: [outerwear]}
  vest: {is: [outerwear]}
  bottom: {is: [clothing]}
  trousers: {is: [bottom]}
  jeans: {is: [trousers]}
  shorts: {is: [trousers]}
  chinos: {is: [trousers]}
  leggings: {is: [trousers]}
  joggers: {is: [trousers]}
  skirt: {is: [bottom]}
  dress: {is: [clothing]}
  jumpsuit: {is: [clothing]}
  business-suit: {is: [clothing]}
  swimwear: {is: [clothing]}
  sleepwear: {is: [clothing]}
  underwear: {is: [clothing]}
  bra: {is: [underwear]}
  thermal-wear: {is: [clothing]}
  sportswear: {is: [clothing]}
  sock: {is: [clothing]}
  uniform: {is: [clothing]}
  # Shoes
  shoes: {}
  sneaker: {is: [shoes]}
  running-shoe: {is: [sneaker]}
  trail-shoe: {is: [shoes]}
  sandal: {is: [shoes]}
  slipper: {is: [shoes]}
  boot: {is: [shoes]}
  high-heel: {is: [shoes]}
  loafer: {is: [shoes]}
  flat-shoe: {is: [shoes]}
  football-boot: {is: [shoes]}
  insole: {}
  # Bags
  bag: {}
  backpack: {is: [bag]}
  tote: {is: [bag]}
  handbag: {is: [bag]}
  crossbody-bag: {is: [bag]}
  wallet: {is: [bag]}
  suitcase: {is: [bag]}
  # Accessories and jewellery
  accessory: {}
  hat: {is: [accessory]}
  cap: {is: [hat]}
  beanie: {is: [hat]}
  scarf: {is: [accessory]}
  hijab: {is: [accessory]}
  belt: {is: [accessory]}
  glove: {is: [accessory]}
  necktie: {is: [accessory]}
  umbrella: {is: [accessory]}
  hair-clip: {is: [accessory]}
  wristwatch: {is: [accessory]}
  eyeglasses: {is: [accessory]}
  sunglasses: {is: [eyeglasses]}
  contact-lens: {is: [accessory]}
  jewellery: {is: [accessory]}
  ring: {is: [jewellery]}
  necklace: {is: [jewellery]}
  earring: {is: [jewellery]}
  bracelet: {is: [jewellery]}
  # Drinks
  drink: {}
  coffee: {is: [drink], has: [caffeine]}
  coffee-bean: {is: [coffee]}
  ground-coffee: {is: [coffee]}
  drip-bag: {is: [coffee]}
  coffee-capsule: {is: [coffee]}
  instant-coffee: {is: [coffee]}
  cold-brew: {is: [coffee]}
  espresso: {is: [coffee]}
  americano: {is: [coffee]}
  latte: {is: [coffee]}
  cappuccino: {is: [coffee]}
  arabica: {is: [coffee]}
  robusta: {is: [coffee]}
  tea: {is: [drink]}
  green-tea: {is: [tea], has: [caffeine]}
  matcha: {is: [green-tea]}
  black-tea: {is: [tea], has: [caffeine]}
  oolong: {is: [tea], has: [caffeine]}
  white-tea: {is: [tea], has: [caffeine]}
  thai-tea: {is: [tea], has: [caffeine]}
  milk-tea: {is: [tea], has: [milk, caffeine]}
  herbal-tea: {is: [tea], lacks: [caffeine]}
  juice: {is: [drink]}
  orange-juice: {is: [juice], has: [orange-fruit]}
  soft-drink: {is: [drink]}
  drinking-water: {is: [drink]}
  energy-drink: {is: [drink], has: [caffeine]}
  kombucha: {is: [drink]}
  wine: {is: [drink], has: [alcohol]}
  beer: {is: [drink], has: [alcohol, barley]}
  liquor: {is: [drink], has: [alcohol]}
  # Food
  food: {}
  snack: {is: [food]}
  cookie: {is: [snack]}
  cracker: {is: [snack]}
  crisps: {is: [snack]}
  candy: {is: [snack]}
  dried-fruit: {is: [snack], has: [fruit]}
  snack-bar: {is: [snack]}
  popcorn: {is: [snack], has: [corn]}
  jerky: {is: [snack], has: [meat]}
  dessert: {is: [snack]}
  ice-cream: {is: [dessert], has: [milk]}
  pudding: {is: [dessert]}
  bakery: {is: [snack]}
  bread: {is: [bakery], has: [wheat]}
  cake: {is: [bakery]}
  cheesecake: {is: [cake], has: [cheese]}
  brownie: {is: [bakery], has: [chocolate]}
  croissant: {is: [bakery], has: [wheat, butter]}
  pastry: {is: [bakery]}
  macaron: {is: [bakery], has: [almond, egg]}
  cereal: {is: [food]}
  noodle: {is: [food]}
  instant-noodle: {is: [noodle], has: [wheat]}
  pasta: {is: [noodle], has: [wheat]}
  sauce: {is: [food]}
  mayonnaise: {is: [sauce], has: [egg]}
  chilli-paste: {is: [sauce], has: [chilli]}
  curry-paste: {is: [food]}
  seasoning: {is: [food]}
  cooking-oil: {is: [food]}
  vinegar: {is: [food]}
  jam: {is: [food]}
  soup: {is: [food]}
  sausage: {is: [food], has: [meat]}
  ready-meal: {is: [food]}
  salad: {is: [food]}
  sandwich: {is: [food], has: [bread]}
  # Skin care
  skincare: {}
  cleanser: {is: [skincare]}
  makeup-remover: {is: [cleanser]}
  toner: {is: [skincare]}
  serum: {is: [skincare]}
  moisturiser: {is: [skincare]}
  sunscreen: {is: [skincare]}
  face-mask: {is: [skincare]}
  eye-cream: {is: [skincare]}
  exfoliator: {is: [skincare]}
  acne-treatment: {is: [skincare]}
  face-oil: {is: [skincare]}
  lip-balm: {is: [skincare]}
  # Body and hair care
  body-care: {}
  body-lotion: {is: [body-care]}
  hand-cream: {is: [body-care]}
  foot-cream: {is: [body-care]}
  soap: {is: [body-care]}
  body-wash: {is: [soap]}
  deodorant: {is: [body-care]}
  toothpaste: {is: [body-care]}
  toothbrush: {is: [body-care]}
  mouthwash: {is: [body-care]}
  razor: {is: [body-care]}
  sanitary-pad: {is: [body-care]}
  eau-de-parfum: {is: [body-care], has: [fragrance]}
  haircare: {}
  shampoo: {is: [haircare]}
  conditioner: {is: [haircare]}
  hair-treatment: {is: [haircare]}
  hair-dye: {is: [haircare]}
  hair-wax: {is: [haircare]}
  # Make-up
  makeup: {}
  lipstick: {is: [makeup]}
  foundation: {is: [base-makeup]}
  concealer: {is: [base-makeup]}
  face-powder: {is: [base-makeup]}
  blush: {is: [makeup]}
  mascara: {is: [makeup]}
  eyeliner: {is: [makeup]}
  eyeshadow: {is: [makeup]}
  eyebrow-pencil: {is: [makeup]}
  primer: {}
  nail-polish: {is: [makeup]}
  # Pharmacy
  medicine: {}
  painkiller: {is: [medicine]}
  antihistamine: {is: [medicine]}
  cough-syrup: {is: [medicine]}
  inhaler: {}
  balm: {}
  supplement: {}
  vitamin: {is: [supplement]}
  probiotic: {is: [supplement]}
  protein-powder: {is: [supplement]}
  first-aid: {}
  surgical-mask: {}
  thermometer: {}
  insect-repellent: {}
  hand-sanitiser: {}
  # Pet supplies
  pet-supply: {}
  dry-food: {is: [food, pet-supply]}
  wet-food: {is: [food, pet-supply]}
  pet-treat: {is: [snack, pet-supply]}
  litter: {is: [pet-supply]}
  cat-litter: {is: [litter, cat]}
  litter-box: {is: [pet-supply]}
  leash: {is: [pet-supply]}
  pet-collar: {is: [pet-supply]}
  scratching-post: {is: [pet-supply]}
  cage: {is: [pet-supply]}
  aquarium: {is: [pet-supply]}
  fish-food: {is: [pet-supply, pet-fish]}
  hay: {is: [pet-supply]}
  flea-treatment: {is: [pet-supply]}
  # Babies and toys
  nappy: {}
  wet-wipe: {}
  feeding-bottle: {}
  infant-formula: {has: [milk]}
  pacifier: {}
  breast-pump: {}
  stroller: {}
  car-seat: {}
  cot: {}
  bodysuit: {is: [clothing]}
  toy: {}
  doll: {is: [toy]}
  building-block: {is: [toy]}
  puzzle: {is: [toy]}
  board-game: {is: [toy]}
  action-figure: {is: [toy]}
  # Electronics
  electronics: {}
  phone: {is: [electronics]}
  tablet: {is: [electronics]}
  computer: {is: [electronics]}
  laptop: {is: [computer]}
  monitor: {is: [electronics]}
  keyboard: {is: [electronics]}
  mouse: {is: [electronics]}
  headphone: {is: [electronics]}
  earbud: {is: [headphone]}
  speaker: {is: [electronics]}
  microphone: {is: [electronics]}
  camera: {is: [electronics]}
  lens: {is: [electronics]}
  tripod: {is: [electronics]}
  smartwatch: {is: [electronics]}
  charger: {is: [electronics]}
  cable: {is: [electronics]}
  power-bank: {is: [electronics]}
  battery: {is: [electronics]}
  phone-case: {is: [electronics]}
  screen-protector: {is: [electronics]}
  memory-card: {is: [electronics]}
  router: {is: [electronics]}
  printer: {is: [electronics]}
  television: {is: [electronics]}
  projector: {is: [electronics]}
  game-controller: {is: [electronics]}
  power-strip: {is: [electronics]}
  # Appliances
  appliance: {}
  electric-fan: {is: [appliance]}
  air-conditioner: {is: [appliance]}
  air-purifier: {is: [appliance]}
  fridge: {is: [appliance]}
  washing-machine: {is: [appliance]}
  vacuum-cleaner: {is: [appliance]}
  steam-iron: {is: [appliance]}
  hair-dryer: {is: [appliance]}
  rice-cooker: {is: [appliance]}
  air-fryer: {is: [appliance]}
  microwave: {is: [appliance]}
  oven: {is: [appliance]}
  blender: {is: [appliance]}
  kettle: {is: [appliance]}
  # Kitchen
  kitchenware: {}
  grinder: {is: [kitchenware]}
  dripper: {is: [kitchenware], suggests: [medium-grind]}
  filter-paper: {is: [kitchenware]}
  milk-frother: {is: [kitchenware]}
  teapot: {is: [kitchenware]}
  mug: {is: [kitchenware]}
  tumbler: {is: [kitchenware]}
  water-bottle: {is: [kitchenware]}
  frying-pan: {is: [kitchenware]}
  saucepan: {is: [kitchenware]}
  knife: {is: [kitchenware]}
  chopping-board: {is: [kitchenware]}
  plate: {is: [kitchenware]}
  bowl: {is: [kitchenware]}
  cutlery: {is: [kitchenware]}
  lunch-box: {is: [kitchenware]}
  weighing-scale: {is: [kitchenware]}
  # Home
  furniture: {}
  sofa: {is: [furniture]}
  chair: {is: [furniture]}
  table: {is: [furniture]}
  desk: {is: [table]}
  shelf: {is: [furniture]}
  wardrobe: {is: [furniture]}
  bed: {is: [furniture]}
  bedding: {}
  mattress: {is: [bedding]}
  pillow: {is: [bedding]}
  pillowcase: {is: [bedding]}
  bed-sheet: {is: [bedding]}
  blanket: {is: [bedding]}
  cushion: {}
  towel: {}
  curtain: {}
  rug: {}
  lamp: {}
  light-bulb: {}
  candle: {}
  diffuser: {}
  vase: {}
  mirror: {}
  storage-box: {}
  cleaning-product: {}
  detergent: {is: [cleaning-product]}
  fabric-softener: {is: [cleaning-product]}
  dish-soap: {is: [cleaning-product]}
  mop: {}
  tissue: {}
  # DIY and garden
  tool: {}
  drill: {is: [tool]}
  screwdriver: {is: [tool]}
  hammer: {is: [tool]}
  wrench: {is: [tool]}
  handsaw: {is: [tool]}
  screw: {}
  paint: {}
  paintbrush: {}
  glue: {}
  ladder: {}
  plant: {}
  cactus: {is: [plant]}
  orchid: {is: [plant]}
  fern: {is: [plant]}
  monstera: {is: [plant]}
  flower: {}
  plant-pot: {}
  soil: {}
  fertiliser: {}
  seed-packet: {}
  watering-can: {}
  pesticide: {}
  # Sport and outdoors
  yoga-mat: {}
  dumbbell: {}
  resistance-band: {}
  treadmill: {}
  racket: {}
  ball: {}
  golf-club: {}
  goggles: {}
  bicycle: {}
  helmet: {}
  tent: {}
  sleeping-bag: {}
  sleeping-pad: {}
  torch: {}
  stove: {}
  trekking-pole: {}
  fishing-rod: {}
  knee-support: {}
  energy-gel: {}
  # Books, stationery and music
  book: {}
  novel: {is: [book]}
  comic: {is: [book]}
  picture-book: {is: [book]}
  cookbook: {is: [book]}
  textbook: {is: [book]}
  stationery: {}
  pen: {is: [stationery]}
  pencil: {is: [stationery]}
  notebook: {is: [stationery]}
  ink: {is: [stationery]}
  eraser: {is: [stationery]}
  scissors: {is: [stationery]}
  sticker: {is: [stationery]}
  watercolour: {}
  yarn: {}
  musical-instrument: {}
  guitar: {is: [musical-instrument]}
  ukulele: {is: [musical-instrument]}
  piano: {is: [musical-instrument]}
  drum: {is: [musical-instrument]}
  vinyl-record: {}
  # Motoring and gifts
  tyre: {}
  engine-oil: {}
  dash-cam: {}
  wiper: {}
  gift-set: {}
  gift-card: {}
  greeting-card: {}
  keychain: {}
  # More clothing and accessories
  sarong: {is: [clothing]}
  bathrobe: {is: [clothing]}
  rash-guard: {is: [swimwear]}
  jersey: {is: [top, sportswear]}
  cargo-pants: {is: [trousers]}
  costume: {is: [clothing]}
  shapewear: {is: [underwear]}
  apron: {}
  dress-shoe: {is: [shoes]}
  clog: {is: [shoes]}
  rain-boot: {is: [boot]}
  safety-shoe: {is: [shoes]}
  shoelace: {}
  shoe-polish: {}
  belt-bag: {is: [bag]}
  laptop-bag: {is: [bag]}
  pouch: {is: [bag]}
  dry-bag: {is: [bag, waterproof]}
  brooch: {is: [jewellery]}
  cufflink: {is: [jewellery]}
  watch-strap: {is: [accessory]}
  handkerchief: {is: [accessory]}
  # More food and drink
  hot-chocolate: {is: [drink], has: [cocoa]}
  coconut-water: {is: [drink], has: [coconut]}
  lemonade: {is: [drink], has: [lemon]}
  milkshake: {is: [drink], has: [milk]}
  chai: {is: [tea], has: [caffeine]}
  pu-erh: {is: [tea], has: [caffeine]}
  cider: {is: [drink]}
  soju: {is: [drink], has: [alcohol]}
  mochi: {is: [dessert]}
  mooncake: {is: [bakery]}
  pancake: {is: [bakery]}
  pizza: {is: [food], has: [wheat, cheese]}
  dumpling: {is: [food]}
  meatball: {is: [food]}
  rice-cake: {is: [snack], has: [rice]}
  trail-mix: {is: [snack], has: [nut]}
  chewing-gum: {is: [snack]}
  pickle: {is: [food]}
  porridge: {is: [food]}
  baking-powder: {is: [food]}
  # More beauty and health
  after-sun: {is: [skincare]}
  shaving-cream: {is: [body-care]}
  hand-wash: {is: [soap]}
  bath-bomb: {is: [body-care]}
  massage-oil: {is: [body-care]}
  dental-floss: {is: [body-care]}
  cotton-pad: {is: [body-care]}
  comb: {is: [haircare]}
  hair-straightener: {is: [appliance]}
  makeup-brush: {is: [makeup]}
  bronzer: {is: [makeup]}
  setting-spray: {is: [makeup]}
  false-eyelash: {is: [makeup]}
  eye-drop: {is: [medicine]}
  antacid: {is: [medicine]}
  laxative: {is: [medicine]}
  antiseptic: {is: [medicine]}
  condom: {}
  blood-pressure-monitor: {}
  pregnancy-test: {}
  wheelchair: {}
  earplug: {}
  eye-mask: {}
  # More for pets and babies
  grooming-brush: {is: [pet-supply]}
  pet-fountain: {is: [pet-supply]}
  pee-pad: {is: [pet-supply]}
  poop-bag: {is: [pet-supply]}
  dewormer: {is: [medicine]}
  baby-carrier: {}
  high-chair: {is: [chair]}
  bib: {}
  swaddle: {}
  play-mat: {}
  sippy-cup: {}
  bottle-steriliser: {}
  toy-car: {is: [toy]}
  play-dough: {is: [toy]}
  rattle: {is: [toy]}
  flash-card: {is: [toy]}
  # More electronics
  e-reader: {is: [electronics]}
  game-console: {is: [electronics]}
  drone: {is: [electronics]}
  security-camera: {is: [camera]}
  usb-hub: {is: [electronics]}
  stylus: {is: [electronics]}
  phone-holder: {is: [electronics]}
  laptop-stand: {is: [electronics]}
  mouse-pad: {is: [electronics]}
  graphics-card: {is: [electronics]}
  ink-cartridge: {is: [electronics]}
  turntable: {is: [electronics]}
  amplifier: {is: [electronics]}
  travel-adapter: {is: [electronics]}
  smart-plug: {is: [electronics]}
  calculator: {is: [electronics]}
  # More for the home
  dehumidifier: {is: [appliance]}
  humidifier: {is: [appliance]}
  water-filter: {is: [appliance]}
  water-heater: {is: [appliance]}
  dishwasher: {is: [appliance]}
  toaster-oven: {is: [appliance]}
  stand-mixer: {is: [appliance]}
  sewing-machine: {is: [appliance]}
  baking-tin: {is: [kitchenware]}
  spatula: {is: [kitchenware]}
  whisk: {is: [kitchenware]}
  mortar-and-pestle: {is: [kitchenware]}
  wine-glass: {is: [kitchenware]}
  tray: {is: [kitchenware]}
  jar: {is: [kitchenware]}
  coaster: {is: [kitchenware]}
  tablecloth: {}
  grill: {}
  bedside-table: {is: [table]}
  chest-of-drawers: {is: [furniture]}
  shoe-rack: {is: [furniture]}
  bean-bag: {is: [furniture]}
  clothes-hanger: {}
  laundry-basket: {}
  rubbish-bin: {}
  bin-bag: {}
  clock: {}
  picture-frame: {}
  poster: {}
  wallpaper: {}
  mosquito-net: {}
  air-freshener: {has: [fragrance]}
  bleach: {is: [cleaning-product]}
  # More DIY and garden
  tape-measure: {is: [tool]}
  sandpaper: {is: [tool]}
  angle-grinder: {is: [tool]}
  toolbox: {is: [tool]}
  paint-roller: {is: [tool]}
  varnish: {is: [paint]}
  spray-paint: {is: [paint]}
  duct-tape: {}
  padlock: {}
  faucet: {}
  tile: {}
  pressure-washer: {is: [tool]}
  lawn-mower: {is: [tool]}
  secateurs: {is: [tool]}
  shovel: {is: [tool]}
  grow-light: {}
  snake-plant: {is: [plant]}
  pothos: {is: [plant]}
  philodendron: {is: [plant]}
  rubber-plant: {is: [plant]}
  peace-lily: {is: [plant]}
  bonsai: {is: [plant]}
  tulip: {is: [flower]}
  wreath: {is: [flower]}
  # More sport, art and motoring
  foam-roller: {}
  yoga-block: {}
  skipping-rope: {}
  boxing-glove: {}
  shuttlecock: {}
  skateboard: {}
  surfboard: {}
  life-jacket: {}
  swim-cap: {}
  hydration-vest: {}
  hammock: {}
  tarp: {}
  cool-box: {}
  binoculars: {}
  road-bike: {is: [bicycle]}
  mountain-bike: {is: [bicycle]}
  bike-light: {}
  bike-lock: {}
  air-pump: {}
  inner-tube: {}
  saddle: {}
  dictionary: {is: [book]}
  magazine: {}
  colouring-book: {is: [book]}
  calendar: {is: [stationery]}
  envelope: {is: [stationery]}
  ring-binder: {is: [stationery]}
  ruler: {is: [stationery]}
  stapler: {is: [stationery]}
  sticky-note: {is: [stationery]}
  pencil-case: {is: [stationery]}
  easel: {}
  acrylic-paint: {is: [paint]}
  oil-paint: {is: [paint]}
  violin: {is: [musical-instrument]}
  guitar-string: {}
  brake-pad: {}
  spark-plug: {}
  car-wax: {}
  car-mat: {}
  balloon: {}
  souvenir: {}

feature:
  all-skin-types: {}
  all-hair-types: {}
  all-breeds: {}
  all-life-stages: {}
  mid-rise: {}
  three-quarter-sleeve: {}
  elastic-waist: {}
  seamless: {}
  slip-on: {}
  velcro: {}
  reflective: {}
  cooling: {}
  smudge-proof: {}
  non-greasy: {}
  no-white-cast: {}
  tear-free: {}
  non-drowsy: {}
  low-dust: {}
  odour-control: {}
  flushable: {}
  rustproof: {}
  scratch-resistant: {}
  heat-resistant: {}
  leakproof: {}
  anti-fog: {}
  anti-colic: {}
  photochromic: {}
  hot-swappable: {}
  wall-mounted: {}
  seedless: {}
  pet-toxic: {}
  # Left out by design
  decaf: {lacks: [caffeine]}
  unscented: {lacks: [fragrance]}
  eggless: {lacks: [egg]}
  hypoallergenic: {}
  non-comedogenic: {}
  cruelty-free: {}
  non-toxic: {}
  pet-safe: {lacks: [pet-toxic]}
  reef-safe: {}
  low-voc: {}
  # Food and drink
  organic: {}
  low-fat: {}
  low-sodium: {}
  low-calorie: {}
  high-protein: {}
  high-fibre: {}
  low-acid: {}
  sour: {}
  bitter: {}
  salty: {}
  crispy: {}
  iced: {}
  bottled: {}
  frozen: {}
  freeze-dried: {}
  single-origin: {}
  washed-process: {}
  natural-process: {}
  honey-process: {}
  fair-trade: {}
  # Clothes and shoes
  long-sleeve: {}
  short-sleeve: {}
  sleeveless: {}
  v-neck: {}
  crew-neck: {}
  turtleneck: {}
  high-waist: {}
  low-waist: {}
  wide-leg: {}
  full-length: {}
  midi: {}
  plus-size: {}
  maternity: {}
  pocket: {}
  stretchy: {}
  breathable: {}
  quick-dry: {}
  wrinkle-resistant: {}
  machine-washable: {}
  insulated: {}
  uv-protection: {}
  wide-fit: {}
  arch-support: {}
  non-slip: {}
  formal: {}
  casual: {}
  minimalist: {}
  vintage: {}
  # Build
  waterproof: {}
  windproof: {}
  shockproof: {}
  lightweight: {}
  portable: {}
  foldable: {}
  adjustable: {}
  durable: {}
  ergonomic: {}
  non-stick: {}
  dishwasher-safe: {}
  microwave-safe: {}
  anti-dust-mite: {}
  antibacterial: {}
  polarised: {}
  blue-light: {}
  clumping: {}
  low-maintenance: {}
  indoor: {}
  outdoor: {}
  # Electronics
  wireless: {}
  bluetooth: {is: [wireless]}
  wired: {lacks: [wireless]}
  noise-cancelling: {}
  fast-charging: {}
  rechargeable: {}
  magsafe: {}
  long-battery-life: {}
  energy-saving: {}
  quiet: {}
  solar: {}
  dimmable: {}
  # Making and packing
  handmade: {}
  eco-friendly: {}
  recycled: {}
  reusable: {}
  disposable: {}
  refill: {}
  travel-size: {}
  second-hand: {}
  limited-edition: {}
  premium: {}
  long-lasting: {}
  gentle: {}
  hydrating: {}
  brightening: {}
  soothing: {}
  anti-ageing: {}
  oil-control: {}

need:
  oily-shine: {suggests: [oil-control]}
  body-acne: {suggests: [bha, body-wash]}
  damaged-barrier: {suggests: [ceramide, panthenol]}
  rough-skin: {suggests: [exfoliator, aha, urea]}
  sagging-skin: {suggests: [anti-ageing, peptide]}
  uneven-tone: {suggests: [brightening, niacinamide]}
  scar: {suggests: [scar-gel]}
  stretch-mark: {suggests: [body-lotion]}
  dark-underarm: {suggests: [brightening, deodorant]}
  heat-rash: {suggests: [cooling-powder, calamine]}
  razor-burn: {suggests: [shaving-cream]}
  unwanted-hair: {suggests: [razor, hair-remover]}
  melting-makeup: {suggests: [setting-spray, oil-control]}
  sparse-brows: {suggests: [eyebrow-pencil]}
  short-lashes: {suggests: [mascara, eyelash-curler]}
  brittle-nails: {suggests: [biotin, hand-cream]}
  grey-hair: {suggests: [hair-dye]}
  flat-hair: {suggests: [dry-shampoo]}
  tangled-hair: {suggests: [conditioner, comb]}
  brassy-hair: {suggests: [purple-shampoo]}
  foot-odour: {suggests: [foot-spray, insole]}
  shoe-bite: {suggests: [first-aid, heel-pad]}
  sore-feet: {suggests: [insole, arch-support]}
  bunion: {suggests: [wide-fit]}
  callus: {suggests: [foot-cream, urea]}
  standing-all-day: {suggests: [insole, compression-sock]}
  varicose-vein: {suggests: [compression-sock]}
  fungal-infection: {suggests: [antifungal]}
  chafing: {suggests: [balm, seamless]}
  yellow-teeth: {suggests: [toothpaste]}
  bleeding-gums: {suggests: [mouthwash, soft-bristle]}
  dental-braces: {suggests: [interdental-brush, dental-floss]}
  mouth-ulcer: {suggests: [mouthwash]}
  dry-eyes: {suggests: [eye-drop]}
  presbyopia: {suggests: [eyeglasses]}
  snoring: {suggests: [nasal-strip, pillow]}
  motion-sickness: {suggests: [inhaler, ginger]}
  dizziness: {suggests: [inhaler]}
  hangover: {suggests: [drinking-water]}
  period-pain: {suggests: [heat-pack, painkiller]}
  heavy-period: {suggests: [sanitary-pad]}
  fatigue: {suggests: [vitamin]}
  muscle-cramp: {suggests: [magnesium]}
  dehydration: {suggests: [energy-gel]}
  sprain: {suggests: [cold-pack, ankle-support]}
  bruise: {suggests: [cold-pack, balm]}
  minor-wound: {suggests: [first-aid, antiseptic]}
  insect-bite: {suggests: [balm, calamine]}
  wrist-pain: {suggests: [wrist-support, ergonomic]}
  stiff-shoulder: {suggests: [massage-gun, balm]}
  bad-posture: {suggests: [back-support, ergonomic]}
  bone-health: {suggests: [calcium, vitamin-d]}
  brain-health: {suggests: [omega-3]}
  eye-health: {suggests: [lutein]}
  weight-gain: {suggests: [high-protein]}
  incontinence: {suggests: [adult-nappy]}
  fall-risk: {suggests: [grab-bar, non-slip]}
  nappy-rash: {suggests: [nappy-cream]}
  colic: {suggests: [anti-colic]}
  weaning: {suggests: [baby-food, bib, high-chair]}
  potty-training: {suggests: [potty]}
  baby-proofing: {suggests: [safety-gate, play-mat]}
  milk-supply: {suggests: [breast-pump]}
  early-learning: {suggests: [flash-card, puzzle, picture-book]}
  furniture-scratching: {suggests: [scratching-post]}
  destructive-chewing: {suggests: [chew-toy]}
  leash-pulling: {suggests: [leash]}
  pet-odour: {suggests: [odour-control]}
  tear-stain: {suggests: [wet-wipe]}
  matted-fur: {suggests: [grooming-brush]}
  dull-coat: {suggests: [fish-oil]}
  ear-mite: {suggests: [ear-cleaner]}
  intestinal-worm: {suggests: [dewormer]}
  fast-eating: {suggests: [slow-feeder]}
  low-water-intake: {suggests: [pet-fountain, wet-food]}
  pet-hair-cleanup: {suggests: [lint-roller, vacuum-cleaner]}
  cloudy-tank: {suggests: [aquarium-filter]}
  blocked-drain: {suggests: [drain-cleaner, plunger]}
  musty-laundry: {suggests: [detergent, fabric-softener]}
  creased-clothes: {suggests: [steam-iron]}
  limescale: {suggests: [cleaning-product]}
  household-pest: {suggests: [pesticide]}
  rodent: {suggests: [mouse-trap]}
  clutter: {suggests: [storage-box, shelf]}
  dim-room: {suggests: [lamp, light-bulb]}
  bright-room: {suggests: [curtain, eye-mask]}
  sleeping-hot: {suggests: [cooling, electric-fan]}
  slippery-floor: {suggests: [non-slip, bath-mat]}
  wall-crack: {suggests: [wall-filler]}
  squeaky-hinge: {suggests: [lubricant-spray]}
  home-security: {suggests: [security-camera, smart-lock]}
  high-power-bill: {suggests: [energy-saving]}
  low-water-pressure: {suggests: [water-pump]}
  flooding: {suggests: [rain-boot, water-pump]}
  meal-prep: {suggests: [lunch-box]}
  blunt-knife: {suggests: [knife-sharpener]}
  yellow-leaves: {suggests: [fertiliser]}
  root-rot: {suggests: [perlite, soil]}
  plant-pest: {suggests: [pesticide, neem]}
  no-blooms: {suggests: [fertiliser]}
  garden-weeds: {suggests: [herbicide]}
  repotting: {suggests: [plant-pot, soil]}
  flat-tyre: {suggests: [air-pump, inner-tube]}
  car-wont-start: {suggests: [jump-starter]}
  car-scratch: {suggests: [car-wax]}
  hot-car: {suggests: [sunshade]}
  squeaky-brakes: {suggests: [brake-pad]}
  streaky-windscreen: {suggests: [wiper]}
  night-riding: {suggests: [bike-light, reflective]}
  saddle-sore: {suggests: [saddle, cycling-shorts]}
  home-workout: {suggests: [dumbbell, resistance-band, yoga-mat]}
  volleyball: {suggests: [ball, knee-support]}
  table-tennis: {suggests: [racket]}
  picnic: {suggests: [cool-box, picnic-mat]}
  exam-prep: {suggests: [textbook, flash-card]}
  note-taking: {suggests: [notebook, pen]}
  journaling: {suggests: [notebook, sticker]}
  calligraphy: {suggests: [brush-pen, ink]}
  weak-wifi: {suggests: [router, wifi-extender]}
  storage-full: {suggests: [memory-card, external-drive]}
  device-overheating: {suggests: [cooling-pad]}
  phone-drops: {suggests: [phone-case, shockproof]}
  live-streaming: {suggests: [microphone, ring-light]}
  losing-keys: {suggests: [item-tracker]}
  fathers-day: {suggests: [gift-set]}
  halloween: {suggests: [costume]}
  baby-shower: {suggests: [gift-set, swaddle]}
  get-well: {suggests: [gift-set, flower]}
  ordination: {suggests: [formal]}
  tight-skin: {suggests: [hydrating, gentle]}
  cakey-makeup: {suggests: [primer, hydrating]}
  smudged-eyes: {suggests: [smudge-proof]}
  dark-lips: {suggests: [lip-balm]}
  dark-elbows: {suggests: [exfoliator, body-lotion]}
  dry-cuticles: {suggests: [hand-cream]}
  head-lice: {suggests: [comb]}
  colour-fade: {suggests: [coloured-hair, hair-treatment]}
  loose-shoes: {suggests: [heel-pad, insole]}
  high-arch: {suggests: [arch-support]}
  shin-splint: {suggests: [compression-sock, max-cushion]}
  swollen-feet: {suggests: [wide-fit, compression-sock]}
  cold-feet: {suggests: [sock, slipper]}
  hide-tummy: {suggests: [shapewear, high-waist]}
  look-taller: {suggests: [high-waist, high-heel]}
  toothache: {suggests: [painkiller]}
  hoarse-voice: {suggests: [honey, herbal-tea]}
  jet-lag: {suggests: [eye-mask, earplug]}
  night-shift: {suggests: [coffee, eye-mask]}
  foggy-glasses: {suggests: [anti-fog]}
  glare: {suggests: [polarised, sunglasses]}
  drooling: {suggests: [bib]}
  bedwetting: {suggests: [mattress-protector, nappy]}
  nappy-leak: {suggests: [nappy]}
  baby-startle: {suggests: [swaddle]}
  sore-nipples: {suggests: [nursing-pad, lanolin]}
  screen-free-play: {suggests: [board-game, puzzle, building-block]}
  pet-boredom: {suggests: [chew-toy, cat-wand]}
  house-training: {suggests: [pee-pad]}
  litter-tracking: {suggests: [litter-box]}
  wound-licking: {suggests: [recovery-cone]}
  overgrown-claws: {suggests: [nail-clipper]}
  dog-walking: {suggests: [leash, poop-bag]}
  food-sticking: {suggests: [non-stick]}
  kitchen-grease: {suggests: [dish-soap, cleaning-product]}
  cooking-smoke: {suggests: [cooker-hood]}
  fridge-odour: {suggests: [charcoal]}
  smoke-smell: {suggests: [air-purifier]}
  dry-air: {suggests: [humidifier]}
  slow-drying: {suggests: [tumble-dryer, dehumidifier]}
  yellowed-whites: {suggests: [bleach, stain-remover]}
  fabric-pilling: {suggests: [lint-roller]}
  sagging-mattress: {suggests: [mattress]}
  peeling-paint: {suggests: [paint, sandpaper]}
  rusting: {suggests: [rustproof, lubricant-spray]}
  few-sockets: {suggests: [power-strip]}
  messy-cables: {suggests: [cable-tie]}
  moving-house: {suggests: [storage-box, duct-tape]}
  wilting: {suggests: [watering-can]}
  leaf-scorch: {suggests: [shade-net]}
  plant-killer: {suggests: [low-maintenance, cactus]}
  growing-veg: {suggests: [seed-packet, soil]}
  engine-overheating: {suggests: [coolant]}
  car-odour: {suggests: [air-freshener]}
  road-trip: {suggests: [phone-holder, travel-pillow]}
  triathlon: {suggests: [goggles, bicycle, running-shoe]}
  concert: {suggests: [earplug, power-bank]}
  barbecue: {suggests: [grill]}
  slow-charging: {suggests: [fast-charging, charger]}
  few-ports: {suggests: [usb-hub]}
  shaky-video: {suggests: [gimbal, tripod]}
  video-editing: {suggests: [laptop, external-drive]}
  online-class: {suggests: [tablet, headphone]}
  ink-bleed: {suggests: [notebook]}
  # Skin, hair and body
  acne: {suggests: [acne-treatment, bha, benzoyl-peroxide, niacinamide]}
  blackhead: {suggests: [bha, niacinamide]}
  dark-spot: {suggests: [brightening, vitamin-c, niacinamide]}
  dull-skin: {suggests: [brightening, vitamin-c, exfoliator]}
  wrinkle: {suggests: [anti-ageing, retinol]}
  dark-circle: {suggests: [eye-cream]}
  redness: {suggests: [soothing, centella, ceramide]}
  flaky-skin: {suggests: [moisturiser, ceramide]}
  sunburn: {suggests: [aloe-vera, soothing]}
  sun-exposure: {suggests: [sunscreen, hat, sunglasses, uv-protection]}
  chapped-lips: {suggests: [lip-balm]}
  cracked-heels: {suggests: [foot-cream, urea]}
  dry-hands: {suggests: [hand-cream]}
  dandruff: {suggests: [shampoo]}
  hair-loss: {suggests: [hair-treatment, shampoo]}
  frizz: {suggests: [hair-treatment, conditioner]}
  body-odour: {suggests: [deodorant, breathable, quick-dry]}
  bad-breath: {suggests: [mouthwash, toothpaste]}
  sensitive-teeth: {suggests: [toothpaste]}
  sleep: {suggests: [chamomile, lavender, herbal-tea, decaf]}
  relaxation: {suggests: [lavender, candle, herbal-tea]}
  staying-awake: {suggests: [coffee, caffeine]}
  headache: {suggests: [painkiller]}
  cough: {suggests: [cough-syrup]}
  back-pain: {suggests: [ergonomic, pillow, balm]}
  sore-muscle: {suggests: [balm, foam-roller]}
  knee-pain: {suggests: [knee-support]}
  flat-feet: {suggests: [arch-support, insole]}
  digestion: {suggests: [probiotic, high-fibre]}
  weight-loss: {suggests: [low-calorie, low-fat]}
  muscle-gain: {suggests: [protein-powder, high-protein]}
  immunity: {suggests: [vitamin-c, zinc]}
  eye-strain: {suggests: [blue-light]}
  teething: {suggests: [pacifier]}
  # Pets
  hairball: {suggests: [high-fibre, grooming-brush]}
  shedding: {suggests: [grooming-brush, fish-oil]}
  flea: {suggests: [flea-treatment]}
  sensitive-stomach: {suggests: [hypoallergenic, probiotic]}
  tartar: {suggests: [toothpaste, toothbrush]}
  joint-care: {suggests: [glucosamine]}
  urinary-care: {suggests: [wet-food]}
  neutered: {suggests: [low-calorie]}
  picky-eater: {suggests: [wet-food]}
  # Weather and surroundings
  rain: {suggests: [waterproof, raincoat, umbrella]}
  cold-weather: {suggests: [outerwear, sweater, thermal-wear, scarf, wool, fleece]}
  hot-weather: {suggests: [breathable, linen, cotton, electric-fan]}
  air-pollution: {suggests: [air-purifier, surgical-mask]}
  dust-mite: {suggests: [anti-dust-mite]}
  mosquito: {suggests: [insect-repellent]}
  mould: {suggests: [cleaning-product, dehumidifier]}
  stain: {suggests: [detergent, cleaning-product]}
  leak: {suggests: [glue, waterproof]}
  noisy: {suggests: [noise-cancelling, earplug]}
  power-cut: {suggests: [torch, power-bank]}
  flat-battery: {suggests: [power-bank, charger]}
  small-space: {suggests: [foldable, portable]}
  balcony: {suggests: [outdoor]}
  bedroom: {}
  bathroom: {}
  living-room: {}
  # Occasions
  gift: {suggests: [gift-set]}
  birthday: {suggests: [gift-set, cake]}
  wedding: {suggests: [formal, dress, business-suit]}
  funeral: {suggests: [black, formal]}
  party: {suggests: [dress]}
  anniversary: {suggests: [flower, jewellery]}
  new-year: {suggests: [gift-set]}
  chinese-new-year: {suggests: [red]}
  songkran: {suggests: [waterproof, quick-dry, floral]}
  mothers-day: {suggests: [jasmine, gift-set]}
  graduation: {suggests: [flower]}
  housewarming: {suggests: [gift-set]}
  temple: {suggests: [white, formal]}
  job-interview: {suggests: [formal, shirt, blazer]}
  office: {suggests: [shirt, blazer, formal]}
  work-from-home: {suggests: [desk, chair, ergonomic]}
  video-call: {suggests: [microphone, headphone]}
  school: {suggests: [stationery, backpack]}
  travel: {suggests: [suitcase, travel-size, portable]}
  flight: {suggests: [noise-cancelling, travel-size]}
  commute: {suggests: [backpack, earbud]}
  beach: {suggests: [swimwear, sunscreen, sandal, hat]}
  breakfast: {suggests: [cereal, bread]}
  # Sports and pastimes
  running: {suggests: [running-shoe, sportswear]}
  trail-running: {is: [running], suggests: [trail-shoe]}
  hiking: {suggests: [trail-shoe, backpack, trekking-pole]}
  camping: {suggests: [tent, sleeping-bag, torch]}
  cycling: {suggests: [bicycle, helmet]}
  swimming: {suggests: [swimwear, goggles]}
  diving: {suggests: [swimwear, reef-safe]}
  surfing: {suggests: [swimwear]}
  yoga: {suggests: [yoga-mat, leggings]}
  gym: {suggests: [sportswear, dumbbell]}
  football: {suggests: [football-boot, ball]}
  basketball: {suggests: [ball]}
  badminton: {suggests: [racket, shuttlecock]}
  tennis: {suggests: [racket]}
  golf: {suggests: [golf-club, polo]}
  muay-thai: {suggests: [boxing-glove]}
  skiing: {suggests: [outerwear, thermal-wear, glove]}
  climbing: {}
  angling: {suggests: [fishing-rod]}
  gaming: {suggests: [game-controller, headphone, mouse]}
  photography: {suggests: [camera, tripod]}
  drawing: {suggests: [pencil, notebook, watercolour]}
  gardening: {suggests: [soil, plant-pot]}
  cooking: {suggests: [kitchenware]}
  home-baking: {suggests: [oven, baking-tin]}
  crochet: {suggests: [yarn]}
  # Equipment owned
  french-press: {suggests: [coarse-grind]}
  espresso-machine: {suggests: [fine-grind, espresso]}
  moka-pot: {suggests: [fine-grind]}
  pour-over: {suggests: [medium-grind, filter-paper, dripper]}
  aeropress: {suggests: [medium-grind]}
  capsule-machine: {suggests: [coffee-capsule]}
  car: {}
  motorbike: {suggests: [helmet]}

occupation:
  factory-worker: {}
  receptionist: {}
  cashier: {}
  caregiver: {}
  massage-therapist: {}
  makeup-artist: {}
  welder: {}
  estate-agent: {}
  psychologist: {}
  teacher: {}
  student: {}
  doctor: {}
  nurse: {}
  dentist: {}
  pharmacist: {}
  vet: {}
  physiotherapist: {}
  engineer: {}
  programmer: {}
  designer: {}
  architect: {}
  accountant: {}
  lawyer: {}
  banker: {}
  office-worker: {}
  civil-servant: {}
  police-officer: {}
  soldier: {}
  firefighter: {}
  security-guard: {}
  pilot: {}
  flight-attendant: {}
  taxi-driver: {}
  chef: {}
  baker: {}
  barista: {}
  waiter: {}
  farmer: {}
  shopkeeper: {}
  salesperson: {}
  marketer: {}
  consultant: {}
  freelancer: {}
  photographer: {}
  artist: {}
  musician: {}
  writer: {}
  translator: {}
  youtuber: {}
  hairdresser: {}
  mechanic: {}
  electrician: {}
  plumber: {}
  carpenter: {}
  builder: {}
  tour-guide: {}
  personal-trainer: {}
  scientist: {}
  homemaker: {}
  retired: {}

place:
  fukuoka: {is: [japan]}
  sapporo: {is: [japan]}
  busan: {is: [korea]}
  chengdu: {is: [china]}
  da-nang: {is: [vietnam]}
  saigon: {is: [vietnam]}
  penang: {is: [malaysia]}
  vientiane: {is: [laos]}
  jakarta: {is: [indonesia]}
  manila: {is: [philippines]}
  milan: {is: [italy]}
  zurich: {is: [switzerland]}
  amsterdam: {is: [europe]}
  los-angeles: {is: [usa]}
  toronto: {is: [canada]}
  # Thailand
  thailand: {}
  bangkok: {is: [thailand]}
  nonthaburi: {is: [thailand]}
  pathum-thani: {is: [thailand]}
  samut-prakan: {is: [thailand]}
  samut-sakhon: {is: [thailand]}
  nakhon-pathom: {is: [thailand]}
  ayutthaya: {is: [thailand]}
  saraburi: {is: [thailand]}
  lopburi: {is: [thailand]}
  suphan-buri: {is: [thailand]}
  kanchanaburi: {is: [thailand]}
  ratchaburi: {is: [thailand]}
  phetchaburi: {is: [thailand]}
  prachuap-khiri-khan: {is: [thailand]}
  hua-hin: {is: [thailand]}
  chonburi: {is: [thailand]}
  pattaya: {is: [thailand]}
  rayong: {is: [thailand]}
  chanthaburi: {is: [thailand]}
  trat: {is: [thailand]}
  chachoengsao: {is: [thailand]}
  chiang-mai: {is: [thailand]}
  chiang-rai: {is: [thailand]}
  lampang: {is: [thailand]}
  lamphun: {is: [thailand]}
  mae-hong-son: {is: [thailand]}
  nan-province: {is: [thailand]}
  phayao: {is: [thailand]}
  phitsanulok: {is: [thailand]}
  sukhothai: {is: [thailand]}
  phetchabun: {is: [thailand]}
  nakhon-sawan: {is: [thailand]}
  nakhon-ratchasima: {is: [thailand]}
  khao-yai: {is: [thailand]}
  khon-kaen: {is: [thailand]}
  udon-thani: {is: [thailand]}
  ubon-ratchathani: {is: [thailand]}
  buriram: {is: [thailand]}
  surin: {is: [thailand]}
  sisaket: {is: [thailand]}
  roi-et: {is: [thailand]}
  maha-sarakham: {is: [thailand]}
  sakon-nakhon: {is: [thailand]}
  nong-khai: {is: [thailand]}
  chaiyaphum: {is: [thailand]}
  phuket: {is: [thailand]}
  krabi: {is: [thailand]}
  phang-nga: {is: [thailand]}
  surat-thani: {is: [thailand]}
  koh-samui: {is: [thailand]}
  koh-phangan: {is: [thailand]}
  koh-tao: {is: [thailand]}
  chumphon: {is: [thailand]}
  nakhon-si-thammarat: {is: [thailand]}
  trang: {is: [thailand]}
  songkhla: {is: [thailand]}
  hat-yai: {is: [thailand]}
  pattani: {is: [thailand]}
  yala: {is: [thailand]}
  narathiwat: {is: [thailand]}
  # Other countries
  japan: {}
  korea: {}
  china: {}
  taiwan: {}
  hong-kong: {}
  singapore: {}
  malaysia: {}
  vietnam: {}
  laos: {}
  cambodia: {}
  myanmar: {}
  indonesia: {}
  philippines: {}
  india: {}
  nepal: {}
  uae: {}
  australia: {}
  new-zealand: {}
  usa: {}
  canada: {}
  brazil: {}
  colombia: {}
  ethiopia: {}
  kenya: {}
  europe: {}
  uk: {is: [europe]}
  france: {is: [europe]}
  germany: {is: [europe]}
  italy: {is: [europe]}
  spain: {is: [europe]}
  switzerland: {is: [europe]}
  norway: {is: [europe]}
  iceland: {is: [europe]}

topic:
  # Delivery
  shipping: {}
  shipping-fee: {is: [shipping]}
  free-shipping: {is: [shipping]}
  delivery-time: {is: [shipping]}
  express-delivery: {is: [shipping]}
  abroad: {}
  upcountry: {}
  tracking: {}
  lost-parcel: {}
  change-address: {}
  pickup: {}
  packaging: {}
  # Paying
  payment: {}
  cash-on-delivery: {is: [payment]}
  credit-card: {is: [payment]}
  promptpay: {is: [payment]}
  bank-transfer: {is: [payment]}
  e-wallet: {is: [payment]}
  instalment: {is: [payment]}
  deposit: {}
  tax-invoice: {}
  minimum-order: {}
  discount-code: {is: [promotion]}
  promotion: {}
  points: {}
  membership: {}
  price-match: {}
  wholesale: {}
  subscription: {}
  # After the sale
  refund: {}
  return: {}
  exchange: {}
  cancel: {}
  warranty: {}
  damaged: {}
  wrong-item: {}
  repair: {}
  installation: {}
  alteration: {}
  trade-in: {}
  complaint: {}
  # The shop and its goods
  opening-hours: {}
  store-location: {}
  parking: {}
  contact: {}
  gift-wrap: {}
  engraving: {}
  preorder: {}
  restock: {}
  sample: {}
  size-chart: {}
  care-instruction: {}
  how-to-store: {}
  expiry: {}
  authenticity: {}
  certification: {}
  privacy: {}

undertone:
  warm-undertone: {}
  cool-undertone: {}
  neutral-undertone: {}

skin-tone:
  fair-skin: {}
  medium-skin: {}
  dark-skin: {}

sleep-position:
  side-sleeper: {}
  back-sleeper: {}
  stomach-sleeper: {}

hob:
  induction-hob: {}
  gas-hob: {}

binding:
  hardcover: {}
  paperback: {}
  spiral-bound: {}
  ebook: {}

ruling:
  ruled: {}
  dot-grid: {}
  square-grid: {}
  unruled: {}

nib:
  extra-fine-nib: {}
  fine-nib: {}
  medium-nib: {}
  broad-nib: {}

paper-size:
  a3-paper: {}
  a4-paper: {}
  a5-paper: {}
  b5-paper: {}

slicing:
  unsliced: {}
  sliced: {}
  thick-sliced: {is: [sliced]}
  thin-sliced: {is: [sliced]}
  diced: {}

portion:
  single-serve: {}
  family-size: {}

body-side:
  left-side: {}
  right-side: {}

dosage-form:
  pill-form: {}
  capsule-form: {}
  gummy-form: {}
  powder-form: {}
  liquid-form: {}
  effervescent: {}

nappy-style:
  tape-style: {}
  pull-up-style: {}

ear-fit:
  in-ear: {}
  on-ear: {}
  over-ear: {}
  open-ear: {}

switch-type:
  linear-switch: {}
  tactile-switch: {}
  clicky-switch: {}

lens-type:
  single-vision: {}
  bifocal: {}
  progressive-lens: {}

lens-wear:
  daily-lens: {}
  biweekly-lens: {}
  monthly-lens: {}

scent-family:
  woody-scent: {has: [fragrance]}
  fresh-scent: {has: [fragrance]}
  gourmand-scent: {has: [fragrance]}
  powdery-scent: {has: [fragrance]}
  oriental-scent: {has: [fragrance]}

coverage:
  sheer-coverage: {}
  medium-coverage: {}
  full-coverage: {}

texture:
  gel-texture: {}
  cream-texture: {}
  watery-texture: {}
  balm-texture: {}
  mousse-texture: {}

applicator:
  roll-on-form: {}
  spray-form: {}
  stick-form: {}

uv-filter:
  mineral-filter: {}
  chemical-filter: {}

power-source:
  mains-powered: {}
  battery-powered: {}
  petrol-powered: {}
  hand-powered: {}

bulb-base:
  e27-base: {}
  e14-base: {}
  gu10-base: {}
  b22-base: {}

stiffness:
  flexible-shaft: {}
  regular-flex: {}
  stiff-flex: {}

racket-balance:
  head-heavy: {}
  even-balance: {}
  head-light: {}

cushioning:
  max-cushion: {}
  moderate-cushion: {}
  minimal-cushion: {}

kibble-size:
  small-kibble: {}
  large-kibble: {}

wet-texture:
  in-gravy: {}
  in-jelly: {}
  pate-style: {}


ice-level:
  no-ice: {}
  less-ice: {}
  normal-ice: {}
  extra-ice: {}
  separate-ice: {}

ripeness:
  unripe: {}
  half-ripe: {}
  ripe: {}

bones:
  boneless: {}
  bone-in: {}

bristle:
  soft-bristle: {}
  medium-bristle: {}
  hard-bristle: {}

pillow-height:
  low-loft: {}
  medium-loft: {}
  high-loft: {}

bra-wire:
  underwired: {}
  wire-free: {}

pad-wings:
  winged: {}
  wingless: {}

sock-height:
  no-show-length: {}
  ankle-height: {}
  crew-height: {}
  knee-height: {}

toe-shape:
  pointed-toe: {}
  round-toe: {}
  square-toe: {}
  open-toe: {}

helmet-style:
  full-face: {}
  open-face: {}
  half-helmet: {}
  flip-up: {}

oil-grade:
  fully-synthetic: {}
  semi-synthetic: {}

paint-base:
  water-based: {}
  oil-based: {}

washer-type:
  front-load: {}
  top-load: {}

teat-flow:
  slow-flow: {}
  medium-flow: {}
  fast-flow: {}

carbonation:
  carbonated: {}
  non-carbonated: {}

kin:
  godson: {}
  goddaughter: {}
  partner: {}
  husband: {is: [partner], suggests: [men]}
  wife: {is: [partner], suggests: [women]}
  boyfriend: {is: [partner], suggests: [men]}
  girlfriend: {is: [partner], suggests: [women]}
  ex-partner: {is: [partner]}
  mother: {suggests: [women]}
  father: {suggests: [men]}
  offspring: {}
  son: {is: [offspring]}
  daughter: {is: [offspring]}
  brother: {suggests: [men]}
  older-brother: {is: [brother]}
  younger-brother: {is: [brother]}
  sister: {suggests: [women]}
  older-sister: {is: [sister]}
  younger-sister: {is: [sister]}
  grandmother: {suggests: [women]}
  grandfather: {suggests: [men]}
  young-relative: {}
  nephew: {is: [young-relative]}
  niece: {is: [young-relative]}
  # Thai has one word for a nephew and a grandson, so either must find the other.
  grandson: {is: [nephew]}
  granddaughter: {is: [niece]}
  aunt: {suggests: [women]}
  uncle: {suggests: [men]}
  cousin: {}
  mother-in-law: {suggests: [women]}
  father-in-law: {suggests: [men]}
  sibling-in-law: {}
  friend: {}
  colleague: {}
  boss: {}
  housemate: {}
  neighbour: {}
