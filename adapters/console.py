"""The console: the same commands in a terminal or from a pipe, with no token."""

import asyncio
import json
import re
import sys
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TextIO

from bot.chat.platform import CONSOLE, Address, Attachment, Chat, Core, Sender, Update
from bot.chat.replies import Button, File, LinkButton, Message, Prompt
from bot.text.markup import Link, plain, spans

_SPEAKER = re.compile(r"([^/\s].{0,79}?):\s*([/\[].*|\d+)", re.S)
_PLAIN_SPEAKER = re.compile(r"([^\W\d][^:/=,]{0,79}):\s+(.+)", re.S)
_ENDS_IN_CLOCK_TIME = re.compile(r"(?:\S+\s+){2,}\S*\d:[0-5]\d")
_IMPORT = re.compile(
    r"(?i)(/import(?:\s+encoding=\S+)?)\s+"
    r"""(?:file=)?(?:"([^"]+)"|'([^']+)'|([^\s=]+)(?=\s|$))(.*)""",
    re.S,
)
_BUTTONS_REMEMBERED = 500
_CHOICES_A_LINE = 3


class ConsoleAdapter:
    name = CONSOLE

    def __init__(self, core: Core, flush: Callable[[], Awaitable[None]], language: str) -> None:
        """`flush` returns once the posts that a command caused have been sent here."""
        self._core = core
        self._flush = flush
        self._language = language
        self._chat = Chat(CONSOLE, "console", title=self._say("console-club"), whispers=True)
        self._organiser = Sender("organiser", self._say("console-organiser"), admin=True)
        self.saves_files = True
        self._posted: list[Message] = []
        # Where to show at once what the bot says while nobody is typing.
        self._idle_output: TextIO | None = None
        self._buttons: dict[int, Button] = {}
        self._numbers = count(1)
        self._links: set[str] = set()
        self._speakers: set[str] = set()
        # By sender, the prompt that their next line answers, unless it is a command or a press.
        self._prompts: dict[str, Prompt] = {}
        # The numbers of the buttons shown since that prompt. Any other number is an answer.
        self._offered: set[str] = set()

    async def run(self, source: TextIO, output: TextIO, *, as_json: bool) -> None:
        interactive = source.isatty() and not as_json
        if interactive:
            print(self._say("console-intro"), file=output)
        while (line := await _read_line(source, prompt=interactive)) is not None:
            self._idle_output = None
            ok, text = await self.enter(line)
            self._idle_output = output if interactive else None
            if as_json:
                print(json.dumps({"ok": ok, "text": text}), file=output, flush=True)
            elif text:
                print(text, end="\n\n", file=output, flush=True)

    async def enter(self, line: str) -> tuple[bool, str]:
        """Runs one line. Returns whether it was accepted, and everything that the bot said."""
        line = line.strip().removeprefix("\ufeff")
        if not line or line.startswith("#"):
            return True, ""
        name, text = self._speaker_and_text(line)
        sender = (
            Sender(f"name:{name.casefold()}", name, known_by_name=True) if name else self._organiser
        )
        update = self._answer(sender, text) or self._update(sender, text)
        if isinstance(update, str):
            return False, update
        reply = await self._core.handle(update)
        await self._flush()
        if reply and reply.messages and (prompt := reply.messages[-1].prompt):
            self._prompts[sender.id] = prompt
        elif reply is None or reply.ok or not update.options:
            self._prompts.pop(sender.id, None)
        language = reply.language if reply else ""
        messages, self._posted = [*(reply.messages if reply else ()), *self._posted], []
        return reply is None or reply.ok, "\n\n".join(
            "\n".join(self._shown(m, language)) for m in messages
        )

    def _speaker_and_text(self, line: str) -> tuple[str, str]:
        """A colon may also belong to a command without its slash, or to a time of day."""
        if self._organiser.id in self._prompts and re.fullmatch(r"[^:]*\d:\d\d", line):
            return "", line
        spoken = _PLAIN_SPEAKER.fullmatch(line)
        first_word = line.split()[0].lower()
        is_command = self._core.as_options(first_word) == (first_word, {})
        if not spoken or (is_command and spoken[1].strip() not in self._speakers):
            spoken = None if _ENDS_IN_CLOCK_TIME.fullmatch(line) else _SPEAKER.fullmatch(line)
        if not spoken:
            return "", line
        self._speakers.add(spoken[1].strip())
        return spoken[1].strip(), spoken[2]

    def from_organiser(self, line: str) -> Update:
        return Update(self._chat, self._organiser, line)

    def _answer(self, sender: Sender, text: str) -> Update | None:
        prompt = self._prompts.get(sender.id)
        if prompt is None or text.startswith(("/", "[")) or text in self._offered:
            return None
        options = {prompt.fields[0].option: text}
        return Update(self._chat, sender, prompt.line, options, pressed=True)

    def _update(self, sender: Sender, text: str) -> Update | str:
        if text.startswith("[") or text.isdecimal():
            label = text.removeprefix("[").removesuffix("]").strip()
            for number, button in reversed(self._buttons.items()):
                if label.casefold() in (str(number), button.label.casefold()):
                    return Update(self._chat, sender, button.line, pressed=True)
            return self._say("console-no-button", label=label[:40])
        if (found := _IMPORT.fullmatch(text)) and not _is_pasted_list(found[4], found[5]):
            path = Path(found[2] or found[3] or found[4]).expanduser()
            try:
                size = path.stat().st_size
                path.open("rb").close()
            except (OSError, ValueError) as error:
                return self._say(
                    "console-no-file", file=str(path), cause=getattr(error, "strerror", "") or "?"
                )
            attachment = Attachment(path.name, size, lambda: asyncio.to_thread(path.read_bytes))
            return Update(self._chat, sender, found[1] + found[5], attachment=attachment)
        return Update(self._chat, sender, text)

    def _shown(self, message: Message, language: str = "") -> Iterator[str]:
        if message.text:
            yield message.text
        if self.saves_files:
            yield from map(self._save, message.files)
        if message.prompt:
            self._offered.clear()
            field = message.prompt.fields[0]
            yield field.question
            if field.example:
                yield plain(self._core.say("for-example", language, example=field.example))
        for row in message.rows(_CHOICES_A_LINE):
            labels = [self._numbered(b) for b in row if isinstance(b, Button)]
            labels += [f"{b.label}: {b.url}" for b in row if isinstance(b, LinkButton)]
            if labels:
                yield "  ".join(labels)

    def _numbered(self, button: Button) -> str:
        number = next(self._numbers)
        self._buttons[number] = button
        if self._prompts:
            self._offered.add(str(number))
        self._buttons.pop(number - _BUTTONS_REMEMBERED, None)
        return f"[{number}: {button.label}]"

    def _save(self, file: File) -> str:
        """Saves a file in the current folder, without overwriting one that is there."""
        name = Path(file.name)
        for copy in count(1):
            path = Path(name.name if copy == 1 else f"{name.stem}-{copy}{name.suffix}")
            try:
                with path.open("xb") as target:
                    target.write(file.content)
            except FileExistsError:
                continue
            except OSError as error:
                return self._say("console-not-saved", file=str(path), cause=error.strerror or "?")
            break
        return self._say("console-saved", file=str(path))

    def _say(self, key: str, **arguments: str) -> str:
        return plain(self._core.say(key, self._language, **arguments))

    async def serve(self) -> None:
        await self.run(sys.stdin, sys.stdout, as_json=False)

    async def send(self, to: Address, message: Message, key: str) -> str:
        self._links.update(url for line in _lines(message) for url in _links_in(line))
        if self._idle_output:
            print("", *self._shown(message), "\n> ", sep="\n", end="", file=self._idle_output)
            self._idle_output.flush()
        else:
            self._posted.append(message)
        return key

    async def edit(self, to: Address, message_id: str, message: Message) -> None:
        """A terminal cannot go back, so it shows only the lines that have gained a link.
        `/pairings` shows a round as it stands."""
        if gained := [line for line in _lines(message) if _links_in(line) - self._links]:
            await self.send(to, Message(tuple(gained), message.title), message_id)

    async def is_admin(self, chat_id: str, user_id: str) -> bool | None:
        return user_id == "organiser"


def _lines(message: Message) -> list[str]:
    return [line for each in message.blocks if isinstance(each, str) for line in each.split("\n")]


def _links_in(line: str) -> set[str]:
    return {span.url for span in spans(line) if isinstance(span, Link)}


def _is_pasted_list(first_word: str | None, rest: str) -> bool:
    """`/import Ada 1850, Ben` names no file, but a mistyped `/import entries.cvs` tries to."""
    if first_word is None or not rest.strip():
        return False
    return not re.search(r"[/\\]|\.\w", first_word)


async def _read_line(source: TextIO, *, prompt: bool) -> str | None:
    """Reads a line in a daemon thread, which Ctrl-C does not have to wait for."""
    loop = asyncio.get_running_loop()
    line: asyncio.Future[str | None] = loop.create_future()

    def read() -> None:
        if prompt:
            print("> ", end="", flush=True)
        text = source.readline() or None
        with suppress(RuntimeError):  # The loop has closed meanwhile.
            loop.call_soon_threadsafe(lambda: None if line.done() else line.set_result(text))

    threading.Thread(target=read, daemon=True).start()
    return await line
