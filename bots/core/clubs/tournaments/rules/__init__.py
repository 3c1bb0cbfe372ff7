"""How a tournament goes from one state to the next. Nothing here does any I/O.

`uptime` is the clock that deadlines run on, which stands still while the bot is down.
"""
