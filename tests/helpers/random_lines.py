"""Lines that people might type, for every command. `<a|b>` is a choice, and `{kind}` a value."""

import re

from bot.commands.registry import COMMANDS
from engine.tournament.settings import SETTINGS
from tests.club import NAMES

# No other date that the bot shows falls in these years.
BIRTH_DATES = ("1957-07-23", "2021-11-29", "2024-02-29")
_VALUES = {
    "name": NAMES,
    "n": "1234",
    "rating": ("0", "1250", "1500", "1800", "2100"),
    "team": ("Herons", "Owls", "Swifts", "Wrens"),
    "section": ("Open", "U1600", "U1600", "U12"),
    "score": ("1-0", "0-1", "1-0", "0-1", "=", "+-", "-+", "--", "0-0", "1/2-0", "clear"),
    "born": BIRTH_DATES,
    "time": ("tue 19:00", "tomorrow 8pm", "wed 19:00 or thu 20:00", "saturday 10"),
    "prize": ("1st", "2nd", "U1600", "U12", "best girl", "best school", "60+", "unrated"),
    "sure": ("", " sure=yes"),
}
_DETAIL = "<born={born}|born=none|sex=f|sex=m|club=North|club=South|title=FM|fide_id=70007{n}>"

BY_PLAYERS = [
    *["/result <win|draw|loss|confirm|dispute>", "/register <|{rating}>"] * 3,
    *("/register <section={section}|team={team}|born={born}|claim=#{n}>", "/partner {name}"),
    *("/<withdraw|pause>", "/return", "/here", "/bye <{n}|cancel>", "/postpone", "/newlink"),
    *("/when <|{time}|{time}|do=calendar|do=postpone>", "/timezone <|Europe/Budapest>"),
    *("/me <|details|messages=yes|language=hu|language=tr|record={name}|timezone=Asia/Tokyo>",),
    *("/lineup <|{name}, {name}|-, {name}|reset=yes>", "/undo <|{action}>", "/history"),
    *("/status", "/why <|{name} round={n}>", "/pairings <|{n}>", "/tournaments", "/prizes"),
    *("/standings <|{n}|under=1600|only=U12|only=girls|only=schools|boards=yes>", "/season"),
    *("/ratings <|blitz|{name}>", "/profile <|{name}|{name} vs {name}>", "/schedule"),
    *("/<help|help all|start|link|forget>", "/rounds <|{n}0 kids, 25+5, Saturday 10-6>"),
    "<I won|we drew|I beat {name}|{name} didn't show|{time}|nyertem|kaybettim|I'm away {n}>",
]
BY_ORGANISERS = [
    *["/result {score} {n}{sure}", "/set {setting}", "/undo <|{action}|{action}>"] * 3,
    *("/result {score} {n} {n}{sure}", "/desk <||{n} 1, {n} =|{name} won>", "/postpone {n}"),
    *("/pair <preview|preview|rematches|swap {name} {name}|colours {n}|{section}>", "/draft"),
    *("/board <swap|pair> {name}, {name}{sure}", "/board <colours {n}|remove {n}|bye {name}>"),
    *("/fill player={name} round={n}", "/<withdraw|pause|return|here> {name}", "/settings"),
    *("/bye {n} {name} worth=<full|half|zero>", "/add {name} {rating}<| section={section}>"),
    "/player {name} <apart|together|merge|partner|account>={name}",
    "/player {name} <rating={rating}|board=2|account=none|house=yes|spare_bye=yes|name={name}>",
    *(f"/player {{name}} {_DETAIL}", "/player {name} <|section={section}|section={section}>"),
    *(f"/members {{name}} {_DETAIL}", "/members <|{name}|export=yes|add {name} {rating}>"),
    "/members {name} <merge={name}|split=Test|rating={rating}|name={name}|account=none|code=yes>",
    *("/team {team} <{name}, {name}|captain {name}|remove {name}|rename={team}>", "/team <|deal>"),
    *("/team {team} <forfeit|postpone|bye|withdraw|return>", "/lineup {team} {name} round={n}"),
    *("/prizes <add {prize} {n}0|remove {prize}|{prize} to {name}|{prize} to auto|none>",),
    *("/prizes <sharing=hort|sharing=equal|exclude={name}|include={name}|unrated=yes>",),
    *("/ratings <{name} {rating}|undo={n}>", "/publish <|short|club|renew|withdraw>"),
    "/season <start=S{n}|start=S{n} scoring=10,8,6 best=2|close|reopen|delete>",
    '/schedule <start="Tuesday 19:00" every=week|autopilot=yes|autopilot=no|skip={n}|clear=yes>',
    '/schedule <publish="2 days"|overdue=at-fault|overdue=forfeit|ask=now|silence=away>',
    "/export <|standings csv|crosstable csv|games|trf|json|pgn|ics|uscf|html|prizes|schools>",
    "/export <ratings|season|club>",
    "/import\nName,Rating,Born,Sex,Section,Team\n{name},{rating},{born},f,{section},{team}",
    "/<finish{sure}|playoff {n}|setup|new Next{n} from=Test|delete|forget {name}|status>",
    *("/club <|timezone=Europe/Istanbul|organiser={name}|dismiss={name}>",),
    "<{name} won|{n} 1-0|{name} 1-0 {name}>",
]


def written_out(template, luck, head=9):
    """`head` is the number of the tournament's latest action."""

    def value(match):
        if match[1] == "action":
            return str(luck.randint(max(2, head - 6), max(2, head)))
        if match[1] == "setting":
            setting = luck.choice([*SETTINGS.values()])
            return f"{setting.name} {luck.choice(setting.suggested)}"
        return luck.choice(_VALUES[match[1]])

    chosen = re.sub(r"<(.*?)>", lambda match: luck.choice(match[1].split("|")), template)
    return re.sub(r"{(\w+)}", value, chosen).strip()


def every_line(templates):
    """Yields each choice of each template, with its values still to be filled in."""
    for template in dict.fromkeys(templates):
        if match := re.search(r"<(.*?)>", template):
            before, after = template[: match.start()], template[match.end() :]
            yield from every_line([before + each + after for each in match[1].split("|")])
        else:
            yield template


def commands_left_out(lines):
    used = {match[1] for line in lines if (match := re.match(r"/(\w+)", line))}
    return {command.name for command in COMMANDS} - used
