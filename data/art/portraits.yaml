# The parts of a star's portrait and of a boss's. Each part has several kinds, and each kind is a
# list of shapes on a square 100 across. The shapes are as in mascots.yaml, with one more key:
#
#   edged  it has a dark outline
#
# gridiron/ui/art/portraits.py has the inks, and says in which order the parts are drawn.

body:
  jersey:
    - {ink: jersey, edged: true, mirrored: true, path: M51 70H36C28 71 14 72 9 79 5 85 4 94 4 102H51Z}
    - {ink: jersey_shade, mirrored: true, path: M22 86C23 92 23 97 22 102H18C20 96 21 91 22 86Z}
    - {ink: jersey_light, mirrored: true, line: 1.6, fine: true, path: M31 74.5C24 75 16 76 13 80}
    - {ink: trim, mirrored: true, line: 2.6, path: M6.5 90 19 92}
    - {ink: white, mirrored: true, line: 1.6, path: M5.8 95 18.4 97}
    - {ink: trim, path: M34 70H66C64 77 57 81 50 83 43 81 36 77 34 70Z}
    - {ink: skin_shade, edged: true, path: M39 56H61V71C59 76 54 78 50 79 46 78 41 76 39 71Z}

ears:
  plain:
    - {ink: skin, edged: true, mirrored: true, path: M33 42C28 38 26 43 28 48 29 51 31 53 34 52Z}
    - {ink: skin_shade, mirrored: true, line: 1.2, fine: true, path: M29.6 43.6 31 48}

head:
  oval:
    - {ink: skin, edged: true, path: M50 18C38 18 31 26 31 38 31 48 32 55 36 61 40 67 45 70 50 70 55 70 60 67 64 61 68 55 69 48 69 38 69 26 62 18 50 18Z}
    - {ink: skin_half, path: M62 23C67 27 69 32 69 38 69 48 68 55 64 61 60 67 55 70 50 70 60 66 65 54 65 40 65 33 64 27 62 23Z}
  square:
    - {ink: skin, edged: true, path: M50 18C38 18 31 25 31 37L32 57C33 62 39 68 43 70H57C61 68 67 62 68 57L69 37C69 25 62 18 50 18Z}
    - {ink: skin_half, path: M62 22C67 26 69 31 69 37L68 57C67 62 61 68 57 70H53C59 66 63 61 64 56 66 44 66 31 62 22Z}
  round:
    - {ink: skin, edged: true, path: M50 18C38 18 31 26 31 38 31 44 29 50 31 57 33 66 42 71 50 71 58 71 67 66 69 57 71 50 69 44 69 38 69 26 62 18 50 18Z}
    - {ink: skin_half, path: M62 23C67 27 69 32 69 38 69 44 71 50 69 57 67 66 58 71 50 71 60 68 66 61 66 51 65 42 66 31 62 23Z}
  lean:
    - {ink: skin, edged: true, path: M50 18C38 18 31 26 31 38 31 46 33 54 36 59 39 64 44 71 50 71 56 71 61 64 64 59 67 54 69 46 69 38 69 26 62 18 50 18Z}
    - {ink: skin_half, path: M62 23C67 27 69 32 69 38 69 46 67 54 64 59 61 64 56 71 50 71 57 66 65 52 65 40 65 33 64 27 62 23Z}

