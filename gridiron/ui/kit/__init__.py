"""Layout, drawing, widgets and input. The kit knows no football."""
