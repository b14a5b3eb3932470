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
nothing-changed = Semmi sem változott.

## Mentions

also-for-you = { $names }: ez nektek is szól.
button-tell-me-privately = Inkább privátban kérem
## Telegram

telegram-anonymous-admin = Ehhez szervező vagy adminisztrátor kell. Ha névtelen admin vagy, írd be inkább a parancsot, vagy kapcsold ki a névtelenséget az adminjogaidnál.
unusable-proxy = A Telegram nem érhető el azon a proxyn át, amelyet az ALL_PROXY, a HTTPS_PROXY vagy a HTTP_PROXY megad. Töröld a változót, vagy adj meg benne http:// proxyt. A socks5:// ezután működik: `pip install "httpx[socks]"`.
