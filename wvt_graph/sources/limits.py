"""How much input is accepted. Each limit is far above real use; docs/formats.md lists them."""

# Past these, a row is skipped. Neo4j indexes 8 kB of a text at most, at 4 bytes a character.
FIELD_CHARACTERS = {
    "id": 500,
    "title": 10_000,
    "channel": 1_000,
    "platform": 1_000,
    "url": 10_000,
    "thumbnail": 100_000,
    "media": 10_000,
    "description": 1_000_000,
    "extra": 1_000_000,
}
TAG_CHARACTERS = 1_000
TAGS = 1_000
YEARS = range(1990, 2100)
NESTING = 100

# Past these, a file is refused.
COLUMNS = 1_000
LINE_BYTES = 256 * 2**20
WHOLE_FILE_BYTES = 2**30  # of the formats that cannot be read line by line
UNPACKED_BYTES = 256 * 2**20  # or UNPACKED_RATIO times the packed size, whichever is more
UNPACKED_RATIO = 100
