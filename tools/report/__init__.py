"""A simulation, a comparison or a sweep as one HTML page, and its tables as CSV."""
