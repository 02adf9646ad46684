# The usual topics of a product's specification, in any trade. Model-written.
# `names` occur in questions and listings, `asks` in questions only, `says` in listings only, and `units` after a number.
size:
  names: size, dimensions, dimension, measurements
  asks: how big, how large, how small
  units: cm, mm, m, inch, inches, ft, x, l, ml, g, kg, oz, gal
length:
  names: width, height, length, depth, diameter, thickness, wide, tall, deep, thick
  asks: how long is, how high, cm, inches
  units: cm, mm, m, inch, inches, ft, x
duration:
  asks: how long, hours, minutes, seconds, days, how fast, how quickly, time
  units: h, hr, hrs, hour, hours, min, mins, minute, minutes, second, seconds, sec, day, days
material:
  names: material, materials, made of, made from, made with, fabric, composition
  asks: made out of, made
  says: cotton, polyester, linen, wool, leather, nylon, silk, steel, aluminium, aluminum, plastic, glass, wood, ceramic, silicone, brass, rubber, pvc, upvc, abs, mdf, hdf, acrylic
quantity:
  names: pieces, count, quantity
  asks: how many
  units: pcs, pieces, sheets, count, capsules, tablets, pairs, pages, servings
weight:
  names: weight, weigh, weighs
  asks: heavy, how light, kilos, grams
  units: kg, g, lb, lbs, oz
load:
  names: load, weight limit, max weight, maximum weight, weight capacity
  asks: how much weight, support, bear
  says: holds up to, supports up to, supports
capacity:
  names: capacity, volume
  asks: litres, liters, ml, hold, how much water
  says: holds
  units: l, ml, litre, litres, liter, liters, gal, gb, tb
power:
  names: wattage, watts, watt, power consumption
  asks: power, powerful, electricity
  units: w, kw
voltage:
  names: voltage, volts, volt
  units: v
battery:
  names: battery, batteries, runtime, run time, playtime, per charge, one charge
  asks: before it dies, a charge, a full charge
  says: coin cell, runs, per charge
  units: mah
charging:
  names: charging, charger, recharge, rechargeable
  asks: to charge
  says: charges, full charge, usb
cord:
  names: cord, cable, power lead
temperature:
  names: temperature, degrees
  asks: how hot, how cold, how warm
  units: °c, °f, °, c
noise:
  names: noise, decibel, decibels
  asks: loud, noisy, quiet, db
  units: db, dba
speed:
  names: speed, speeds, rpm
area:
  names: coverage, room size, square metres, square meters, sqm
  asks: what size room, how big a room, area
  units: m2, sq
brightness:
  names: brightness, lumen, lumens
  asks: how bright
  units: lm
water:
  names: waterproof, water resistant, water-resistant, water resistance, splashproof
  asks: get wet, in the rain, swim, shower with
  says: ipx, ip65, ip67, ip68, atm, water repellent, water-repellent
contents:
  names: in the box, comes with, come with, included, includes, include, attachments, accessories
ingredients:
  names: ingredients, ingredient, allergens, allergen
  asks: what's in it, whats in it, what is in it
  says: contains
care:
  names: washable, machine wash, hand wash, dishwasher, dry clean, tumble dry, care
  asks: wash it, wash them, wash this, clean it, washed
  says: wash cold, wipe clean
use:
  names: how to use, directions, instructions, dosage, dose
  asks: how do i use, how do you use, how often, how do i take, how to take, how to apply
  says: apply, take one, take two, a day, daily
storage:
  names: shelf life, expiry, best before, storage
  asks: expire, expires, does it keep, store it
  says: keeps for, keep refrigerated, store in, after opening
origin:
  names: origin, made in, country, imported
  asks: where is it made, where's it made, where is it from, where are they made, where are they from
  says: grown in
warranty:
  names: warranty, guarantee
age:
  names: ages, age range
  asks: what age, how old, year old, months old
  says: years and up, and up, years+, months+
compatibility:
  names: compatible, compatibility, works with, work with
  says: fits
people:
  names: serves, servings, people, persons, players
