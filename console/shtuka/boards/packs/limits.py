"""How large a pack may be."""

MEGABYTE = 1_000_000

MAX_FILE_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 10 * MEGABYTE
MAX_TASKS = 5000
MAX_FILLED_ROWS = 2 * MAX_TASKS
"""Leaves room for titles and comments."""
MAX_SHEET_COLUMNS = 64
MAX_BOARDS = 50
MAX_PACKS = 40
MAX_DESCRIPTION = 200
MAX_NAME = 40
MAX_COLUMNS = 26
MAX_ROWS = 30
MAX_PICTURE_BYTES = 40 * MEGABYTE
MAX_PICTURE_PIXELS = 52_000_000
"""Just enough for a phone's "50 megapixels"."""
MAX_STORED_SIDE = 3600
"""About 220 dots an inch on A3."""
MIN_CELL_PIXELS = 8
MAX_PACK_FILE_BYTES = 500 * MEGABYTE
"""A pack for a friend: fifty of the largest pictures that a camera gives."""
MAX_DRAFTS = 10
MAX_SAVED_DRAFTS = 3
"""These are kept after their packs are stored, so that a crop can be widened again."""
MAX_DRAFT_TASKS = MAX_TASKS + 500
"""A draft may pass a pack's limit for a while, so that no words are refused as they are typed."""
