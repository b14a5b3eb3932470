"""Why a list is refused, and what was judged in reading it. Rows count from 1."""

from dataclasses import dataclass

from engine.statements import Refusal, Statement


@dataclass
class EntryListEmpty(Refusal):
    pass


@dataclass
class EntryListTooLong(Refusal):
    limit: int


@dataclass
class EntryControlCharacter(Refusal):
    row: int
    # escape, nul or other
    kind: str


@dataclass
class EntryFileUnreadable(Refusal):
    file: str


@dataclass
class EntryWorkbookTooFull(Refusal):
    pass


@dataclass
class EntryEncodingUnknown(Refusal):
    row: int


@dataclass
class EntryQuoteUnclosed(Refusal):
    row: int


@dataclass
class EntryRowTooLong(Refusal):
    row: int


@dataclass
class EntryRowTooWide(Refusal):
    row: int


@dataclass
class EntryColumnsUnclear(Refusal):
    row: int


@dataclass
class EntryColumnUnknown(Refusal):
    column: str
    count: int


@dataclass
class EntryOnlyIds(Refusal):
    pass


@dataclass
class EntryTableExpired(Refusal):
    pass


@dataclass
class EntryColumnRepeated(Refusal):
    row: int
    heading: str


@dataclass
class EntryLineUnclear(Refusal):
    row: int
    text: str


@dataclass
class EntryNameMissing(Refusal):
    row: int


@dataclass
class EntryNameTooLong(Refusal):
    row: int
    limit: int


@dataclass
class EntryNameDamaged(Refusal):
    row: int
    text: str


@dataclass
class EntryRatingInvalid(Refusal):
    row: int
    text: str
    lowest: int
    highest: int


@dataclass
class EntryFormulaUnsaved(Refusal):
    row: int


@dataclass(frozen=True)
class EntryRowsSkipped(Statement):
    count: int
    row: int
    text: str


@dataclass(frozen=True)
class EntryRatingColumn(Statement):
    heading: str


@dataclass(frozen=True)
class EntryRatingColumnMissing(Statement):
    pass


@dataclass(frozen=True)
class EntryColumnsIgnored(Statement):
    headings: tuple[str, ...]


@dataclass(frozen=True)
class EntryCommaInName(Statement):
    name: str


@dataclass(frozen=True)
class EntryNamesRepeated(Statement):
    names: tuple[str, ...]


@dataclass(frozen=True)
class EntrySheetChosen(Statement):
    sheet: str


@dataclass(frozen=True)
class EntrySheetsAsSections(Statement):
    sheets: tuple[str, ...]


@dataclass(frozen=True)
class EntryNameColumn(Statement):
    heading: str


@dataclass(frozen=True)
class EntrySpareRatings(Statement):
    count: int
    heading: str


@dataclass(frozen=True)
class EntryColumnsKept(Statement):
    headings: tuple[str, ...]


@dataclass(frozen=True)
class EntryCellsUnread(Statement):
    heading: str
    count: int
    row: int


@dataclass(frozen=True)
class EntryRatingInWords(Statement):
    count: int
    row: int
    text: str


@dataclass(frozen=True)
class EntryBirthYearsOnly(Statement):
    heading: str


@dataclass(frozen=True)
class EntryShortYears(Statement):
    heading: str


@dataclass(frozen=True)
class EntryAges(Statement):
    heading: str


@dataclass(frozen=True)
class EntryAsides(Statement):
    count: int
    row: int
    text: str


@dataclass(frozen=True)
class EntrySentTwice(Statement):
    names: tuple[str, ...]


@dataclass(frozen=True)
class EntryWaitingList(Statement):
    count: int
    names: tuple[str, ...]


@dataclass(frozen=True)
class EntryWaiting(Statement):
    heading: str
    count: int
    names: tuple[str, ...]


@dataclass(frozen=True)
class EntrySections(Statement):
    names: tuple[str, ...]
