"""The viewer's views in one file that needs no server, and names no path of this machine."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from markupsafe import Markup

from wvt_graph.api import Workspace
from wvt_graph.charts.trajectory import by_hot_degree
from wvt_graph.output.files import atomic_output
from wvt_graph.records.details import ListedVideo
from wvt_graph.web.guard import content_policy
from wvt_graph.web.links import ReportLinks, Section, anchor
from wvt_graph.web.questions import Paging, TopicsQuestion
from wvt_graph.web.rendering import render
from wvt_graph.web.views import View, Views

# With the number of topics, these bound the file's size whatever the size of the corpus.
_EVENTS_A_TOPIC, _VIDEOS_AN_EVENT, _VIDEO_VIEWS = 8, 10, 200
_PICTURE_BYTES = 5_000_000

Contents = dict[tuple[Section, str], View]


def write_report(workspace: Workspace, path: Path, asked: TopicsQuestion, title: str) -> int:
    """Write the overview and all that it leads to, and return the number of topics."""
    with atomic_output(path) as draft:
        _, (views, overview, contents) = workspace.at_one_version(lambda: _gather(workspace, asked))
        links = ReportLinks(contents.keys(), workspace.picture, _PICTURE_BYTES)
        # Pictures go to what is rendered first, until their bytes are spent: topics before videos.
        named = {"top": overview} | {anchor(*key): view for key, view in contents.items()}
        bodies = {
            name: Markup(views.render("view", view, links, title)) for name, view in named.items()
        }
        style = files("wvt_graph.web").joinpath("static/style.css").read_text("utf-8")
        digest = b64encode(sha256(style.encode()).digest()).decode()
        policy = content_policy(styles=f"'sha256-{digest}'", pictures="data:")
        page = render("report", bodies=bodies, style=Markup(style), policy=policy, site=title)
        draft.write_bytes(page.encode())
    return len(overview.data["topics"])


def _gather(workspace: Workspace, asked: TopicsQuestion) -> tuple[Views, View, Contents]:
    views = Views(workspace)
    overview = views.overview(asked)
    topics = {topic.id: views.topic(topic.id) for topic in overview.data["topics"]}
    stories = {one.id: views.story(workspace.story(one.id)) for one in overview.data["stories"]}
    events = {
        event_id: views.event(event_id, Paging(limit=_VIDEOS_AN_EVENT))
        for topic in topics.values()
        for event_id in _leading_events(topic)
    }
    listed = [video for event in events.values() for video in event.data["found"].videos]
    videos = {video_id: views.video(video_id) for video_id in _with_footage(listed)}
    sections: dict[Section, dict[str, View]] = {
        "topics": topics,
        "stories": stories,
        "events": events,
        "videos": videos,
    }
    contents = {(name, key): view for name in sections for key, view in sections[name].items()}
    return views, overview, contents


def _leading_events(topic: View) -> list[str]:
    events = [*topic.data["peaks"], *by_hot_degree(topic.data["topic"].events)]
    return list(dict.fromkeys(event.id for event in events))[:_EVENTS_A_TOPIC]


def _with_footage(videos: list[ListedVideo]) -> list[str]:
    """Of any other video, a list already shows all that matters."""
    return list(dict.fromkeys(video.id for video in videos if video.reel))[:_VIDEO_VIEWS]
