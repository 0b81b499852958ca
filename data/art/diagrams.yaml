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
