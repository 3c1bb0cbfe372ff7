"""Following a game that others play."""
