## Settings

setting-max-players = Kontenjan
option-max-players = En fazla oyuncu sayısı. Sonra kaydolanlar bekleme listesine girer
rule-max-players = Kontenjan: { $max_players }. Dolunca bekleme listesi açılır.
choice-max-players-none = sınırsız
setting-entries = Kayıtlar
option-entries = Oyuncular kendileri katılabilir mi. closed ise yalnızca organizatör ekleyebilir
rule-entries = Kayıtlar kapandı.
choice-entries-open = açık
choice-entries-closed = kapalı
setting-apart = Ayrı tut
option-apart = Kimler eşleşmesin: aynı kulüp ya da okuldan olanlar, aynı aileden olanlar ya da ikisi de
choice-apart-club = aynı kulüp
choice-apart-school = aynı okul
choice-apart-family = aynı aile
choice-apart-both = kulüp ve aile
rule-apart = Eşlendirme kuralları elverdikçe { $apart ->
        [family] soyadı aynı olanlar
        [both] aynı kulüp, okul ya da aileden olanlar
        [school] aynı okuldan olanlar
       *[club] aynı kulüpten olanlar
    }{ $apart_rounds ->
        [all] { "" }
       *[other] { " " }ilk { $apart_rounds } turda
    } eşleşmez.
setting-apart-rounds = Ayrı tutulan son tur
option-apart-rounds = Kulüplerin ya da ailelerin ayrı tutulduğu son tur
choice-apart-rounds-all = bütün turlar
setting-school-best = Okul başına puan
option-school-best = Bir okulun ya da kulübün en iyi kaç puanı toplanır
rule-school-best = Okul sıralamasında her okulun ya da kulübün en iyi { $school_best } puanı sayılır.
setting-school-min = Okul başına oyuncu
option-school-min = Bir okulun sıralamaya girmesi için gereken oyuncu sayısı
setting-school-b-teams = Okulların B takımları
option-school-b-teams = Okulun kalan oyuncuları B ve C takımı oluştursun mu
setting-school-girls = Takımdaki kızlar
option-school-girls = Okulun sayılan puanlarından kaçı kız ya da kadın oyuncuların olmalı
bad-limit = { $option } için { $least } ile { $most } arasında bir sayı ya da `{ $unlimited }` yazın.

## The waiting list

option-player-house = Joker oyuncu yalnızca oyuncu sayısı tek olduğunda oynar
option-player-spare-bye = Bay bu oyuncuya düşerse başkasına verilsin
waitlisted = Boş yer yok; { $name } bekleme listesinde { $place }. sırada. Yer açılınca haber vereceğim.
waitlisted-many = Bekleme listesinde ({ $count }): { $names }. Birini almak için adıyla `/return` gönderin ya da kontenjanı artırın: `/set max_players`.
waiting-list = Bekleme listesi ({ $count }): { $names }
waiting-moved-up = Bekleme listesinden turnuvaya geçti: { $names }.
place-came-free = Bir yer açıldı, artık turnuvadasınız. Oynayamayacaksanız lütfen çekilin.
back-on-waiting-list = { $name } bir değişiklik yaptı; yeniden bekleme listesindesiniz.
places-by-section = Kontenjan her kategori için ayrıdır.
section-places = { $places ->
        [none] Kontenjan sınırı yok.
       *[other] Kontenjan: { $places }.
    }
still-waiting = { $player } bekleme listesinde { $place }. sırada. Listeden çıkmak için: `/withdraw`.
button-join-waiting-list = Bekleme listesine gir
button-give-up-place = Çekil
entry-waiting-list = Bekleme listesine ({ $count }): { $names }.
did-player-waitlisted = { $player } bekleme listesine girdi.
did-moved-up = { $player } bekleme listesinden turnuvaya geçti.
card-waiting = Bekleme listesinde { $place }. sırada.

## House players, byes and groups

did-house-player-set = { $house ->
        [yes] { $player } joker oyuncu: yalnızca oyuncu sayısı tekken oynar ve ödül almaz.
       *[no] { $player } artık joker oyuncu değil.
    }
did-spared-the-bye = { $spared ->
        [yes] { $player } bay geçmeyecek.
       *[no] { $player } yeniden bay geçebilir.
    }
spare-bye-strict = `strict=yes` iken bayı yalnızca FIDE kuralları belirler; `/set strict no` gönderilene kadar bunun etkisi olmaz.
no-byes-in-this-format = Joker oyuncu ve baydan muafiyet yalnızca bireysel İsviçre ya da Keizer turnuvalarında olur.
house-player-played = { $player } joker oyuncu; oyuncu sayısı tek olduğu için oynadı.
house-player-rested = { $player } joker oyuncu; { $round }. turda gerek olmadı.
bye-passed-on = Bay sırası { $player } adlı oyuncudaydı, ama kendisi muaf. Bay geçebilecekler arasında en alt sıradaki { $other } bay geçti.
bye-not-passed-on = { $strict ->
        [yes] { $player } bay geçmeyecekti, ama `strict=yes` iken bayı yalnızca FIDE kuralları belirler.
       *[no] { $player } bay geçmeyecekti, ama bay geçebilecek başka kimse yoktu.
    }
group-kept-apart = { $player } şu oyunculardan ayrı tutuldu: { $players } ({ $by ->
        [family] aynı soyadı
        [both] aynı kulüp, okul ya da aile
        [school] aynı okul
       *[club] aynı kulüp
    }).
group-not-kept-apart = { $player } ile { $opponent } { $by ->
        [family] aynı soyadını taşıyor
        [both] aynı kulüp, okul ya da aileden
        [school] aynı okuldan
       *[club] aynı kulüpten
    }, ama bu turda herkes ayrı tutulamadı.
round-not-apart = Bu turda herkes ayrı tutulamadı: { $boards }.
apart-without-club = Kulübü ya da okulu olmayanlar kimseden ayrı tutulmaz: { $names }. Eklemek için: `/player AD school=...`.