eyes:
  wide:
    - {ink: white, mirrored: true, path: M37.4 44a4 3.5 0 1 0 8 0a4 3.5 0 1 0-8 0Z}
    - {ink: iris, mirrored: true, path: M39.4 44a2.4 2.6 0 1 0 4.8 0a2.4 2.6 0 1 0-4.8 0Z}
    - {ink: line, mirrored: true, line: 1.1, path: M37.2 43.4C38.4 39.6 44.4 39.6 45.6 43.4}
    - {ink: white, fine: true, path: M40.2 43a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0ZM56.6 43a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0Z}
  keen:
    - {ink: white, mirrored: true, path: M36.6 42 46 43.4C45 47.6 38 48 36.6 42Z}
    - {ink: iris, mirrored: true, path: M39.6 42.4 44 43.1C44.8 47.2 38.6 47.4 39.6 42.4Z}
    - {ink: line, mirrored: true, line: 1.3, path: M36.4 41.9 46 43.3}
    - {ink: white, fine: true, path: M40.4 44a.6 .6 0 1 0 1.2 0a.6 .6 0 1 0-1.2 0ZM57 44a.6 .6 0 1 0 1.2 0a.6 .6 0 1 0-1.2 0Z}
  calm:
    - {ink: white, mirrored: true, path: M36.8 44C38.6 40.6 44.2 40.6 46 44.4 44 47.2 38.8 47.2 36.8 44Z}
    - {ink: iris, mirrored: true, path: M39.4 43.9a2.3 2.4 0 1 0 4.6 0a2.3 2.4 0 1 0-4.6 0Z}
    - {ink: line, mirrored: true, line: 1.3, path: M36.6 44C38.6 40.6 44.2 40.6 46 44.2}
    - {ink: white, fine: true, path: M40.2 43.3a.7 .7 0 1 0 1.4 0a.7 .7 0 1 0-1.4 0ZM56.8 43.3a.7 .7 0 1 0 1.4 0a.7 .7 0 1 0-1.4 0Z}
  merry:
    - {ink: white, mirrored: true, path: M37 45.6C37.4 39.6 45.4 39.6 45.8 45.6 43 44.9 40 44.9 37 45.6Z}
    - {ink: iris, mirrored: true, path: M39.6 45.1C38.4 40.2 45 40.2 43.8 45.1Z}
    - {ink: line, mirrored: true, line: 1.2, path: M36.8 45.4C37.4 39.6 45.4 39.6 45.9 45.2}
    - {ink: white, fine: true, path: M40.3 42.9a.7 .7 0 1 0 1.4 0a.7 .7 0 1 0-1.4 0ZM56.9 42.9a.7 .7 0 1 0 1.4 0a.7 .7 0 1 0-1.4 0Z}

brows:
  level: [{ink: brow, mirrored: true, line: 2.3, path: M36.6 37.8 45.4 37.6}]
  arched: [{ink: brow, mirrored: true, line: 1.9, path: M36 38.4C38 35.6 43 35.2 45.6 37}]
  stern: [{ink: brow, mirrored: true, path: M35 37.4 37 35 47 38 46.4 40.4Z}]
  bushy: [{ink: brow, mirrored: true, path: M35 39.4C35 34 42 34.4 46.6 36.2L46.4 39.2C42 38 39 37.8 35 39.4Z}]
  cocked:
    - {ink: brow, line: 2.2, path: M36.4 37.6 45.6 38.8M54.4 37C57 34.4 61.6 34 64 36.6}

nose:
  broad:
    - {ink: skin_shade, path: M44.6 52C44.6 49 47 49.4 50 49.4 53 49.4 55.4 49 55.4 52 55 54.6 45 54.6 44.6 52Z}
    - {ink: skin_light, fine: true, path: M47.6 50a2.2 1.4 0 1 0 4.4 0a2.2 1.4 0 1 0-4.4 0Z}
  button: [{ink: skin_deep, line: 1.3, path: M46.8 51.4C48 53.6 52 53.6 53.2 51.4}]
  long:
    - {ink: skin_shade, path: M50.6 42 54.4 52C53 54.6 47.6 54.4 46 52.4 48 52.6 51 52.4 51.4 51Z}
  flared:
    - {ink: skin_deep, line: 1.2, path: M45.8 49.8C44 51.6 45.6 53 47.2 52.6 49 54 51 54 52.8 52.6 54.4 53 56 51.6 54.2 49.8}

