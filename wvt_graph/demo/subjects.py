"""The invented subjects of the sample, and the everyday videos around them."""

from typing import NamedTuple

from wvt_graph.choices import Kind


class Subject(NamedTuple):
    name: str
    kind: Kind
    genre: str
    tags: tuple[str, ...]
    angles: tuple[str, ...]  # what its videos are about, from first to last
    uploads: str  # for each slot of three days, a digit that scales its number of videos


# fmt: off
SUBJECTS = (
    Subject("Mount Varrow eruption", "content-hot", "news", ("volcano", "varrow", "lava"),
            ("first tremors", "ash cloud", "villages evacuated", "lava reaches the sea"),
            "                  1499"),
    Subject("Starfall Odyssey", "content-hot", "games", ("starfall", "space rpg", "odyssey"),
            ("reveal trailer", "launch day", "final boss", "secret ending"),
            "         1379642111   "),
    Subject("Port Ellery bridge collapse", "content-hot", "news", ("ellery", "bridge", "barge"),
            ("moment of impact", "rescue boats", "inquiry opens"),
            "   8631               "),
    Subject("The Glass Orchard", "content-hot", "film", ("glass orchard", "mystery series"),
            ("teaser", "episode 1", "season finale", "ending explained"),
            "     135742           "),
    Subject("Storm Quillon", "content-hot", "news", ("quillon", "storm surge", "flooding"),
            ("forecast track", "landfall", "clean-up begins"),
            "            2851      "),
    Subject("Lumen X2 phone", "content-hot", "tech", ("lumen x2", "foldable", "lumen"),
            ("leaked design", "unboxing", "camera test", "battery drain"),
            "1264211               "),
    Subject("Northgate rail strike", "evolution-hot", "news", ("northgate", "rail union", "strike"),
            ("walkout begins", "talks break down", "second walkout", "pay deal vote"),
            " 42    53     42      "),
    Subject("Kestrel lunar lander", "evolution-hot", "tech", ("kestrel", "moon landing", "rocket"),
            ("static fire", "launch scrubbed", "lift-off", "touchdown"),
            "  31     41    52     "),
    Subject("Copperfield Rovers", "evolution-hot", "sport", ("copperfield", "rovers", "cup run"),
            ("third round upset", "quarter-final", "semi-final penalties"),
            "3     31    4    3    "),
    Subject("Cloud bread ramen", "potential-hot", "food", ("cloud ramen", "fluffy", "noodles"),
            ("three ingredients", "air fryer version", "taste test"),
            "                 11233"),
    Subject("Mossbound", "potential-hot", "games", ("mossbound game", "cozy indie", "frog village"),
            ("early access", "hidden pond", "speedrun"),
            "                111233"),
    Subject("Paper Lantern dance", "potential-hot", "music", ("lantern dance", "choreography"),
            ("slow tutorial", "street version", "flash mob"),
            "                  1232"),
)

# For each genre: ways to word a title, and tags that all its videos draw from.
GENRES = {
    "news": (("{name}: {angle}", "LIVE: {name}, {angle}", "{name} | {angle}, what we know"),
             ("news", "breaking news", "live", "report")),
    "games": (("{name} - {angle}", "{name} {angle} gameplay", "I tried {name} ({angle})"),
              ("gaming", "gameplay", "walkthrough", "review")),
    "film": (("{name} | {angle}", "{name} {angle} reaction", "{name}: {angle} breakdown"),
             ("trailer", "reaction", "review", "series")),
    "tech": (("{name}: {angle}", "{name} {angle} in 4K", "The truth about the {name} {angle}"),
             ("tech", "review", "science", "explained")),
    "sport": (("{name} {angle} highlights", "{name}: {angle} reaction", "{name} | {angle}"),
              ("football", "highlights", "live", "sport")),
    "food": (("{name}, {angle}", "I tried {name} ({angle})", "{name} at home: {angle}"),
             ("cooking", "recipe", "food", "easy")),
    "music": (("{name} - {angle}", "{name} ({angle})", "{name} challenge: {angle}"),
              ("music", "dance", "challenge", "live")),
}

CHANNEL_WORDS = ("Daily", "Central", "Lab", "Corner", "Now", "Weekly", "Zone", "Desk", "Hub", "Cut")

EVERYDAY_TITLES = ("{a} and {b}", "My {a} {b}", "{a}, {b}, {c}", "Why {a} beats {b}", "{a} vs {b}")
EVERYDAY_WORDS = """
    accordion acorn alpaca anchor anvil apron aquarium archery attic avocado bagpipe balcony bamboo
    banjo barley basalt beehive bicycle biscuit blanket bonsai boomerang bramble broom buckle
    bunker cabbage cactus calligraphy camel candle canoe canyon carpet castle cello chalk chess
    chimney cider clarinet clover cobweb compass coral cricket crochet crossword crystal cushion
    dahlia denim desert domino donkey drawer driftwood eagle easel embroidery falcon fence fern
    ferret fiddle flannel flute fossil fountain garage garlic gecko ginger glacier goose granite
    gravel hammock harp hazel hedgehog heron honey igloo iguana ivy jasmine jigsaw juggling kayak
    kettle kite ladder lavender leather lemon lighthouse lizard lobster magnet mango maple marble
    meadow mitten mosaic mushroom mustard nettle oboe octopus olive origami ostrich otter oyster
    paddle parrot peacock pebble pelican pepper piano pickle pigeon pillow pottery pretzel pumpkin
    puppet quartz quilt rabbit radish raft rhubarb ribbon saddle saffron sandal scarf seaweed
    shovel skateboard sledge snail sparrow spinach squirrel stamp stool sundial swan teapot thimble
    tractor trumpet tulip turnip turtle typewriter ukulele umbrella velvet violin waffle walnut
    walrus weasel wheelbarrow whistle willow windmill wool yarn yogurt zebra zipper
"""

# Channels that paste one list of tags on all they post.
SPAMMERS = {
    "Mega Viral Clips": ("viral", "funny", "must watch", "trending", "top 10", "mega viral clips"),
    "Best Of Everything": ("best moments", "compilation", "epic", "amazing", "subscribe", "wow"),
    "Relax Loop TV": ("relaxing", "satisfying", "sleep", "asmr", "calm", "relax loop"),
}
# fmt: on
