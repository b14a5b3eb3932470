"""Commands that do not exist, but leave no doubt about what is wanted: `/won`, `/results`."""

from bot.chat import command_line
from bot.commands.anyone.plain_words import entries
from bot.commands.common.heard import Heard

# These begin a sentence about the result, as in `/won vs Dev`.
_SENTENCES = (
    "won win lost loss draw drew beat noshow nyertem vesztettem dontetlen remi kazandim kaybettim "
    "berabere"
)
_OTHER_NAMES = {
    "result": "results reslut resutl report score eredmeny sonuc",
    "standings": "standing table leaderboard ranking allas",
    "pairings": "pairing parings games parositas",
    "register": "join signup",
    "team": "teams",
    "lineup": "lineups line-up",
    "when": "suggest",
    "return": "back resume unpause",
    "history": "log",
    "ratings": "rating",
    "prizes": "prize",
    "members": "member",
    "tournaments": "tournament",
    "playoff": "playoffs",
}
MEANT = {
    **{word: f"result {word}" for word in _SENTENCES.split()},
    **{word: command for command, words in _OTHER_NAMES.items() for word in words.split()},
}


async def read(heard: Heard) -> str | None:
    name, rest = command_line.split(heard.text)
    if not heard.text.startswith("/") or name not in MEANT:
        return None
    if name == "results" and not rest:
        # Somebody with no game to report wants to see the results.
        playing = [
            player and each.state.open_games(player) for _, each, player in await entries(heard)
        ]
        return "result" if any(playing) else "pairings"
    return f"{MEANT[name]} {rest}"
