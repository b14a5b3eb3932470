"""`roundkeeper doctor --live`: posts, edits and deletes in a real chat, and says what failed."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, suppress

from bot.chat.platform import DeliveryError, LiveCheck, Unreachable
from bot.chat.replies import Button, File, Message
from bot.text.wording import Words
from bot.views.permissions import missing_permissions

Finding = tuple[bool, str]
# It takes the token and the API's address.
OpenChat = Callable[[str, str | None], AbstractAsyncContextManager[LiveCheck]]


async def try_chat(words: Words, chat: LiveCheck) -> AsyncIterator[Finding]:
    # If the permissions cannot be read, the attempts below still show what is wrong.
    with suppress(DeliveryError):
        if missing := await chat.missing():
            yield False, missing_permissions(words, "", missing)
    buttons = ((Button("/help", "help"),),)
    file = File("roundkeeper-test.txt", words("live-test-message").encode())
    tests = {
        "message": Message((words("live-test-message"),), buttons=buttons),
        "file": Message((words("live-test-message"),), files=(file,)),
    }
    for what, message in tests.items():
        try:
            sent = await chat.send(message)
        except DeliveryError as error:
            yield _failed(words, "post", what, error)
            continue
        yield True, words("live-worked", step=words("live-step", step="post", what=what))
        edited = Message((words("live-test-edited"),), files=message.files)
        for step in "edit", "delete":
            try:
                await (chat.edit(sent, edited) if step == "edit" else chat.delete(sent))
            except DeliveryError as error:
                yield _failed(words, step, what, error)
            else:
                yield True, words("live-worked", step=words("live-step", step=step, what=what))


def _failed(words: Words, step: str, what: str, error: DeliveryError) -> Finding:
    obstacle = error.obstacle if isinstance(error, Unreachable) else None
    named = words("live-step", step=step, what=what)
    return False, words("live-failed", step=named, obstacle=obstacle, cause=str(error))
