# The teams' mascots. Each is a list of shapes, drawn in order on a square 100 across. They keep
# within 42 of its middle.
#
#   ink       white, trim (the team's secondary colour), field (its primary) or dark (a shade of that)
#   path      an SVG path
#   line      the width of a line that follows the path. Without one, the path is filled
#   mirrored  its mirror image is drawn too. A half overlaps the middle, so that no seam shows
#   fine      it is left out of a small logo

anchor:
  - ink: trim
    line: 3
    fine: true
    path: M63 41C70 50 34 50 37 59 39 65 58 62 63 66
  - ink: white
    line: 4.5
    path: M43.5 21 a6.5 6.5 0 1 0 13.0 0 a6.5 6.5 0 1 0 -13.0 0Z
  - ink: white
    line: 7
    path: M50 29V78
  - ink: white
    line: 5.5
    path: M36 36H64
  - ink: trim
    mirrored: true
    path: M29.8 36 a4.2 4.2 0 1 0 8.4 0 a4.2 4.2 0 1 0 -8.4 0Z
  - ink: white
    mirrored: true
    path: M51 88C44 81 28 82 22 64L16 66 21 48 35 60 29 62C33 72 42 74 51 74Z

bison:
  - ink: trim
    mirrored: true
    path: M51 17C40 15 30 21 28 32 20 42 21 58 29 66L28 72 35 71 38 80 44 79 51 90Z
  - ink: white
    mirrored: true
    path: M33 43C17 46 10 33 21 20 19 30 24 33 34 32Z
  - ink: dark
    mirrored: true
    path: M51 46 45 41 42 46 36 41 33 50 41 62 39 72C42 79 47 79 51 79Z
  - ink: white
    mirrored: true
    path: M36 48 46 53C42 57 37 55 36 48Z
  - ink: trim
    mirrored: true
    path: M42 67C45 65 48 68 48 72 44 72 42 70 42 67Z

bolt:
  - ink: white
    line: 4.5
    path: M40 24A28 28 0 0 0 23 44M60 76A28 28 0 0 0 77 56
  - ink: white
    line: 4.5
    path: M24 63A28 28 0 0 0 31 71M76 36A28 28 0 0 0 68 29
  - ink: dark
    line: 5
    path: M62 11 26 56H45L37 89 75 41H55Z
  - ink: trim
    path: M62 11 26 56H45L37 89 75 41H55Z
  - ink: white
    path: M62 11 26 56 49 47Z

comet:
  - ink: trim
    path: M26 49 62 15 55 30 79 20 70 44 86 38 52 75A18 18 0 0 1 26 49Z
  - ink: white
    path: M31 53 65 34 47 70Z
  - ink: white
    path: M25 62 a14 14 0 1 0 28 0 a14 14 0 1 0 -28 0Z
  - ink: field
    path: M36.51 50.26 41.20 57.07 49.39 56.00 44.37 62.56 47.92 70.03 40.12 67.28 34.12 72.96 34.32
      64.70 27.07 60.75 34.99 58.39Z
  - ink: white
    path: M30.00 21.00 31.70 27.30 38.00 29.00 31.70 30.70 30.00 37.00 28.30 30.70 22.00 29.00 28.30
      27.30ZM71.00 63.00 72.48 68.52 78.00 70.00 72.48 71.48 71.00 77.00 69.52 71.48 64.00 70.00
      69.52 68.52Z

crown:
  - ink: trim
    mirrored: true
    path: M51 24H50L40 49 21 34 28 66H51Z
  - ink: white
    mirrored: true
    path: M16.5 33 a4.5 4.5 0 1 0 9.0 0 a4.5 4.5 0 1 0 -9.0 0Z
  - ink: white
    path: M44.5 21 a5.5 5.5 0 1 0 11.0 0 a5.5 5.5 0 1 0 -11.0 0Z
  - ink: white
    path: M28 69H72L70 78H30Z
  - ink: field
    path: M50 46 56 55 50 63 44 55Z
  - ink: field
    mirrored: true
    fine: true
    path: M33.2 58 a2.8 2.8 0 1 0 5.6 0 a2.8 2.8 0 1 0 -5.6 0Z

fox:
  - ink: trim
    mirrored: true
    path: M51 34H42L24 16C20 27 21 38 24 45L14 57 36 68 46 84H51Z
  - ink: dark
    mirrored: true
    path: M27 25 37 36 28 42C26 36 26 31 27 25Z
  - ink: white
    mirrored: true
    path: M14 57 25 49C36 54 44 60 46 72L51 78V85H46L35 69Z
  - ink: dark
    mirrored: true
    path: M31 48C37 48 42 52 44 58 37 58 33 54 31 48Z
  - ink: dark
    path: M44 76H56C56 81 53 83 50 84 47 83 44 81 44 76Z

