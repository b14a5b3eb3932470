"""Sentences about a result. The phrases and their meanings are model-written."""

from dataclasses import replace

import pytest

from bot.text.phrases import results
from bot.text.phrases.results import Seat

ADA = Seat("Ada Lovelace", "Dev Shah", True, 3, 2, frozenset({"cleo", "ben", "patel", "ma"}))
MEANINGS = {
    "win": """gg Dev, I won|played Dev and won|I managed to win|Nyertem 1-0-ra|I won|won
        |i won!!! 🎉|won vs Dev|I beat Dev|beat dev shah|Won against Shah, gg|I've won|Ada won
        |Dev lost|Dev resigned|my opponent resigned|Ada 1-0 Dev|Dev 0-1 Ada|Ada - Dev 1:0|1-0
        |I won on time|I won my game yesterday|hi, I just won in 34 moves :D|I won with white
        |white won|I won 1-0|1-0 to me|I won, Dev resigned|Dev lost to me|we played and I won
        |I won round 3|a win for me|I beat @Dev|Ada beat Dev|won vs. Dev
        |I won the game against Dev|I beat him|nyertem|Én nyertem!|megvertem Devet
        |Dev ellen nyertem|győztem|Dev feladta|megnyertem a partit|tegnap nyertem|Ada nyert
        |Ada megverte Devet|legyőztem Devet|Dev kikapott tőlem|világossal nyertem|kazandım
        |Ben kazandım|KAZANDIM|Dev'i yendim|devi yendim|Dev'e karşı kazandım|maçı kazandım
        |Dev kaybetti|rakibim terk etti|Ada kazandı|dün akşam ben kazandım
        |finally won one|we just finished, i won|won a nice endgame|tough game but I won
        |I won our game this afternoon|Dev blundered a rook and resigned|just to say I won
        |I won fairly quickly|hosszú parti volt, de nyertem|sikerült nyernem
        |zor oldu ama kazandım""",
    "loss": """gg Dev won|thanks Dev won|I lost, well played Dev|I blundered and lost|lost :(
        |I lost|Dev won|Dev beat me|lost to Dev|I resigned|sadly I lost again|Dev wins
        |Ada 0-1 Dev|Dev 1-0 Ada|0-1|black won|I got crushed by Dev|he won|lost on time 😭|loss
        |my opponent won|Dev beat Ada|gg, Dev won|Dev has won|ugh, lost|I lost 0-1
        |Dev Shah won|vesztettem|kikaptam Devtől|sajnos kikaptam|Dev nyert|Dev megvert
        |feladtam|nyert Dev|az ellenfelem nyert|elvesztettem a játszmát|kaybettim
        |Dev'e yenildim|Dev kazandı|Dev beni yendi|maalesef kaybettim|rakibim kazandı
        |I was winning but lost|I lost on time in a won position|hung a piece and resigned
        |Dev was too good, I lost|Dev outplayed me and won|elnéztem a vezért és kikaptam
        |leesett az időm|sürem bitti kaybettim""",
    "draw": """we drew|draw|It was a draw|drew with Dev|Dev and I drew|me and Dev drew|½-½|1/2
        |0.5-0.5|Ada ½-½ Dev|we agreed a draw|draw by repetition|the game ended in a draw
        |it's a draw|we tied|döntetlen|remi lett|remiztünk|remiztem Devvel
        |döntetlent játszottunk|döntetlen lett a parti|berabere|berabere kaldık
        |Dev ile berabere kaldık|maç berabere bitti|Dev'le berabere|ended up a draw
        |half a point each|draw by 50 move rule|we shared the point|remi lett a vége""",
    "no-show": """no show|no-show|Dev didn't show|Dev did not show up|opponent didn’t turn up
        |Dev never showed up|I won by forfeit|Dev was a no-show|my opponent didn't come
        |Dev nem jött el|nem jelent meg az ellenfelem|Dev gelmedi|rakibim gelmedi
        |hükmen kazandım""",
    None: """draw please|just draw|I won in 2019|I drew black|I drew Dev|I win again
        |I didn't win|I did not lose|I haven't won|I won't|I wont win|I will win|I'll beat Dev
        |I won?|did I win|did Dev win|who won|I think I won|I almost won|I nearly beat Dev
        |if I won|I should have won|I wish I won|I hope I win|I win tonight|draw tomorrow
        |draw?|not a draw|I offered a draw|Dev offered a draw|I beat Cleo|Cleo won
        |I beat Dev Patel|Ben won|Ma won|I won last week|I won last time|I won round 2
        |I won with black|I won 0-1|I won, Dev won|I lost my keys|I lost connection|I'm lost
        |nice win|congrats on the win|I won... not|I won jk|"I won"|I won 🤔|I won ;)
        |Dev says he won|Dev thinks I won|I never beat Dev|you won|we won|I won the lottery
        |I was winning|I won but Dev disagrees|I didn't show|I can't show up|Dev won't show
        |Dev might not show|Dev hasn't shown up yet|Dev showed up|no|show|Dev|gg|2-0
        |Dev will win|Dev win|beat|Ada 1-0 Cleo|1-0 or 0-1|10-0|1-0 3|I won a pawn
        |I lost the queen|nem nyertem|nyertem?|majdnem nyertem|nyerni fogok|ha nyertem
        |nyertem volna|ki nyert|nyert|nem lett döntetlen|remélem nyerek|talán nyertem
        |megvertem Cleót|Dev ellen nyert|nem jöttem el|holnap döntetlen|múlt héten nyertem
        |Dev még nem jött el|Dev nem nyert|Devet megverte|kazanmadım|kazanamadım|kazandım mı
        |kazanacağım|kazanırsam|keşke kazansaydım|kim kazandı|berabere değil|berabere mi
        |Cleo'yu yendim|sanırım kazandım|Dev'i yendi|Ben kazandı|gelmedim|Dev henüz gelmedi
        |neredeyse kazandım|geçen hafta kazandım|tough game but I won nothing|I was winning but
        |I won, tough game but|I lost my queen and we are still playing|hung a piece|I flagged
        |elnéztem a vezért|Dev was too good|Dev played well and won|I won one, lost one""",
}


