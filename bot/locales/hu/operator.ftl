## For whoever runs the bot

config-unreadable = A beállításfájl ({ $file }) nem olvasható: { $cause }. Helyes minta: config.example.toml.
unknown-config-key = Ismeretlen kulcs a beállításokban: { $key }. Ezen a helyen ezek állhatnak: { $known }. Leírásuk: config.example.toml.
bad-config-value = Hibás beállítás ({ $key }): { $cause }. Helyes minta: config.example.toml.
storage-fault = { $fault ->
        [full] Megtelt a lemez, így semmit sem mentettem. A bot üzemeltetőjének helyet kell felszabadítania; utána próbáld újra.
        [locked] Egy másik program zárolta az adatbázist, így semmit sem mentettem. Próbáld újra, ha bezárták.
        [damaged] Az adatbázis sérült, így semmi sem változott. A bot üzemeltetője visszaállíthat egy mentést: `roundkeeper restore`.
        [read-only] Az adatbázis nem nyitható meg írásra. Ellenőrizd, hogy a mappája létezik és írható-e.
       *[other] A lemez hibát jelzett, így semmit sem mentettem. A bot üzemeltetője nézze meg a szabad helyet és a lemez állapotát.
    }
database-too-new = Ezt az adatbázist újabb Roundkeeper írta (formátum: { $version }; ez legfeljebb ezt olvassa: { $known }). Érintetlen maradt. Frissítsd a Roundkeepert.
not-our-database = Ez a fájl egy másik program adatbázisa, és érintetlen maradt. Adj meg másikat: `--db`.
already-running = Ezzel a fájllal már fut egy Roundkeeper: { $file }. Előbb állítsd le.
token-refused = { $platform }: a tokent elutasították. Másold be újra a config.toml fájlba, token = "..." alakban, [{ $section }] alá. Honnan szerezhetsz: docs/{ $section }.md.
no-token =
    Még nincs bottoken, ezért ez a konzol. Így szerezhetsz:
    - Telegram: küldd el a /newbot parancsot ide: @BotFather (docs/telegram.md).
    - Discord: hozz létre alkalmazást a Developer Portalon (docs/discord.md).
    Aztán másold a config.example.toml fájlt config.toml néven, és írd bele.

console-club = Konzolklub
console-organiser = Szervező
console-intro =
    Írj be parancsot szervezőként (`/new Klubest`) vagy bárki nevében (`Anna: /register`).
    Gombot a számával vagy a feliratával nyomhatsz meg (`Anna: [Nyertem]`). Parancsok: `/help`; kilépés: Ctrl-D.
console-no-button = A legutóbbi üzeneteken nincs „{ $label }” gomb. A parancsok perjellel kezdődnek, például `/help`.
console-no-file = { $file } nem olvasható: { $cause }.
console-saved = Mentve: { $file }
console-not-saved = { $file } nem írható: { $cause }.

doctor-config = Beállítások: rendben.
doctor-database = Adatbázis: { $file } rendben.
doctor-no-database = Adatbázis: { $file } az első indításkor jön létre.
doctor-no-token = { $platform }: nincs token, így kimarad. Így szerezhetsz: docs/{ $section }.md.
doctor-token = { $platform }: bejelentkezve { $name } néven. Így veheted fel egy csoportba: { $url }
doctor-unreachable = { $platform }: nem érhető el ({ $cause }). Ellenőrizd a hálózatot, és próbáld újra.
doctor-backups = Mentések: a legutóbbi { $file }.
doctor-no-backups = Mentések: még nincs. Ide kerülnek majd: { $folder }.
doctor-backups-off = Mentések: az automatikus mentés ki van kapcsolva. Kézzel: `roundkeeper backup`.

migration-failed = Az adatbázist nem sikerült az új formátumra ({ $version }) frissíteni ({ $cause }), így változatlan maradt. Térj vissza az előző Roundkeeperre, és jelezd a hibát.
no-database-file = Itt nincs adatbázis: { $file }. Add meg a sajátodat: `--db` vagy `--config`.
backup-made = Mentve és ellenőrizve: { $file }
backup-exists = { $file } már létezik, vagy a használt adatbázishoz tartozik, így semmit sem írtam. Válassz új nevet, például `roundkeeper backup copy.db`.
backup-not-written = { $file } nem írható: { $cause }. Ellenőrizd a mappát és a szabad helyet; az adatbázis nem változott.
backup-unusable = { $problem ->
        [missing] Nincs ilyen fájl: { $file }. Semmi sem változott. A legutóbbi mentés neve: `roundkeeper doctor`.
        [live] { $file } a használatban lévő adatbázis, így semmi sem változott. Egy mentést adj meg; a legutóbbi neve: `roundkeeper doctor`.
        [newer] { $file } újabb Roundkeeperrel készült, így semmi sem változott. Előbb frissítsd a Roundkeepert.
       *[other] { $file } sérült, vagy nem Roundkeeper-mentés, így semmi sem változott. Próbálj egy korábbit.
    }
restored = { $file } visszaállítva ebből: { $backup }.
restored-kept = A lecserélt adatbázis ezen a néven megmaradt: { $file }.
