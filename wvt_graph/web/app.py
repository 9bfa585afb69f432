"""Assembles the pages and the API, and turns failures into answers."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from wvt_graph import __version__
from wvt_graph.api import Workspace
from wvt_graph.errors import GraphError, NotFoundError, WvtError
from wvt_graph.web import api, pages
from wvt_graph.web.guard import Access, Guard
from wvt_graph.web.links import SiteLinks
from wvt_graph.web.rendering import render


def create_app(workspace: Workspace, access: Access, *, remote_thumbnails: bool) -> FastAPI:
    app = FastAPI(
        title="wvt",
        summary="Read-only access to one workspace's topics, events and videos.",
        version=__version__,
        # Both of the usual documentation pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        telemetry={"auto_configure": False, "exclude": lambda _: True},
    )
    app.state.workspace = workspace
    app.state.links = SiteLinks(remote_thumbnails, workspace.connect().browser_url)
    app.include_router(api.router)
    app.include_router(pages.router)
    app.mount("/static", StaticFiles(packages=[("wvt_graph.web", "static")]))
    app.add_middleware(Guard, access, remote_thumbnails)
    for failure in (WvtError, RequestValidationError, HTTPException):
        app.add_exception_handler(failure, _explain)
    return app


def _explain(request: Request, error: Exception) -> Response:
    code, message = _diagnose(error)
    headers = error.headers if isinstance(error, HTTPException) else None
    if request.scope["path"].startswith(api.router.prefix):
        return JSONResponse({"detail": message}, code, headers)
    state = request.app.state
    page = render("problem", code=code, message=message, site=state.workspace.home.name)
    return HTMLResponse(page, code, headers)


def _diagnose(error: Exception) -> tuple[int, str]:
    match error:
        case HTTPException():
            return error.status_code, f"{error.detail}."
        case RequestValidationError():
            problem = error.errors()[0]
            return 400, f"Cannot use the parameter {problem['loc'][-1]!r}: {problem['msg']}."
        case NotFoundError():
            return 404, str(error)
        case GraphError():
            return 503, str(error)
    return 400, str(error)