gear:
  - ink: trim
    path: M43.70 22.72 44.71 12.37 55.29 12.37 56.30 22.72 60.83 23.85 64.84 26.25 72.87 19.65 80.35
      27.13 73.75 35.16 76.15 39.17 77.28 43.70 87.63 44.71 87.63 55.29 77.28 56.30 76.15 60.83
      73.75 64.84 80.35 72.87 72.87 80.35 64.84 73.75 60.83 76.15 56.30 77.28 55.29 87.63 44.71
      87.63 43.70 77.28 39.17 76.15 35.16 73.75 27.13 80.35 19.65 72.87 26.25 64.84 23.85 60.83
      22.72 56.30 12.37 55.29 12.37 44.71 22.72 43.70 23.85 39.17 26.25 35.16 19.65 27.13 27.13
      19.65 35.16 26.25 39.17 23.85Z
  - ink: dark
    path: M29 50 a21 21 0 1 0 42 0 a21 21 0 1 0 -42 0Z
  - ink: white
    path: M50.00 34.00 63.86 42.00 63.86 58.00 50.00 66.00 36.14 58.00 36.14 42.00Z
  - ink: dark
    path: M43 50 a7 7 0 1 0 14 0 a7 7 0 1 0 -14 0Z

heron:
  - ink: trim
    path: M44 23C35 19 25 22 17 31 25 27 30 27 36 28 29 30 24 35 21 41L40 33Z
  - ink: trim
    path: M60 29 89 42 58 40Z
  - ink: white
    path: M62 30C56 20 40 19 35 31 31 42 42 49 49 56 54 62 50 66 43 66 35 66 28 69 25 76C35 88 50 90
      60 86 70 76 70 62 61 52 56 46 49 43 50 40H60Z
  - ink: trim
    path: M27 77C36 70 48 72 55 77 48 78 46 79 50 82 44 82 42 83 44 86 37 85 31 82 27 77Z
  - ink: dark
    fine: true
    path: M41 26C48 25 54 27 59 32 52 30 47 29 41 26Z
  - ink: dark
    path: M49.6 32.5 a2.4 2.4 0 1 0 4.8 0 a2.4 2.4 0 1 0 -4.8 0Z

kraken:
  - ink: trim
    line: 5.5
    mirrored: true
    path: M40 54C32 62 18 60 18 49 18 43 25 42 26 47
  - ink: trim
    line: 5.5
    mirrored: true
    path: M43 58C41 70 32 77 26 72 23 69 26 66 29 67
  - ink: trim
    line: 5
    mirrored: true
    path: M47 60C48 72 48 83 41 83 38 83 37 80 39 78
  - ink: trim
    mirrored: true
    path: M51 13C37 13 29 24 31 35 32 42 37 45 36 54L43 64H51Z
  - ink: white
    line: 3
    fine: true
    path: M37 29C38 23 42 20 46 19
  - ink: dark
    mirrored: true
    path: M37 43 48 50C45 56 37 54 37 43Z
  - ink: white
    mirrored: true
    fine: true
    path: M40.4 50 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0Z

owl:
  - ink: trim
    mirrored: true
    path: M51 29C40 25 30 27 22 19 21 27 23 31 25 34 14 50 22 76 51 86Z
  - ink: dark
    mirrored: true
    path: M22 49 a14 14 0 1 0 28 0 a14 14 0 1 0 -28 0Z
  - ink: white
    mirrored: true
    path: M25.5 49 a10.5 10.5 0 1 0 21.0 0 a10.5 10.5 0 1 0 -21.0 0Z
  - ink: dark
    mirrored: true
    path: M32.5 49 a5.5 5.5 0 1 0 11.0 0 a5.5 5.5 0 1 0 -11.0 0Z
  - ink: trim
    mirrored: true
    path: M23 30 51 34V49C44 41 32 40 23 34Z
  - ink: dark
    path: M50 53 56 61 50 73 44 61Z
  - ink: field
    line: 2
    mirrored: true
    fine: true
    path: M33 68 37 72 41 70M42 77 46 80

scorpion:
  - ink: white
    line: 2.8
    mirrored: true
    path: M44 52 31 53 24 60M44 57 34 61 30 69M45 62 39 67
  - ink: trim
    line: 4.5
    mirrored: true
    path: M45 45 31 46 27 38
  - ink: trim
    mirrored: true
    path: M27 42C16 37 20 22 32 16 28 23 28 27 30 30 33 28 35 25 36 21 42 31 37 41 27 42Z
  - ink: trim
    path: M40.5 52 a9.5 16 0 1 0 19.0 0 a9.5 16 0 1 0 -19.0 0Z
  - ink: trim
    line: 7
    path: M50 64C49 76 54 83 63 81 70 79 73 73 71 68
  - ink: white
    path: M76 69C76 61 69 57 61 59 65 61 66 64 66 69 68 73 74 73 76 69Z
  - ink: field
    line: 1.6
    fine: true
    path: M42 50Q50 53 58 50M42 57Q50 60 58 57M45 64Q50 66 55 64
  - ink: dark
    mirrored: true
    path: M44.8 42.5 a1.7 1.7 0 1 0 3.4 0 a1.7 1.7 0 1 0 -3.4 0Z

