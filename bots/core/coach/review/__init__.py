"""Reviews of whole games and matches."""
