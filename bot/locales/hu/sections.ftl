which-section = Melyik csoport?
