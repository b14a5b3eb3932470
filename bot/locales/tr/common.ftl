# This translation is model-made.
# A suffix depends on the sound of the word before it, so none is ever attached to a variable.

# A pattern of the Unicode CLDR, not a sentence.
pattern-date-time = d MMM y EEE, HH:mm
pattern-brief-time = d MMM HH:mm
language-name = Türkçe
and-more = { $names } ve { $count } kişi daha
for-example = Örnek: { $example }
round-count = { $count } tur
worth-points = { $plural ->
        [yes] { $points } puan
       *[no] { $points } puan
    }
worth-share = kendi değeri × { $share }

greeting =
    Merhaba! Satranç turnuvası yönetirim: kayıtlar, eşleşmeler, sonuçlar ve puan durumu.
    Bir yönetici Kurulum düğmesiyle bir dakikada turnuva açar. Oyuncular yalnızca düğmelere basar.
    `/rounds 24 G/30 d5 weekend` turnuva planlar, `/help` diğer komutları listeler.
greeting-private =
    Merhaba! Satranç turnuvası yönetirim.
    Oyuncu musunuz? Buraya “kazandım” yazın ya da `/me` ile oyununuza bakın.
    Organizatör müsünüz? Beni kulübünüzün grubuna ekleyin ve orada Kurulum düğmesine basın ya da önce planlayın: `/rounds 24 G/30 d5 weekend`.

## Buttons

button-join = Katıl
button-join-privately = Katıl, özel mesaj da gelsin
button-check-in = Buradayım
button-win = Kazandım
button-draw = Berabere
button-loss = Kaybettim
button-win-of = { $game }. oyun: Kazandım
button-draw-of = { $game }. oyun: Berabere
button-loss-of = { $game }. oyun: Kaybettim
button-confirm = Onayla
button-dispute = İtiraz et
button-undo = Geri al
button-redo = Yinele
button-undo-action = { $action }. işlemi geri al
button-standings = Puan durumu
button-pair = { $round }. turu eşleştir
button-publish = Yayımla
button-finish = Bitir
button-reopen = Yeniden aç
button-add-round = { $rounds }. turu ekle
button-rematches = Tekrar eşleşmeye izin ver
button-confirm-change = Evet, değiştir
button-return = Devam et
button-accept = Kabul et
button-claim = Ben { $name }
button-not-me = Hayır, yeni kayıt aç
button-play-now = Bu tur oyna
button-give-bye = { $name } bay geçsin
button-round-robin = Döner turnuva yap
button-working = Hesabı göster
button-open-plan = { $rounds } turluk turnuva aç
button-why = Neden?
button-messages-on = Bana özelden yaz
button-messages-off = Özel mesaj istemiyorum
button-open-chat = Özel sohbet aç
button-older = ‹ Daha eski
button-newer = Daha yeni ›
