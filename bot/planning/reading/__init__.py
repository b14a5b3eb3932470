"""Finds the facts in a freely worded question, in any language that has a catalogue.

`lexicon` and `tokens` turn the words into one small vocabulary, and `paraphrases` makes the
wording plain. The other modules each take their kind of fact out of the resulting `Sentence`.
Whatever remains was left out, and is reported.
"""
