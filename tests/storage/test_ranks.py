"""Ranks come from counts that are kept beside the ratings, and must equal those of a sort."""

from storage.queries.rankings import Paging


def test_ranks_stay_right_through_ratings_bans_and_deletions(tx, rng):
    ids = [tx.people.meet("telegram", str(number), "Ann", "").id for number in range(25)]
    ratings, banned = {}, set()
    for _ in range(150):
        person, luck = rng.choice(ids), rng.random()
        if luck < 0.75:
            ratings[person] = 1498 + rng.randrange(16) / 4  # With ties, and on whole numbers.
            tx.people.rate(person, ratings[person], 1)
        elif luck < 0.97:
            tx.people.set_banned(person, ban := rng.random() < 0.5)
            banned = banned | {person} if ban else banned - {person}
        else:
            tx.people.delete(person)
            ids.remove(person)

    listed = sorted(ratings.keys() & set(ids) - banned, key=lambda id_: (-ratings[id_], -id_))
    for person in ids:
        table = tx.clubs.rankings.by_rating(Paging(0, 100, person))
        assert (table.total, [row.person.id for row in table.rows]) == (len(listed), listed)
        assert (table.own and table.own.rank) == (
            listed.index(person) + 1 if person in listed else None
        )
