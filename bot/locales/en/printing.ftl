## Pictures and print

# Shown at the foot of a page or a picture.
print-page = Page { $page } of { $pages }
letters-not-printed = These letters show as boxes, because no font here has them: { $letters }. Whoever runs the bot can install a font that does, such as Noto, and restart it.
