print-page = Sayfa { $page }/{ $pages }
letters-not-printed = Buradaki yazı tiplerinde olmadığı için şu harfler kutu olarak görünüyor: { $letters }. Botu çalıştıran kişi Noto gibi bir yazı tipi kurup botu yeniden başlatabilir.
