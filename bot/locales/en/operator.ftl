## For whoever runs the bot

config-unreadable = The settings file { $file } cannot be read: { $cause }. config.example.toml shows a correct one.
unknown-config-key = The settings have an unknown key, { $key }. Known in that place: { $known }. config.example.toml explains each.
bad-config-value = The setting { $key } is wrong: { $cause }. config.example.toml shows a correct value.
storage-fault = { $fault ->
        [full] The disk is full, so nothing was saved. Whoever runs this bot has to free some space; then try again.
        [locked] Another program has locked the database, so nothing was saved. Try again once it is closed.
        [damaged] The database is damaged, so nothing was changed. Whoever runs this bot can go back to a backup with `roundkeeper restore`.
        [read-only] The database cannot be opened for writing. Check that its folder exists and may be written to.
       *[other] The disk reported an error, so nothing was saved. Whoever runs this bot should check its free space and health.
    }
database-too-new = This database was written by a newer Roundkeeper (format { $version }; this one reads up to { $known }). It was left as it is. Upgrade Roundkeeper.
not-our-database = That file is some other program's database, and was left as it is. Name another with `--db`.
already-running = Roundkeeper is already running on { $file }. Stop that one first.
token-refused = { $platform } refuses the token. Copy it again into config.toml, as token = "..." under [{ $section }]; docs/{ $section }.md shows where to get one.
no-token =
    There is no bot token yet, so this is the console. To get one:
    - Telegram: send /newbot to @BotFather (docs/telegram.md).
    - Discord: create an application in the Developer Portal (docs/discord.md).
    Then copy config.example.toml to config.toml and put it there.

console-club = Console club
console-organiser = Organiser
console-intro =
    Type a command as the organiser (`/new Club night`) or as anyone (`Ada: /register`).
    To press a button, type its number or label (`Ada: [I won]`). `/help` lists the commands; Ctrl-D leaves.
console-no-button = No recent message has a button “{ $label }”. Commands begin with a slash, as in `/help`.
console-no-file = The file { $file } cannot be read: { $cause }.
console-saved = Saved { $file }
console-not-saved = The file { $file } cannot be written: { $cause }.

doctor-config = Settings: fine.
doctor-database = Database: { $file } is fine.
doctor-no-database = Database: { $file } will be made on the first run.
doctor-no-token = { $platform }: no token, so it is left out. docs/{ $section }.md shows how to get one.
doctor-token = { $platform }: signed in as { $name }. Add it to a chat with { $url }
doctor-unreachable = { $platform } could not be reached ({ $cause }). Check the network, then try again.
doctor-backups = Backups: the latest is { $file }.
doctor-no-backups = Backups: none yet. They will go to { $folder }.
doctor-backups-off = Backups: automatic ones are switched off. `roundkeeper backup` makes one.

migration-failed = The database could not be upgraded to format { $version } ({ $cause }), and was left as it was. Go back to the Roundkeeper that you had before, and report this.
no-database-file = There is no database at { $file }. Name yours with `--db` or `--config`.
backup-made = Saved and checked: { $file }
backup-exists = { $file } already exists or belongs to the database in use, so nothing was written. Choose a new name, as in `roundkeeper backup copy.db`.
backup-not-written = { $file } cannot be written: { $cause }. Check the folder and the free space; the database is unchanged.
backup-unusable = { $problem ->
        [missing] There is no file { $file }, so nothing was changed. `roundkeeper doctor` names the latest backup.
        [live] { $file } is the database in use, so nothing was changed. Name a backup; `roundkeeper doctor` names the latest.
        [newer] { $file } was written by a newer Roundkeeper, so nothing was changed. Upgrade Roundkeeper first.
       *[other] { $file } is damaged or is not a Roundkeeper backup, so nothing was changed. Try an earlier one.
    }
restored = Restored { $file } from { $backup }.
restored-kept = The database that it replaced is kept as { $file }.
