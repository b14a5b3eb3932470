"""What a column's heading says that it holds, in the languages that pairing programs export."""

import re
from enum import StrEnum
from functools import lru_cache

from bot.text.folding import fold


class Role(StrEnum):
    FULL_NAME = "full_name"
    # A whole name, or the half that the column beside it does not hold.
    NAME = "name"
    PLAYER = "player"
    NICKNAME = "nickname"
    GIVEN_NAME = "given_name"
    FAMILY_NAME = "family_name"
    # The kinds of rating, in the order in which they are preferred.
    RATING = "rating"
    FIDE_RATING = "fide_rating"
    OTHER_RATING = "other_rating"
    FAST_RATING = "fast_rating"
    # The cells decide whether these hold ratings, ids or, for a grade, school years.
    FIDE = "fide"
    USCF = "uscf"
    GRADE = "grade"
    ID = "id"
    FIDE_ID = "fide_id"
    US_ID = "us_id"
    BORN = "born"
    SEX = "sex"
    TITLE = "title"
    FEDERATION = "federation"
    CLUB = "club"
    TEAM = "team"
    SECTION = "section"
    AGE = "age"
    AGE_GROUP = "age_group"
    # It may say that somebody has withdrawn, or is waiting for a place.
    STATUS = "status"
    # Known to be none of those, such as a row's number or a parent's name.
    OTHER = "other"


NAMES = (Role.FULL_NAME, Role.NAME, Role.PLAYER, Role.NICKNAME, Role.GIVEN_NAME, Role.FAMILY_NAME)
RATINGS = (Role.RATING, Role.FIDE_RATING, Role.OTHER_RATING, Role.FAST_RATING)
PERHAPS_RATINGS = (Role.FIDE, Role.USCF, Role.GRADE)

