"""The posts that an event's sections share. They belong to the parent tournament."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.chat import command_line
from bot.chat.paging import batches, in_rows, pages
from bot.chat.replies import PAGE_CHARACTERS, Button, Message
from bot.model.club import Club, ClubChat
from bot.model.sections import ParentEvent, is_quads, section_name
from bot.model.tournament import Tournament
from bot.storage.outbox import Post
from bot.text.wording import Words
from bot.views import posts, rules, schedule
from bot.views.entries import waiting_line
from bot.views.joined import Part, joined, shared_buttons
from bot.views.posts import PostKind
from bot.views.prizes import announcement
from bot.views.site_links import LINK_ROOM
from bot.views.statements import few
from engine.decisions.rounds import not_checked_in
from engine.limits import MAX_ROUNDS
from engine.sections import Limits, limits_of
from engine.tournament.events.play import RoundPaired

_SHARED = (PostKind.ENTRY, PostKind.CALL, PostKind.STANDINGS)
# A round post's number holds the batch that paired it and the round.
_ROUNDS = MAX_ROUNDS + 1
_MOST_NAMES = 48
_MOST_BUTTONS = 12
# Room for what stands beside the names on a board's line, and for a section's heading and notes.
_BOARD_ROOM = 48
_SECTION_ROOM = 160


def shared_post(section: Tournament, post: Post) -> Post | None:
    """Returns the event's post that shows this one, or None if the section has its own."""
    if post.kind == PostKind.ROUND:
        number = _pairing_batch(section, post.number) * _ROUNDS + post.number
        return replace(post, kind=PostKind.SECTION_ROUNDS, number=number)
    if post.kind == PostKind.ENTRY and section.log.head == 1:
        # The event's own opening puts it up.
        return replace(post, fresh=False)
    return post if post.kind in _SHARED else None


def as_round_post(post: Post) -> Post:
    is_shared = post.kind == PostKind.SECTION_ROUNDS
    return Post(PostKind.ROUND, post.number % _ROUNDS) if is_shared else post


def _pairing_batch(section: Tournament, number: int) -> int:
    """Returns the batch that paired the round. Sections that were paired together share a post."""
    log, undone = section.log, None
    for action in reversed(log.actions):
        if any(type(each) is RoundPaired and each.round.number == number for each in action.events):
            if action.number not in log.undone:
                return action.batch
            undone = undone or action
    return (undone or log.actions[0]).batch


def post_pages(club: Club, event: ParentEvent, chat: ClubChat, post: Post) -> list[Message]:
    if post.kind == PostKind.ENTRY:
        return pages(entry_message(club, event))
    if post.kind == PostKind.SECTION_ROUNDS:
        return [page for each in _rounds(club, event, chat, post) for page in pages(each)]
    if post.kind == PostKind.CALL:
        shown = [s for s in event.running if s.state.players and s.state.round_number < post.number]
    else:
        shown = [each for each in event.sections if each.state.round_number >= post.number]
    parts = [
        (each, posts.post_pages(club, each, chat, post)[0]) for each in shown or [event.sections[0]]
    ]
    if post.kind == PostKind.STANDINGS:
        return pages(joined(parts))
    # The question and the date are the same for all, and go first.
    first = parts[0][1].blocks
    common = [block for block in first[:2] if all(block in each.blocks for _, each in parts)]
    own = [(s, replace(m, blocks=tuple(b for b in m.blocks if b not in common))) for s, m in parts]
    lists = joined(own).blocks if shown else ()
    return pages(Message((*common, *lists), event.title, shared_buttons(parts)))


def entry_message(club: Club, event: ParentEvent) -> Message:
    words, parent = club.words, event.parent
    blocks = [*rules.announced(words, parent), schedule.timetable(words, event.longest.state)]
    if parent.state.settings.max_players and not is_quads(parent):
        blocks.append(words("places-by-section"))
    blocks += section_lines(words, event)
    waiting = [each for each in event.running if each.state.settings.check_in]
    missing = [s.name(p) for s in waiting if not s.state.start for p in not_checked_in(s.state)]
    blocks.append(words("not-checked-in", names=few(words, missing, 16)) if missing else "")
    # The link that opens a private chat names a tournament too.
    parts = [(s, posts.entry_message(words, club, replace(s, id=parent.id))) for s in event.running]
    rows = shared_buttons(parts)
    if any(each.label == words("button-join") for row in rows for each in row):
        # One section being full is no reason to offer everybody the waiting list.
        queue = words("button-join-waiting-list")
        rows = shared_buttons(
            (s, _relabelled(own, queue, words("button-join"))) for s, own in parts
        )
    joinable = [s for s, (_, own) in zip(event.running, parts, strict=True) if own.buttons]
    if len(joinable) > 1 and not is_quads(parent):
        blocks.append(words("how-to-join-section", limited=_are_limited(joinable)))
        rows = (rows[0], *in_rows([*map(_join_button, joinable[:_MOST_BUTTONS])], 4), *rows[1:])
    return Message(tuple(filter(None, blocks)), event.title, rows)


