"""The Bot API's methods. Each takes the request's parameters and returns its result."""

import json

from tests.fakes import telegram_rules as rules
from tests.fakes.telegram_chats import BOT, Upload
from tests.fakes.telegram_rules import ApiError, require


def nested(parameters, name, default=None):
    return json.loads(parameters[name]) if name in parameters else default


class Methods:
    """Named in lower case, as Telegram ignores a method's case."""

    def __init__(self, server):
        self._server = server

    def getme(self, parameters):
        return BOT

    def deletewebhook(self, parameters):
        self._server.webhook = False
        if nested(parameters, "drop_pending_updates"):
            self._server.unconfirmed.clear()
        return True

    def setmycommands(self, parameters):
        commands, language = nested(parameters, "commands"), parameters.get("language_code", "")
        rules.check_commands(commands, language)
        scope = nested(parameters, "scope", {"type": "default"})["type"]
        self._server.menus[scope, language] = {c["command"]: c["description"] for c in commands}
        return True

    def getchatadministrators(self, parameters):
        chat = self._chat(parameters)
        require(not chat.private, "there are no administrators in the private chat")
        return [{"status": "creator", "user": u.json(), "is_anonymous": False} for u in chat.admins]

    def getchatmember(self, parameters):
        chat, user = self._chat(parameters), self._server.users[int(parameters["user_id"])]
        status = "creator" if user in chat.admins else "member"
        if user in chat.hidden_admins:
            status = "creator" if chat.bot_is_admin else "left"
        anonymous = {"is_anonymous": user in chat.hidden_admins} if status == "creator" else {}
        return {"status": status, "user": user.json()} | anonymous

    def deletemessage(self, parameters):
        post = self._editable(parameters)
        post.chat.delete(post)
        return True

    def getfile(self, parameters):
        file_id = parameters["file_id"]
        require(file_id in self._server.files, "invalid file_id")
        require(len(self._server.files[file_id]) <= 20 * rules.MEGABYTE, "file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": f"documents/{file_id}"}

    def sendmessage(self, parameters):
        if (box := nested(parameters, "reply_markup", {})).get("force_reply"):
            require(len(box.get("input_field_placeholder", "")) <= 64, "placeholder is too long")
            return self._post(parameters, **_text(parameters), reply_box=box)
        return self._post(parameters, **_text(parameters), keyboard=_keyboard(parameters))

    def sendphoto(self, parameters):
        return self._send_file("photo", parameters)

    def senddocument(self, parameters):
        return self._send_file("document", parameters)

    def sendmediagroup(self, parameters):
        media = nested(parameters, "media")
        require(2 <= len(media) <= 10, "an album must include 2-10 items")
        require(len({item["type"] for item in media}) == 1, "document can't be mixed with others")
        contents = [_media(item, parameters) for item in media]
        return [self._post(parameters, **content, in_album=True) for content in contents]

    def editmessagetext(self, parameters):
        post = self._editable(parameters)
        require(not post.file, "there is no text in the message to edit")
        return _edit(post, parameters, **self._dated(_text(parameters)))

    def editmessagemedia(self, parameters):
        content = _media(nested(parameters, "media"), parameters)
        return _edit(self._editable(parameters), parameters, **content)

    def editmessagereplymarkup(self, parameters):
        return _edit(self._editable(parameters), parameters)

    def answercallbackquery(self, parameters):
        press = self._server.presses.get(parameters["callback_query_id"])
        require(
            press and press.toast is None and not press.expired,
            "query is too old and response timeout expired or query ID is invalid",
        )
        text = parameters.get("text", "")
        require(len(text.encode("utf-16-le")) // 2 <= rules.TOAST_LIMIT, "MESSAGE_TOO_LONG")
        press.toast, press.alert = text, nested(parameters, "show_alert", False)
        return True

    def _chat(self, parameters):
        chat_id = int(parameters["chat_id"])
        chat = self._server.chats.get(chat_id)
        require(chat, "chat not found")
        if chat.id != chat_id:
            description = "Bad Request: group chat was upgraded to a supergroup chat"
            raise ApiError(400, description, migrate_to_chat_id=chat.id)
        chat.check_access()
        return chat

    def _post(self, parameters, **content):
        topic = nested(parameters, "message_thread_id")
        reply = nested(parameters, "reply_parameters", {})
        return self._chat(parameters).add_post(topic, reply, **self._dated(content)).json()

    def _dated(self, content):
        if clock := self._server.clock:
            rules.check_dates(content["entities"], clock.now())
        return content

    def _send_file(self, kind, parameters):
        file = _upload(kind, parameters[kind])
        keyboard = _keyboard(parameters)
        return self._post(parameters, **_caption(parameters), file=file, keyboard=keyboard)

    def _editable(self, parameters):
        number = int(parameters["message_id"])
        post = next((post for post in self._chat(parameters).posts if post.id == number), None)
        require(post, "message to edit not found")
        return post


def _edit(post, parameters, **content):
    content["keyboard"] = _keyboard(parameters)
    changed = any(getattr(post, name) != value for name, value in content.items())
    require(changed, "message is not modified: the new content and reply markup are the same")
    vars(post).update(content, edits=post.edits + 1)
    return post.json()


def _text(parameters):
    source, mode = parameters.get("text", ""), parameters.get("parse_mode")
    text, entities = rules.parse_text(source, mode, rules.TEXT_LIMIT)
    require(text, "message text is empty")
    preview = not nested(parameters, "link_preview_options", {}).get("is_disabled")
    return {"raw_text": text, "entities": entities, "link_preview": preview}


def _caption(fields):
    source, mode = fields.get("caption", ""), fields.get("parse_mode")
    text, entities = rules.parse_text(source, mode, rules.CAPTION_LIMIT)
    return {"raw_text": text, "entities": entities}


def _keyboard(parameters):
    return rules.parse_keyboard(nested(parameters, "reply_markup"))


def _media(item, parameters):
    attached = parameters[item["media"].removeprefix("attach://")]
    return _caption(item) | {"file": _upload(item["type"], attached)}


def _upload(kind, sent):
    rules.check_upload(kind, sent.content)
    return Upload(sent.name, sent.content, kind)
