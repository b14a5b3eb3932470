discord-done = Tamam.
discord-not-shown = Discord yanıtımı kabul etmedi; çok büyük olabilir. İstediğiniz değişiklik yine de yapılmış olabilir: `/status` ile bakın.
