club-settings = Nyelv: { $language }. Időzóna: { $timezone }.
club-chat = { $home ->
        [yes] Első csoport: { $chat } ({ $platform })
       *[no] Csatlakozott csoport: { $chat } ({ $platform })
    }
club-organisers = Szervezők: { $names }.
club-hint = Másik csoportot így kapcsolhatsz a klubhoz: `/club invite`. A többi lehetőség: `/help club`.
club-code = Ezt a másik csoport adminisztrátora küldje be ott { $minutes } percen belül. Egyszer használható: { $command }
club-joined = Ez a csoport mostantól ehhez a klubhoz tartozik: { $name }.
club-left = Ez a csoport kilépett a klubból ({ $name }).
chat-joined = { $chat } ({ $platform }) csatlakozott a klubhoz, és ugyanezeket a versenyeket látja.
posts-go-here = Mostantól ide írom a csoport párosításait és közleményeit.
chat-trouble = { $trouble ->
        [removed] { $chat }: nem tudok oda írni, mert eltávolítottak. Vegyél fel újra, és pótolom, ami kimaradt.
        [place-gone] { $chat }: nem tudok oda írni, mert megszűnt a csatornám vagy a témám. Küldd be ott, ahová írjak: `/club here`.
       *[no-permission] { $chat }: nincs jogom oda írni. Engedd, hogy üzenetet, linket és fájlt küldjek, vagy küldd be egy másik csatornán: `/club here`.
    }
only-in-group = Ezt abban a csoportban küldd be, amelyikre vonatkozik.
only-in-private = Ez titkos kódot ad, ezért csak privát csevegésben megy.
chat-has-club = Ennek a csoportnak már vannak saját versenyei vagy társcsoportjai, így nem léphet be másik klubba. Csináld fordítva, és itt küldd be: `/club invite`.
home-cannot-leave = A klub első csoportja nem léphet ki.

link-code = Küldd el ezt nekem a másik fiókodból { $minutes } percen belül. Egyszer használható, és aki beküldi, azt veled azonosítom: { $command }
linked = Összekapcsolva. Mostantól ez a fiók is { $name }.
linked-entries-twice = Két nevezésed van itt: { $titles }. Kérd meg a szervezőt, hogy vonja össze őket.
already-linked = Ezt a kódot ugyanez a fiók kérte. A másikból küldd el.
code-of-other-club = Ez a kód egy másik klubé. Küldd el nekem privátban, vagy annak a klubnak valamelyik csoportjában.
bad-code = Ez a kód hibás, már felhasználták, vagy több mint { $minutes } perces. Kérj újat: `/link` vagy `/club invite`.
link-may-be-lichess = Ha ez a Lichess-neved, ezt küldd: { $command }.
too-many-guesses = Túl sok a hibás kód. Várj tíz percet, aztán próbáld újra.
language-set = Mostantól magyarul válaszolok neked.
messages-set = { $on ->
        [yes] Privátban elküldöm a párosításaidat és az eredményeidet. Kikapcsolás: `/me messages=no`.
       *[no] Nem küldök privát üzenetet, helyette a csoportban említelek meg.
    }
