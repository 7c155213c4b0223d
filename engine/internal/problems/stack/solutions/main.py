# 17837: play the game as written, keeping a pile of pieces for every cell.
LIMIT = 1000
RED, BLUE = 1, 2
DR = [0, 0, -1, 1]  # right, left, up, down: the input's order
DC = [1, -1, 0, 0]
OPPOSITE = [1, 0, 3, 2]

n, k = map(int, input().split())
color = [list(map(int, input().split())) for _ in range(n)]
pile = [[[] for _ in range(n)] for _ in range(n)]  # piece numbers, bottom first
pieces = []  # [row, column, direction]
for i in range(k):
    r, c, d = (int(word) - 1 for word in input().split())  # The input counts from 1.
    pieces.append([r, c, d])
    pile[r][c].append(i)


def blocked(r, c):
    """The edge of the board acts like a blue cell."""
    return not (0 <= r < n and 0 <= c < n) or color[r][c] == BLUE


def move_piece(i):
    r, c, d = pieces[i]
    # Only the mover turns round, and it keeps the new direction even if it stays.
    if blocked(r + DR[d], c + DC[d]):
        d = OPPOSITE[d]
        pieces[i][2] = d
    nr, nc = r + DR[d], c + DC[d]
    if blocked(nr, nc):
        return

    # Lift the mover and everything above it.
    height = pile[r][c].index(i)
    group = pile[r][c][height:]
    del pile[r][c][height:]

    # Red reverses the arriving group alone, after turning round too.
    if color[nr][nc] == RED:
        group.reverse()
    for j in group:
        pile[nr][nc].append(j)
        pieces[j][0], pieces[j][1] = nr, nc


def last_turn():
    for turn in range(1, LIMIT + 1):
        for i in range(k):
            move_piece(i)
            r, c, d = pieces[i]
            # Look after every move: the pile may be gone by the end of the turn.
            if len(pile[r][c]) >= 4:
                return turn
    return -1


print(last_turn())
