"""Personal details as people type them."""

import pytest

from bot.text.details import BadDetail, read_detail

READINGS = {
    ("born", "1990-05-17"): [
        *("1990-05-17", "1990/5/17", "1990. 05. 17.", "17.05.1990", "17/5/1990", "5/17/1990"),
        *("17th of May 1990", "May 17, 1990", "1990. május 17.", "17 Mayıs 1990"),
    ],
    ("born", "1990-04-03"): ["3.4.1990", "1990/04/03"],
    ("born", "1990"): ["1990", "1990/00/00"],
    ("sex", "f"): ["F", "w", "female", "Nő", "kadın"],
    ("sex", "m"): ["m", "Boy", "ferfi", "Erkek"],
    ("title", "WGM"): ["wgm", "wg"],
    ("title", "IM"): ["im", "m", "I.M."],
    ("federation", "HUN"): ["hun"],
    ("fide_id", "700070"): ["0700070", "700 070"],
    ("us_id", "12345678"): ["12345678"],
    ("club", "St Mary's"): [" St  Mary's "],
}
UNREADABLE = {
    "born": ["3/4/1990", "17.05.90", "1990-02-30", "May 1990", "May June 1990", "1066", "soon"],
    "sex": ["?", "yes"],
    "title": ["Dr", "W"],
    "federation": ["Hungary", "H1N"],
    "fide_id": ["0", "12a", "1" * 12],
    "us_id": ["1234"],
    "club": ["x" * 200],
}


@pytest.mark.parametrize(("key", "stored"), READINGS)
def test_each_spelling_is_stored_alike(key, stored):
    assert {read_detail(key, typed) for typed in READINGS[key, stored]} == {stored}


@pytest.mark.parametrize(("key", "typed"), [(k, t) for k, all_ in UNREADABLE.items() for t in all_])
def test_what_is_in_doubt_is_refused(key, typed):
    with pytest.raises(BadDetail):
        read_detail(key, typed)
