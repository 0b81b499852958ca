"""Pictures drawn in code. Each takes a size in pixels and returns a cached picture."""
