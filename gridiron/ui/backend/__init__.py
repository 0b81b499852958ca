"""The only code that imports pygame: surfaces, fonts, input, sound and the loop."""
