"""The readers for what players write about their own game: a result, a time, a time zone."""

from contextlib import suppress
from functools import partial

from bot.chat import command_line
from bot.commands.anyone import named_results, said_result
from bot.commands.anyone.said_result import Said
from bot.commands.common.heard import Heard
from bot.model.club import Club, Phase
from bot.model.tournament import Tournament
from bot.storage import replied_posts
from bot.text import cities
from bot.text.folding import fold
from bot.text.phrases import errands, requests, results, times
from bot.text.phrases.requests import Wish
from bot.text.vocabulary import meanings
from bot.text.zones import read_zone
from bot.views import game_times
from bot.views.event_posts import as_round_post
from bot.views.posts import PostKind
from engine.decisions.arranging import arrangement, can_arrange
from engine.statements import Refusal
from engine.tournament.games import Game

Entry = tuple[Club, Tournament, int | None]


async def entries(heard: Heard) -> list[Entry]:
    """Returns the running tournaments of the sender's clubs, with the sender's number in each."""
    store, sender = heard.services.store, heard.update.sender
    found: list[Entry] = []
    for club in filter(None, [await store.club(number) for number in heard.clubs]):
        account = club.accounts.get((heard.update.chat.platform, sender.id))
        for number in club.in_phase(Phase.RUNNING):
            if tournament := await store.tournament(number):
                player = tournament.player_of(account.person) if account else None
                if not player and sender.known_by_name:
                    player = next(iter(tournament.called(sender.name)), None)
                found.append((club, tournament, player))
    return found


async def _readings(heard: Heard) -> list[Said]:
    """Reads the text against the sender's games or, in a reply to a round's post, that round's."""
    if len(heard.text) > results.LONGEST_SENTENCE:
        return []
    about, number = None, None
    if heard.in_group:
        post = await replied_posts.find(heard.services.store.database, heard.update)
        post = post and (post[0], as_round_post(post[1]))
        if post and post[1].kind not in (PostKind.ROUND, PostKind.CLAIMS):
            return []
        about, number = (post[0], post[1].number) if post else (None, None)
    return [
        said
        for club, tournament, player in await entries(heard)
        if player and about in (None, tournament.id, tournament.parent)
        for text in [
            said_result.with_names(club, tournament, heard.update.chat.platform, heard.text)
        ]
        for said in said_result.readings(tournament, player, text, number)
    ]


def _line(command: str, games: list[tuple[Tournament, Game]], **values: object) -> str:
    """Names the tournament and the round where only one can be meant; else the command asks."""
    if len({tournament.id for tournament, _ in games}) == 1:
        values["tournament"] = command_line.ref(games[0][0].id)
    if len(games) == 1:
        values["round"] = games[0][1].round
    return command_line.write(command, values)


def _result_line(found: list[Said], outcome: object = None) -> str:
    return _line("result", [(each.tournament, each.game) for each in found], outcome=outcome)


async def clear_result(heard: Heard) -> str | None:
    found = said_result.clearest(await _readings(heard))
    if heard.in_group:
        # Talk about a game that is settled is chatter, unless it corrects the latest round.
        found = [
            each
            for each in found
            if each.is_due
            or (
                each.game.round == each.tournament.state.round_number
                and each.result is not each.game.result
            )
        ]
        found = [] if results.is_vague(heard.text) else found
    if not found:
        return None
    told = {each.told for each in found}
    return _result_line(found, told.pop() if len(told) == 1 else None)


async def doubtful_result(heard: Heard) -> str | None:
    """Leads to the three buttons. In a group, only for what is all but a report."""
    answer = meanings("confirm", "dispute").get(fold(heard.text).strip("!."))
    if not (answer or results.mentions_result(heard.text)):
        return None
    if errands.errand(heard.text) is errands.Errand.STANDINGS and not heard.in_group:
        return None
    found = await _readings(heard)
    due = [each for each in found if each.is_due]
    if answer and due:
        return _result_line(due, answer)
    if heard.in_group:
        due = [each for each in due if results.is_nearly_a_report(heard.text, each.seat)]
        return _result_line(due) if due else None
    if ruling := await _ruling(heard):
        return ruling
    if found:
        return _result_line(due or found)
    # The command says why there is no game to report.
    return "result" if results.read(heard.text, results.Seat()) else None


