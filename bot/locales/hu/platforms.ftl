## Commands that waited for a stopped bot

old-command = Ez késve ért el hozzám, ezért nem hajtottam végre: { $command }. Elküldve: { $when }. Még mindig kéred?
old-command-with-file = Ez késve ért el hozzám, ezért nem hajtottam végre: { $command }. Elküldve: { $when }. Ha még kéred, küldd el újra a fájllal együtt.
button-do-it-now = Igen, legyen most

## Permissions, named as Discord names them

permission = { $permission ->
        [view] Csatorna megtekintése
        [send] Üzenetek küldése
        [send-in-threads] Üzenetek küldése gondolatmenetekben
        [embed] Hivatkozások beágyazása
       *[files] Fájlok csatolása
    }
permissions-missing = { $place ->
        [none] Ebben a csatornában
       *[other] { $place }: itt
    } { $count ->
        [one] hiányzik ez a jogom
       *[other] hiányoznak ezek a jogaim
    }: { $names }. Egy adminisztrátor a csatorna szerkesztésénél, a jogosultságok között állíthatja be. Vagy válassz másik csatornát, és küldd be ott: `/club here`.
bot-not-in-server = Ehhez a szerverhez csak a parancsaimat adták hozzá, magát a botot nem, ezért nem tudok írni. Vegyél fel újra a `roundkeeper doctor` linkjével, amelyben benne van a „bot” hatókör.
also-posted-in = Ez a csatorna privát, de a klub versenyei itt is megjelennek: { $chats }.
nothing-changed = Semmi sem változott.

## Mentions

also-for-you = { $names }: ez nektek is szól.
button-tell-me-privately = Inkább privátban kérem
## Telegram

telegram-anonymous-admin = Ehhez szervező vagy adminisztrátor kell. Ha névtelen admin vagy, írd be inkább a parancsot, vagy kapcsold ki a névtelenséget az adminjogaidnál.
unusable-proxy = A Telegram nem érhető el azon a proxyn át, amelyet az ALL_PROXY, a HTTPS_PROXY vagy a HTTP_PROXY megad. Töröld a változót, vagy adj meg benne http:// proxyt. A socks5:// ezután működik: `pip install "httpx[socks]"`.
## Links that die

button-new-link = Új link
site-join-together = A linket csak akkor nyissátok meg, ha mindketten készen álltok: ha egyikőtök otthagyja, néhány óra múlva lejár. Ilyenkor nyomd meg az „Új link” gombot.
site-renewed = Az ellenfeled új Lichess-linket kért, a régit ne használd.
site-vanished = { $place }: a Lichess törölte a játszmát, mert egyikőtök nem csatlakozott. Az új link a forduló üzenetében és a `/me` válaszában lesz. Akkor nyissátok meg, ha mindketten készen álltok.
no-game-to-link = Abban a fordulóban nincs több lejátszandó Lichess-játszmád. A játszmáidat a `/me` mutatja.
no-new-link = A Lichess nem válaszol, ezért még nincs új link. Próbáld újra egy perc múlva.

## doctor --live

live-which-chat = Add meg, melyik csevegésben legyen a próba: `roundkeeper doctor --live LINK`. Discordon másold ki a csatorna linkjét. Telegramon másold ki a csoport egyik üzenetének linkjét, vagy add meg a csoport @nevét vagy azonosítóját.
live-test-message = Ez a Roundkeeper üzemeltetőjének próbaüzenete. Mindjárt törlődik.
live-test-edited = A próbaüzenet szerkesztve.
live-step = { $what ->
        [file] Fájl
       *[message] Üzenet
    } { $step ->
        [post] küldése
        [edit] szerkesztése
       *[delete] törlése
    }
live-worked = { $step }: működik.
live-failed = { $step }: nem sikerült. { $obstacle ->
        [removed] A bot nincs benne ebben a csevegésben. Vedd fel a fenti linkkel.
        [place-gone] Nincs ilyen csatorna vagy nyitott téma. Másold ki újra a linkjét.
        [no-permission] A botnak ott nincs joga ehhez. Egy adminisztrátor megadhatja.
       *[none] Az ok: { $cause }.
    }
live-not-tried = Ott nem volt próba, mert a bot nem tudott bejelentkezni.
unknown-mention = Nem találok tagot az említés mögött. Olyat említs, aki benne van ebben a csevegésben, vagy írd be a nevét.
