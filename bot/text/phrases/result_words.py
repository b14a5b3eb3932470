"""The words in which a result is told, as patterns for folded text without apostrophes.

Names have been replaced: `ME` is the speaker and `OPP` the opponent, and `MEx` and `OPPx` are the
same with a Hungarian or Turkish case ending. In a pattern, `{A}` is the player of whom it speaks
and `{B}` the other one. `{a}` is `{A}` with its space, which the speaker may leave out.
"""

from dataclasses import dataclass
from enum import StrEnum


class Told(StrEnum):
    """How a game ended for the player of whom a sentence speaks."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    OPPONENT_ABSENT = "no-show"
    ABSENT = "absent"


@dataclass(frozen=True, slots=True)
class Language:
    # Words that change nothing, and are dropped.
    asides: str
    # Dropped only beside a verb in the `past`, as "a win tonight" is a wish.
    when: str
    past: str
    # Dropped to see whether a sentence would be a report if it were not hedged or negated.
    hedges: str
    # What stands for `{A}` and `{B}` when the sentence is about the speaker, and the opponent.
    about_me: tuple[str, str]
    about_opponent: tuple[str, str]
    # Sentences about either player, and those that only the speaker can be the subject of.
    either: dict[Told, str]
    own: dict[Told, str]


ANY_LANGUAGE_ASIDES = r"gg|ggs|wp|lol|(?:ha){2,}h?|xd|bot"
# Dropped only beside a verb in the past, as "ok draw" may be the answer to an offer.
ASSENT = r"ok|okay|yes+"

_VS = r"(?:vs|v|versus|against)"
_CAME = r"(?:show|showed|shown|turn|turned|come|came|appear|appeared|arrive|arrived)(?: up)?"
_KIND_OF = r"(?:good|great|nice|close|tough|hard|fun|long|wild|crazy|quick|messy|tight)"
_BLUNDER = (
    r"(?:blundered|hung|dropped)(?: (?:a|my|his|her|the) (?:queen|rook|piece|knight|bishop|mate))?"
)
_OPPONENT = r"OPP|(?:my |the )?(?:opponent|opp)(?: OPP)?"

ENGLISH = Language(
    asides=(
        r"(?:gg|wp|thanks|good game|well played|congrats) OPP(?= [.;!]|$)"
        r"|(?:game )?(?:done|finished)"
        r"|(?:i )?(?:just )?played (?:vs |against |with )?OPP(?= [.;!]| and)|congrats|this one"
        r"|hi|hey|hello|thanks|thank you|thx|cheers|fyi|yay+|woo+(?:hoo+)?|phew"
        r"|ugh+|argh+|damn|sigh|oh no|oh well|oh|well played|well|so|sorry|sadly|alas|unfortunately"
        r"|(?:(?:fairly|pretty|quite|very) )?(?:easily|narrowly|badly|quickly|comfortably)"
        r"|somehow|eventually|luckily|btw|(?:the )?result(?: is| was)?|just (?:so you know|to say)"
        r"|(?:just )?(?:to let|letting) you know|in a (?:won|winning|lost|drawn) position"
        rf"|(?:it was |what )?(?:a )?{_KIND_OF} (?:game|one|endgame|fight)(?:(?: ;)? but(?= \w))?"
        r"|(?:i )?was (?:winning|losing|better|worse)(?: ;)? but(?= \w)"
        r"|OPP (?:was too (?:good|strong)|played (?:well|better))(?= (?:; |and |but )?i )"
        r"|by (?:the )?50 move rule"
        r"|(?:my|our|the) (?:game|match)|game(?= was| ended)"
        r"|we(?: have|ve)?(?: just)? (?:played|finished)"
        r"|game over"
        r"|on time|by (?:checkmate|mate|resignation|timeout|agreement|repetition|stalemate)"
        r"|by (?:perpetual(?: check)?|threefold(?: repetition)?|insufficient material)"
        r"|(?:in|after) \d+ moves|in the end(?:game)?|after a long (?:fight|endgame)"
    ),
    when=(
        r"today|tonight|yesterday|last night|earlier|now"
        r"|this (?:morning|afternoon|evening|round|week|time)"
        r"|finally|just|again|in \d\d"
    ),
    past=r"won|lost|drew|beat|played|managed|finished|resigned|was|ended|didnt|did|never|tied|defeated|agreed|got|mated",
    hedges=r"i (?:think|guess|believe)|maybe|probably|perhaps|not|didnt|did not|havent",
    about_me=(r"(?:i|ME)(?: have| has)?|ive", rf"{_OPPONENT}|him|her"),
    about_opponent=(rf"(?:{_OPPONENT}|he|she)(?: has)?", "me|ME"),
    either={
        Told.WIN: (
            rf"{{a}}won(?: it| one)?(?: (?:{_VS}|over) {{B}})?|{{A}} wins(?: {_VS} {{B}})?"
            rf"|{{a}}(?:beat|beaten|defeated|mated|checkmated|crushed|flagged) {{B}}"
            rf"|{{a}}(?:managed to win|ended up winning|took the win)(?: {_VS} {{B}})?"
            r"|{a}outplayed {B} and won"
            r"|{A} beats {B}|(?:a )?(?:win|victory) for {A}|{A} (?:is|was|am) the winner"
            rf"|(?:the )?winner(?: is| was)? {{A}}|{{a}}got (?:a|the) win(?: {_VS} {{B}})?"
        ),
        Told.LOSS: (
            rf"{{a}}(?:lost|resigned)(?: it)?(?: (?:{_VS}|to) {{B}})?|(?:a )?loss for {{A}}"
            r"|{a}(?:got|was) (?:beaten|beat|mated|checkmated|crushed|flagged)(?: by {B})?"
            rf"|{{a}}(?:ran out of time|had to resign|{_BLUNDER} and (?:lost|resigned))"
        ),
        Told.DRAW: (
            rf"{{a}}(?:drew|tied)(?: it)?(?: (?:{_VS}|with|to) {{B}})?|{{A}} (?:{_VS} )?{{B}} draw"
            rf"|(?:{{A}}|me) and (?:{{B}}|i) (?:drew|tied|agreed (?:to |on )?a draw)"
            rf"|{{a}}(?:got|agreed(?: to)?) a draw(?: (?:{_VS}|with) {{B}})?"
        ),
        Told.OPPONENT_ABSENT: (
            rf"{{a}}(?:won|win|wins)(?: {_VS} {{B}})? by (?:forfeit|default|walkover)"
            rf"(?: {_VS} {{B}})?"
        ),
        Told.ABSENT: (
            rf"{{A}} (?:didnt|did not|never|failed to) {_CAME}(?: (?:for|to))?|{{A}} forfeited"
            r"|{A}(?: was| is)?(?: a)? no ?show(?:ed)?|no ?show (?:by |from )?{A}|{A} was absent"
        ),
    },
    own={
        Told.WIN: (
            rf"(?:(?:it was |its )?a )?(?:win|victory)(?: for me)?(?: (?:{_VS}|over) {{B}})?|i win"
        ),
        Told.LOSS: rf"(?:(?:it was |its )?a )?(?:loss|defeat)(?: for me)?(?: (?:{_VS}|to) {{B}})?",
        Told.DRAW: (
            r"(?:(?:(?:it )?(?:was|is|ended(?: up)?(?: in| as)?) |its )?(?:a )?"
            r"(?:draw|drawn|tie|stalemate)|half a point each|we (?:split|shared) the point"
            r"|we(?: have|ve)? (?:drew|drawn|tied|agreed (?:to |on )?(?:a )?draw)"
            rf"|draw agreed|agreed draw)(?: (?:{_VS}|with) {{B}})?"
        ),
        Told.OPPONENT_ABSENT: r"(?:a )?no ?show|(?:didnt|did not|never) (?:show|showed)(?: up)?",
    },
)


def _in_any_order(verbs: str, *, subject_needed: bool = False) -> str:
    """Hungarian and Turkish put the two players on either side of the verb."""
    if subject_needed:
        before = rf"(?:{{A}}(?: {{B}})?|{{B}} {{A}}) (?:{verbs})(?: {{B}})?"
        return rf"{before}|(?:{{B}} )?(?:{verbs}) (?:{{A}}(?: {{B}})?|{{B}} {{A}})"
    return rf"(?:(?:{{A}}|{{B}}) ){{0,2}}(?:{verbs})(?: (?:{{A}}|{{B}})){{0,2}}"


def _by_name(verbs: dict[Told, str]) -> dict[Told, str]:
    return {told: _in_any_order(each, subject_needed=True) for told, each in verbs.items()}


def _by_ending(i: str, verbs: dict[Told, str]) -> dict[Told, str]:
    """The verb's ending says who is meant, so the word for "I" is optional."""
    return {told: _in_any_order(each).replace("{A}", f"{i}|{{A}}") for told, each in verbs.items()}


