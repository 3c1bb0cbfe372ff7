"""Connections, locks and copying: what talks to a database, whatever it holds."""