mouth:
  grin:
    - {ink: mouth, path: M42 57.2C47 58 53 58 58 57.2 57 65.6 43 65.6 42 57.2Z}
    - {ink: white, path: M43.2 58.2C47 58.8 53 58.8 56.8 58.2 56 62.6 44 62.6 43.2 58.2Z}
  laugh:
    - {ink: mouth, path: M42.6 57C47 57.6 53 57.6 57.4 57 57.4 68 42.6 68 42.6 57Z}
    - {ink: white, path: M43.8 57.9C47 58.3 53 58.3 56.2 57.9L55.6 60.2H44.4Z}
    - {ink: tongue, path: M46.2 63.6C47.6 61.4 52.4 61.4 53.8 63.6 52 65.2 48 65.2 46.2 63.6Z}
  gap:
    - {ink: mouth, path: M42.4 57.4C47 58 53 58 57.6 57 56.4 65.4 43.6 65.4 42.4 57.4Z}
    - {ink: white, path: M43.6 58.4 50.4 58.8V61.4C47 61.4 44.6 61 43.6 58.4ZM52.4 58.7 56.4 58.1C56 60 54.6 61 52.4 61.3Z}
  smile:
    - {ink: lip, path: M44.6 60C48 61 52 61 55.4 60 54 64 46 64 44.6 60Z}
    - {ink: mouth, line: 1.4, path: M43 58.4C46 61.6 54 61.6 57 58.4}
  smirk:
    - {ink: lip, path: M45.6 60.4C49 61 52 60.4 55 59.4 54.4 63.2 47.4 63.8 45.6 60.4Z}
    - {ink: mouth, line: 1.4, path: M44.2 59.8C48 61 54 60.4 57.2 57.4}
  set:
    - {ink: lip, path: M44.6 59.8C46 56.8 49 57.6 50 58 51 57.6 54 56.8 55.4 59.8 54 63.4 46 63.4 44.6 59.8Z}
    - {ink: mouth, line: 1.3, path: M44 59.9C48 59.4 52 59.4 56 59.9}

beard:
  none: []
  stubble:
    - {ink: stubble, mirrored: true, path: M51 54.6C46 54.4 43 55.6 40 56 36 55 34 51 32.2 48 33 60 41 69.6 51 69.8Z}
  moustache:
    - {ink: hair, mirrored: true, path: M51 54.2C46 53.4 42 54.6 40.4 59.4 44 58.4 48 57.8 51 56.8Z}
  horseshoe:
    - {ink: hair, mirrored: true, path: M51 54.2C45 53.4 40.4 54.6 39.6 59L39.4 66 42.6 67.4 42.6 59.4C44 57.4 48 57.2 51 57Z}
  goatee:
    - {ink: hair, mirrored: true, path: M51 54.4C45 53.8 41 55 40.4 59 40 67 44 72.6 51 72.6V65C45 65.6 42.4 63 42.6 59 44 57 48 57 51 56.8Z}
  chin:
    - {ink: hair, mirrored: true, path: M31 43C29 58 36 72 51 72.6V66C42 66.6 35 60 33.4 43Z}
  full:
    - {ink: hair, mirrored: true, path: M30.8 42C28 60 35 74.6 51 74.6V54.4C46 54 43 54.4 40.6 56 36 55 34 50 33.4 42Z}
    - {ink: skin, path: M43.6 59.6C44 56.4 56 56.4 56.4 59.6 56 65.4 44 65.4 43.6 59.6Z}
  bushy:
    - {ink: hair, edged: true, mirrored: true, path: M31 45C27 54 28 62 31 66 31 71 35 75 39 76 42 80 47 81 51 81V55C46 54.6 43 55 40.6 56.6 36 55.6 34 52 32.6 45Z}
    - {ink: hair_light, mirrored: true, line: 1, fine: true, path: M35 63 37 68M42 70 43.6 74.6}
    - {ink: skin, path: M43.6 59.6C44 56.4 56 56.4 56.4 59.6 56 65.4 44 65.4 43.6 59.6Z}

