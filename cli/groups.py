"""Lets commands share a group of options, which Typer has no way to say."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import Parameter, Signature, signature
from typing import Any


@dataclass(frozen=True)
class Group:
    """In `Annotated`: the parameter stands for the options of `gather`, and gets its result."""

    gather: Callable[..., object]


def spread(function: Callable[..., object]) -> Callable[..., object]:
    """The function as Typer needs it: with its own options first, and its first group's last."""
    declared = signature(function).parameters
    groups = {
        name: spread(mark.gather)
        for name, parameter in declared.items()
        for mark in getattr(parameter.annotation, "__metadata__", ())
        if isinstance(mark, Group)
    }
    own = {name: each for name, each in declared.items() if name not in groups}
    flat = dict(own)
    for group in reversed(groups.values()):
        flat |= signature(group).parameters

    def call(**values: Any) -> object:
        gathered = {name: group(**values) for name, group in groups.items()}
        return function(**{name: values[name] for name in own}, **gathered)

    parameters = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in flat.values()]
    vars(call)["__signature__"] = Signature(parameters)
    call.__doc__ = function.__doc__
    return call
