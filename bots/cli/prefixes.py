"""A public address may have a path, as in https://host/games, which some proxies strip."""

from collections.abc import Sequence

from aiohttp import web
from yarl import URL


def with_and_without_prefix(routes: Sequence[web.RouteDef], public_url: str) -> list[web.RouteDef]:
    prefix = URL(public_url).path.rstrip("/")
    prefixed = (web.route(each.method, prefix + each.path, each.handler) for each in routes)
    return [*routes, *(prefixed if prefix else ())]
