"""The command that shows wvt on a corpus of its own making."""

import typer

from . import options as opt
from .messages import home_option, say_where
from .mining import show_discovery
from .output import say


def demo(context: typer.Context, home: opt.Home = None) -> None:
    """Generate sample videos and find their topics.

    The demo has a workspace of its own, the folder `demo` inside yours, and ignores NEO4J_URI.
    """
    from wvt_graph.demo.run import run_demo
    from wvt_graph.home import find_home

    sample = opt.open_workspace(context, find_home(home or context.obj) / "demo", own_server=True)
    show_discovery(sample, run_demo(sample))
    say_where(sample)
    named = home_option(sample)
    say(f"\nLook closer:  wvt topic {sample.topics(limit=1)[0].id} --explain{named}")
    say(f"Same footage: wvt similar stray-1{named}")
    say(f"When done:    wvt db stop{named}")
