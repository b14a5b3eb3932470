## Questions that cannot be planned

question-too-long = Bu, { $most } karakterden uzun. Yalnızca oyuncu sayısını, tempoyu ve saatleri gönderin.
format-not-planned = “{ $text }” için plan yapamam. İsviçre sistemi, döner ya da eleme isteyin.

## What was understood. The parts are joined into one line.

option-rounds-question = Kendi sözlerinizle sorunuz: 40 çocuk, 25+5, cumartesi 10-18 gibi
option-rounds-name = Planı bu adla turnuva olarak açar
option-rounds-date = İlk oyun günü
plan-said-players = { $count } oyuncu
plan-said-children = { $count } çocuk
plan-said-teams = { $count } takım
plan-said-sections = { $count } kategori
plan-said-each = her birinde { $field }
plan-said-running = { $field } (şu anki kayıtlar)
plan-said-for-children = çocuklar
plan-said-online = çevrim içi
plan-said-speed = { $speed ->
    [bullet] kurşun
    [blitz] yıldırım
    [rapid] hızlı
   *[classical] klasik
} (varsayım: { $control })
plan-said-early = ilk { $count } tur { $control }
plan-said-weeks = { $count } hafta
plan-said-weeks-apart = { $count ->
    [0] { $apart } haftada bir
   *[other] { $apart } haftada bir, { $count } kez
}
plan-said-weekly = haftalık
plan-said-assumed = { $hours } (varsayım)
plan-said-meal = yemek { $time }
plan-said-no-meal = yemek arası yok
plan-said-gap = { $gap } dk ara
plan-said-prizes = ödül töreni { $time }
plan-left-out = Dikkate almadıklarım: { $words }.

## The verdict

plan-event = { $rounds } tur { $format ->
    [round-robin] döner turnuva
    [double-round-robin] çift döner turnuva
    [knockout] eleme
   *[swiss] İsviçre sistemi
}
plan-one-a-week = { $apart ->
    [1] haftada bir tur
   *[other] { $apart } haftada bir tur
}
plan-advised = Plan: { $event }.
plan-verdict = { $verdict ->
    [tight] Ucu ucuna sığar
   *[fits] Sığar
}: { $event }.
plan-no-round-fits = Sığmaz: bir tur { $game } sürebilir, buna yer yok.
plan-too-long = Sığmaz: { $event }. En çok { $room } tura yer var.
plan-too-short = Yalnızca { $room } tur sığar{ $safe ->
    [no] , o da ucu ucuna
   *[yes] { "" }
}: { $count } oyuncu için az.
plan-needs-short-games = Turların { $minutes } dakikada bitmesine ve { $gap } dakikalık aralara bağlı.
plan-needs-short-gaps = { $gap } dakikalık aralara bağlı.
plan-needs-the-room = Gerekirse { $extra } daha kalabilmenize bağlı.
plan-worst-case = Her tur sonuna kadar sürerse bitiş saati { $time } olur.
plan-each-week = { $apart ->
    [1] Her hafta
   *[other] Her seferinde
}: { $start }–{ $end }.
plan-enough = { $rounds } tur, { $count } oyuncuya { $enough ->
    [no] yetmez
   *[yes] yeter
}.
plan-meal-at = Yemek { $time }
plan-ends = Bitiş: { $time }
plan-no-lunch = Öğle arasına yer kalmıyor.
plan-long-game = { $moves } hamlelik tek bir oyun { $extra } ekler; bitiş { $time } olabilir.
plan-suggested-control = { $control } ya da daha hızlı bir tempo sığar.
plan-no-control-fits = Bilinen hiçbir tempoda { $rounds } tur sığmaz. Turları azaltın ya da süreyi uzatın.
plan-by-control = Tempoya göre sığan tur sayısı:
plan-if-tight = (ucu ucuna { $rounds })
working-tight = Plan yalnızca daha kısa aralarla ya da turlar en uzun oyunun beşte dördü (çocuklarda ve çevrim içinde onda yedisi) kadar sürünce yürüyorsa ve en kötü durumda bir saat (onlarda bir buçuk saat) gecikiyorsa ucu ucuna sığar.

## Other ways

plan-ways = { $verdict ->
    [no] Sığan seçenekler:
    [tight] Ya da daha rahat:
   *[fits] Bunlar da olur:
}
plan-room-for = En çok { $rounds } tura vakit var.
plan-room-for-all = { $format ->
    [double-round-robin] Çift döner
   *[round-robin] Döner
} turnuvaya da vakit var: { $rounds } tur.
plan-no-way = Küçük bir değişiklik yetmez. Süreyi uzatın ya da turları azaltın.
plan-way-later = { $rounds }, daha geç bitişle: { $hours }
plan-way-friday = { $rounds }, cuma başlayarak: { $hours }
plan-way-early = { $rounds }, ilk { $early } tur { $control }
plan-way-faster = { $control } ile { $rounds }
plan-way-rounds = { $rounds }
plan-way-tight = { $way } (ucu ucuna)
button-way-later = { $rounds }, geç bitiş
button-way-friday = Cumadan { $rounds }
button-way-early = { $rounds }, ilk turlar hızlı
button-way-faster = { $rounds }, { $control }
button-way-rounds = { $rounds }

## What is still to be asked

plan-ask-which = { $option ->
    [time] Hangi tempoyu kastediyorsunuz?
    [rounds] Kaç turu kastediyorsunuz?
   *[players] Oyuncu sayısı hangisi?
}
plan-ask-players = Kaç oyuncu var?
plan-ask-days = Ne kadar vaktiniz var?
plan-ask-control = Hangi tempoyla?
button-shape-evening = Bir akşam
button-shape-day = Bir gün
button-shape-weekend = Hafta sonu
button-shape-long-weekend = Cuma–pazar
button-shape-weekly = Haftada bir

## The picture

button-timeline = Zaman çizelgesi
timeline-title = { $rounds }: { $verdict ->
    [tight] ucu ucuna sığar
   *[fits] sığar
}
timeline-prizes = Ödül töreni
timeline-worst = En geç { $time }
timeline-key = Açık yeşil, elinizdeki süredir.

## Opening the plan

button-open-way = Aç: { $way }
button-date-later = Tarih sonra
plan-ask-date = Hangi gün başlıyor?
plan-ask-name = Adı ne olsun?
plan-zone-unset = Saat dilimi { $zone }. Sizinki değilse önce ayarlayın: `/club timezone=Europe/Istanbul`.
plan-name = { $kind ->
    [junior] Küçükler Turnuvası, { $month }
    [championship] Kulüp Şampiyonası { $year }
    [weekend] Hafta Sonu Turnuvası, { $month }
    [blitz] Yıldırım Turnuvası, { $month }
    [rapid] Hızlı Turnuva, { $month }
    [standard] Klasik Turnuva, { $month }
   *[open] Açık Turnuva, { $month }
}
plan-cannot-open = Yalnızca tur sayısı belli olan ve süreye sığan bir planı açabilirim. Seçenekleri görmek için ad vermeden yeniden sorun.
plan-starts-on-other-day = Planın ilk günü { $first }, ama { $given } o güne denk gelmiyor.
plan-start-has-passed = { $given } günü ilk tur geçmişte kalıyor.
button-plan-another = Başka bir turnuva planla
plan-opened-online = Lichess oyun bağlantılarıyla çevrim içi oynanır.
plan-opened-sections = Kategorileri: { $names }. Oyuncuları reytinge ya da yaşa göre yerleştirmek için adlarını değiştirin: `/set sections="Open, U1600"`.
plan-opened-one-section = Henüz kategorilere ayrılmadı.
