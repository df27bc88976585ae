"""Draws the speed chart as SVG."""

ROW, LEFT, TOP, BARS = 26, 100, 46, 470
OURS, THEIRS = "#2563a8", "#c2622d"


def write_chart(path, speeds):
    """`speeds` has, for each variant, the millions of moves a second of betza and of Fairy-Stockfish."""
    scale = BARS / max(ours for ours, _ in speeds.values())
    width, height = LEFT + BARS + 100, TOP + ROW * len(speeds) + 6
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="12">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        f'<text x="{LEFT}" y="18" font-weight="bold">Million legal moves listed a second, on one thread</text>',
        f'<rect x="{LEFT}" y="26" width="10" height="10" fill="{OURS}"/><text x="{LEFT + 14}" y="35">betza</text>',
        f'<rect x="{LEFT + 60}" y="26" width="10" height="10" fill="{THEIRS}"/>',
        f'<text x="{LEFT + 74}" y="35">Fairy-Stockfish (pyffish 0.0.90)</text>',
    ]
    for row, (variant, (ours, theirs)) in enumerate(sorted(speeds.items(), key=lambda item: -item[1][0])):
        y = TOP + ROW * row
        parts += [
            f'<text x="{LEFT - 8}" y="{y + 14}" text-anchor="end">{variant}</text>',
            f'<rect x="{LEFT}" y="{y}" width="{ours * scale:.0f}" height="12" fill="{OURS}"/>',
            f'<rect x="{LEFT}" y="{y + 13}" width="{theirs * scale:.0f}" height="7" fill="{THEIRS}"/>',
            f'<text x="{LEFT + ours * scale + 6:.0f}" y="{y + 11}">{ours:.0f} ({ours / theirs:.0f}x)</text>',
        ]
    path.write_text("\n".join([*parts, "</svg>\n"]))
