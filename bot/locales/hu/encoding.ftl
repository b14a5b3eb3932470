option-import-encoding = Csak ha hibásak az ékezetes betűk: például windows-1250
code-page-guessed = A fájlból nem derül ki a kódolása, ezért így olvastam: { $code_page }. Ha „{ $example }” hibásnak látszik, importáld újra más kódolással, például: `encoding={ $other }` (1252: nyugati, 1250: közép-európai, 1254: török, 1251: cirill).
encoding-unknown = Ezt a kódolást nem ismerem: „{ $encoding }”. Próbáld ezeket: utf-8, windows-1252 (nyugati), windows-1250 (közép-európai), windows-1254 (török) vagy windows-1251 (cirill).
encoding-does-not-fit = A fájl { $line }. sora nem { $encoding } kódolású. Adj meg másik kódolást, vagy hagyd el, és megpróbálom felismerni.
