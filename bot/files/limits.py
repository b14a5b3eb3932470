"""How large a file may be."""

from dataclasses import dataclass

from engine.statements import Refusal

MEGABYTE = 1024 * 1024
FILE_BYTES = 5 * MEGABYTE
UNPACKED_BYTES = 4 * FILE_BYTES


@dataclass
class FileOverLimit(Refusal):
    megabytes: int


@dataclass
class UnpackedFileOverLimit(Refusal):
    megabytes: int


def check_size(size: int) -> None:
    """Takes the size alone, so that an attachment can be refused before it is downloaded."""
    if size > FILE_BYTES:
        raise FileOverLimit(FILE_BYTES // MEGABYTE)


def check_unpacked_size(size: int) -> None:
    if size > UNPACKED_BYTES:
        raise UnpackedFileOverLimit(UNPACKED_BYTES // MEGABYTE)
