"""The command that checks a workspace."""

import typer

from wvt_graph.output.wording import count

from . import options as opt
from .output import say, show, show_json


def doctor(workspace: opt.Existing, as_json: opt.Json = False) -> None:
    """Check the folder and the graph, and say how to mend what is wrong. It changes nothing."""
    diagnosis = workspace.doctor()
    findings = diagnosis.findings
    if as_json:
        show_json(diagnosis)
    else:
        for finding in findings:
            more = finding.count - len(finding.examples) if finding.examples else 0
            lines = [*finding.examples, *([f"and {more:,} more"] if more else [])]
            show(finding.problem, *(f"    {line}" for line in lines), f"  {finding.remedy}", "")
        if diagnosis.writer:
            say(f"{diagnosis.writer} is at work, so what is unfinished was not looked at.")
        verdict = count(len(findings), "problem") if findings else "Nothing is wrong"
        say(f"{verdict} in {diagnosis.workspace}.")
    if findings:
        raise typer.Exit(1)
