# A coach's chalk drawing for each choice between plays: a list of marks, drawn in order on a
# square 100 across. A mark has an ink, chalk or gold, and is one of these:
#
#   line     the points that it joins, with a width
#   arrow    the points that it joins. Its head is at the last
#   shape    the corners of a filled shape
#   circles  their centres, with a radius. With a width they are rings
#   crosses  their centres, with a radius

run:
  - {ink: chalk, circles: [[14, 58], [29, 58], [44, 58], [84, 58]], radius: 5.6, width: 2.2}
  - {ink: chalk, crosses: [[14, 42], [29, 42], [44, 42], [84, 42]], radius: 4}
  - {ink: gold, circles: [[40, 87]], radius: 6.5}
  - {ink: gold, arrow: [[40, 87], [57, 76], [64, 60], [64, 18]]}

pass:
  - {ink: chalk, circles: [[12, 68], [35, 68], [50, 68], [65, 68], [88, 68]], radius: 5.6, width: 2.2}
  - {ink: gold, circles: [[50, 89]], radius: 6.5}
  - {ink: chalk, arrow: [[12, 61], [12, 36], [32, 20]]}
  - {ink: chalk, arrow: [[88, 61], [88, 30], [76, 10]]}
  - ink: gold
    circles: [[53, 58], [55.3, 50.5], [57.6, 43], [59.9, 35.5], [62.2, 28], [64.5, 20.5], [66.8, 13]]
    radius: 2.3

kickoff:
  - {ink: chalk, circles: [[12, 88], [30, 88], [70, 88], [88, 88]], radius: 5.6, width: 2.2}
  - {ink: gold, circles: [[50, 88]], radius: 6.5}
  - {ink: gold, arrow: [[50, 88], [50, 28]]}
  - {ink: chalk, crosses: [[50, 9]], radius: 4}

onside_kick:
  - {ink: chalk, circles: [[12, 80], [56, 80], [72, 80], [88, 80]], radius: 5.6, width: 2.2}
  - {ink: gold, circles: [[32, 80]], radius: 6.5}
  - {ink: gold, arrow: [[32, 80], [42, 58], [52, 63], [68, 48]]}
  - {ink: chalk, crosses: [[20, 30], [50, 30], [82, 30]], radius: 4}

# The posts.
extra_point:
  - {ink: gold, line: [[20, 8], [20, 60], [80, 60], [80, 8]], width: 4.5}
  - {ink: gold, line: [[50, 60], [50, 93]], width: 5.5}
  - {ink: chalk, circles: [[50, 28]], radius: 7}

# A run over the goal line.
go_for_two:
  - {ink: chalk, line: [[6, 40], [94, 40]], width: 2.4}
  - {ink: chalk, circles: [[14, 62], [30, 62], [70, 62], [86, 62]], radius: 5.6, width: 2.2}
  - {ink: gold, circles: [[50, 86]], radius: 6.5}
  - {ink: gold, arrow: [[50, 86], [50, 18]]}

# A whistle.
ready:
  - {ink: chalk, circles: [[62, 60]], radius: 24, width: 12}
  - {ink: chalk, shape: [[10, 36], [62, 36], [62, 48], [40, 56], [10, 50]]}
  - {ink: gold, line: [[40, 25], [33, 13]], width: 3.6}
  - {ink: gold, line: [[52, 23], [52, 9]], width: 3.6}
  - {ink: gold, line: [[64, 25], [71, 13]], width: 3.6}

accept:
  - {ink: gold, line: [[20, 54], [42, 74], [82, 28]], width: 9}

decline:
  - {ink: chalk, crosses: [[50, 50]], radius: 25}

sweep:
  - {ink: chalk, circles: [[12, 60], [27, 60], [42, 60]], radius: 5.6, width: 2.2}
  - {ink: chalk, crosses: [[12, 44], [27, 44], [42, 44]], radius: 4}
  - {ink: chalk, arrow: [[44, 68], [62, 66], [68, 44]]}
  - {ink: gold, circles: [[20, 88]], radius: 6.5}
  - {ink: gold, arrow: [[20, 88], [56, 88], [78, 79], [88, 58], [88, 18]]}

