"""Who meets whom, and who ranks where. Nothing here does any I/O."""