async def doubtful_ruling(heard: Heard) -> str | None:
    """Leads an organiser to the open games, after a slip such as "6 1-0?"."""
    if heard.in_group or not results.mentions_result(heard.text):
        return None
    awaits_slips = (
        organises(heard, club) and tournament.state.open_games()
        for club, tournament, _ in await entries(heard)
    )
    return "result" if any(awaits_slips) else None


async def _ruling(heard: Heard) -> str | None:
    """Reads an organiser's or a captain's "Ada beat Dev" about other people's open game."""
    texts = [heard.text, *named_results.sentences(heard.text)[:1]]
    found = [
        (tournament, said.game.is_open)
        for club, tournament, player in await entries(heard)
        if organises(heard, club) or tournament.state.led_by(player)
        for text in texts
        for named in [said_result.with_names(club, tournament, heard.update.chat.platform, text)]
        for said in said_result.about_others(tournament, named, None)
    ]
    meant = {each.id for each, is_open in found if is_open} or {each.id for each, _ in found}
    if not meant:
        return None
    # If the name fits in several tournaments, the command asks.
    reference = command_line.ref(meant.pop()) if len(meant) == 1 else None
    return command_line.write("result", {"outcome": heard.text, "tournament": reference})


def organises(heard: Heard, club: Club) -> bool:
    account = club.accounts.get((heard.update.chat.platform, heard.update.sender.id))
    known = account and any(person.id == account.person for person in club.organisers())
    return heard.update.sender.admin or bool(known)


async def _to_arrange(heard: Heard) -> list[tuple[Club, Tournament, Game, int]]:
    """Returns the sender's pairings that can be arranged. In a group, times are only talk."""
    return [
        (club, tournament, game, player)
        for club, tournament, player in ([] if heard.in_group else await entries(heard))
        if player
        for game in {g.round: g for g in tournament.state.open_games(player)}.values()
        if can_arrange(tournament.state, game)
    ]


async def clear_time(heard: Heard) -> str | None:
    pairings = await _to_arrange(heard)
    wish = requests.wish(heard.text)
    # Other text that speaks of postponing may be a command without its slash.
    loosely = wish is Wish.SHOW and not fold(heard.text).startswith("when")
    if not pairings or loosely or heard.text.isdecimal():
        return None
    awaited = [
        (tournament, game)
        for _, tournament, game, player in pairings
        for known in [arrangement(tournament.state, game)]
        if known.offered_by not in (None, player) or (known.asking and known.asked_by != player)
    ]
    if wish in (Wish.YES, Wish.NO) or requests.offer_chosen(heard.text) is not None:
        return _line("when", awaited, time=heard.text) if awaited else None
    if wish is None:
        club, tournament, _, player = pairings[0]
        zone = game_times.zone_of(club, tournament.person_of(player))
        try:
            times.read_times(heard.text, heard.services.clock.now(), zone)
        except Refusal:
            return None
    return _line(
        "when", [(tournament, game) for _, tournament, game, _ in pairings], time=heard.text
    )


async def doubtful_time(heard: Heard) -> str | None:
    """Leads to the buttons for arranging, after text such as "I can't do Tuesday"."""
    about_time = times.mentions_time(heard.text) or requests.wish(heard.text) is Wish.SHOW
    pairings = await _to_arrange(heard) if about_time else []
    games = [(tournament, game) for _, tournament, game, _ in pairings]
    return _line("when", games) if games else None


async def time_zone(heard: Heard) -> str | None:
    found = None if heard.in_group or not heard.clubs else requests.zone_named(heard.text)
    if found is None:
        return None
    place, certain = found
    if not certain:
        # "I am in" also begins other sentences, so only a place that is known will do.
        certain = await _is_place(heard, place)
    return command_line.write("timezone", {"name": place or None}) if certain else None


async def _is_place(heard: Heard, text: str) -> bool:
    with suppress(Refusal):
        return bool(read_zone(text))
    search = partial(cities.find_city, text)
    return (await heard.services.workers.run(search, long=True, club=heard.clubs[0])).sure


async def look_up(heard: Heard) -> str | None:
    """Reads a question such as "who do I play?"."""
    errand = None if heard.in_group or not heard.clubs else errands.errand(heard.text)
    return errand if errand in errands.LOOK_UPS else None
