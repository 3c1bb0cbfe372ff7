"""The picture of a board."""

from collections.abc import Iterator

from engine.position import BAR, OFF, Side
from render import pieces
from render.arrows import Route, draw_routes, routes
from render.canvas import Canvas, Spot
from render.lane import draw_lane
from render.layout import POINT_WIDTH, RAIL, Layout, tallest
from render.plates import draw_plate
from render.scenes import Arrows, BoardScene, Stroke
from render.stacks import stack_of
from render.table import NUMBER_TYPE, empty_board
from render.text import lettering
from render.themes import THEMES


def draw_board(scene: BoardScene) -> bytes:
    """The scene as a PNG."""
    return compose(scene).png()


def compose(scene: BoardScene) -> Canvas:
    return _Painter(scene).paint()


class _Painter:
    def __init__(self, scene: BoardScene) -> None:
        self.scene = scene
        self.colours = THEMES[scene.theme]
        self.layout = Layout(scene.bottom, scene.home_right)
        self.canvas = empty_board(scene.theme, self.layout, scene.numbered)
        self.counts = {scene.bottom: scene.position.mine, scene.bottom.other: scene.position.theirs}

    def paint(self) -> Canvas:
        """Each layer covers those before it."""
        plays = [
            (arrows, routes(self.layout, arrows, self._counts_at(arrows)))
            for arrows in self.scene.arrows
        ]
        self._plates()
        self._glowing_points()
        taken = self._checkers()
        self._lit_numbers()
        for arrows, found in plays:
            self._ghosts(arrows, found, taken)
        self._halos()
        draw_routes(self.canvas, plays, self.colours)
        self._tallies()
        draw_lane(self.canvas, self.layout, self.scene)
        return self.canvas

    def _counts_at(self, arrows: Arrows) -> tuple[int, ...]:
        """The side's checkers as they stood for this play, before any were hit in reply."""
        counts = list(self.counts[arrows.side])
        for reply in self.scene.arrows:
            if reply.side is not arrows.side and reply.made and reply.stroke is Stroke.OWN:
                for step in reply.steps:
                    counts[BAR - step.target] += step.hit
                    counts[BAR] -= step.hit
        return tuple(counts)

    def _plates(self) -> None:
        scene = self.scene
        plates = {scene.bottom: scene.bottom_plate, scene.bottom.other: scene.top_plate}
        for side, plate in plates.items():
            y = self.layout.plate_y(side)
            draw_plate(self.canvas, scene.theme, side, plate, y, to_act=scene.to_act is side)

    def _lit_numbers(self) -> None:
        colours = self.colours
        tabs = dict.fromkeys(self.scene.glowing, (colours.glow, colours.page))
        if self.scene.picked:
            tabs[self.scene.picked] = colours.page, colours.glow
        for point in tabs.keys() - {OFF, BAR}:
            spot, (tab, ink) = self.layout.number(self.scene.numbered, point), tabs[point]
            self.canvas.paint(pieces.panel(POINT_WIDTH - 8, RAIL - 8, 12), tab, spot)
            self.canvas.paint(lettering(str(point), NUMBER_TYPE), ink, spot)

    def _glowing_points(self) -> None:
        theme, side = self.scene.theme, self.scene.numbered
        for point in self.scene.glowing:
            if point == OFF:
                self.canvas.stamp(pieces.lit_tray(theme), self.layout.tray(side))
            elif point != BAR:
                lit = pieces.lit_point(theme, self.layout.is_low(side, point))
                self.canvas.stamp(lit, self.layout.point(side, point))

    def _ghosts(self, arrows: Arrows, found: list[Route], taken: set[Spot]) -> None:
        """Where the checkers were or, for a play not yet made, would be."""
        for spot in {route[0 if arrows.made else -1] for route in found} - taken:
            if not self.layout.is_in_tray(spot):
                self.canvas.stamp(pieces.ghost(self.scene.theme, arrows.side), spot)

    def _stacks(self) -> Iterator[tuple[Side, int, int]]:
        for side, counts in self.counts.items():
            yield from ((side, point, count) for point, count in enumerate(counts) if count)

    def _checkers(self) -> set[Spot]:
        """Returns where they lie."""
        scene, taken = self.scene, set[Spot]()
        for side, point, count in self._stacks():
            stack = stack_of(scene.theme, self.layout, side, point, count)
            lit = (point if side is scene.numbered else BAR - point) in scene.glowing
            stack.draw(self.canvas, on_bare_board=not lit)
            taken.update(stack.spots)
        return taken

    def _halos(self) -> None:
        scene, side = self.scene, self.scene.numbered
        rings = {scene.picked, BAR} if BAR in scene.glowing else {scene.picked}
        for point in rings:
            if point:
                spot = self.layout.checker(side, point, max(self.counts[side][point] - 1, 0))
                self.canvas.stamp(pieces.halo(scene.theme, False), spot)
        for point in set(scene.glowing) - {OFF, BAR} if scene.picked else ():
            count = self.counts[side][point]
            is_free = count < tallest(point) and not self.counts[side.other][BAR - point]
            spot = self.layout.checker(side, point, count)
            self.canvas.stamp(pieces.halo(scene.theme, is_free), spot)

    def _tallies(self) -> None:
        for side, point, count in self._stacks():
            if point == OFF:
                digits = lettering(str(count), NUMBER_TYPE)
                self.canvas.paint(digits, self.colours.numbers, self.layout.off_count(side))
            elif count > tallest(point):
                made_of, spot = self.colours.material(side), self.layout.checker(side, point, count)
                self.canvas.paint(pieces.panel(52, 52, 26), made_of.face, spot)
                self.canvas.paint(lettering(str(count), 42), made_of.ink, spot)
