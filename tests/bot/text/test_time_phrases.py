"""Times as players offer them, on Monday 10 March 2031 at noon. The phrases are model-written."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.text.phrases.times import read_times
from engine.statements import Refusal

NOW = datetime(2031, 3, 10, 12, tzinfo=UTC)
MEANINGS = {
    "Tue 19:00": "tue 19:00|Tuesday, 7pm|tomorrow at 7|can we play tue at 7?|tue 19|11 March 19:00"
    "|tomorrow evening 7|kedd 19:00|holnap este 7|kedden 7-kor jó?|salı 19.00|yarın akşam 7'de",
    "Tue 19:00, Wed 20:00": "tue 19:00 or wed 20:00|tue 7pm, wed 8pm|I can do tue 19:00 and wed 8"
    "|kedd 19:00 vagy szerda 20:00|salı 19:00 ya da çarşamba 20:00 olur mu",
    "Tue 19:00, Wed 19:00": "tue or wed 19:00|Tue, Wed at 7pm|tue 19:00 or wed|tue/wed 19:00",
    "Tue 19:00, Tue 20:30": "tue 19:00 or 20:30|tuesday 7pm or 8:30pm|tue at 7 or at 8:30",
    "Mon 21:00": "tonight at 9|21:00|ma este 9|bu akşam saat 9",
    "Sat 10:00": "sat 10:00|saturday morning 10|sat 10am|szombat délelőtt 10|szombat de. 10",
    "Wed 18:00": "wed 18-20|wed 18:00–21:00|wed 6-8pm|wed after 6pm|wed from 6 till 9|wed 1800"
    "|wed between 6 and 8pm|wed 6ish|day after tomorrow 18:00|szerda 18-tól|szerdán 6 után"
    "|holnapután este 6|çarşamba 18:00'den sonra|çarşamba 18-20 arası|öbür gün 18:00",
    "Thu 19:30": "thu half past 7|thu half 7|csütörtök fél 8|csütörtökön este fél 8-kor"
    "|perşembe akşam 7 buçukta",
    "Fri 19:00": "friday at seven|7pm on Friday|1900 friday|between 7 and 9 pm on friday"
    "|I can't do Tuesday, how about fri 19:00?|can't do tue 19:00 but fri 7pm works"
    "|pénteken este hétkor|nekem jó a péntek 19:00|kedden nem jó, péntek 19:00"
    "|cuma akşam yedide|salı 19:00 olmaz, cuma 19:00",
    "Mon 14:00": "in two hours|2 óra múlva|iki saat sonra",
    "Thu 12:00": "csüt délben|perşembe öğlen",
    "Sat 11:00": "sat 11-14|sat 11am-1pm",
    "Sat": "saturday|sat at 10|szombaton|cumartesi uygun",
    None: "not tue 19:00|I can't do tue 19:00|kedd 19:00 nem jó|salı 19:00 olmaz|soon|tue 25:00|"
    "|tue before 19:00|tue until 9pm|19-21|24 players sat 10:00|1-0|2-0|ok|seven"
    "|can't do tue 19:00, wed 19:00|not tuesday, not wed 19:00|kedd nem jó, szerda 19:00 sem",
}


@pytest.mark.parametrize("meaning", MEANINGS)
def test_offers(meaning):
    def read(phrase):
        try:
            offered = read_times(phrase, NOW, ZoneInfo("UTC"))
        except Refusal:
            return None
        return ", ".join(f"{each:%a %H:%M}" for each in offered.times) or f"{offered.day:%a}"

    assert {p: got for p in MEANINGS[meaning].split("|") if (got := read(p)) != meaning} == {}


@pytest.mark.parametrize("phrase", ["jövő kedden 7-kor", "haftaya salı 19:00", "tue next week 7pm"])
def test_next_week_is_not_tomorrow(phrase):
    assert read_times(phrase, NOW, ZoneInfo("UTC")).times == (NOW.replace(day=18, hour=19),)