marks:
  none: []
  eye_black: [{ink: black, mirrored: true, line: 2.6, path: M37 49.6 42.6 50.2}]
  war_paint: [{ink: black, mirrored: true, path: M35 48 44 48.6 41.4 52 40.6 56.6 38.6 52.4 36.6 55Z}]
  freckles:
    - {ink: skin_deep, mirrored: true, line: 1, fine: true, path: M37 50h.1M40 51.4h.1M42.4 49.6h.1M37.8 52.8h.1}
  tape: [{ink: white, line: 2.2, path: M46.4 48.4C48.6 47 51.4 47 53.6 48.4}]
  blush: [{ink: cheek, mirrored: true, path: M34.6 52a3.6 2.4 0 1 0 7.2 0a3.6 2.4 0 1 0-7.2 0Z}]

# What hangs behind the head. A kind of hair that is not here has nothing there.
hair_behind:
  afro:
    - {ink: hair, edged: true, mirrored: true, path: M51 5C47 3 42 4 40 6 35 5 30 8 29 12 24 13 21 18 22 22 18 26 18 31 21 35 19 40 22 45 26 46 27 49 31 51 34 50H51Z}
  locs:
    - {ink: hair, edged: true, mirrored: true, line: 5, path: M40 20C28 24 24 40 23 60M38 26C30 34 28 50 28 70M36 40 34 73}
    - {ink: hair_light, mirrored: true, line: 1, fine: true, path: M25 44 23.4 58M28.6 55 28 68}
    - {ink: trim, mirrored: true, line: 1.8, path: M21.4 57.4h3.4M26.2 67h3.6}
  long:
    - {ink: hair, edged: true, mirrored: true, path: M51 14C34 13 26 24 26 40 26 52 26 62 21 70 25 72 27 71 29 69 29 73 34 75 40 73L51 60Z}
    - {ink: hair_light, mirrored: true, line: 1, fine: true, path: M29.6 54C29.6 60 28.6 64 27 67}
  mullet:
    - {ink: hair, edged: true, mirrored: true, path: M51 40H31C31 52 30 61 25 66L31 66 29 71 36 69 40 72 51 60Z}
  bun:
    - {ink: hair, edged: true, path: M42 11a8 7 0 1 0 16 0a8 7 0 1 0-16 0Z}
    - {ink: trim, line: 2.4, path: M45 15H55}

