history-line = { $undone ->
        [yes] { $action }. (geri alındı) { $what } – { $who }, { $when }
       *[no] { $action }. { $what } – { $who }, { $when }
    }
history-hint = `/undo 7`, 7. işlemi geri alır. Bir geri almanın numarasını verirseniz işlem yinelenir.
undo-not-latest = Son { $command } komutunuz `/history` içinde yer almaz; `/undo` onu geri alamaz. Değiştirmek için yeniden { $command } kullanın.
undo-which = Henüz hiçbir şey geri alınmadı. Hangi işlem? `/history` hepsini listeler.
undo-earlier-instead = Hiçbir şey geri alınmadı. Daha önceki { $action }. işleminizi geri almak ister misiniz? { $what }
actor-bot = bot
actor-anonymous = anonim bir yönetici
actor-forgotten = kaydı silinmiş biri

did-undo = { $action }. işlem geri alındı: { $what }
did-redo = { $action }. işlem yinelendi: { $what }
did-many = { $what } ({ $count } benzer işlem daha.)
did-tournament-opened = Turnuva açıldı.
did-tournament-renamed = Turnuvanın adı değişti.
did-settings-changed = Ayarlar değişti: { $changed }.
did-tournament-finished = Turnuva bitirildi.
did-player-entered = { $player } kaydoldu.
did-player-renamed = { $before } adlı oyuncunun yeni adı: { $after }.
did-player-relabelled = { $player } için ad ya da hesap değişti.
did-rating-changed = { $rating ->
        [none] { $player } artık reytingsiz.
       *[other] { $player } için yeni reyting: { $rating }.
    }
did-status-changed = { $status ->
        [withdrawn] { $player } çekildi.
        [active] { $player } geri döndü.
       *[paused] { $cause ->
            [forfeits] { $player } üst üste iki hükmen yenilgiden sonra beklemeye alındı.
            [no-check-in] { $player } yoklamaya katılmadığı için beklemeye alındı.
            [no-partner] { $player } partner bekliyor.
           *[asked] { $player } ara verdi.
        }
    }
did-attendance-changed = { $worth ->
        [none] { $player }, { $round }. turda oynuyor.
       *[other] { $player }, { $round }. turda yok: { $worth }.
    }
did-board-fixed = { $board ->
        [none] { $player } artık sabit masada oynamıyor.
       *[other] { $player } sıradaki turdan itibaren { $board }. masada oynuyor.
    }
did-kept-apart = { $apart ->
        [yes] { $player } ve { $other } birbiriyle eşleştirilmeyecek.
       *[no] { $player } ve { $other } yeniden eşleşebilir.
    }
did-partner-invited = { $player }, { $other } ile partner olmak istedi.
did-team-formed = { $player } ve { $other } takım oldu.
did-team-dissolved = { $player } ve { $other } artık takım değil.
did-players-merged = { $other } kaydı { $player } kaydıyla birleştirildi.
did-round-paired = { $round }. tur eşleştirildi.
did-game-added = { $place }: { $white } – { $black } eklendi.
did-game-removed = { $place }: { $white } – { $black } kaldırıldı.
did-bye-changed = { $worth ->
        [none] { $player } artık { $round }. turu bay geçmiyor.
       *[other] { $player }, { $round }. turu bay geçiyor: { $worth }.
    }
did-result-recorded = { $place }: { $outcome }
did-result-confirmed = { $place }: { $by } sonucu onayladı.
did-result-disputed = { $place }: { $by } sonuca itiraz etti.
did-game-postponed = { $place }: { $white } – { $black } ertelendi.

nothing-to-undo = { $organiser ->
        [yes] Burada geri alınabilecek bir işleminiz yok. Başkasının işlemini geri almak için numarasını `/history` ile bulup yazın, örneğin `/undo 7`.
       *[no] Burada geri alınabilecek bir işleminiz yok. Gerisini organizatör düzeltebilir.
    }
history-is-of-tournament = `/history` turnuvada yapılan her şeyi, `/profile` ise tek bir oyuncunun oyunlarını gösterir.
button-games-of = Oyunlar: { $name }
button-whole-history = Tüm geçmiş
not-your-action = { $action }. işlemi siz geri alamazsınız. Bir organizatöre başvurun.
no-such-action = { $action }. işlem yok; sonuncusu { $actions }. işlem. `/history` hepsini listeler.
already-reversed = { $restored ->
        [yes] { $action }. işlem zaten yeniden geçerli.
       *[no] { $action }. işlem zaten geri alındı. Yinelemek için geri almanın numarasını verin; `/history` gösterir.
    }
cannot-redo = Turnuva ilerlediği için { $action }. işlem yinelenemez. Komutunu yeniden verin.
later-actions-depend =
    { $action }. işlem tek başına geri alınamaz: { $what }
    Ona bağlı sonraki işlemler ({ $count }):
    { $later }
    { $organiser ->
        [yes] Önce onları geri alın ya da doğrudan düzeltin: `/result 0-1 3 2` 2. turun 3. masasını değiştirir, `/withdraw AD` oyuncuyu çıkarır.
       *[no] Bir organizatör yine de düzeltebilir.
    }
