"""What can be known of `docker/` without a Docker engine."""

import re
import shlex
from pathlib import Path

import pytest
import typer.main
import yaml

from wvt_graph.cli.app import app
from wvt_graph.server.configuration import Configuration

FOLDER = Path(__file__).parents[1] / "docker"
COMPOSE = (FOLDER / "compose.yaml").read_text("utf-8")
SERVICES = yaml.safe_load(re.sub(r"\$\{\w+:-([^}]*)}", r"\1", COMPOSE))["services"]


def test_every_port_is_on_the_loopback_and_no_secret_has_a_default():
    ports = [port for service in SERVICES.values() for port in service.get("ports", [])]
    assert [port.partition(":")[0] for port in ports] == ["127.0.0.1"] * 3
    assert set(re.findall(r"\$\{\w*(?:PASSWORD|TOKEN)(..)", COMPOSE)) == {":?"}


@pytest.mark.parametrize("service", ["monitor", "viewer"])
def test_its_command_lines_are_ones_that_wvt_takes(service):
    name, *arguments = shlex.split(SERVICES[service]["command"])
    command = typer.main.get_command(app).commands[name]
    options = {option for parameter in command.params for option in parameter.opts}
    assert {argument for argument in arguments if argument.startswith("-")} <= options


def test_its_neo4j_is_as_quiet_as_the_local_one(tmp_path):
    local = Configuration.build(tmp_path / "none", {"bolt": 1, "http": 2}, 1 << 32).settings
    settings = {
        name.removeprefix("NEO4J_").replace("_", ".").replace("..", "_"): value
        for name, value in SERVICES["neo4j"]["environment"].items()
    }
    assert set(settings) - set(local) == {"AUTH"}
    for name in ("dbms.usage_report.enabled", "client.allow_telemetry"):
        assert settings[name] == local[name] == "false"


def test_the_image_runs_on_any_processor_and_not_as_root():
    steps = (FOLDER / "Dockerfile").read_text("utf-8")
    assert "-march" not in re.search(r"^ENV ANNOY_COMPILER_ARGS=(.+)", steps, re.MULTILINE)[1]
    assert int(re.findall(r"^USER (\d+)", steps, re.MULTILINE)[-1]) > 0
