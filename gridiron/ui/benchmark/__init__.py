"""What `gridiron benchmark` measures in the window. Each module runs as a process of its own."""
