"""`roundkeeper backup` and `roundkeeper restore`."""

from pathlib import Path

from bot.config import Config
from bot.runtime.clock import Clock
from bot.storage.backups import Backups
from bot.storage.lock import exclusive_lock
from bot.text.markup import plain
from bot.text.wording import words_for


def backup(config: Config, target: Path | None) -> int:
    made = Backups(config, Clock()).make(target)
    print(plain(words_for(config.clubs.language)("backup-made", file=str(made))))
    return 0


def restore(config: Config, source: Path) -> int:
    words, live = words_for(config.clubs.language), config.database.path
    with exclusive_lock(live):
        kept = Backups(config, Clock()).restore(source)
    print(plain(words("restored", file=str(live), backup=str(source))))
    if kept:
        print(plain(words("restored-kept", file=str(kept))))
    return 0