dive:
  - {ink: chalk, circles: [[14, 58], [30, 58], [70, 58], [86, 58]], radius: 5.6, width: 2.2}
  - {ink: chalk, crosses: [[14, 42], [30, 42], [70, 42], [86, 42]], radius: 4}
  - {ink: gold, circles: [[50, 88]], radius: 6.5}
  - {ink: gold, arrow: [[50, 88], [50, 26]]}

counter:
  - {ink: chalk, circles: [[44, 52], [60, 52], [76, 52], [92, 52]], radius: 5.6, width: 2.2}
  - {ink: chalk, crosses: [[44, 36], [60, 36], [76, 36], [92, 36]], radius: 4}
  - {ink: gold, circles: [[46, 90]], radius: 6.5}
  - {ink: gold, arrow: [[46, 90], [72, 76], [26, 66], [18, 18]]}

screen:
  - {ink: chalk, circles: [[12, 54], [28, 54], [66, 46], [82, 40]], radius: 5.6, width: 2.2}
  - {ink: chalk, crosses: [[12, 74], [38, 68]], radius: 4}
  - {ink: gold, circles: [[24, 90], [84, 76]], radius: 6.5}
  - {ink: gold, circles: [[39, 86.5], [47, 84.6], [55, 82.8], [63, 81], [71, 79]], radius: 2.3}
  - {ink: gold, arrow: [[84, 76], [94, 52], [92, 16]]}

slant:
  - {ink: chalk, circles: [[12, 66], [46, 66], [61, 66], [76, 66]], radius: 5.6, width: 2.2}
  - {ink: chalk, arrow: [[12, 59], [12, 46], [58, 22]]}
  - {ink: gold, circles: [[61, 89]], radius: 6.5}
  - {ink: gold, circles: [[55, 54], [54, 46], [53, 38]], radius: 2.6}

deep:
  - {ink: chalk, circles: [[10, 76], [35, 76], [50, 76], [65, 76], [90, 76]], radius: 5.6, width: 2.2}
  - {ink: chalk, arrow: [[10, 69], [10, 10]]}
  - {ink: chalk, arrow: [[90, 69], [90, 10]]}
  - {ink: gold, circles: [[50, 92]], radius: 6.5}
  - {ink: gold, arrow: [[50, 66], [51, 44], [58, 24], [74, 10]]}

# Guesses. The defense is in gold, and faces down.
blitz:
  - {ink: chalk, circles: [[34, 62], [50, 62], [66, 62], [50, 90]], radius: 5.6, width: 2.2}
  - {ink: gold, crosses: [[12, 20], [50, 12], [88, 20]], radius: 5.5}
  - {ink: gold, arrow: [[12, 32], [14, 68], [32, 84]]}
  - {ink: gold, arrow: [[88, 32], [86, 68], [68, 84]]}
  - {ink: gold, arrow: [[50, 24], [50, 44]]}

stack:
  - {ink: chalk, circles: [[26, 84], [42, 84], [58, 84], [74, 84]], radius: 5.6, width: 2.2}
  - {ink: gold, line: [[8, 68], [92, 68]], width: 3.6}
  - ink: gold
    crosses: [[14, 52], [38, 52], [62, 52], [86, 52], [26, 28], [50, 28], [74, 28]]
    radius: 5.5

zone:
  - {ink: chalk, circles: [[12, 90], [42, 90], [58, 90], [88, 90]], radius: 5.6, width: 2.2}
  - {ink: chalk, circles: [[25, 24], [75, 24], [50, 58]], radius: 19, width: 1.8}
  - {ink: gold, crosses: [[25, 24], [75, 24], [50, 58]], radius: 5.5}
