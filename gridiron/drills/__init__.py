"""Drills: a situation, a fixed deal and three goals. The engine plays, and a drill only judges."""
