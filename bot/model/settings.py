"""A tournament's settings by their declarations, whether the log or a label holds the value."""

from collections.abc import Mapping
from typing import Any
from zlib import crc32

from bot.model.tournament import Label, LabelKind, Tournament
from engine.tournament.setting_declaration import Setting
from engine.tournament.settings import TEXT_SETTINGS


def value_of(tournament: Tournament, setting: Setting) -> Any:
    if setting.field:
        return getattr(tournament.state.settings, setting.field)
    return text_of(tournament, setting.name)


def text_of(tournament: Tournament, name: str) -> str | None:
    label = tournament.labels.get(LabelKind.SETTING, label_number(name))
    return (label and label.text) or None


def typed_value(tournament: Tournament, setting: Setting) -> str:
    return setting.kind.write(value_of(tournament, setting))


def is_changed(tournament: Tournament, setting: Setting) -> bool:
    """Whether the setting differs from its default."""
    return setting.kind.differs(value_of(tournament, setting), setting.default)


def texts_of(tournament: Tournament) -> dict[str, str]:
    """The free-text settings that are set, by name."""
    return {each.name: text for each in TEXT_SETTINGS if (text := value_of(tournament, each))}


def text_labels(texts: Mapping[str, str | None]) -> list[Label]:
    return [
        Label(LabelKind.SETTING, label_number(name), text or "") for name, text in texts.items()
    ]


def national_record_name(player: int) -> str:
    """An imported TRF's national record is stored like a free-text setting of this name."""
    return f"national_record_{player}"


def label_number(name: str) -> int:
    # The number is stored, so it must not depend on the order of the declarations.
    return crc32(name.encode())
