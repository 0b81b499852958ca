description: Two minutes left, four points down, and 75 yards to go
extends: pro
start: {qtr: 4, clock: 120, score: [17, 21], offense: player, yards_to_goal: 75}
