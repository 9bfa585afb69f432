"""The fixed sets of words that the API and the command line share. Cheap to import."""

from typing import Literal

Method = Literal["default", "paper"]
Kind = Literal["content-hot", "evolution-hot", "potential-hot"]
Status = Literal["new", "growing", "decaying", "dead"]
Order = Literal["saliency", "heat", "outlook", "energy", "size", "start"]
Table = Literal["videos", "events", "topics", "matches"]
AlertKind = Literal["new", "recommended", "revived", "merged", "dead"]
DateOrder = Literal["dmy", "mdy"]
Period = Literal["hour", "day", "week", "month", "year"]
Signals = Literal["text", "visual", "both"]

# The order in which each kind answers its question: hot now, or going to be hot.
ORDER_OF_KIND: dict[Kind | None, Order] = {"content-hot": "heat", "potential-hot": "outlook"}
