"""Matches that people bring from other programs."""
