# 12100 2048 (Easy)
MOVES = 5


def slide(line):
    """Slides one line towards its start."""
    tiles = [tile for tile in line if tile != 0]
    packed = []
    i = 0
    while i < len(tiles):
        if i + 1 < len(tiles) and tiles[i] == tiles[i + 1]:
            packed.append(tiles[i] * 2)
            i += 2
        else:
            packed.append(tiles[i])
            i += 1
    return packed + [0] * (n - len(packed))


def move(board, direction):
    """Returns a new board, so the caller's stays as it was."""
    lines = board if direction in "LR" else zip(*board)
    if direction in "LU":
        lines = [slide(line) for line in lines]
    else:
        lines = [slide(line[::-1])[::-1] for line in lines]
    return lines if direction in "LR" else [list(row) for row in zip(*lines)]


def search(board, made):
    if made == MOVES:
        return max(max(row) for row in board)
    return max(search(move(board, direction), made + 1) for direction in "LRUD")


n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
print(search(start, 0))
