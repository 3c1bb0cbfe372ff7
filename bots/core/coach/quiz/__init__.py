"""A position for a chat to vote on."""
