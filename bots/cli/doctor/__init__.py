"""`barpoint doctor`: a line for each check of this set-up. It changes nothing."""

import asyncio
import logging
from collections.abc import AsyncIterator

from bots.cli.doctor.addresses import check_addresses
from bots.cli.doctor.database import check_database
from bots.cli.doctor.machine import check_evaluator, check_fonts
from bots.cli.logs import redacted
from bots.cli.mistakes import find_mistakes
from bots.cli.settings import BadSetting, Settings, read_settings
from bots.findings import Finding


def examine() -> int:
    """The exit status: 1 if any check fails."""
    logging.disable()  # Whatever matters is in a finding, and libraries may log a token.
    try:
        return asyncio.run(_report())
    finally:
        logging.disable(logging.NOTSET)


async def _report() -> int:
    try:
        settings = read_settings()
    except BadSetting as error:
        verdicts = [_print(Finding("Settings", "They cannot be used.", str(error)), [])]
    else:
        verdicts = [_print(finding, settings.secrets) async for finding in _of_set_up(settings)]
    verdicts += [_print(check(), []) for check in (check_fonts, check_evaluator)]
    return int("FAIL" in verdicts)


async def _of_set_up(settings: Settings) -> AsyncIterator[Finding]:
    for finding in _check_settings(settings):
        yield finding
    if settings.has_token:
        yield _check_owners(settings)
    for finding in await _check_platforms(settings):
        yield finding
    for finding in await check_addresses(settings):
        yield finding
    for finding in check_database(settings.database_url.get_secret_value()):
        yield finding


def _check_settings(settings: Settings) -> list[Finding]:
    findings = [
        Finding("Settings", f"{mistake.variable} is not set.", mistake.sentence)
        for mistake in find_mistakes(settings)
    ]
    if not (findings or settings.has_token):
        mend = "Set TELEGRAM_TOKEN or DISCORD_TOKEN."
        return [Finding("Settings", "With no token, only `barpoint local` can run.", mend)]
    return findings or [Finding("Settings", "They are in order.")]


def _check_owners(settings: Settings) -> Finding:
    if settings.barpoint_owners:
        return Finding("Owners", f"{', '.join(sorted(settings.barpoint_owners))} may use /owner.")
    return Finding(
        "Owners",
        "None. For /owner and notes of faults, set BARPOINT_OWNERS to your id, such as "
        "telegram:123,discord:456. On Telegram, send the bot /owner and its log gives your id. "
        "On Discord, switch on Developer Mode, click your own name and choose Copy User ID.",
    )


async def _check_platforms(settings: Settings) -> list[Finding]:
    findings: list[Finding] = []
    if settings.telegram_token:
        from bots.telegram import checkup as telegram

        findings += await telegram.check_up(
            settings.telegram_token.get_secret_value(),
            settings.telegram_api_url,
            settings.telegram_webhook_url,
            settings.barpoint_public_url,
        )
    if settings.discord_token:
        from bots.discord import checkup as discord

        token = settings.discord_token.get_secret_value()
        findings += await discord.check_up(token, settings.discord_api_url)
    return findings


def _print(finding: Finding, secrets: list[str]) -> str:
    verdict = "ok" if not finding.mend else "note" if finding.optional else "FAIL"
    line = f"{verdict:<4}  {finding.name}: {finding.fact} {finding.mend}"
    print(redacted(line.rstrip(), secrets), flush=True)
    return verdict