hair:
  bald:
    - {ink: skin_light, line: 2, path: M38 27C40 24 43 22.6 46 22.2}
  buzz:
    - {ink: cropped, mirrored: true, path: M51 17.4C38 17 30.6 25 30.6 37L31 43H33L34.6 34 37 28.6C41 27.6 46 27.4 51 27.4Z}
  fade:
    - {ink: stubble, mirrored: true, path: M33 26C31 31 30.8 37 31.4 43H33.4L36 29Z}
    - {ink: hair, edged: true, mirrored: true, path: M51 13.6C40 13.6 32 17 32 29L36 30V28H51Z}
  flat_top:
    - {ink: stubble, mirrored: true, path: M32 28C31 33 30.8 38 31.4 43H33.4L36 29Z}
    - {ink: hair, edged: true, mirrored: true, path: M51 8C43 8 36 8.4 31 10L31.4 31 35.6 31 36.6 27.6H51Z}
    - {ink: hair_light, line: 1.2, fine: true, path: M35 13V18M39 12.4V16}
  afro:
    - {ink: hair, mirrored: true, path: M51 14H34L28 30 30 42H32.6C33 32 38 27.4 51 27.4Z}
    - {ink: hair_light, line: 1.2, fine: true, path: M28 22C28 18 31 16 34 16M37 13C39 10 42 10 44 10.4}
  curls:
    - {ink: hair, edged: true, mirrored: true, path: M51 11C48 8.6 43 9 41 12 36 10.6 32 14 32 18 27 20 26 26 29 29 27 33 29 39 32 41 33 37 34 34 34 31 37 32 40 30 40.6 28 43 31 48 31 51 28Z}
    - {ink: hair_light, mirrored: true, line: 1.1, fine: true, path: M35 22C35 19 38 18 40 19M44 16C45 14 48 14 49 15}
  locs:
    - {ink: hair, edged: true, mirrored: true, line: 5, path: M49 17C40 15 31 22 30 36M48 22C41 22 36 26 34 32M48 19 44 26}
    - {ink: hair_light, mirrored: true, line: 1, fine: true, path: M45 16.6C39 17 34 21 32 27}
  twists:
    - {ink: stubble, mirrored: true, path: M33 26C31 31 30.8 37 31.4 43H33.4L36 29Z}
    - {ink: hair, edged: true, mirrored: true, line: 4.6, path: M35 26 29 21M38 23 33 14.6M43 21 40 11M48 21 47 9.6M35 26C40 25 45 25 50 25M42 23 39 29M47 23 46.4 29}
    - {ink: hair_light, mirrored: true, line: 2.4, path: M29.6 21.4h.1M33.2 15h.1M40.2 11.6h.1M47 10.2h.1}
  braids:
    - {ink: stubble, mirrored: true, path: M51 18C38 17.6 31 25 31 37L31.4 42H33L35 32 37 28.6H51Z}
    - {ink: hair, mirrored: true, line: 3.4, path: M47.4 27.6V17.4M42 28C41.6 24 42 21 43.4 18M36.8 29.4C36 25 37 22 39.4 19.6M32.4 35C32 29 33 25 35.6 22}
  quiff:
    - {ink: hair, edged: true, path: M31 42C28 34 28 25 33 21 32 13 42 9 52 10 58 10 63 9 66 7 68 11 68 16 66 19 72 24 72 34 69 42L67 41C67 35 65 31 63 27 55 30 44 29 38 26 35 30 33 35 33 41Z}
    - {ink: hair_light, line: 1.2, fine: true, path: M38 21C42 15 52 16 60 14M46 24C52 21 57 22 62 19}
  parted:
    - {ink: hair, edged: true, path: M31 42C27 32 29 22 36 18 42 11 58 11 65 18 72 23 72 33 69 42L67 41 65.6 32C56 33 46 30 40 25 36 29 34 34 33 41Z}
    - {ink: hair_light, line: 1.2, fine: true, path: M42 20C48 25 56 27 63 27M47 17C53 17 59 19 63 22}
  spikes:
    - {ink: hair, edged: true, path: M31 42 29 29 25 23 32 21 31 13 39 15 42 7 49 13 55 6 59 14 68 11 68 20 75 22 71 29 69 42 67 41 65 30 60 27 56 30 51 26.6 45 30 41 27 35 30 33 41Z}
    - {ink: hair_light, line: 1.2, fine: true, path: M43 14 45 20M55 13 54 19M35 19 38 23}
  mohawk:
    - {ink: stubble, mirrored: true, path: M51 18C38 17.6 31 25 31 37L31.4 42H33L35 32 37 28.6H51Z}
    - {ink: hair, edged: true, path: M44 28 41 14 45 15 46 6 50 10 54 4 55 13 59 11 56 28 50 30Z}
  long:
    - {ink: hair, mirrored: true, path: M51 15C36 14 28 24 28 42L31 50C32 38 42 34 51 23Z}
    - {ink: hair_light, mirrored: true, line: 1.1, fine: true, path: M45 19.6C38 22 33 28 31.6 35}
  mullet:
    - {ink: hair, edged: true, path: M31 43C27 32 29 20 37 16 44 11 57 11 64 16 71 20 73 32 69 43L67 42 65 31 60 28 58 31 52 28 48 31 43 28 40 31 35 31 33 42Z}
    - {ink: hair_light, line: 1.2, fine: true, path: M38 22C41 18 46 17 50 17}
  bun:
    - {ink: hair, edged: true, mirrored: true, path: M51 16C38 16 29 24 30.6 42H32.6C33 33 38 27 51 26.6Z}
    - {ink: hair_light, mirrored: true, line: 1, fine: true, path: M36 27C38 23 42 20 46 19}