HUNGARIAN = Language(
    asides=(
        r"szia|sziasztok|hello|hali|koszi|koszonom|sajnos|sajna|vegre|hurra|juhu+|na|hat|megint"
        r"|bocs|bocsi|ra|re|vegul|siman|idore|idon|mattal"
        r"|\d+ lepesben|(?:az )?eredmeny|lejatszottuk|jatszottunk"
        r"|(?:jo|szep|nehez|hosszu|szoros) (?:parti|jatszma|meccs)(?: volt)?(?:(?: ;)? de(?= \w))?"
        r"|(?:nehez|szoros) volt(?:(?: ;)? de(?= \w))?|a vege(?:n)?"
        r"|elneztem (?:a|egy) (?:vezer|bastya|tiszt|figura|matt)\w*"
        r"|a (?:parti|jatszma|meccs)(?:t|et|mat|met|nk|unk)?"
    ),
    when=r"ma este|tegnap este|ma|tegnap|most|az elobb|epp|eppen",
    past=r"\w+(?:t[ea]m|tunk|ott|ett|ert|adta|tuk)",
    hedges=r"nem|talan|azt hiszem|asszem|szerintem|hogy",
    about_me=("ME", r"OPPx|OPP ellen|ellene|ot|vele|tole|(?:az )?ellenfelem(?:et|tol|mel)"),
    about_opponent=(r"OPP|o|(?:az )?ellenfel(?:em)?", "MEx|ME ellen|engem|ellenem|velem|tolem"),
    either=_by_name(
        {
            Told.WIN: "nyert|nyerte|gyozott|megnyerte|megvert|megverte|legyozott|legyozte|elvert",
            Told.LOSS: "vesztett|veszitett|elvesztette|elveszitette|kikapott|feladta",
            Told.DRAW: "remizett|dontetlent jatszott",
            Told.ABSENT: "nem jott(?: el)?|nem jelent meg",
        }
    ),
    own=_by_ending(
        "en",
        {
            Told.WIN: (
                "(?:meg)?nyertem|(?:le)?gyoztem|(?:meg|el)vertem|bemattoltam|gyozelem"
                "|mattot adtam|sikerult (?:meg)?(?:nyernem|gyoznom|vernem)"
            ),
            Told.LOSS: (
                "(?:el)?veszi?tettem|kikaptam|feladtam|vereseg|mattot kaptam|megvert engem"
                "|leesett (?:az idom|a zaszlom)"
            ),
            Told.DRAW: (
                "(?:dontetlen|remi|patt|iksz)(?: lett| volt)?|(?:remiz|ikszel)t(?:em|unk)"
                "|dontetlent(?: jatszottam)?|(?:remiben|dontetlenben) (?:meg)?egyeztunk(?: meg)?"
                "|(?:meg|ki)egyeztunk (?:remiben|dontetlenben)"
            ),
            Told.OPPONENT_ABSENT: "nem jott el|nem jelent meg|jatek nelkul nyertem",
        },
    ),
)