_OWNER = (
    "(?:(?:player|participant|entrant|member|student|pupil|child|your|jatekos|versenyzo|tanulo"
    "|gyermek|oyuncu|sporcu|ogrenci)(?:s|n?[iu]n)?)?"
)
_RATING_WORDS = (
    "ratings?|rtg[ni]?|[in]rtg|rtng|elo|elopont(?:szam)?|ertekszam|reyting|ukd|dwz|twz|ranking"
    "|wertung|classement|реитинг|ртг|эло"
)
_FAMILY_FIRST = "(?:last|sur)(?:name)?(?:and)?first(?:name)?|soyadi?adi?|nomprenom|namevorname"
_FAMILY_FIRST += "|apellidos?y?nombres?|cognomee?nome|nazwiskoi?imie|prijmenia?jmeno|фио|фамилияимя"
# Each pattern matches a whole heading, folded and without spaces.
_WHOLE = {
    Role.FULL_NAME: f"{_FAMILY_FIRST}|fullname|teljesnev|adi?(?:niz)?(?:ve)?soyadi?(?:niz)?"
    "|isimsoyisim|first(?:name)?(?:and)?(?:last|sur)name|nombre(?:completo|yapellidos?)"
    "|nomecompleto|nomcomplet|imiei?nazwisko|jmenoa?prijmeni|vorundnachname",
    Role.NAME: "names?|neve?|nevek|adi?|isim|ismi|nome?|nombres?|naam|na[mv]n|nimi|jmeno|meno|ime"
    "|nume|nama|имя",
    Role.PLAYER: "players?|participants?|entrants?|members?|students?|pupils?|child|spieler(?:in)?"
    "|(?:jatekos|versenyzo)[ok]*|resztvevok?|nevezok?|oyuncu(?:lar)?|sporcu(?:lar)?|teilnehmer"
    "|katilimci(?:lar)?|joueurs?|j[ou]gador(?:es)?|giocatore|speler|zawodnik|hrac|игрок|участник",
    Role.NICKNAME: "username|nickname|handle",
    Role.GIVEN_NAME: "first(?:name)?|fname|givennames?|given|forenames?|keresztnev|utonev|vorname"
    "|prenom|prenume|voornaam|imie|forna[mv]n|etunimi",
    Role.FAMILY_NAME: "last(?:name)?|lname|surname|familyname|vezeteknev|csaladi?nev|soyadi?"
    "|soyisim|nachname|familienname|nomdefamille|apellidos?|sobrenome|apelido|cognome|achternaam"
    "|nazwisko|prijmeni|priezvisko|prezime|e[ft]terna[mv]n|sukunimi|фамилия",
    Role.RATING: _RATING_WORDS,
    Role.FIDE_RATING: "(?:elo|rtg|rating)(?:int|fide|i)|(?:int|fide)(?:elo|rtg|rating)|std"
    "|standard",
    Role.OTHER_RATING: "(?:elo|rtg|rating)(?:nat|nac|n|[12])|nat(?:elo|rtg)|kuvvetderecesi|regular",
    Role.FAST_RATING: "rapid|blitz|quick|rapide",
    Role.FIDE: "fide",
    Role.USCF: "uscf|uschess",
    Role.GRADE: "grade|ecf|cfc|nwsrs",
    Role.ID: "id|id1|idnumber",
    Role.BORN: "dob|yob|born|b?year|bday|birth(?:day|date|year)?|geburt|geb|jahrgang|szul|nele|dt",
    Role.SEX: "sex[eo]?|sesso|gender|g|genero|geschlecht|geslacht|neme?|cinsiyeti?|mf|пол",
    Role.TITLE: "(?:fide)?(?:title|titel|titre|titulo|titolo|tit|cim|unvani?)",
    Role.FEDERATION: "fed|fede|federation|federacion|country|nation|nat|land|pais|pays|orszag|ulke"
    "|szovetseg|federasyon|фед",
    Role.TEAM: "team(?:name|code)?|csapat(?:nev)?|takimi?|mannschaft|equip[eoa]|squadra|команда",
    Role.SECTION: "sect?|gr|grp|group|grupo|groupe?|gruppe|grup|csoport|kategori[a]?|category",
    Role.AGE: "age|alter|edad|eletkor|kor|yasi?",
    Role.AGE_GROUP: "age(?:group|category|band)|ak|altersklasse|korcsoport|yas(?:grubu|kategorisi)",
    Role.STATUS: "notes?|remarks?|comments?|allapot|statusz|megjegyzes|durumu?|aciklama",
    Role.OTHER: "no?|nr|num|s?no|snr|rk|rg|rank|rang|pos|place|seed|sorszam|ssz|sira(?:no)?|pts"
    "|points?|score|pkt|pont|puan|tb\\d|wtg\\d|typ|type|k|kfide|knat|state|st|city|class|form"
    "|klubnr|clubno|identnr|idnat|paid|byes?|\\d+rd|r\\d+|rp|board|bo|(?:home|class)?room|bib|pin"
    "|amount|price|donation",
}
# Each pattern is looked for within a heading, such as a form's question. The first to fit wins.
_WITHIN = {
    Role.OTHER: r"parent|guardian|mother|father|contact|coach|teacher|captain|e ?mail|phone|mobile"
    r"|address|timestamp|zeitstempel|idobelyeg|zaman damgasi|\b(?:szulo|edzo|veli\w*|fee|exp\w*"
    r"|change|diff|perf\w*|opp\w*|average|avg|type|tel\w*fon\w*|submitted|zip|postcode)\b",
    Role.FIDE_ID: r"fide ?(?:id|no\b|nr|num|code|kod|azon)|\b(?:id|code|no|nr) ?fide|\bfin\b",
    Role.US_ID: r"(?:uscf|us ?chess)(?: member\w*)? ?(?:id|no\b|num)|\bus ?id\b",
    Role.BORN: r"birth|\bborn\b|\bdob\b|geburt|szulet|dogum|naissance|nac?s?cim|nascita|geboorte"
    r"|narozeni|urodz|рожд",
    Role.SECTION: r"\b(?:section|division|szekcio|seccion)\b",
    Role.STATUS: r"\bstatus\b",
    Role.AGE_GROUP: r"\bage group\b",
    Role.FAST_RATING: rf"(?=.*\b(?:{_RATING_WORDS})\b).*(?:rapid|blitz|quick|online|lichess|com\b)",
    Role.OTHER_RATING: rf"^(?!.*\b(?:id|no|date)\b).*(?:\b(?:{_RATING_WORDS})\b|rating$|\belo)",
    Role.SEX: r"\b(?:gender|sex|boy or girl)\b",
    Role.TEAM: r"\bteam\b",
    Role.CLUB: r"^(?!.*\b(?:year|grade|id|no|member)\b).*\b(?:[ck]lube?|clubname|school|verein"
    r"|schule|ecole|colegio|escola|egyesulet\w*|iskola\w*|kulu[pb]\w*|okul\w*|oddil|клуб|школа)\b",
    Role.NICKNAME: r"user ?name|nickname|lichess|discord|telegram|chess com",
    Role.FULL_NAME: r"full name|first (?:name )?(?:and )?(?:last |sur)name|name (?:and )?surname"
    r"|teljes nev|\badi\w* (?:ve )?soyadi",
    Role.GIVEN_NAME: r"(?:first|given) name|forename",
    Role.FAMILY_NAME: r"(?:last|family) name|surname",
    Role.PLAYER: r"^(?!.*\b(?:tournament|event|file)\b).*\b(?:your|player|child|student|pupil"
    r"|participant|entrant)\w*\b.*\bname\b|^name of (?!.*(?:tournament|event))|\bneved\b",
}
_LONGEST_HEADING = 200


@lru_cache(maxsize=4096)
def role_of(heading: str, *, whole: bool = False) -> Role | None:
    """With `whole`, a heading does not count for a word within it."""
    words = _words(heading)
    if not words:
        return Role.OTHER if heading == "#" else None
    joined = words.replace(" ", "")
    exact = (role for role, kind in _WHOLE.items() if re.fullmatch(f"{_OWNER}(?:{kind})", joined))
    within = (role for role, kind in _WITHIN.items() if re.search(kind, words))
    role = next(exact, None) or (None if whole else next(within, None))
    if "#" in heading and role in (Role.FIDE, Role.USCF):
        return Role.FIDE_ID if role is Role.FIDE else Role.US_ID
    return role


def is_family_first(heading: str) -> bool:
    return bool(re.fullmatch(_FAMILY_FIRST, _words(heading).replace(" ", "")))


def is_hungarian(heading: str) -> bool:
    return _words(heading).endswith("nev")


def is_also_a_name(heading: str) -> bool:
    """Whether a player could be called this, so that it takes more than one such cell to make a
    header. "Adi" is also the Turkish heading, typed without its dotless ı."""
    return heading in ("Adi", "Neve", "Ime", "Nimi", "Nama", "Meno", "Child", "Given", "Last")


def _words(heading: str) -> str:
    # A remark in brackets is not part of the heading: "Rating (if any)".
    text = fold(heading[:_LONGEST_HEADING].replace("º", "o")).partition("(")[0]
    return " ".join(re.findall(r"[^\W_]+", text))
