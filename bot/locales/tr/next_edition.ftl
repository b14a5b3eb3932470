option-new-from = Kuralları, takvimi ve oyuncuları alınacak önceki turnuva
button-next-edition = Sonrakini aç
button-leave = Bu kez yokum
edition-opened = { $title }, { $earlier } kurallarıyla açıldı. { $count ->
        [0] Henüz kayıtlı kimse yok.
       *[other] { $count } oyuncu şimdiden kayıtlı.
    }
edition-dated = 1. tur: { $date }. `/schedule` ile değiştirebilirsiniz.
edition-autopilot = Otomatik pilot, öncekinde olduğu gibi açık.
edition-entered = { $earlier } turnuvasında olduğu gibi { $title } turnuvasına da kayıtlısınız. Oynayacaksanız bir şey yapmanız gerekmez.
