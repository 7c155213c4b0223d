# 17143 Fishing King
import sys

UP, DOWN, RIGHT, LEFT = 1, 2, 3, 4


def swim(x, forward, speed, side):
    """Moves along one axis. The way there and back is unfolded into one lap."""
    lap = 2 * (side - 1)
    along = ((x if forward else lap - x) + speed) % lap
    if along < side:
        return along, True
    return lap - along, False


def main():
    rows, cols, count = map(int, sys.stdin.readline().split())
    sea = [[None] * cols for _ in range(rows)]
    for _ in range(count):
        r, c, s, d, z = map(int, sys.stdin.readline().split())
        sea[r - 1][c - 1] = (s, d, z)

    total = 0
    for angler in range(cols):
        for r in range(rows):
            if sea[r][angler]:
                total += sea[r][angler][2]
                sea[r][angler] = None
                break

        moved = [[None] * cols for _ in range(rows)]
        for r in range(rows):
            for c, shark in enumerate(sea[r]):
                if shark is None:
                    continue
                s, d, z = shark
                nr, nc = r, c
                if d in (UP, DOWN):
                    nr, forward = swim(r, d == DOWN, s, rows)
                    d = DOWN if forward else UP
                else:
                    nc, forward = swim(c, d == RIGHT, s, cols)
                    d = RIGHT if forward else LEFT
                if moved[nr][nc] is None or moved[nr][nc][2] < z:
                    moved[nr][nc] = (s, d, z)
        sea = moved
    print(total)


main()
