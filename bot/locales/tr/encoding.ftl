option-import-encoding = Yalnızca harfler bozuk çıkıyorsa: örneğin windows-1254
code-page-guessed = Dosyada karakter kodlaması belirtilmemiş; { $code_page } olarak okudum. “{ $example }” yanlış görünüyorsa başka bir kodlamayla yeniden içe aktarın, örneğin `encoding={ $other }` (1252 Batı Avrupa, 1250 Orta Avrupa, 1254 Türkçe, 1251 Kiril).
encoding-unknown = “{ $encoding }” kodlamasını tanımıyorum. Şunları deneyin: utf-8, windows-1252 (Batı Avrupa), windows-1250 (Orta Avrupa), windows-1254 (Türkçe) ya da windows-1251 (Kiril).
encoding-does-not-fit = Dosyanın { $line }. satırı { $encoding } ile yazılmamış. Başka bir kodlama belirtin ya da hiç belirtmeyin, ben bulmaya çalışayım.
