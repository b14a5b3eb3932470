"""The operator's settings: `config.toml`, overridden by `ROUNDKEEPER_SECTION__KEY`."""

import os
import socket
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, SecretStr, ValidationError

from bot.text.wording import LANGUAGES
from engine.decoding import detect_encoding
from engine.statements import Refusal

DEFAULT_FILE = Path("config.toml")
_PREFIX = "ROUNDKEEPER_"


@dataclass
class ConfigUnreadable(Refusal):
    file: str
    cause: str


@dataclass
class UnknownConfigKey(Refusal):
    key: str
    known: tuple[str, ...]


@dataclass
class BadConfigValue(Refusal):
    key: str
    cause: str


def _address(url: str) -> str:
    if not url.startswith(("http://", "https://", "ws://", "wss://")):
        raise ValueError("it must begin with https://")
    return url.rstrip("/")


def _token(token: SecretStr) -> SecretStr:
    return SecretStr(token.get_secret_value().strip())


def _language(code: str) -> str:
    if code.lower() not in LANGUAGES:
        raise ValueError(f"it must be one of {', '.join(LANGUAGES)}")
    return code.lower()


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, OSError, ValueError):
        raise ValueError("it must be a zone such as Europe/Budapest") from None


def _host_and_port(text: str) -> tuple[str, int]:
    """Reads `HOST:PORT`. A port alone is on this computer only."""
    host, _, port = text.strip().rpartition(":")
    if not (port.isdecimal() and 0 < int(port) < 65536) or "/" in host:
        raise ValueError('it must be an address and a port, such as "127.0.0.1:8080"')
    return host.strip("[]") or "127.0.0.1", int(port)


def _listen(value: object) -> str:
    if value != "":
        _host_and_port(str(value))
    return str(value)


def _page_address(url: str) -> str:
    parts = urlsplit(url.strip())
    is_plain = parts.hostname and not (parts.query or parts.fragment or " " in parts.geturl())
    if url and not (parts.scheme in ("http", "https") and is_plain):
        raise ValueError('it must be an address such as "https://chess.example.org"')
    return parts.geturl().rstrip("/")


Url = Annotated[str, AfterValidator(_address)]
Token = Annotated[SecretStr, AfterValidator(_token)]


class Section(BaseModel, frozen=True, extra="forbid"):
    pass


class Discord(Section, frozen=True):
    token: Token = SecretStr("")
    api_url: Url | None = None
    gateway_url: Url | None = None


class Telegram(Section, frozen=True):
    token: Token = SecretStr("")
    api_url: Url | None = None


class Lichess(Section, frozen=True):
    url: Url = "https://lichess.org"


class Web(Section, frozen=True):
    # Empty opens no port.
    listen: Annotated[str, BeforeValidator(_listen)] = ""
    url: Annotated[str, AfterValidator(_page_address)] = ""

    @property
    def host_and_port(self) -> tuple[str, int]:
        return _host_and_port(self.listen)

    @property
    def address(self) -> str:
        """What every link begins with. It is empty if no pages are served."""
        if not self.listen:
            return ""
        host, port = self.host_and_port
        if host in ("0.0.0.0", "::"):
            host = socket.gethostname()
        return self.url or (f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}")


class Storage(Section, frozen=True):
    path: Path = Path("roundkeeper.db")


class Backups(Section, frozen=True):
    # None is a folder `backups` beside the database.
    folder: Path | None = None
    every_hours: Annotated[int, Field(ge=0, le=24 * 365)] = 24
    keep: Annotated[int, Field(ge=1)] = 14


class NewClubs(Section, frozen=True):
    language: Annotated[str, AfterValidator(_language)] = "en"
    timezone: Annotated[str, AfterValidator(_zone)] = "UTC"


class Logging(Section, frozen=True):
    level: Literal["debug", "info", "warning", "error"] = "info"


class Config(Section, frozen=True):
    discord: Discord = Discord()
    telegram: Telegram = Telegram()
    lichess: Lichess = Lichess()
    web: Web = Web()
    database: Storage = Storage()
    backups: Backups = Backups()
    clubs: NewClubs = NewClubs()
    log: Logging = Logging()


def load_config(
    file: Path | None = None,
    database: Path | None = None,
    environment: Mapping[str, str] = os.environ,
) -> Config:
    """A file that is named must exist; the default one need not."""
    values = _read(file or DEFAULT_FILE) if file or DEFAULT_FILE.exists() else {}
    for name, value in environment.items():
        if name.startswith(_PREFIX) and "__" in name:
            section, _, key = name.removeprefix(_PREFIX).lower().partition("__")
            _override(values, section, key, value)
    if database:
        _override(values, "database", "path", database)
    try:
        return Config.model_validate(values)
    except ValidationError as error:
        problem = error.errors()[0]
        path = [str(part) for part in problem["loc"]]
        if problem["type"] == "extra_forbidden":
            parent = getattr(Config(), path[0]) if len(path) > 1 else Config()
            raise UnknownConfigKey(".".join(path), tuple(type(parent).model_fields)) from None
        raise BadConfigValue(".".join(path), problem["msg"].removeprefix("Value error, ")) from None


def _override(values: dict[str, Any], section: str, key: str, value: object) -> None:
    if isinstance(values.setdefault(section, {}), dict):
        values[section][key] = value


def _read(file: Path) -> dict[str, Any]:
    try:
        data = file.read_bytes()
        # No code page is guessed: a wrong letter in a path would open another database.
        text = data.decode(detect_encoding(data))
        values = tomllib.loads("\n".join(text.splitlines()))
    except OSError as error:
        raise ConfigUnreadable(str(file), error.strerror or "") from None
    except (UnicodeError, tomllib.TOMLDecodeError) as error:
        raise ConfigUnreadable(str(file), str(error)) from None
    # Relative to the file, so that the data is found wherever the bot is started from.
    for section, key in ("database", "path"), ("backups", "folder"):
        table = values.get(section)
        if isinstance(table, dict) and isinstance(table.get(key), str):
            table[key] = file.parent / Path(table[key]).expanduser()
    return values
