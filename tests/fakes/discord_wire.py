"""What both Discord rigs share: a message as its reader sees it, and Discord's limits."""

import re
from dataclasses import dataclass

import discord

EPHEMERAL = 64
FILE_BYTES = 10 * 1024 * 1024

_MARKDOWN = re.compile(
    r"\\(?P<escaped>[^0-9A-Za-z\s])"
    r"|```\n(?P<block>(?s:.*?))\n?```"
    r"|`` (?P<wide>.*?) ``"
    r"|`(?P<code>[^`]+)`"
    r"|(?P<time><t:\d+:\w>)"
    r"|<(?P<address>https?://[^\s>]+)>"
    r"|\[(?P<label>(?:\\.|[^\]])*)\]\(\S+?\)"
    r"|<[@#][!&]?\d+>|@everyone|@here|:[a-z_]+:|[*_~|`]|^ *(?:#+|-#|>|-|\d+\.) ",
    re.MULTILINE,
)


def as_shown(markdown):
    """Escapes and code are resolved. Live formatting vanishes, so a test notices it.

    As on Discord, a backslash in a link's label stays.
    """

    def shown(found):
        return found[found.lastgroup] if found.lastgroup else ""

    return _MARKDOWN.sub(shown, markdown).replace("\u200b", "")


@dataclass(frozen=True)
class Seen:
    """A message at one moment. `text` has its title and blocks; times stay as `<t:UNIX:F>`."""

    id: int
    channel: int
    text: str
    ephemeral: bool
    buttons: tuple[str, ...]
    pings: tuple[int, ...]
    files: dict[str, bytes]
    payload: dict

    @classmethod
    def of(cls, payload, files):
        parts = [
            as_shown(embed[part])
            for embed in payload["embeds"]
            for part in ("title", "description")
            if embed.get(part)
        ]
        return cls(
            id=int(payload["id"]),
            channel=int(payload["channel_id"]),
            text="\n".join(parts),
            ephemeral=bool(payload.get("flags", 0) & EPHEMERAL),
            buttons=tuple(each["label"] for each in _choices(payload) + _buttons(payload)),
            pings=tuple(int(user["id"]) for user in payload["mentions"]),
            files=files,
            payload=payload,
        )

    @property
    def links(self):
        """The addresses behind its masked links and its buttons."""
        text = "\n".join(embed.get("description", "") for embed in self.payload["embeds"])
        masked = re.findall(r"(?<!\\)\]\((\S+?)\)", text)
        return (*masked, *(each["url"] for each in _buttons(self.payload) if "url" in each))

    def choice(self, label):
        """The value of that option of its select, if it is one. `buttons` lists those too."""
        values = (each["value"] for each in _choices(self.payload) if each["label"] == label)
        return next(values, None)

    def custom_id(self, label):
        return next(each["custom_id"] for each in _buttons(self.payload) if each["label"] == label)


def newest_with(label, messages):
    found = [message for message in messages if label in message.buttons]
    assert found, f"no button {label!r} among {[each.buttons for each in messages]}"
    return found[-1]


def _components(body, kind):
    rows = body.get("components") or ()
    return [each for row in rows for each in row["components"] if each["type"] == kind.value]


def _buttons(body):
    return _components(body, discord.ComponentType.button)


def _choices(body):
    selects = _components(body, discord.ComponentType.select)
    return [option for select in selects for option in select["options"]]


def _broken(rules):
    return [rule for rule, holds in rules.items() if not holds]


def message_faults(body, files=()):
    """The limits that a message's JSON body and its files' contents break."""
    if "custom_id" in body:
        return _modal_faults(body)
    values = [each["value"] for each in _choices(body)]
    embeds, rows, buttons = body.get("embeds") or [], body.get("components") or [], _buttons(body)
    ids = [button["custom_id"] for button in buttons if "custom_id" in button]
    return _broken(
        {
            "content": len(body.get("content") or "") <= 2000,
            "title": all(len(embed.get("title", "")) <= 256 for embed in embeds),
            "description": all(len(embed.get("description", "")) <= 4096 for embed in embeds),
            "rows": len(rows) <= 5 and all(0 < len(row["components"]) <= 5 for row in rows),
            "label": all(0 < len(button["label"]) <= 80 for button in buttons),
            "custom_id": len(set(ids)) == len(ids) and all(len(each) <= 100 for each in ids),
            "select": len(set(values)) == len(values) <= 25 and all(len(v) <= 100 for v in values),
            "nonce": len(body.get("nonce", "")) <= 25,
            "mentions": len(body.get("allowed_mentions", {}).get("users", ())) <= 100,
            "files": len(files) <= 10 and all(len(file) <= FILE_BYTES for file in files),
        }
    )


def _modal_faults(modal):
    labels = modal["components"]
    hints = [label["component"].get("placeholder", "") for label in labels]
    return _broken(
        {
            "modal": 0 < len(modal["title"]) <= 45 and len(modal["custom_id"]) <= 100,
            "fields": 0 < len(labels) <= 5 and all(0 < len(x["label"]) <= 45 for x in labels),
            "placeholder": all(len(hint) <= 100 for hint in hints),
        }
    )


def choice_faults(choices):
    texts = [str(choice[part]) for choice in choices for part in ("name", "value")]
    return _broken({"choices": len(choices) <= 25 and all(0 < len(text) <= 100 for text in texts)})


def command_faults(commands):
    faults = _broken({"commands": len(commands) <= 100})
    for command in commands:
        options = command.get("options", [])
        required = [option.get("required", False) for option in options]
        found = _broken(
            {
                "options": len(options) <= 25,
                "required first": required == sorted(required, reverse=True),
                "size": sum(map(_size, [command, *options])) <= 8000,
            }
        )
        found += [fault for part in (command, *options) for fault in _entry_faults(part)]
        faults += [f"/{command['name']}: {fault}" for fault in found]
    return faults


def _descriptions(entry):
    return [entry["description"], *entry.get("description_localizations", {}).values()]


def _size(entry):
    choices = sum(len(f"{each['name']}{each['value']}") for each in entry.get("choices", ()))
    return len(entry["name"]) + max(map(len, _descriptions(entry))) + choices


def _entry_faults(entry):
    name, locales = entry["name"], {locale.value for locale in discord.Locale}
    return choice_faults(entry.get("choices", ())) + _broken(
        {
            f"name {name}": re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower(),
            f"description of {name}": all(0 < len(text) <= 100 for text in _descriptions(entry)),
            f"locale of {name}": set(entry.get("description_localizations", ())) <= locales,
            f"choices of {name}": not (entry.get("choices") and entry.get("autocomplete")),
        }
    )
