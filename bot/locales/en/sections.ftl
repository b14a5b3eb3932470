which-section = Which section?
