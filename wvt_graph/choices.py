"""The fixed sets of words that the API and the command line share. Cheap to import."""

from typing import Literal

Method = Literal["default", "paper"]
Kind = Literal["content-hot", "evolution-hot", "potential-hot"]
Status = Literal["new", "growing", "decaying", "dead"]
Order = Literal["saliency", "heat", "outlook", "energy", "size", "start"]
Table = Literal["videos", "events", "topics", "matches"]
DateOrder = Literal["dmy", "mdy"]
