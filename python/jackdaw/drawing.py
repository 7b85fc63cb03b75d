"""A board and a rack as SVG that needs no style sheet."""

from collections.abc import Sequence
from html import escape

SQUARE = 28
TILE_COLOUR = "#f3e2bd"
INK, BLANK_INK, FAINT_INK = "#1f2937", "#b91c1c", "#4b5563"
EMPTY_SQUARES = {  # by their marks: a colour and a label
    ".": ("#eef0f3", ""), "#": ("#374151", ""),
    "'": ("#cfe6f7", "2L"), '"': ("#8fbfe8", "3L"), "^": ("#5b97d1", "4L"),
    "-": ("#f9d5da", "2W"), "=": ("#ee9a9a", "3W"), "~": ("#d96666", "4W"),
}


def _text(row: float, column: float, text: str, size: int, ink: str = FAINT_INK) -> str:
    return (f'<text x="{(column + 0.5) * SQUARE:g}" y="{(row + 0.5) * SQUARE + 0.35 * size:g}" '
            f'font-size="{size}" fill="{ink}">{escape(text)}</text>') if text else ""


def _square(row: float, column: float, content: str) -> str:
    if content in EMPTY_SQUARES:
        colour, label = EMPTY_SQUARES[content]
        text = _text(row, column, label, 10)
    else:
        colour, label = TILE_COLOUR, content.strip("[]")
        ink = BLANK_INK if label.islower() else INK
        text = _text(row, column, label, 18 if len(label) == 1 else 12, ink)
    return (f'<rect x="{column * SQUARE:g}" y="{row * SQUARE:g}" width="{SQUARE}" '
            f'height="{SQUARE}" fill="{colour}" stroke="#fff" stroke-width="1.5"/>{text}')


def draw_svg(squares: Sequence[Sequence[str]], rack: Sequence[str], caption: str) -> str:
    """Row 0 and column 0 hold the names of the others."""
    size = len(squares)
    width, height = (max(size, len(rack)) + 2) * SQUARE, (size + 4) * SQUARE
    parts = ['<rect width="100%" height="100%" fill="#fff"/>']
    for row, contents in enumerate(squares, 1):
        parts += [_text(0, row, chr(ord("A") + row - 1), 12), _text(row, 0, str(row), 12)]
        parts += [_square(row, column, content) for column, content in enumerate(contents, 1)]
    middle = (width / SQUARE - 1) / 2
    first = middle - (len(rack) - 1) / 2
    parts += [_square(size + 1.5, first + place, tile) for place, tile in enumerate(rack)]
    parts.append(_text(size + 2.75, middle, caption, 13))
    return (f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="The board" '
            f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
            f'font-family="sans-serif" font-weight="600" text-anchor="middle">'
            f'{"".join(parts)}</svg>')
