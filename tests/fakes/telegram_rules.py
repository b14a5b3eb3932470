"""What the Bot API refuses: bad HTML, long texts, bad keyboards, photos and menus."""

import re
import struct
from dataclasses import dataclass

TEXT_LIMIT, CAPTION_LIMIT, TOAST_LIMIT, ENTITY_LIMIT = 4096, 1024, 200, 100
MEGABYTE = 1024 * 1024

_TAGS = {"b", "i", "u", "s", "a", "code", "pre", "blockquote", "tg-spoiler", "tg-time"}
_TAG = re.compile(r'<(/?)([a-z-]+)((?:\s+[a-z-]+="[^"]*")*)\s*>')
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_FOUND_IN_PLAIN_TEXT = {
    "mention": re.compile(r"(?<!\w)@[A-Za-z0-9_]{2,32}(?!\w)"),
    "command": re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@\w{3,32})?(?![\w/<>])"),
}


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters


def require(condition, description):
    if not condition:
        raise ApiError(400, f"Bad Request: {description}")


@dataclass(frozen=True)
class Entity:
    """`kind` is an HTML tag, or `mention` or `command` for what Telegram finds by itself."""

    kind: str
    text: str
    # The `href` of a link or the `unix` of a time.
    target: str = ""


def parse_text(source, parse_mode, limit):
    """The text and its entities."""
    require(len(source.encode()) <= 32768, "text is too long")
    require(parse_mode in (None, "HTML"), "unsupported parse_mode")
    text, ranges = _parse_html(source) if parse_mode else (source, [])
    what = "message" if limit == TEXT_LIMIT else "message caption"
    require(len(text) <= limit, f"{what} is too long")
    ranges = sorted(found for found in ranges if found[1] > found[0])[:ENTITY_LIMIT]
    entities = [Entity(tag, text[start:end], target) for start, end, tag, target in ranges]
    inert = [(start, end) for start, end, tag, _ in ranges if tag in ("code", "pre", "a")]
    for kind, pattern in _FOUND_IN_PLAIN_TEXT.items():
        entities += [
            Entity(kind, found[0])
            for found in pattern.finditer(text)
            if not any(start < found.end() and found.start() < end for start, end in inert)
        ]
    return text.strip(), entities


def _parse_html(source):
    text, ranges, open_tags, position = "", [], [], 0
    while (bracket := source.find("<", position)) >= 0:
        text += _unescape(source[position:bracket])
        tag = _TAG.match(source, bracket)
        require(tag and tag[2] in _TAGS, f"can't parse entities: Unsupported tag at {bracket}")
        if tag[1]:
            matched = open_tags and open_tags[-1][1] == tag[2]
            require(matched, "can't parse entities: Unmatched end tag")
            start, name, target = open_tags.pop()
            ranges.append((start, len(text), name, target))
        else:
            target = re.search('(?:href|unix)="([^"]*)"', tag[3])
            open_tags.append((len(text), tag[2], _unescape(target[1]) if target else ""))
        position = tag.end()
    require(not open_tags, "can't parse entities: Can't find end tag")
    return text + _unescape(source[position:]), ranges


def _unescape(text):
    def character(found):
        name, hexadecimal, decimal = found.groups()
        return _NAMED[name] if name else chr(int(hexadecimal, 16) if hexadecimal else int(decimal))

    return re.sub(r"&(?:(lt|gt|amp|quot)|#x([0-9a-fA-F]+)|#(\d+));", character, text)


def parse_keyboard(markup):
    require(not markup or "inline_keyboard" in markup, "inline keyboard expected")
    rows = markup["inline_keyboard"] if markup else []
    require(all(len(row) <= 8 for row in rows), "too many buttons in a row")
    require(sum(map(len, rows)) <= 100, "reply markup is too long")
    for button in (button for row in rows for button in row):
        require(button.get("text"), "button text is empty")
        require(button.get("style") in (None, "primary", "success", "danger"), "invalid style")
        if "url" in button:
            require(re.match(r"(https?|tg)://\S+$", button["url"]), "BUTTON_URL_INVALID")
            if start := re.match(r"https://t\.me/\w+\?start=(.*)", button["url"]):
                require(re.fullmatch(r"[\w-]{1,64}", start[1], re.ASCII), "START_PARAM_INVALID")
        else:
            require(1 <= len(button.get("callback_data", "").encode()) <= 64, "BUTTON_DATA_INVALID")
    return rows


def check_dates(entities, now):
    for entity in entities:
        if entity.kind == "tg-time":
            latest = now.timestamp() + 1098 * 86400
            require(0 <= int(entity.target) <= latest, "ENTITY_DATE_INVALID")


def check_upload(kind, content):
    require(content, "file must be non-empty")
    if len(content) > 50 * MEGABYTE:
        raise ApiError(413, "Request Entity Too Large")
    if kind == "photo":
        require(len(content) <= 10 * MEGABYTE, "file is too big for a photo")
        require(content.startswith(b"\x89PNG\r\n\x1a\n"), "IMAGE_PROCESS_FAILED")
        short, long = sorted(struct.unpack(">II", content[16:24]))
        require(short + long <= 10_000 and long <= 20 * short, "PHOTO_INVALID_DIMENSIONS")


def check_commands(commands, language):
    require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
    require(re.fullmatch("([a-z]{2})?", language), "invalid language code specified")
    for command in commands:
        require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
