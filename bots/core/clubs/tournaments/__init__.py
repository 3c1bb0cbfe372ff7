"""Tournaments: their rules, their clock and their screens."""
