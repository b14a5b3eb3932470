"""Every value and rank against FIDE's checker: its recorded answers, and fresh random tables."""

import json
import random
import tarfile
from fractions import Fraction

import pytest

from engine import trf
from engine.crosstable import Scoring
from engine.tiebreaks import rank
from tests.engine.tiebreaks.tables import random_table
from tests.engine.trf.checker import gacrux
from tests.shared import SHARED, needs_shared

SCORINGS = (Scoring(), Scoring(*map(Fraction, (3, 1, 0, 3))), Scoring(pairing_bye=Fraction(1, 2)))
# In separate runs, as one code's modifiers can leak into another's value in gacrux.
ORDERS = (
    "WIN WON BPG BWG REP STD PS PS/C2 SB SB/C1 SB/M1 KS KS/L+1 KS/L-2 BH BH/C1 BH/C3 BH/M1 AOB",
    "ARO ARO/C1 ARO/M2 TPR PTP APRO APPO RTNG",
    "BH/P BH/C1/P BH/M2/P SB/P SB/C1/P",
    "FB FB/C1 FB/M1 BH/F AOB/F",
    "DE",
    "DE/P RTNG/R",
    "WIN/R DE TPN/R",
)


def assert_same(code, ours, theirs):
    if ours is None or theirs is None:
        assert ours is theirs, code
    else:
        # gacrux rounds AOB to two decimals.
        assert abs(ours - Fraction(str(theirs))) <= (0.0051 if "AOB" in code else 0), code


@needs_shared
def test_the_corpus():
    with tarfile.open(SHARED / "conformance" / "tiebreaks.tar.gz") as archive:
        files = {m.name: archive.extractfile(m).read() for m in archive if m.isfile()}
    cases = [name for name in files if name.endswith(".json")]
    assert cases
    for name in cases:
        expected = json.loads(files[name])
        table = trf.read(files[name.replace(".json", ".trf")]).table
        codes, unrated = list(expected["values"]["1"]), expected["unrated_rating"]
        for ranked in rank(table, codes, unrated=unrated):
            for code, ours in zip(codes, ranked.values, strict=True):
                assert_same(f"{name} {code}", ours, expected["values"][str(ranked.number)][code])
        for ranking in expected["rankings"]:
            ours = {str(r.number): r.rank for r in rank(table, ranking["order"], unrated=unrated)}
            assert ours == ranking["rank"], name


@pytest.mark.parametrize("seed", range(24))
def test_random_tables(seed, tmp_path):
    chance = random.Random(seed)
    table = random_table(
        chance,
        round_robin=seed % 3 == 0,
        scoring=chance.choice(SCORINGS),
        rounds_left=chance.choice((0, 0, 2)),
    )
    report = trf.Report("Sample", table, {c.number: trf.Player("Sample Ő") for c in table.cards})
    options = ("-p" if table.round_robin else "-s", "-n", str(table.rounds), "-t")
    for order in ORDERS:
        codes = ["PTS", *order.split()]
        result = gacrux("tiebreakchecker", report, tmp_path, *options, *codes)["tiebreakResult"]
        theirs = {player["cid"]: player for player in result["competitors"]}
        for ranked in rank(table, codes):
            player = theirs[ranked.number]
            assert ranked.rank == player["rank"], order
            if "DE" not in order:
                for compared in zip(codes, ranked.values, player["tiebreakScore"], strict=True):
                    assert_same(*compared)
