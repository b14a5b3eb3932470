"""Games played on a chess site: links to play them, and results that report themselves."""
