"""Who is on a touch board, and whose personal links have been withdrawn."""

from sqlalchemy import BigInteger, Column, Double, Integer, Table

from storage.schema.columns import metadata, owner, required

page_visits = Table(
    "page_visits",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    owner("matches", "match_id", index=True),
    owner("people", "person_id", index=True),
    required("expires_at", Double),
)

# A link works only while it has its owner's series. Without a row, the series is 0.
page_links = Table(
    "page_links", metadata, owner("people", "person_id", key=True), required("series", Integer)
)
