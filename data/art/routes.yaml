# How each call's drawing in diagrams.yaml is run on the field.
#
#   path  the runner's or the receiver's way. Each point is so many yards past the line, on a field of
#         the usual length, and a lane from 0 on the offense's left to 1 on its right
#   arc   for a pass, how high the ball flies, as a share of the field's width

run: {path: [[-6, 0.5], [-2, 0.64], [6, 0.66]]}
dive: {path: [[-7, 0.5], [7, 0.5]]}
sweep: {path: [[-6, 0.28], [-9, 0.5], [-7, 0.74], [-2, 0.84], [8, 0.84]]}
counter: {path: [[-7, 0.5], [-4, 0.74], [-3, 0.34], [7, 0.24]]}
pass: {path: [[-1, 0.86], [10, 0.86], [16, 0.66]], arc: 0.3}
screen: {path: [[-3, 0.6], [-8, 0.72], [-5, 0.85], [6, 0.85]], arc: 0.12}
slant: {path: [[-1, 0.14], [6, 0.14], [16, 0.62]], arc: 0.18}
deep: {path: [[-1, 0.86], [22, 0.86], [38, 0.68]], arc: 0.62}