TURKISH = Language(
    asides=(
        r"merhaba|selam|tesekkurler|sag ?ol|maalesef|malesef|ne yazik ki|sonunda|yine|hocam|abi"
        r"|pardon|yasasin|sureden|zamandan|\d+ hamlede|sonuc|oynadik"
        r"|(?:guzel|iyi|zor|uzun) (?:(?:bir )?(?:oyun|mac)[dt][ui]|oldu)(?:(?: ;)? ama(?= \w))?"
        r"|surem bitti(?= (?:; |ve )?(?:kaybettim|yenildim))"
        r"|(?:oyun|mac|parti)(?:u|i|a|yi|umu|imi|umuz|imiz)?"
    ),
    when=r"bugun|dun aksam|dun gece|dun|az once|demin|bu aksam|bu hafta",
    past=r"\w+[dt][iu][mk]?",
    hedges=r"sanirim|galiba|belki|herhalde|degil",
    about_me=("ME", r"(?:OPPx|ona|rakibime)(?: karsi)?|(?:OPP|rakibim) ile|onu|rakibi(?:mi)?"),
    about_opponent=("OPP|o|rakibim|rakip", "(?:MEx|bana)(?: karsi)?|ME ile|beni|benimle"),
    either=_by_name(
        {
            Told.WIN: "kazandi|yendi|galip geldi|mat etti",
            Told.LOSS: "kaybetti|yenildi|terk etti|mat oldu",
            Told.DRAW: "berabere kaldi",
            Told.ABSENT: "gelmedi|katilmadi",
        }
    ),
    own=_by_ending(
        "ben",
        {
            Told.WIN: "kazandim|yendim|galip geldim|mat ettim|galibiyet",
            Told.LOSS: (
                "kaybettim|yenildim|terk ettim|(?:mat|maglup) oldum|yenilgi|maglubiyet|beni yendi"
            ),
            Told.DRAW: (
                "berabere(?: kaldi[km]| bitti| bitirdik| yaptik| anlastik)?|beraberlik|remi"
                "|pat oldu|yenisemedik"
            ),
            Told.OPPONENT_ABSENT: "gelmedi|hukmen kazandim",
        },
    ),
)

LANGUAGES = (ENGLISH, HUNGARIAN, TURKISH)

# Any of these makes a message one about a result, even if it cannot be read as a report.
RESULT_WORD = (
    r"\b(?:w[io]n|wins|winning|los[est]|loss|losing|dr[ae]wn?|beat\w*|tied?|resign\w*|forfeit\w*"
    r"|victory|defeat\w*|\w*mated?|no ?show\w*|(?:show|turn)\w* up|(?:didnt|not|never) show\w*"
    r"|(?:meg)?nyer\w*|(?:le)?gyoz\w+|(?:el)?vesz[it]\w+|kikap\w+|megver\w+|remi(?:z\w+|t)?"
    r"|dontetlen\w*|felad\w+|jott|kazan\w+|kaybe\w+|yen(?:di|il|e|me)\w*|beraber[el]\w*|gelme\w+"
    r"|wonn+|flagged|got me|matt\w*|buktam|maci (?:aldim|verdim)|[01]-[01]|1/2)\b"
)
