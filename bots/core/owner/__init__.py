"""For whoever runs the bot: who uses it, bans, and a note when something is wrong."""
