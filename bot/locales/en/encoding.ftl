option-import-encoding = Only if accented letters come out wrong: such as windows-1250
code-page-guessed = The file does not say how its letters are stored, so I read it as { $code_page }. If “{ $example }” looks wrong, import it again with another encoding, such as `encoding={ $other }` (1252 is Western, 1250 Central European, 1254 Turkish, 1251 Cyrillic).
encoding-unknown = I do not know the encoding “{ $encoding }”. Try utf-8, windows-1252 (Western), windows-1250 (Central European), windows-1254 (Turkish) or windows-1251 (Cyrillic).
encoding-does-not-fit = Line { $line } of the file is not written in { $encoding }. Name another encoding, or leave it out and I will work it out.