shark:
  - ink: white
    path: M88 46C78 38 66 35 57 35 53 27 46 21 38 19 41 26 41 32 39 38 33 41 28 45 25 48C22 42 19 38
      14 35 15 43 16 49 18 53 16 57 15 61 15 66 20 63 23 60 26 57C32 60 38 62 45 63 44 68 42 72 39
      75 48 74 54 69 58 63 70 62 82 56 88 46Z
  - ink: dark
    path: M83 52C76 53 70 53 65 52 67 57 72 58 77 57Z
  - ink: dark
    path: M68 42 76 45C73 48 69 47 68 42Z
  - ink: field
    line: 1.7
    fine: true
    path: M58 44Q55 49 58 54M53 44Q50 49 53 54M48 45Q46 49 48 53
  - ink: trim
    line: 4
    path: M33 81Q39 84 45 80 51 85 57 79 63 81 69 74

snake:
  - ink: white
    line: 5.5
    path: M30 68C22 64 19 58 20 48
  - ink: field
    line: 1.3
    fine: true
    path: M16 52H24M16 57 24 56M19 62 25 60
  - ink: trim
    line: 11
    path: M34 77H66
  - ink: dark
    line: 14
    path: M35 66H68
  - ink: trim
    line: 10.5
    path: M35 66H68
  - ink: dark
    line: 13.5
    path: M62 58C62 46 38 52 38 36
  - ink: trim
    line: 10
    path: M64 64C66 46 38 54 38 36 38 29 42 26 48 26
  - ink: white
    line: 2
    path: M68 31 76 34 81 32M76 34 79 39
  - ink: trim
    path: M43 22C50 13 62 17 71 26 72 30 68 33 62 34 52 38 43 34 43 22Z
  - ink: dark
    path: M53 21 62 25C59 29 54 27 53 21Z
  - ink: field
    fine: true
    path: M38.00 74.00 38.85 77.15 42.00 78.00 38.85 78.85 38.00 82.00 37.15 78.85 34.00 78.00 37.15
      77.15ZM50.00 74.00 50.85 77.15 54.00 78.00 50.85 78.85 50.00 82.00 49.15 78.85 46.00 78.00
      49.15 77.15ZM62.00 74.00 62.85 77.15 66.00 78.00 62.85 78.85 62.00 82.00 61.15 78.85 58.00
      78.00 61.15 77.15Z

stag:
  - ink: white
    line: 4
    mirrored: true
    path: M45 46C42 38 28 39 24 26M41 41C37 33 39 25 43 19
  - ink: white
    line: 4
    mirrored: true
    path: M32 36C29 29 30 23 33 17M28 33C23 36 19 35 16 33
  - ink: trim
    mirrored: true
    path: M41 50C35 44 28 44 23 46 27 54 34 57 41 56Z
  - ink: trim
    mirrored: true
    path: M51 43H44C37 48 37 58 41 66L44 81C45 85 48 86 51 86Z
  - ink: dark
    mirrored: true
    path: M40 55 47 60C44 63 41 61 40 55Z
  - ink: dark
    path: M45.6 79 a4.4 3.2 0 1 0 8.8 0 a4.4 3.2 0 1 0 -8.8 0Z

twister:
  - ink: white
    line: 7.5
    path: M25 29Q50 18 75 27
  - ink: trim
    line: 7.5
    path: M23 40Q46 34 70 38
  - ink: white
    line: 7
    path: M34 50Q52 47 69 49
  - ink: trim
    line: 6.5
    path: M45 60Q57 59 68 60
  - ink: white
    line: 6
    path: M48 70H61
  - ink: trim
    line: 5.5
    path: M45 79H51
  - ink: trim
    fine: true
    path: M26.8 61 a2.2 2.2 0 1 0 4.4 0 a2.2 2.2 0 1 0 -4.4 0ZM34.3 70 a1.7 1.7 0 1 0 3.4 0 a1.7 1.7
      0 1 0 -3.4 0ZM77 46 a2 2 0 1 0 4 0 a2 2 0 1 0 -4 0Z

wolf:
  - ink: trim
    path: M27.00 22.00 28.48 27.52 34.00 29.00 28.48 30.48 27.00 36.00 25.52 30.48 20.00 29.00 25.52
      27.52Z
  - ink: white
    path: M66 15 72 21 67 36 78 28 80 33 70 48C68 54 72 60 74 68L69 66C70 74 67 81 62 86L60 79 51 89
      50 81 39 87 41 78 28 80 33 71 21 69 31 60 19 48 36 48 29 39 46 38 53 29Z
  - ink: trim
    path: M33 71 47 60 45 69 55 62 53 72 60 68V79L51 89 50 81 39 87 41 78 28 80Z
  - ink: dark
    path: M66 15 72 21 66 23 63 19Z
  - ink: dark
    path: M49 44 57 35C58 41 55 44 49 44Z
  - ink: field
    fine: true
    path: M27 51H38L34 57Z
