discord-done = Kész.
discord-not-shown = A Discord nem fogadta el a válaszomat, talán mert túl nagy. A kért módosítás ettől még megtörténhetett, nézd meg: `/status`.
