"""Reads a result from a sentence: "I beat Dev", "döntetlen lett", "Dev kazandı".

A sentence is a report only if every word of it is known. So a negation, a wish, a plan or a wrong
name needs no rule of its own: it leaves a word over, and nothing is recorded.
"""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cache, lru_cache

from bot.text.names import name_key
from bot.text.phrases import result_words
from bot.text.phrases.result_words import LANGUAGES, Language, Told

LONGEST_SENTENCE = 200
_FOR_THE_OTHER = {
    Told.WIN: Told.LOSS,
    Told.LOSS: Told.WIN,
    Told.DRAW: Told.DRAW,
    Told.ABSENT: Told.OPPONENT_ABSENT,
    Told.OPPONENT_ABSENT: Told.ABSENT,
}
_SCORES = {"1-0": Told.WIN, "0-1": Told.LOSS, "1/2-1/2": Told.DRAW}
_SCORE = "1-0|0-1|1/2-1/2"
# A question mark, a quotation, or a face that wonders, hopes or jokes.
_DOUBT = re.compile(r"[?¿❓❔⁉\"“”„🤔🤞🙏🤥😜😉🤷🙃❌🚫]|;-?\)|/s\b")
_SMILEY = re.compile(r"(?<![0-9])[:=]'?-?[()/|dp]+(?![a-z0-9])|<3")
_TOKEN = re.compile(rf"{_SCORE}|[^\W_]+(?:'[^\W_]+)*|[,.;!]")
_ENDING = re.compile(r"[aeo]?t|tol|n[ae]k|[a-z]?[a-z][ae]l|'?(?:[yn]?[iuae]|y?l[ae])")
_COLOURS = {True: "white|vilagos|feher|beyaz", False: "black|sotet|fekete|siyah"}
_FIRST_PERSON = re.compile(
    r"\b(?:i|ive|we|me|my|engem|beni|ellenfel\w*|rakib\w+)\b|^(?:won|lost|drew|beat)\b"
    r"|(?:er|oz|zt|it|ap|ad|iz)t(?:[ea]m|unk)\b|(?:an|en|il|al|et)[dt]i[mk]\b"
)
_WITH_COLOUR = r"\b(?:(?:with|as) (?:the )?(?:{0})(?: pieces)?|(?:{0})(?:[a-z][ae]l|l[ae]|larla))\b"
_ROUND = re.compile(
    r"\b(?:(?:in |for |my )?(?:round |r)(\d+)(?: game)?"
    r"|(?:az? )?(\d+) (?:fordulo(?:ban)?|tur(?:da)?))\b(?![-/])"
)
_BOARD = re.compile(r"\b(?:on )?board (\d+)\b(?![-/])")
_VAGUE = re.compile(rf"\b(?:he|she|o|{_COLOURS[True]}|{_COLOURS[False]})\b")


@dataclass(frozen=True, slots=True)
class Seat:
    """The speaker's place in one game, against which a sentence is checked."""

    name: str = ""
    opponent: str = ""
    white: bool = True
    round: int = 0
    board: int = 0
    # The words of the other players' names.
    others: Set[str] = frozenset()


def read(text: str, seat: Seat) -> Told | None:
    """Returns how the game ended for the speaker, or None unless that is beyond doubt."""
    if len(text) > LONGEST_SENTENCE or _DOUBT.search(text):
        return None
    found = {
        told
        for sentence in _with_names_marked(_tokens(text), seat)
        for language in LANGUAGES
        if (told := _read_in(language, sentence, seat))
    }
    # Forfeiting one's own game is too costly to be done on a sentence.
    return found.pop() if len(found) == 1 and Told.ABSENT not in found else None


def mentions_result(text: str) -> bool:
    return bool(re.search(result_words.RESULT_WORD, _bare(text[:LONGEST_SENTENCE])))


def is_vague(text: str) -> bool:
    """Whether it says "he" or "White", which in a group may be anybody."""
    words = _bare(text)
    return bool(_VAGUE.search(words)) and not re.search(r"\b(?:i|me|we)\b", words)


