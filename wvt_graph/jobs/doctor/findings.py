"""From a check's offenders to a finding."""

from collections.abc import Collection

from wvt_graph.records.maintenance import Finding

_EXAMPLES = 5


def found(
    check: str, problem: str, remedy: str, offenders: Collection[object], shown: int = _EXAMPLES
) -> list[Finding]:
    """One finding, or none if nothing offends."""
    finding = Finding(
        check=check,
        problem=problem,
        remedy=remedy,
        count=len(offenders),
        examples=tuple(sorted(map(str, offenders))[:shown]),
        unfinished=check.startswith("unfinished_"),
    )
    return [finding] if offenders else []
