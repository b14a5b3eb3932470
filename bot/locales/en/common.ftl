# A pattern of the Unicode CLDR, not a sentence.
pattern-date-time = EEE d MMM y, HH:mm
