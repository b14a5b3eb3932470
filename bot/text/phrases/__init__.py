"""What players write in their own words, in English, Hungarian and Turkish."""