def _relabelled(message: Message, old: str, new: str) -> Message:
    rows = (
        tuple(replace(b, label=new) if b.label == old else b for b in row)
        for row in message.buttons
    )
    return replace(message, buttons=tuple(rows))


def _are_limited(sections: Sequence[Tournament]) -> bool:
    return any(limits_of(section_name(each)) != Limits() for each in sections)


def _join_button(section: Tournament) -> Button:
    pinned = command_line.ref(section.id)
    return command_line.button(section_name(section), "register", tournament=pinned)


def section_lines(words: Words, event: ParentEvent) -> Iterator[str]:
    most = max(4, min(16, _MOST_NAMES // len(event.sections)))
    shared = rules.headline(words, event.parent)
    prizes = {each.id: announcement(words, each) for each in event.sections}
    alike = prizes[event.sections[0].id] if len({*prizes.values()}) == 1 < len(prizes) else ""
    for section in event.sections:
        names = [section.name(player) for player in section.state.active]
        listed = few(words, names, most)
        yield words("section-entrants", name=section_name(section), count=len(names), names=listed)
        if (own := rules.headline(words, section)) != shared and not section.state.start:
            yield own
        limit = section.state.settings.max_players
        if limit != event.parent.state.settings.max_players:
            yield words("section-places", places=limit)
        own_prizes = "" if alike else prizes[section.id]
        yield from filter(None, (waiting_line(words, section, most), own_prizes))
    if alike:
        yield f"{words('prizes-in-each-section')}\n{alike}"


def _rounds(club: Club, event: ParentEvent, chat: ClubChat, post: Post) -> list[Message]:
    batch, number = divmod(post.number, _ROUNDS)
    paired = [
        each
        for each in event.sections
        if each.state.round_number >= number and _pairing_batch(each, number) == batch
    ]
    own = as_round_post(post)
    if len(paired) < 2:
        return posts.post_pages(club, paired[0] if paired else event.parent, chat, own)
    messages: list[Message] = []
    parts: list[Part] = []
    for group in batches(paired, lambda each: _room(each, number), PAGE_CHARACTERS):
        shown = [(each, page) for each in group for page in posts.post_pages(club, each, chat, own)]
        parts += shown
        if len(group) == 1:
            messages += [replace(page, buttons=()) for _, page in shown]
            continue
        messages.append(_one_page(club.words, shown, number))
    return [*messages[:-1], replace(messages[-1], buttons=shared_buttons(parts))]


def _one_page(words: Words, parts: Sequence[Part], number: int) -> Message:
    """Joins the sections' rounds, with the dates and the count of open games once at the end."""
    counts = [len(s.state.rounds[number - 1].open_games) for s, _ in parts]
    bare = [
        (section, replace(page, blocks=page.blocks[:-1]) if count else page)
        for (section, page), count in zip(parts, counts, strict=True)
    ]
    state = parts[0][0].state
    dates = schedule.date_line(words, state, number), schedule.next_date(words, state)
    page = joined(bare, once=filter(None, (*dates, words("round-complete"))))
    footer = ["\n" + words("round-open", count=sum(counts))] if any(counts) else []
    return replace(page, blocks=(*page.blocks, *footer), buttons=())


def _room(section: Tournament, number: int) -> int:
    """Leaves out the results, so that a section stays on its page as they come in."""
    round_ = section.state.rounds[number - 1]
    board = _BOARD_ROOM + (LINK_ROOM if section.state.settings.online else 0)
    players = [
        *(p for game in round_.games for p in game.players),
        *(b.player for b in round_.byes),
    ]
    lines = len(round_.games) + len(round_.byes)
    return _SECTION_ROOM + board * lines + sum(len(section.name(player)) for player in players)
