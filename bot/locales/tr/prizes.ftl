did-prizes-set = Ödüller değiştirildi.
