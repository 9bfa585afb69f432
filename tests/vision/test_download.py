"""Addresses are judged as text only. All that is ever connected to is the tests' own server."""

import pytest
import trustme

from tests.vision.mock_site import reply, serving
from wvt_graph.errors import InputError
from wvt_graph.vision.download import MAX_BYTES, _tls, download, is_public

PAGES = {
    "/caf%C3%A9%201.jpg?size=2": reply(b"picture"),
    "/moved": reply(status=302, Location="/caf%C3%A9%201.jpg?size=2"),
    "/loop": reply(status=301, Location="/loop"),
    "/to-file": reply(status=302, Location="file:///picture.jpg"),
    "/page": reply(b"<html>", Content_Type="text/html"),
    "/huge": reply(bytes(MAX_BYTES + 1)),
    "/short": reply(b"half", Content_Length=8),
    "/slow-head": [b"HTTP/1.0 200 X\r\nA: ", *[b"a"] * 500],
    "/slow-body": [b"HTTP/1.0 200 X\r\n\r\n", *[b"a"] * 500],
    "/nonsense": b"nonsense",
}


def only_loopback(address):
    return address == "127.0.0.1"


@pytest.fixture
def site():
    with serving(PAGES) as served:
        yield served


@pytest.mark.parametrize(
    "address", ["93.184.215.14", "2606:2800:21f::1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"]
)
def test_public_addresses(address):
    assert is_public(address)


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.0.7"),
        *("100.64.0.1", "224.0.0.1", "255.255.255.255", "::", "::1", "fe80::1%eth0", "fc00::1"),
        *("fec0::1", "ff0e::1", "::10.1.2.3", "::ffff:127.0.0.1", "64:ff9b::a01:203"),
        *("2002:a01:203::", "2001::1"),
    ],
)
def test_other_addresses(address):
    assert not is_public(address)


@pytest.mark.parametrize("path", ["/café 1.jpg?size=2#top", "/moved"])
def test_a_picture_is_fetched(site, path):
    assert download(site[0] + path, only_loopback) == b"picture"


def test_by_default_loopback_is_never_asked(site):
    address, asked = site
    with pytest.raises(InputError, match="not a public address"):
        download(f"{address}/moved")
    assert asked == []


def test_a_redirect_is_checked_too(site):
    address, asked = site
    with pytest.raises(InputError, match="not a public address"):
        download(f"{address}/moved", lambda _: not asked)
    assert asked == ["/moved"]


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("/missing", "status 404"),
        ("/loop", "redirects more than 5 times"),
        ("/to-file", "not an http or https address"),
        ("/page", "a page, not a picture"),
        ("/huge", "larger than 10,000,000 bytes"),
        ("/short", "only part of it"),
        ("/nonsense", "cannot be fetched"),
    ],
)
def test_what_is_no_picture_is_refused(site, path, reason):
    with pytest.raises(InputError, match=reason):
        download(site[0] + path, only_loopback)


@pytest.mark.parametrize("path", ["/slow-head", "/slow-body"])
def test_a_dripping_answer_is_cut_off(site, path):
    with pytest.raises(InputError, match=r"no whole answer in 0\.2 s"):
        download(site[0] + path, only_loopback, seconds=0.2)


@pytest.fixture
def authority(monkeypatch):
    """The only issuer of certificates that is trusted."""
    issuer = trustme.CA()
    with issuer.cert_pem.tempfile() as file:
        monkeypatch.setenv("SSL_CERT_FILE", file)
        _tls.cache_clear()
        yield issuer
    _tls.cache_clear()


def test_https_has_the_same_redirects_and_limits(authority):
    with serving(PAGES, authority.issue_cert("127.0.0.1")) as (address, _):
        assert download(f"{address}/moved", only_loopback) == b"picture"
        with pytest.raises(InputError, match="no whole answer"):
            download(f"{address}/slow-body", only_loopback, seconds=0.2)


def test_https_needs_a_trusted_certificate_for_that_host(authority):
    for certificate in (trustme.CA().issue_cert("127.0.0.1"), authority.issue_cert("other.test")):
        with serving(PAGES, certificate) as (address, asked):
            with pytest.raises(InputError, match="certificate verify failed"):
                download(f"{address}/moved", only_loopback)
            assert asked == []
