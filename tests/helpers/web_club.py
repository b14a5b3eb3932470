"""A club whose pages are served on loopback, and a reader who follows every link."""

import re
from html import unescape
from urllib.parse import urljoin

import aiohttp

from adapters.web import serving
from bot.config import Config, Web
from bot.publishing.pages import PublishedPages
from bot.runtime.workers import Workers
from tests.club import Club

PUBLIC = "https://chess.example.org"
WEB = Config(web=Web(listen="127.0.0.1:8080", url=PUBLIC))


class CountingWorkers(Workers):
    jobs = 0

    async def run(self, job, **how):
        self.jobs += 1
        return await super().run(job, **how)


class WebClub(Club):
    def __init__(self, path):
        super().__init__(path, WEB)

    async def __aenter__(self):
        await super().__aenter__()
        self.workers = CountingWorkers(processes=False)
        self.pages = PublishedPages(self.app.services.store, self.clock, self.workers)
        enter = self._stack.enter_async_context
        self.port = await enter(serving(self.pages, self.clock, "127.0.0.1", 0))
        self.http = await enter(aiohttp.ClientSession())
        return self

    def local(self, text):
        """The link in a reply, as a proxy would pass it on."""
        [path] = set(re.findall(rf"{PUBLIC}(/\w+/)", text))
        return f"http://127.0.0.1:{self.port}{path}"

    async def publish(self, rest=""):
        return self.local((await self.do(f"/publish {rest}")).text)

    async def get(self, url, method="GET", **headers):
        assert url.startswith(f"http://127.0.0.1:{self.port}/")
        async with self.http.request(method, url, headers=headers, allow_redirects=False) as answer:
            answer.html = await answer.text()
            return answer

    async def read(self, url):
        answer = await self.get(url)
        assert answer.status == 200, url
        return words_of(answer.html)

    async def crawl(self, start):
        """By address, the HTML of every page that can be reached from this one."""
        found, waiting = {}, [start]
        while waiting:
            if (url := waiting.pop()) not in found:
                self.clock.advance(milliseconds=10)
                answer = await self.get(url)
                assert answer.status == 200, url
                found[url] = answer.html
                links = re.findall(r'<a [^>]*href="([^"]*)"', answer.html)
                waiting += [urljoin(url, link) for link in links]
        return found


def words_of(html):
    """What a reader without JavaScript sees."""
    shown = re.sub(r"<(style|script|template)\b.*?</\1>", "", html, flags=re.S)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", shown)).split())
