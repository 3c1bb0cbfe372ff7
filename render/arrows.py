"""A play as curved arrows, from the places its checkers left to the places they reached."""

from collections import Counter
from itertools import chain, pairwise

from engine.notation import journeys
from engine.position import Play
from render.arcs import arrow_between
from render.canvas import Canvas, Spot
from render.layout import Layout
from render.scenes import Arrows, Stroke
from render.themes import Colours

Route = tuple[Spot, ...]


def routes(layout: Layout, arrows: Arrows, counts: tuple[int, ...]) -> list[Route]:
    """Where each moved checker starts, touches down and ends. `counts` are those on show."""
    paths = journeys(arrows.steps)
    height = _before(paths, counts) if arrows.made else list(counts)

    starts = []
    for path in paths:
        source = path[0].source
        height[source] = max(height[source] - 1, 0)
        starts.append(layout.checker(arrows.side, source, height[source]))

    # Places on a point are handed out from the top of the picture down, so no arrows cross.
    places = {}
    for target, arrivals in Counter(path[-1].target for path in paths).items():
        slots = range(height[target], height[target] + arrivals)
        places[target] = sorted(layout.checker(arrows.side, target, slot) for slot in slots)
        height[target] += arrivals

    found = []
    for start, path in sorted(zip(starts, paths, strict=True), key=lambda pair: pair[0].y):
        stops = [
            layout.checker(arrows.side, step.target, 0 if step.hit else height[step.target])
            for step in path[:-1]
        ]
        found.append((start, *stops, places[path[-1].target].pop(0)))
    return found


def _before(paths: list[Play], counts: tuple[int, ...]) -> list[int]:
    height = list(counts)
    for path in paths:
        height[path[0].source] += 1
        height[path[-1].target] = max(height[path[-1].target] - 1, 0)
    return height


def draw_routes(canvas: Canvas, plays: list[tuple[Arrows, list[Route]]], colours: Colours) -> None:
    drawn: Counter[tuple[Spot, Spot]] = Counter()
    for arrows, found in plays:
        dashed = arrows.stroke is Stroke.MISTAKE
        for start, end in chain.from_iterable(map(pairwise, found)):
            # Arrows that share both ends fan out: between tall stacks, or in two plays compared.
            arrow = arrow_between(start, end, drawn[start, end], dashed=dashed)
            drawn[start, end] += 1
            canvas.scatter(arrow, colours.page, colours.stroke(arrows.stroke))
