description: Three downs to gain 30 yards, on a field of 110
extends: classic
downs: 3
first_down: 30
field_length: 110
