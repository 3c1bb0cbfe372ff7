"""Hints, and the analysis of one position."""
