"""Runs the checks, from the folder inwards, as far as each lets the next run."""

from wvt_graph.errors import GraphError, ServerError
from wvt_graph.home import ID_FILE
from wvt_graph.jobs.doctor.findings import found
from wvt_graph.jobs.doctor.folder import check_folder, check_leftovers
from wvt_graph.jobs.doctor.footage import check_footage
from wvt_graph.records.maintenance import Diagnosis, Finding
from wvt_graph.session import Session
from wvt_graph.store import checks
from wvt_graph.store.graph import Graph, Row
from wvt_graph.store.schema import SCHEMA_VERSION


def doctor(session: Session) -> Diagnosis:
    home, files = session.home, session.server.files
    findings, writer = check_folder(home, files) if home.is_dir() else [], None
    if not any(finding.check == "access" for finding in findings):
        try:
            writer, in_graph = _check_graph(session)
            findings += in_graph
        except (GraphError, ServerError) as error:
            remedy = "The graph can be checked once that is mended."
            findings.append(Finding(check="server", problem=str(error), remedy=remedy))
    return Diagnosis(workspace=home, findings=findings, writer=writer)


def _check_graph(session: Session) -> tuple[str | None, list[Finding]]:
    """The writer at work, if any, and what is wrong apart from its work in hand."""
    if not session.external and not session.server.files.databases.exists():
        problem = f"{session.home} holds no graph."
        remedy = "Name the workspace with --home, or fill this one with `wvt ingest`."
        return None, [Finding(check="graph", problem=problem, remedy=remedy)]
    graph = session.graph
    if (header := graph.row("read/header")) is None:
        return None, []
    writer = checks.writer_at_work(graph)
    with session.progress.step("Checking the graph"):
        findings = [*_format(graph, header), *graph.consistently(lambda: _rules(graph))]
    with session.progress.step("Checking footage"):
        findings += _ownership(session, header) or graph.consistently(lambda: _footage(session))
    findings += check_leftovers(session.server.files)
    writer = writer or checks.writer_at_work(graph)
    return writer, [finding for finding in findings if not (writer and finding.unfinished)]


def _format(graph: Graph, header: Row) -> list[Finding]:
    if header["schema"] < SCHEMA_VERSION:
        return found(
            "unfinished_format",
            "The graph's format is older than this wvt's, or its first load was cut off.",
            "Any command that writes, such as `wvt discover`, brings it up to date.",
            [f"format {header['schema']} of {SCHEMA_VERSION}"],
        )
    repairs = checks.index_repairs(graph)
    problem = "Some indexes are gone or have failed."
    return found("indexes", problem, "Run these lines in Neo4j Browser.", repairs, len(repairs))


def _rules(graph: Graph) -> list[Finding]:
    return [
        finding
        for check in checks.CHECKS
        for finding in found(check.name, check.problem, check.remedy, check.offenders(graph))
    ]


def _ownership(session: Session, header: Row) -> list[Finding]:
    file = session.home / ID_FILE
    if file.exists() and file.read_text("utf-8").strip() == header["workspace"]:
        return []
    problem = f"The graph belongs to another workspace, last seen at {header['home']}."
    remedy = f"Name that one with --home. If this is it, write {header['workspace']} to {file}."
    return [Finding(check="workspace", problem=problem, remedy=remedy)]


def _footage(session: Session) -> list[Finding]:
    return check_footage(session.home, *checks.footage_files(session.graph))
