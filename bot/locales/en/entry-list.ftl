## Files

file-over-limit = That file is larger than { $megabytes } MB. Remove what is not needed, such as pictures, and send it again.
unpacked-file-over-limit = That file is larger than { $megabytes } MB once unpacked. Save only the list of players, as CSV, and send that.

## Entry lists

entry-list-empty = I found no players in that list. Put one player on each line, like `Ada Lovelace 1850`.
entry-list-too-long = That list is too long: a tournament takes up to { $limit } players. Split it into sections.
entry-control-character = Row { $row } has a character that is not text: { $kind ->
        [escape] a terminal's colour code
        [nul] a NUL
       *[other] a control code
    }. Remove it, or save the list again from a spreadsheet.
entry-file-unreadable = I cannot read { $file } as an entry list. Save it as .xlsx or as CSV, with no password, and send it again.
entry-workbook-too-full = That spreadsheet has too many cells for an entry list. Copy only the players into a new one, and send that.
entry-encoding-unknown = Row { $row } has letters that I cannot read for certain. Check the row, save the list as .xlsx or as “CSV UTF-8”, and send it again.
entry-quote-unclosed = Row { $row } has a quotation mark that is not closed properly. Remove it, or write the row like `"Lovelace, Ada",1850`.
entry-row-too-long = Row { $row } is too long to be a player. Put one player on each line, like `Ada Lovelace 1850`.
entry-row-too-wide = Row { $row } has more cells than the header. Give every column a heading, and put quotation marks around a name with a comma, like `"Lovelace, Ada",1850`.
entry-columns-unclear = From row { $row } on, I cannot tell which columns hold the names and the ratings. Put a header above them, with `Name` (or `First name` and `Last name`) and `Rating`.
entry-column-repeated = The header in row { $row } has two columns called “{ $heading }”. Rename or remove one.
entry-line-unclear = I cannot tell the name from the rating in row { $row }: “{ $text }”. Put one player on each line, like `Ada Lovelace 1850`.
entry-name-missing = Row { $row } has no name. Add the name or remove the row.
entry-name-too-long = The name in row { $row } is longer than { $limit } characters. Shorten it.
entry-name-damaged = The name in row { $row } looks damaged: “{ $text }”. Type it again, and save the list as .xlsx or as “CSV UTF-8”.
entry-rating-invalid = In row { $row }, “{ $text }” is not a rating. Write a whole number from { $lowest } to { $highest }, like `1850`, or leave it out.
entry-formula-unsaved = Row { $row } has a formula with no saved result. Open the file in a spreadsheet, save it and send it again.
entry-rows-skipped = { $count ->
    [one] I left out row { $row }, which does not look like a player: “{ $text }”.
   *[other] I left out { $count } rows that do not look like players. The first is row { $row }: “{ $text }”.
}
entry-rating-column = The ratings come from the column “{ $heading }”.
entry-rating-column-missing = I found no column of ratings, so everyone is unrated.
entry-columns-ignored = Columns that I did not use: { $headings }.
entry-comma-in-name = I read “{ $name }” as one player. If these are two, put each on a line of their own.
entry-names-repeated = These names are in the list more than once, and each row is a separate player: { $names }.
entry-sheet-chosen = The file has several sheets. I read only “{ $sheet }”.
entry-column-unknown = The list has no column “{ $column }”. Give a heading, or a number from 1 to { $count }.
entry-only-ids = This list has id numbers but no names. Add a column with the names; I keep the ids if their column is headed `FIDE ID` or `USCF ID`.
entry-table-expired = I no longer have that list. Send it again.
entry-sheets-as-sections = I read each of these sheets as a section: { $sheets }.
entry-name-column = The names come from the column “{ $heading }”.
entry-spare-ratings = Where the rating was missing, I used the column “{ $heading }”. Players: { $count }.
entry-columns-kept = I also read these columns: { $headings }.
entry-cells-unread = Cells in “{ $heading }” that I could not read and left out: { $count }. The first is in row { $row }.
entry-rating-in-words = Ratings given in words: { $count }, such as “{ $text }” in row { $row }. I took the number in each, if it had one.
entry-birth-years-only = For some dates in “{ $heading }” I could not be sure of the day and month, so I kept only the year.
entry-waiting = I left out those listed as “{ $heading }” ({ $count }): { $names }.

## Choosing columns

option-import-name-column = The column with the names: its heading or number, or two, such as 2+3
option-import-rating-column = The column with the ratings: its heading or number, or none
import-which-column = { $asked ->
    [rating] Which column has the ratings?
   *[name] Which column has the players' names?
}
import-column = Column { $number }
import-column-hidden = not shown, as it may be personal
import-column-options = You can also send the list again with `name_column=2 rating_column=3`, or on the command line `--name-column 2 --rating-column 3`.
entry-sections = Sections in the list: { $names }.
button-choose-columns = Choose other columns
button-no-ratings = No ratings
entry-short-years = Some dates in “{ $heading }” have a year of two digits. I took their last number as the year.
entry-ages = The column “{ $heading }” helps only to choose a section. Prizes by age need years of birth.
entry-asides = Lines with more than a name and a rating: { $count }. I left out the rest, such as “{ $text }” in row { $row }.
entry-sent-twice = Listed more than once with the same date of birth or id, so I kept only the latest row: { $names }.
button-add-undivided = Add without sections
