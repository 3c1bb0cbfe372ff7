"""Whoever runs the bot."""


async def appoint(stage, name="Olga", **details):
    owner = stage.player(name, **details)
    stage.owners |= {account(owner)}
    await stage.restart()
    return owner


def account(player):
    return f"{player.world.name}:{player.person.id}"


async def says(player, text, **extra):
    """Discord has no slash command for /owner, so it is typed as a plain message on both."""
    event = player.world.say(player.person, player.chat, text, **extra)
    return await player.stage.react(player.world, event)
