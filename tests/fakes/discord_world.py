"""What the loopback Discord remembers, and how it words that in JSON."""

import itertools
import re
import time
from dataclasses import dataclass, field

import discord

from tests.fakes.discord_wire import EPHEMERAL, Seen

APPLICATION = 900_000_000_000_000_001
_EVERYONE = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, attach_files=True
)
_COMMITTEE = discord.Permissions(manage_guild=True)
_COMMITTEE_ROLE = "7"


@dataclass
class Interaction:
    id: int
    user: int
    channel: int
    # The message that `@original` means; at first, the one with the pressed button.
    original: int | None
    began: float = field(default_factory=time.monotonic)
    acknowledged: bool = False
    thinking: bool = False
    # Whether the user has been given more than "thinking".
    answered: bool = False
    messages: list[int] = field(default_factory=list)

    @property
    def token(self):
        return f"interaction-token-{self.id}"


class World:
    def __init__(self):
        self.new_id = itertools.count(APPLICATION + 1).__next__
        self.cdn_url = ""
        self.names = {APPLICATION: "Roundkeeper"}
        self.guilds = {}  # id: name
        self.channels = {}  # id: server, or None for a private chat
        self.denied = {}  # channel: the permissions that the bot lacks there
        self.private = set()  # channels that @everyone cannot see
        self.members = {}  # (server, user): whether an administrator
        self.inboxes = {}  # user: channel
        self.messages = {}  # id: payload
        self.viewers = {}  # ephemeral message: user
        self.files = {}
        self.nonces = {}
        self.interactions = {}
        self.commands = {}
        self.edits = []

    def add_guild(self, name):
        guild, channel = self.new_id(), self.new_id()
        self.guilds[guild], self.channels[channel] = name, guild
        self.members[guild, APPLICATION] = False
        return guild, channel

    def add_member(self, guild, name, admin):
        user = self.new_id()
        self.names[user], self.members[guild, user] = name, admin
        return user

    def inbox(self, user):
        if user not in self.inboxes:
            self.inboxes[user] = self.new_id()
            self.channels[self.inboxes[user]] = None
        return self.inboxes[user]

    def upload(self, name, content):
        number = str(self.new_id())
        self.files[number] = content
        url = f"{self.cdn_url}/{number}"
        return {"id": number, "filename": name, "size": len(content), "url": url, "proxy_url": url}

    def post(self, channel, body, files, viewer=None):
        number = self.new_id()
        flags = body.get("flags", 0)
        if flags & EPHEMERAL:
            self.viewers[number] = viewer
        self.messages[number] = {
            "id": str(number),
            "channel_id": str(channel),
            "author": self.user_payload(APPLICATION),
            "type": 0,
            "flags": flags,
            "content": "",
            "edited_timestamp": None,
            **{part: [] for part in ("embeds", "components", "attachments", "mention_roles")},
        }
        return self._fill(number, body, files)

    def edit(self, number, body, files):
        payload = self._fill(number, body, files)
        self.edits.append(self._seen(payload))
        return payload

    def _fill(self, number, body, files):
        payload = dict(self.messages[number])
        payload |= {part: body[part] or [] for part in ("embeds", "components") if part in body}
        payload["content"] = body.get("content", payload["content"]) or ""
        if "attachments" in body:
            payload["attachments"] = [self.upload(*file) for file in files.items()]
        allowed = body.get("allowed_mentions", {"parse": ["users"]})
        payload["mentions"] = [
            self.user_payload(int(user))
            for user in re.findall(r"<@(\d+)>", payload["content"])
            if "users" in allowed["parse"] or user in map(str, allowed.get("users", ()))
        ]
        self.messages[number] = payload
        return payload

    def seen(self, channel, viewer):
        return [
            self._seen(payload)
            for number, payload in self.messages.items()
            if payload["channel_id"] == str(channel) and self.viewers.get(number, viewer) == viewer
        ]

    def _seen(self, payload):
        files = {each["filename"]: self.files[each["id"]] for each in payload["attachments"]}
        return Seen.of(payload, files)

    def user_payload(self, user):
        name = self.names.get(user, "Stranger")
        return {"id": str(user), "username": name, "discriminator": "0", "avatar": None}

    def member_payload(self, guild, user):
        roles = [_COMMITTEE_ROLE] if self.members[guild, user] else []
        return {"user": self.user_payload(user), "roles": roles, "flags": 0}

    def channel_payload(self, channel):
        guild = self.channels[channel]
        if guild is None:
            user = next(user for user, inbox in self.inboxes.items() if inbox == channel)
            return {"id": str(channel), "type": 1, "recipients": [self.user_payload(user)]}
        return {
            "id": str(channel),
            "type": 0,
            "guild_id": str(guild),
            "name": "chess",
            "position": 0,
            "permission_overwrites": self._overwrites(guild, channel),
        }

    def _overwrites(self, guild, channel):
        hidden = discord.Permissions(view_channel=channel in self.private).value
        rights = self.bot_rights(channel)
        return [
            {"id": str(guild), "type": 0, "allow": "0", "deny": str(hidden)},
            {
                "id": str(APPLICATION),
                "type": 1,
                "allow": str(rights.value),
                "deny": str((~rights).value),
            },
        ]

    def guild_payload(self, guild):
        channels = [channel for channel, owner in self.channels.items() if owner == guild]
        return {
            "id": str(guild),
            "name": self.guilds[guild],
            "owner_id": "1",
            "preferred_locale": "en-US",
            "roles": [
                {"id": str(guild), "name": "@everyone", "permissions": str(_EVERYONE.value)},
                {"id": _COMMITTEE_ROLE, "name": "Committee", "permissions": str(_COMMITTEE.value)},
            ],
            "channels": [self.channel_payload(channel) for channel in channels],
            "members": [self.member_payload(guild, APPLICATION)],
        }

    def whereabouts(self, user, channel):
        """The part of an interaction that says who and where."""
        guild, place = self.channels[channel], {"channel": self.channel_payload(channel)}
        if guild is None:
            return place | {"user": self.user_payload(user)}
        rights = _EVERYONE | _COMMITTEE if self.members[guild, user] else _EVERYONE
        member = self.member_payload(guild, user) | {"permissions": str(rights.value)}
        own = {"app_permissions": str(self.bot_rights(channel).value)}
        return place | own | {"guild_id": str(guild), "member": member}

    def bot_rights(self, channel):
        return _EVERYONE & ~self.denied.get(channel, discord.Permissions())
