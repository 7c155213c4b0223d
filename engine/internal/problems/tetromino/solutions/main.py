# 14500 Tetromino
PIECES = [
    [(0, 0), (0, 1), (0, 2), (0, 3)],  # I
    [(0, 0), (0, 1), (1, 0), (1, 1)],  # O
    [(0, 0), (1, 0), (2, 0), (2, 1)],  # L
    [(0, 0), (1, 0), (1, 1), (2, 1)],  # S
    [(0, 0), (0, 1), (0, 2), (1, 1)],  # T
]


def moved_to_corner(cells):
    top = min(r for r, c in cells)
    left = min(c for r, c in cells)
    return tuple(sorted((r - top, c - left) for r, c in cells))


shapes = set()
for cells in PIECES:
    for _ in range(4):
        cells = [(c, -r) for r, c in cells]  # A quarter turn.
        shapes.add(moved_to_corner(cells))
        shapes.add(moved_to_corner([(r, -c) for r, c in cells]))  # Its mirror image.

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
best = 0
for shape in shapes:
    (r1, c1), (r2, c2), (r3, c3), (r4, c4) = shape
    for r in range(n - max(r1, r2, r3, r4)):
        for c in range(m - max(c1, c2, c3, c4)):
            total = board[r + r1][c + c1] + board[r + r2][c + c2] + board[r + r3][c + c3] + board[r + r4][c + c4]
            if total > best:
                best = total
print(best)
