"""Web pages. They hold the same tables as the PDFs, and `html` draws them with Jinja templates.

All pages of one link lie side by side, under names such as `standings` or `player-7`. So they work
behind any proxy, and in a single file the names become anchors.
"""
