# 17144 Goodbye, Fine Dust
def spread(room, rows, cols):
    after = [row[:] for row in room]
    for r in range(rows):
        for c in range(cols):
            share = room[r][c] // 5
            if share > 0:
                for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= nr < rows and 0 <= nc < cols and room[nr][nc] != -1:
                        after[nr][nc] += share
                        after[r][c] -= share
    return after


def blow(room, cols, start, wall, away):
    """Shifts the loop that runs from the purifier's row, start, to the row wall and back."""
    path = [(start, c) for c in range(1, cols - 1)]
    path += [(r, cols - 1) for r in range(start, wall, away)]
    path += [(wall, c) for c in range(cols - 1, 0, -1)]
    path += [(r, 0) for r in range(wall, start, -away)]
    carried = 0
    for r, c in path:
        room[r][c], carried = carried, room[r][c]


rows, cols, seconds = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(rows)]
upper = [row[0] for row in room].index(-1)

for _ in range(seconds):
    room = spread(room, rows, cols)
    blow(room, cols, upper, 0, -1)
    blow(room, cols, upper + 1, rows - 1, 1)
print(sum(amount for row in room for amount in row if amount > 0))
