"""The measurements behind docs/figures.md. They stay out of the wheel."""
