which-section = Hangi kategori?
