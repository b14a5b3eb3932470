"""/player NAME fide_id=N: fills in the rest from the chess site's copy of FIDE's list."""

from bot.commands.common.call import Call
from bot.files.entry_list.personal import detail_in
from bot.model.tournament import Tournament
from bot.sites.site import FidePlayer, SiteUnavailable
from bot.text import markup, names
from bot.work import site_requests
from engine.limits import MAX_RATING, MIN_RATING
from engine.ratings import Speed, speed_of


async def look_up(
    call: Call, tournament: Tournament, player: int, fide_id: str
) -> dict[str, object]:
    """Returns options of /player, or none if the look-up fails. The reply says which."""
    words, client = call.words, call.services.site_client
    try:
        found = await site_requests.ask(call, lambda: client.site.fide_player(fide_id))
    except SiteUnavailable:
        call.notes.append(words("fide-unavailable"))
        return {}
    if found is None:
        call.notes.append(words("fide-not-found"))
        return {}
    name = markup.clean_line(found.name)
    family, _, given = name.partition(",")
    listed = {
        "family_name": family,
        "given_name": given,
        "title": found.title,
        "federation": found.federation,
        "sex": found.sex,
        "born": found.year and str(found.year),
    }
    details = {
        key: value for key, text in listed.items() if text and (value := detail_in(key, text))
    }
    rating = _rating(found, tournament)
    shown = (details.get("title"), name, details.get("federation"), rating)
    call.notes.append(words("fide-found", details=" · ".join(str(each) for each in shown if each)))
    if not names.overlap(name, tournament.names[player]):
        call.notes.append(words("fide-other-name", name=tournament.name(player)))
    state = tournament.state
    # Once play has begun, a rating is only filled in: tie-breaks may depend on the entered one.
    is_wanted = not state.final and not (state.start and state.players[player].rating)
    is_new = rating and rating != state.players[player].rating
    return {**details, **({"rating": rating} if is_wanted and is_new else {})}


def _rating(found: FidePlayer, tournament: Tournament) -> int | None:
    """FIDE's rapid and blitz lists start a player on their standard rating."""
    speed = speed_of(tournament.state.settings.time)
    rating = found.ratings.get(speed) or found.ratings.get(Speed.STANDARD)
    return rating if rating and MIN_RATING <= rating <= MAX_RATING else None
