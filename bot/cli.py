"""The `roundkeeper` command. Every import waits until it is needed, so that each subcommand
starts quickly; and only this module of `bot` knows the adapters."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from bot.runtime import gc_tuning
from bot.terminal.refusals import NoRoomForOutput, worded
from engine.statements import Refusal

if TYPE_CHECKING:
    from adapters.console import ConsoleAdapter
    from bot.app import App
    from bot.chat.platform import Identity, Platform
    from bot.config import Config
    from bot.terminal.live_check import OpenChat

Options = argparse.Namespace


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = _parsed(arguments)
    gc_tuning.collect_seldom()
    try:
        status: int = options.action(options)
        sys.stdout.flush()
    except Refusal as refusal:
        print(worded(refusal), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.errno == errno.ENOSPC:
            print(worded(NoRoomForOutput()), file=sys.stderr)
        elif not isinstance(error, BrokenPipeError):
            raise
        # Python would otherwise complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="roundkeeper", description="Plans and runs a chess club's tournaments."
    )
    commands = root.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, action: Callable[[Options], int], about: str, *, stored: bool = False
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about)
        sub.set_defaults(action=action)
        if stored:
            sub.add_argument("--config", type=Path, metavar="FILE", help="default: config.toml")
            sub.add_argument("--db", type=Path, metavar="FILE", help="default: roundkeeper.db")
        return sub

    command(
        "run", _run, "Serve every platform that has a token; with none, the console.", stored=True
    )
    console = command(
        "console", _console, "Give the bot's commands in a terminal or a pipe.", stored=True
    )
    console.add_argument("--json", action="store_true", help="one line of JSON for each line")
    demo = command("demo", _demo, "Play a sample tournament. Nothing is stored.")
    demo.add_argument("--serve", action="store_true", help="show a sample club's web pages instead")
    demo.add_argument("--port", type=_port, metavar="N", help="default: 8080; 0 takes a free one")
    doctor = command(
        "doctor", _doctor, "Check the settings, the database and the tokens.", stored=True
    )
    doctor.add_argument(
        "--live", nargs="*", metavar="CHAT", help="post, edit and delete there: a link or an id"
    )
    backup = command("backup", _backup, "Copy the database safely, even while in use.", stored=True)
    backup.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="default: in the backups folder"
    )
    restore = command("restore", _restore, "Go back to a backup. Stop the bot first.", stored=True)
    restore.add_argument("file", type=Path, metavar="FILE")

    _export_options(command("export", _export, "Give a tournament as a file.", stored=True))
    importing = command(
        "import", _import, "Read an entry list, or a tournament from TRF or JSON.", stored=True
    )
    importing.add_argument("file", type=Path, metavar="FILE")
    for flag, more in ("--name-column", "or two, as 2+3"), ("--rating-column", "or none"):
        importing.add_argument(flag, metavar="COLUMN", help=f"a list's heading or number, {more}")

    rounds = command("rounds", _rounds, "How many rounds a field needs, and whether they fit.")
    rounds.add_argument("players", nargs="?", metavar="QUESTION", help="or the number of players")
    rounds.add_argument("--time", help='a time control, such as "G/30 d5"')
    rounds.add_argument("--shape", help="evening, day, weekend, long-weekend, weekly, or hours")
    rounds.add_argument("--rounds", help="a number of rounds to check")
    rounds.add_argument("--gap", help="minutes between rounds")
    rounds.add_argument("--hours", help='such as "sat 10:00-18:00, sun 9:30-16:00"')
    rounds.add_argument("--meals", help="such as 13:00-14:00")
    rounds.add_argument("--draw-rate", help="per cent of games")
    rounds.add_argument("--clear-winner", action="store_true", help="add a round")
    rounds.add_argument("--working", action="store_true", help="show the derivation")

    pair = command("pair", _pair, "Pair the next round of each TRF file by FIDE's rules.")
    standings = command("standings", _standings, "Rank the players or teams of each TRF file.")
    standings.add_argument("--order", help="such as PTS,BH/C1,SB")
    standings.add_argument("--unrated", type=int, metavar="N", help="the rating of the unrated")
    for sub in pair, standings:
        sub.add_argument("files", nargs="+", metavar="FILE")
    for sub in importing, pair, standings:
        sub.add_argument("--encoding", help="such as windows-1250; default: worked out")
    for sub in rounds, pair, standings:
        sub.add_argument("--json", action="store_true", help="print JSON")
    return root


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("it must be a number up to 65535")
    return int(text)


def _export_options(export: argparse.ArgumentParser) -> None:
    data = ("standings", "games", "trf", "uscf", "json", "pgn", "ics", "html")
    kinds = (
        *data,
        "pairings",
        "slips",
        "crosstable",
        "timetable",
        "bracket",
        "boards",
        "prizes",
        "schools",
        "ratings",
        "season",
        "club",
    )
    export.add_argument(
        "what", type=str.lower, metavar="WHAT", choices=kinds, help=", ".join(kinds)
    )
    export.add_argument(
        "name",
        nargs="?",
        metavar="NAME",
        help="a tournament, season, speed or club; default: the newest",
    )
    types = export.add_mutually_exclusive_group()
    for suffix, about in ("pdf", "to print"), ("png", "as pictures"), ("csv", "as a spreadsheet"):
        types.add_argument(
            f"--{suffix}", dest="type", action="store_const", const=suffix, help=about
        )
    # Scripts may shorten --config to this, which --csv would otherwise make ambiguous.
    export.add_argument("--c", dest="config", type=Path, help=argparse.SUPPRESS)
    export.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    export.add_argument("--round", type=int, metavar="N")
    export.add_argument("--under", type=int, metavar="RATING", help="only those rated below it")
    export.add_argument("--over", type=int, metavar="RATING", help="only those rated at least it")
    export.add_argument("--short-names", action="store_true", help="html: first name and initial")
    export.add_argument("--output", type=Path, metavar="FILE", help="a file, or a folder")


def _parsed(arguments: Sequence[str] | None) -> Options:
    root = parser()
    options, left = root.parse_known_args(arguments)
    # Before Python 3.12, argparse cannot find an optional NAME that comes after an option.
    if options.action is _export and not options.name and left and not left[0].startswith("-"):
        options.name = left.pop(0)
    if options.action is _rounds and left and not any(word.startswith("--") for word in left):
        # The question was typed without quotes.
        options.players, left = " ".join(filter(None, [options.players, *left])), []
    if left:
        root.error(f"unrecognized arguments: {' '.join(left)}")
    return options


def _config(options: Options) -> "Config":
    from bot.config import load_config

    return load_config(options.config, options.db)


def _run(options: Options) -> int:
    from bot.terminal.serve import serve
    from bot.text.markup import plain
    from bot.text.wording import words_for

    config = _config(options)
    if config.discord.token or config.telegram.token:
        return serve(config, _platforms, _pages)
    print(plain(words_for(config.clubs.language)("no-token")), end="\n\n", flush=True)
    return serve(config, lambda app: [_console_adapter(app)], _pages)


def _connect_site(app: "App") -> None:
    from adapters.lichess import Lichess

    services = app.services
    services.site_client.connect(Lichess(services.config.lichess.url, services.clock))


def _platforms(app: "App") -> list["Platform"]:
    _connect_site(app)
    config, clock = app.services.config, app.services.clock
    platforms: list[Platform] = []
    if token := config.discord.token.get_secret_value():
        from adapters.discord import DiscordAdapter

        api_url, gateway_url = config.discord.api_url, config.discord.gateway_url
        platforms.append(
            DiscordAdapter(app, token, api_url=api_url, gateway_url=gateway_url, clock=clock)
        )
    if token := config.telegram.token.get_secret_value():
        from adapters.telegram import TelegramAdapter

        platforms.append(TelegramAdapter(app, token, api_url=config.telegram.api_url, clock=clock))
    return platforms


def _pages(app: "App") -> AbstractAsyncContextManager[None]:
    if not app.services.config.web.listen:
        return nullcontext()
    from adapters.web import serving
    from bot.terminal.web import serving_pages

    return serving_pages(app, serving)


def _console_adapter(app: "App") -> "ConsoleAdapter":
    from adapters.console import ConsoleAdapter

    async def settle() -> None:
        await app.scheduler.flush()
        await app.follower.catch_up()
        await app.flush()

    _connect_site(app)
    return ConsoleAdapter(app, settle, app.services.config.clubs.language)


def _console(options: Options) -> int:
    import asyncio

    from bot.app import open_app
    from bot.runtime.clock import Clock

    async def converse() -> None:
        async with open_app(_config(options), Clock()) as app, AsyncExitStack() as stack:
            try:
                await stack.enter_async_context(_pages(app))
            except Refusal as refusal:
                # A bot that is running holds the port, and serves the console's pages too.
                print(worded(refusal), file=sys.stderr)
            console = _console_adapter(app)
            await app.attach(console)
            timekeeper = asyncio.create_task(app.run_periodic_tasks())
            try:
                await console.run(sys.stdin, sys.stdout, as_json=options.json)
            finally:
                timekeeper.cancel()
                await asyncio.wait([timekeeper])

    asyncio.run(converse())
    return 0


def _demo(options: Options) -> int:
    from bot.terminal.demo import demo

    if not options.serve and options.port is None:
        return demo(_console_adapter)
    from adapters.web import serving
    from bot.terminal.demo_club import serve_demo

    return serve_demo(_console_adapter, serving, 8080 if options.port is None else options.port)


def _doctor(options: Options) -> int:
    from bot.terminal.doctor import doctor

    async def identify(platform: str, token: str, api_url: str | None) -> "Identity":
        from adapters import discord, telegram

        return await {"discord": discord.identify, "telegram": telegram.identify}[platform](
            token, api_url
        )

    def find_chat(typed: str) -> "tuple[str, OpenChat] | None":
        from adapters.discord import live_check as discord
        from adapters.telegram import live_check as telegram

        if channel := discord.channel_in(typed):
            return "discord", partial(discord.live_check, channel=channel)
        if chat := telegram.chat_in(typed):
            return "telegram", partial(telegram.live_check, chat=chat)
        return None

    return doctor(_config(options), identify, options.live, find_chat)


def _export(options: Options) -> int:
    from bot.documents.sheets import Band
    from bot.files.outgoing import Wanted
    from bot.runtime.clock import Clock
    from bot.terminal.transfer import export

    band = Band.of(options.under, options.over)
    wanted = Wanted(options.what, Clock().now(), options.type, options.round, options.paper, band)
    wanted = replace(wanted, short_names=options.short_names)
    return export(_config(options), wanted, options.name, options.output)


def _import(options: Options) -> int:
    from bot.terminal.transfer import import_file

    given = {key: getattr(options, key) for key in ("encoding", "name_column", "rating_column")}
    return import_file(_config(options), options.file, given, _console_adapter)


def _backup(options: Options) -> int:
    from bot.terminal.backup import backup

    return backup(_config(options), options.file)


def _restore(options: Options) -> int:
    from bot.terminal.backup import restore

    return restore(_config(options), options.file)


def _rounds(options: Options) -> int:
    from bot.terminal.rounds import rounds

    own = ("action", "json", "working")
    given = {name: value for name, value in vars(options).items() if value and name not in own}
    return rounds(given, options.json, options.working)


def _pair(options: Options) -> int:
    from bot.terminal.trf_files import pair

    return pair(options.files, options.json, options.encoding)


def _standings(options: Options) -> int:
    from bot.terminal.trf_files import standings

    return standings(options.files, options.order, options.unrated, options.json, options.encoding)
