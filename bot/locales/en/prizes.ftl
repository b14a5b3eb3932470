did-prizes-set = The prizes were changed.
