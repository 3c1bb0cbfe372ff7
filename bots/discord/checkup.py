"""What is right and wrong with an app's set-up on Discord. Nothing is changed."""

import discord

from bots.core.ports import DeliveryError
from bots.discord.client import NO_USER_INSTALL, use_api
from bots.discord.errors import delivery_errors
from bots.discord.rights import invitation_url, personal_install_url
from bots.findings import Finding

_SECONDS = 10.0


async def check_up(token: str, api_url: str | None = None) -> list[Finding]:
    name = "Discord token"
    use_api(api_url)
    try:
        # The plain client registers no commands, and this login is not one of the gateway's.
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            async with delivery_errors(_SECONDS):
                await client.login(token)
            application = client.application
    except discord.LoginFailure:
        mend = "Copy DISCORD_TOKEN again from the Developer Portal's Bot page."
        return [Finding(name, "Discord refused it.", mend)]
    except DeliveryError as error:
        mend = "Check the network, any proxy, and DISCORD_API_URL if it is set."
        return [Finding(name, f"Discord could not be asked: {error}.", mend)]
    assert application is not None
    address = invitation_url(application.id)
    return [
        Finding(name, f"The app is {application.name}. Add it to a server at {address}"),
        _interactions(application),
        _server_install(application),
        _user_install(application),
    ]


def _interactions(application: discord.AppInfo) -> Finding:
    name = "Discord interactions"
    if not application.interactions_endpoint_url:
        return Finding(name, "They come by the gateway.")
    mend = "Clear Interactions Endpoint URL on the Developer Portal's General Information page."
    return Finding(name, "Discord posts them to an address, so none reaches the bot.", mend)


def _server_install(application: discord.AppInfo) -> Finding:
    name, config = "Discord Add App", application.guild_integration_config
    defaults = config and config.oauth2_install_params
    if not defaults or "bot" in defaults.scopes:
        return Finding(name, "It does not leave the bot out.")
    fact = "It adds the commands to a server without the bot, which can then post nothing there."
    mend = "On the Developer Portal's Installation page, add `bot` to Guild Install's scopes."
    return Finding(name, fact, mend, optional=True)


def _user_install(application: discord.AppInfo) -> Finding:
    name = "Discord user install"
    if application.user_integration_config is None:
        return Finding(name, "It is off.", NO_USER_INSTALL, optional=True)
    return Finding(name, f"It is on, at {personal_install_url(application.id)}")