@pytest.mark.parametrize("meaning", MEANINGS)
def test_a_sentence_is_a_report_only_beyond_doubt(meaning):
    phrases = [phrase.strip() for phrase in MEANINGS[meaning].split("|")]
    assert {p: told for p in phrases if (told := results.read(p, ADA)) != meaning} == {}


@pytest.mark.parametrize(
    ("seat", "phrase", "meaning"),
    [
        (replace(ADA, white=False), "0-1", "win"),
        (replace(ADA, white=False), "Ada 1-0 Dev", "win"),
        (replace(ADA, white=False), "I won 1-0", "win"),
        (replace(ADA, white=False), "1-0 vs Dev", None),
        (Seat("Ada", "Ben"), "Ben kazandım", "win"),
        (Seat("Ada", "Ben"), "Ben kazandı", "loss"),
        (Seat("Ada", "Ben"), "ben Ben'i yendim", "win"),
        (Seat("Ada", "Ben"), "Ben beni yendi", "loss"),
        (Seat("Ada", "Will"), "Will won", "loss"),
        (Seat("Ada", "Will"), "will win", None),
        (Seat("Ada", "Kim Won"), "I won", "win"),
        (Seat("Ada Shah", "Dev Shah"), "Shah won", None),
        (Seat("Ada Shah", "Dev Shah"), "Dev Shah won", "loss"),
        (Seat("Ada", "Kovács Péter"), "megvertem Pétert", "win"),
        (Seat("Ada", "Ayşe Yılmaz"), "Ayşe'ye yenildim", "loss"),
        (Seat("Player 1", "Player 2"), "Player 2 won", "loss"),
        (Seat("Player 1", "Player 2"), "Player 3 won", None),
        (Seat("Ada", "dev_99"), "I beat dev_99", "win"),
    ],
)
def test_names_and_colours_decide_whose_result_it_is(seat, phrase, meaning):
    assert results.read(phrase, seat) == meaning


def test_only_a_sentence_about_ones_own_game_is_nearly_a_report():
    for phrase in ("I think I won", "I didn't win", "I beat Cleo", "nem nyertem", "kazanmadım"):
        assert results.is_nearly_a_report(phrase, ADA), phrase
    for phrase in ("Cleo won", "who won?", "I hope I win", "nice win Cleo", "Cleo beat Ben"):
        assert not results.is_nearly_a_report(phrase, ADA), phrase
