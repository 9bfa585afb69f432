import shutil
import socket

import pytest

from wvt_graph.server import ports
from wvt_graph.server.ports import claim_ports


@pytest.fixture(autouse=True)
def usual(own_cache, monkeypatch):
    """A port that is free, standing in for the usual one of both connectors."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    monkeypatch.setattr(ports, "USUAL_PORTS", {"bolt": port, "http": port})
    return port


def test_the_usual_port_comes_first_and_connectors_never_share(server_at, usual):
    claimed = claim_ports(server_at().files)
    assert claimed["bolt"] == usual != claimed["http"]


def test_a_port_taken_for_a_while_is_used_again_afterwards(server_at, usual):
    files = server_at().files
    first = claim_ports(files)
    with socket.create_server(("127.0.0.1", usual)):
        meanwhile = claim_ports(files)
    assert meanwhile["bolt"] != usual
    assert claim_ports(files) == first


def test_stopped_workspaces_keep_their_ports_until_deleted(server_at):
    one, two = server_at("one").files, server_at("two").files
    first, second = claim_ports(one), claim_ports(two)
    assert not {*first.values()} & {*second.values()}
    shutil.rmtree(one.root)
    assert claim_ports(two) == second
    assert claim_ports(server_at("three").files) == first


def test_a_copy_of_a_workspace_gets_other_ports(server_at):
    original, copy = server_at("original").files, server_at("copy").files
    first = claim_ports(original)
    shutil.copy(original.ports, copy.ports)
    assert not {*claim_ports(copy).values()} & {*first.values()}
    assert claim_ports(original) == first


def test_damaged_lists_are_started_anew(server_at, own_cache, usual):
    files = server_at().files
    files.ports.write_text('{"bolt": [76')
    (own_cache / "workspaces.json").write_bytes(b"\0\0")
    assert claim_ports(files)["bolt"] == usual
