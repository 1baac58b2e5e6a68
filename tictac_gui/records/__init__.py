"""Game files: reading every format that players have, and writing the main ones.

The modules under `formats` are imported where they are used, since a launch needs none of them.
"""

from .collection import Collection, Heading
from .details import Details, dated, details_of, heading_of, stated_result, with_details
from .faults import Cause, RecordFault
from .limits import MAX_BYTES, Progress
from .plain import PlainGame
from .reading import list_bytes, list_file, list_stream, list_text, read_bytes, read_file, read_text
from .record import PartialRules, Record, RecordError, Remark, RemarkKind, shortened
from .rejudging import rejudged
from .writing import Format, Loss, Written, write_atomically, write_bytes, write_collection

__all__ = [
    "MAX_BYTES",
    "Cause",
    "Collection",
    "Details",
    "Format",
    "Heading",
    "Loss",
    "PartialRules",
    "PlainGame",
    "Progress",
    "Record",
    "RecordError",
    "RecordFault",
    "Remark",
    "RemarkKind",
    "Written",
    "dated",
    "details_of",
    "heading_of",
    "list_bytes",
    "list_file",
    "list_stream",
    "list_text",
    "read_bytes",
    "read_file",
    "read_text",
    "rejudged",
    "shortened",
    "stated_result",
    "with_details",
    "write_atomically",
    "write_bytes",
    "write_collection",
]