headband:
  none: []
  plain:
    - {ink: white, edged: true, path: M31.4 29C42 25.6 58 25.6 68.6 29L69.2 34.4C58 31 42 31 30.8 34.4Z}
    - {ink: jersey, line: 1.4, path: M31.8 31.5C42 28.3 58 28.3 68.2 31.5}

helmet_behind:
  plain:
    - {ink: black, path: M27 36H73V60L66 68H34L27 60Z}

helmet:
  plain:
    - {ink: shell, edged: true, mirrored: true, path: M51 8C33 7.6 23 20 23 37 23 49 23 60 29 68 32 71 37 69 36 65 33.6 58 32 50 32 40 32 35 34 32.4 39 32.4H51Z}
    - {ink: shell_shade, path: M64 11.6C73 17 77 26 77 37 77 49 77 60 71 68 70 69 68.6 69.4 67.4 69.2 74 56 76 28 64 11.6Z}
    - {ink: stripe, path: M45.6 8.2C48 7.8 52 7.8 54.4 8.2L55 32.4H45Z}
    - {ink: shell_light, line: 2.2, path: M29 27C30.6 21 34.6 16 39.6 13.8}
    - {ink: black, mirrored: true, fine: true, path: M25.4 48a1.7 2.6 0 1 0 3.4 0a1.7 2.6 0 1 0-3.4 0Z}
    - {ink: white, path: M42.6 28.6H57.4L56.6 33H43.4Z}

mask:
  open:
    - {ink: bars, edged: true, mirrored: true, line: 1.8, path: M28 52C34 62 40 66 50 66M28 52C30 66 38 74 50 74M41 64.6 42 72.6}
  barred:
    - {ink: bars, edged: true, mirrored: true, line: 1.8, path: M28 51C35 54 42 55 50 55M28 51C29 66 38 74 50 74M31 62C37 65.6 43 66.4 50 66.4M38 54 41 72M30 34.6 28 51}
  cage:
    - {ink: bars, edged: true, mirrored: true, line: 1.8, path: M28 51C35 54 42 55 50 55M28 51C28 67 37 76 50 76M30.4 62C37 65.6 43 66.4 50 66.4M37 54 39 73M44.6 66.4V75.4M30 34.6 28 51M30 34.6C36 33 44 33.4 50 33.4V55}

boss_body:
  plain:
    - {ink: shell, edged: true, mirrored: true, path: M11 77 8 62 20 73ZM23 73 23 60 32 71Z}
    - {ink: jersey_shade, edged: true, mirrored: true, path: M51 68H34C24 69 10 71 5 79 1 85 0 94 0 102H51Z}
    - {ink: jersey, edged: true, mirrored: true, path: M33 71C23 71 10 72 5 79 3 83 2 87 1 91 12 86 24 86 33 88Z}
    - {ink: trim, mirrored: true, line: 2.6, path: M4 87C13 83 23 83 31 84.6}
    - {ink: glow, path: M50 85 56 92 50 99 44 92Z}

