"""The templates, and what they may call."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from wvt_graph.charts import cloud, series, trajectory
from wvt_graph.output import wording
from wvt_graph.web import links


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("wvt_graph.web"),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "cloud": cloud,
        "series": series,
        "trajectory": trajectory,
        "anchor": links.anchor,
    }
    environment.filters |= {
        "beyond": wording.fresh_terms,
        "counted": wording.count,
        "rounded": wording.rounded,
        "clock": wording.clock,
        "web_address": wording.web_address,
        "grouped": "{:,}".format,
        "decimal": "{:.2f}".format,
    }
    return environment


def render(template: str, /, **context: object) -> str:
    return _environment().get_template(f"{template}.html").render(context)
