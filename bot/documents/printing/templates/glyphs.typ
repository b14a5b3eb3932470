// A page for each character, to see which have no glyph.
#import "theme.typ": data, typeface
#set text(12pt, font: typeface)
#set page(width: 20pt, height: 20pt, margin: 2pt)
#for character in data { page(place(text(dir: ltr, character))) }
