from urllib.parse import urlsplit

from playwright.sync_api import expect


def test_browser_logs_in_and_queries_without_asking_another_host(local_server, page):
    connection = local_server.start()
    own_addresses = {urlsplit(connection.uri).netloc, urlsplit(connection.browser_url).netloc}
    foreign, sockets = [], []

    def stop_foreign(route):
        foreign.append(route.request.url)
        route.abort()

    page.context.route(lambda url: urlsplit(url).netloc not in own_addresses, stop_foreign)
    page.on("websocket", lambda socket: sockets.append(urlsplit(socket.url).netloc))

    page.goto(connection.browser_url)
    page.get_by_test_id("password").fill(connection.password.get_secret_value())
    page.get_by_test_id("connect").click()
    expect(page.get_by_test_id("password")).to_be_hidden(timeout=30_000)
    page.locator("#monaco-main-editor").click()
    page.keyboard.insert_text("RETURN 111 * 111 AS answer")
    page.keyboard.press("Control+Enter")

    expect(page.get_by_role("cell", name="12321")).to_be_visible(timeout=30_000)
    assert foreign == []
    assert set(sockets) == {urlsplit(connection.uri).netloc}
