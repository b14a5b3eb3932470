tournament-too-new = Bu turnuvayı daha yeni bir Roundkeeper yazmış; bu sürüm şunu tanımıyor: “{ $unknown }”. Hiçbir şey değişmedi. Botu çalıştıran kişinin onu güncellemesi gerekiyor.