def is_nearly_a_report(text: str, seat: Seat) -> bool:
    """Whether the speaker tells of their own game, but hedges, negates or names someone else."""
    if len(text) > LONGEST_SENTENCE or _DOUBT.search(text) or is_vague(text):
        return False
    words = _bare(text)
    words = re.sub(r"\b(?:didnt|did not) (?:win|lose|draw)\b", "won", words)
    words = re.sub(r"\b(?:kazanmadim|kaybetmedim|yenilmedim)\b", "kazandim", words)
    words = re.sub(rf"\b(?:{'|'.join(each.hedges for each in LANGUAGES)})\b", " ", words)
    if read(words, seat):
        return True
    named = " ".join(word for word in seat.others if word in words)
    return bool(named and speaks_of_self(words) and read(words, Seat(opponent=named)))


def speaks_of_self(text: str) -> bool:
    return bool(_FIRST_PERSON.search(_bare(text)))


@lru_cache(maxsize=8192)
def words_of_name(name: str) -> frozenset[str]:
    """Returns the words quickly, as it is asked for every name in a tournament."""
    return frozenset(re.findall(r"[^\W_]+", name.lower() if name.isascii() else name_key(name)))


def name_words(name: str) -> list[str]:
    return [token for token in _tokens(name) if token[0].isalnum()]


def _bare(text: str) -> str:
    return " ".join(_tokens(text)).replace("'", "")


def _tokens(text: str) -> list[str]:
    # Folding would drop the commas and line breaks that end a clause.
    text = re.sub(r"\b0[.,]5\b|½", "1/2", text)
    text = name_key(re.sub(r"[,\n]", ";", text).replace("‘", "'").replace("`", "'"))
    text = re.sub(r"(?<=[0-9]) ?[-–—−:] ?(?=[0-9])", "-", _SMILEY.sub(";", text))
    text = re.sub(r"(?<![-0-9/])1/2(?![-0-9/])", "1/2-1/2", text)
    text = re.sub(r"\b(vs?|[0-9]+)\.(?= [a-z])", r"\1", text).replace("&", " and ")
    return _TOKEN.findall(text)


def _with_names_marked(tokens: list[str], seat: Seat) -> Iterator[str]:
    """Yields each reading, since a name may also be a word: "Ben" is Turkish for "I"."""
    names = {"ME": name_words(seat.name), "OPP": name_words(seat.opponent)}
    marked, inflected = list(tokens), list(tokens)
    position = 0
    while position < len(tokens):
        runs = {mark: _name_at(tokens[position:], name, seat) for mark, name in names.items()}
        mark = max(runs, key=lambda each: runs[each][0])
        length, has_ending = runs[mark]
        if length and runs["ME"][0] != runs["OPP"][0]:
            span = slice(position, position + length)
            marked[span] = [mark + "x" * has_ending] + [""] * (length - 1)
            if has_ending or length > 1:
                inflected[span] = marked[span]
        position += length or 1
    readings = (" ".join(filter(None, each)) for each in (marked, inflected, tokens))
    yield from {reading.replace("'", "") for reading in readings}


def _name_at(tokens: list[str], name: list[str], seat: Seat) -> tuple[int, bool]:
    """Returns how many words of the name the tokens begin with, and if the last has an ending."""
    left = list(name)
    for count, token in enumerate(tokens):
        if token in left:
            left.remove(token)
            continue
        stems = (word for word in left if token.startswith(word) and len(word) > 1)
        if token not in seat.others and any(_ENDING.fullmatch(token[len(w) :]) for w in stems):
            return count + 1, True
        return count, False
    return len(tokens), False


def _read_in(language: Language, sentence: str, seat: Seat) -> Told | None:
    sentence = _without_asides(language, sentence, seat)
    clauses = [clause for part in re.split("[,.;!]", sentence) if (clause := _tidy(part))]
    whole = _tidy(" ".join(clauses))
    if told := _score_with_names(whole, seat):
        return told
    scores = {_SCORES[score] for score in re.findall(_SCORE, whole)}
    said = {
        _clause(language, words)
        for clause in clauses
        if (words := _tidy(re.sub(_SCORE, "", clause)))
    }
    if len(said) != 1:
        return None
    told = said.pop()
    # Beside words, a score may be given from White's side or from the speaker's.
    agrees = all(told in (score, _from_seat(score, seat)) for score in scores)
    return told if agrees or (told is Told.OPPONENT_ABSENT and Told.DRAW not in scores) else None


