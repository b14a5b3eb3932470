unknown-member = Bu kulüpte “{ $name }” adlı üye yok. Yazımı kontrol edin ya da yalnızca soyadını deneyin.
nearest-member = “{ $name }” adlı üye yok. Bunlardan biri olabilir mi?
member-on-paper = hesapsız
