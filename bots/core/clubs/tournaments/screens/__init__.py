"""How a tournament looks: its card in the group, and each player's page."""