boss_crest:
  horns:
    - {ink: bone, edged: true, mirrored: true, path: M29 38C12 38 5 24 12 6 14 19 21 24 33 23Z}
    - {ink: bone_shade, mirrored: true, path: M29 38C17 38 10 31 9.4 21 13 30 20 33 30 32Z}
  ram:
    - {ink: bone, edged: true, mirrored: true, path: M40 19C28 7 7 15 7 35 7 49 19 55 27 47 20 48 16 43 17 36 18 28 26 27 31 32Z}
    - {ink: bone_shade, mirrored: true, line: 1.3, path: M27 15.4 26 27M15 20 20 29M8.6 32 16.4 35M11 45 17 42}
  crown:
    - {ink: gold, edged: true, mirrored: true, path: M51 24H31L25 6 37 14 41 4 46 12 50 2 51 4Z}
  spikes:
    - {ink: bone, edged: true, mirrored: true, path: M26 42 10 35 27 31ZM28 29 17 15 35 21ZM36 21 33 5 45 17ZM45 17 50 1 51 4V17Z}
  wings:
    - {ink: white, edged: true, mirrored: true, path: M28 48C18 48 12 43 11 38L17 39C10 35 7 30 7 24L14 28C9 21 8 14 10 7 15 18 23 22 31 27Z}
    - {ink: bone_shade, mirrored: true, line: 1.2, path: M14 28 25 35M17 39 25 42}
  flames:
    - {ink: glow, edged: true, mirrored: true, path: M25 48C14 40 19 30 14 22 20 23 23 26 25 28 23 20 27 14 26 7 33 10 36 14 38 17 39 10 46 8 50 1L51 3V30Z}
    - {ink: white, mirrored: true, path: M27 38C23 34 23 31 22 29L28 32C28 26 30 21 30 16L39 24C42 17 47 15 50 10L51 12V30Z}
  bolts:
    - {ink: gold, edged: true, mirrored: true, path: M28 42 12 30 19 27 7 6 29 22 23 25 33 31Z}
  antlers:
    - {ink: bone, edged: true, mirrored: true, line: 3.6, path: M32 28C20 25 14 18 14 6M22 23.6 8 24M26 25C24 18 26 12 30 7M16 16 7 12}

boss_helmet:
  plain:
    - {ink: black, path: M27 36H73V62L60 76H40L27 62Z}
    - {ink: shell, edged: true, mirrored: true, path: M51 14C33 13.6 23 25 23 41 23 53 23 63 30 73L37 70C33 61 31 52 31 39L50 45 51 44.6Z}
    - {ink: shell_shade, path: M64 17.6C73 22 77 31 77 41 77 53 77 63 70 73L67.6 72C74 58 76 34 64 17.6Z}
    - {ink: stripe, path: M45 14.3C48 13.8 52 13.8 55 14.3L53 44 50 45 47 44Z}
    - {ink: shell_light, line: 2.2, path: M28.6 32C30.6 26 34.6 21.6 39.6 19.6}

boss_eyes:
  slits:
    - {ink: glow_dim, mirrored: true, path: M32.6 42.6 48.4 48.6C46 56 33 55 32.6 42.6Z}
    - {ink: glow, mirrored: true, path: M35 45.6 46 49.8C43 53 36 52.4 35 45.6Z}
  orbs:
    - {ink: glow_dim, mirrored: true, path: M35 49.6a5.4 5 0 1 0 10.8 0a5.4 5 0 1 0-10.8 0Z}
    - {ink: glow, mirrored: true, path: M37.2 47 43.8 49.2C43.6 54 36 53.4 37.2 47Z}
  visor:
    - {ink: glow_dim, mirrored: true, path: M32 42 51 48V55L34 51Z}
    - {ink: glow, line: 2.2, path: M35.4 47 50 51.4 64.6 47}

boss_mask:
  cage:
    - {ink: bars, edged: true, mirrored: true, line: 2.2, path: M27 54 50 59M27 54C28 70 38 80 50 81M30.6 65 50 69.6M36 56.4 39 77M45.4 58.4V80}
  fangs:
    - {ink: bone, mirrored: true, path: M34 58 38.6 70 42 60 46 67 50 61 51 61V58ZM39 76 43 68 46 76 50 70 51 71V79Z}
    - {ink: bars, edged: true, mirrored: true, line: 2.4, path: M27 54C34 58 42 59 50 59M27 54C29 70 38 79 50 80}
  grille:
    - {ink: bars, edged: true, mirrored: true, path: M28 54 44 57 50 54 51 54.6V81.6L50 82 35 74Z}
    - {ink: black, mirrored: true, line: 2.2, path: M35.6 60.6 38 70M41.6 62 42.6 73M47.4 61.6V75.6}
  chevrons:
    - {ink: bars, edged: true, mirrored: true, line: 2.4, path: M27 53 50 62M29 62 50 71M33 71 50 81M27 53 29 62 33 71}
