tournament-too-new = Ezt a versenyt újabb Roundkeeper írta, ez a változat nem ismeri ezt: „{ $unknown }”. Semmi sem változott. A bot üzemeltetőjének frissítenie kell a botot.
