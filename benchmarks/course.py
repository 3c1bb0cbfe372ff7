"""What the rules of /learn ask of a newcomer: presses, words to read, and how the race ends."""

import argparse
import asyncio
import random
from collections.abc import Callable
from statistics import median

from benchmarks.presses import Phone, Player, seeded_database
from bots.core.app import Barpoint
from bots.core.match.course.syllabus import spot_of
from bots.core.runtime.clock import Clock
from engine.choices import steps_of
from engine.notation import journeys, point_name
from engine.position import Play
from storage.database import Database

# How a solution is cut into the parts that take two presses each.
Style = Callable[[Play], list[Play]]
STYLES: dict[str, Style] = {
    "a checker at a time": journeys,
    "a die at a time": lambda play: [(step,) for step in play],
}


async def learn(database: Database, style: Style, rng: random.Random) -> tuple[int, int, bool]:
    """Presses, words in the captions' distinct lines, and whether random moves won the race."""
    phone = Phone()
    core = Barpoint(database, [phone], Clock(paced=False))
    player, read = Player(core, phone), set()

    async def press(label: str) -> None:
        read.update("".join(span.text for span in phone.message.text).splitlines())
        await player.press(label)

    def labels() -> list[str]:
        return [key.label for row in phone.message.keys for key in row]

    await player.send("learn", "moving")
    spot = spot_of("")
    while spot.following and spot.level.solution:
        for part in style(steps_of(spot.level.game, spot.level.solution)):
            if "Next" not in labels():  # A forced rest is played without a press.
                await press(point_name(part[0].source))
                await press(point_name(part[-1].target))
        await press("Next")
        spot = spot.following
    while "Play a game" not in labels():
        points = [label for label in labels() if label.isdigit() or label == "off"]
        await press(rng.choice(points) if points else labels()[0])
    await core.close()
    await phone.close()
    return player.presses, len(" ".join(read).split()), "Try again" not in labels()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=10)
    learners, rng = parser.parse_args().learners, random.Random(0)
    print(f"{'':22}{'presses':>8}{'at most':>9}{'words':>7}{'races won':>11}")
    for name, style in STYLES.items():
        with seeded_database() as database:
            runs = [asyncio.run(learn(database, style, rng)) for _ in range(learners)]
        presses, words, wins = zip(*runs, strict=True)
        print(f"{name:22}{median(presses):8.0f}{max(presses):9}{median(words):7.0f}{sum(wins):11}")


if __name__ == "__main__":
    main()