def _tidy(clause: str) -> str:
    return re.sub(r"^(?:and|es|ve) | (?:and|es|ve)$", "", " ".join(clause.split()))


def _from_seat(score: Told, seat: Seat) -> Told:
    return score if seat.white else _FOR_THE_OTHER[score]


def _without_asides(language: Language, sentence: str, seat: Seat) -> str:
    own, other = _COLOURS[seat.white], _COLOURS[not seat.white]
    dropped = [language.asides, result_words.ANY_LANGUAGE_ASIDES]
    if re.search(rf"\b(?:{language.past})\b", sentence):
        dropped += [language.when, result_words.ASSENT]
    if not sentence.startswith("OPP "):
        sentence = re.sub(_WITH_COLOUR.format(own), " ", sentence)
    # A round or a board is dropped only if it is the right one.
    for pattern, number in (_ROUND, seat.round), (_BOARD, seat.board):
        for found in pattern.finditer(sentence):
            if str(number) in found.groups():
                sentence = sentence.replace(found[0], " ", 1)
    for asides in dropped:
        # A word that is also another player's name may well be the subject of the sentence.
        sentence = re.sub(
            rf"\b(?:{asides})\b(?![-/])",
            lambda aside: aside[0] if aside[0] in seat.others else " ",
            sentence,
        )
    return re.sub(rf"\b(?:{other})\b", "OPP", re.sub(rf"\b(?:{own})\b", "ME", sentence))


def _score_with_names(sentence: str, seat: Seat) -> Told | None:
    """Reads `1-0`, `Ada 1-0 Dev`, `Ada - Dev 1-0` and `1-0 to Ada`."""
    found = re.findall(_SCORE, sentence)
    if len(found) != 1:
        return None
    score = _SCORES[found[0]]
    shape = re.sub(r"\b(?:me|i|en)\b", "ME", sentence.replace(found[0], "S"))
    shape = re.sub(r"^S (?:nekem|ide|a javamra|benim)$", "S to ME", shape)
    shape = re.sub(r"\b(?:vs|v|versus|against)\b", "vs", shape)
    if re.fullmatch(r"(?:it was |it ended |ended )?S(?: lett| bitti)?", shape):
        return _from_seat(score, seat)
    if re.fullmatch(r"ME (?:S (?:vs )?OPP|(?:vs )?OPP S)", shape):
        return score
    if re.fullmatch(r"OPP (?:S (?:vs )?ME|(?:vs )?ME S)", shape):
        return _FOR_THE_OTHER[score]
    if re.fullmatch(r"S (?:vs|with) OPP|vs OPP S|S OPP ellen", shape):
        return score if score is _from_seat(score, seat) else None
    if score is not Told.DRAW and (winner := re.fullmatch(r"S (?:to|for) (ME|OPP)", shape)):
        return Told.WIN if winner[1] == "ME" else Told.LOSS
    return None


def _clause(language: Language, clause: str) -> Told | None:
    """Reads one clause, or several that "and" joins and that say the same."""
    found: set[Told | None] = {
        told for pattern, told in _patterns(LANGUAGES.index(language)) if pattern.fullmatch(clause)
    }
    if not found and len(parts := re.split(" (?:and|es|ve) ", clause)) > 1:
        found = {_clause(language, part) for part in parts}
    return found.pop() if len(found) == 1 else None


@cache
def _patterns(index: int) -> list[tuple[re.Pattern[str], Told]]:
    language = LANGUAGES[index]

    def filled(pattern: str, who: tuple[str, str], *, implied: bool) -> re.Pattern[str]:
        subject, other = (f"(?:{each})" for each in who)
        pattern = pattern.replace("{a}", f"(?:{subject} ){'?' * implied}")
        return re.compile(pattern.replace("{A}", subject).replace("{B}", other))

    mine = [*language.either.items(), *language.own.items()]
    return [
        *((filled(pattern, language.about_me, implied=True), told) for told, pattern in mine),
        *(
            (filled(pattern, language.about_opponent, implied=False), _FOR_THE_OTHER[told])
            for told, pattern in language.either.items()
        ),
    ]
