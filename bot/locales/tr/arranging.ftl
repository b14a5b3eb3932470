## Arranging a game: history and refusals

did-times-offered = { $player } zaman önerdi ({ $round }. tur, rakibi: { $other }).
did-time-agreed = { $player } ile { $other } zamanda anlaştı ({ $round }. tur).
did-postponement-asked = { $player } erteleme istedi ({ $round }. tur, rakibi: { $other }).
did-postponement-refused = { $other } adlı oyuncunun erteleme isteği reddedildi ({ $round }. tur).
did-postponement-granted = { $player } adlı oyuncunun erteleme isteği kabul edildi ({ $round }. tur).
too-many-times = Bir seferde en çok { $most } zaman önerebilirsin.
already-offered = Önerin gönderildi. Şimdi { $other } yanıt verecek.
time-not-on-offer = Bu zaman artık önerilenler arasında değil.
already-asked = Zaten istedin. { $other } ya da bir organizatör kabul edebilir.
nobody-asked = Bu oyun için yanıt bekleyen bir erteleme isteği yok.
