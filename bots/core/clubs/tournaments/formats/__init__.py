"""Who meets whom, and who ranks where. Nothing here waits or stores."""
