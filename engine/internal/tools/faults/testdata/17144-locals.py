import sys


def spread(room, R, C):
    added = [[0] * C for _ in range(R)]
    for r in range(R):
        for c in range(C):
            if room[r][c] < 5:
                continue
            amount = room[r][c] // 5
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < R and 0 <= nc < C and room[nr][nc] != -1:
                    added[nr][nc] += amount
                    added[r][c] -= amount
    for r in range(R):
        for c in range(C):
            room[r][c] += added[r][c]


def blow(room, R, C, start, dirs):
    r, c = start, 1
    d = 0
    prev = 0
    while (r, c) != (start, 0):
        room[r][c], prev = prev, room[r][c]
        nr, nc = r + dirs[d][0], c + dirs[d][1]
        if not (0 <= nr < R and 0 <= nc < C):
            d += 1
            nr, nc = r + dirs[d][0], c + dirs[d][1]
        r, c = nr, nc


def main():
    R, C, T = map(int, sys.stdin.readline().split())
    room = [list(map(int, sys.stdin.readline().split())) for _ in range(R)]
    top = 0
    for r in range(R):
        if room[r][0] == -1:
            top = r
            break
    for _ in range(T):
        spread(room, R, C)
        blow(room, R, C, top, [(0, 1), (-1, 0), (0, -1), (1, 0)])
        blow(room, R, C, top + 1, [(0, 1), (1, 0), (0, -1), (-1, 0)])
        # for row in room: print(*row)
    print(sum(map(sum, room)) + 2)


if __name__ == "__main__":
    main()
