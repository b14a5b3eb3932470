"""The operator's settings: `config.toml`, overridden by `ROUNDKEEPER_SECTION__KEY`."""

import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, Field, SecretStr, ValidationError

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
