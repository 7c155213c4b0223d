import sys
input = sys.stdin.readline

WHITE, RED, BLUE = 0, 1, 2
DIR = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}


class Horse:
    def __init__(self, num, r, c, d):
        self.num = num
        self.r = r
        self.c = c
        self.d = d


class Game:
    def __init__(self):
        self.n, k = map(int, input().split())
        self.color = [list(map(int, input().split())) for _ in range(self.n)]
        self.cells = [[[] for _ in range(self.n)] for _ in range(self.n)]
        self.horses = []
        for i in range(k):
            r, c, d = map(int, input().split())
            self.horses.append(Horse(i, r - 1, c - 1, d))
            self.cells[r - 1][c - 1].append(i)

    def blocked(self, r, c):
        if r < 0 or c < 0 or r >= self.n or c >= self.n:
            return True
        return self.color[r][c] == BLUE

    def move(self, h):
        nr, nc = h.r + DIR[h.d][0], h.c + DIR[h.d][1]
        if self.blocked(nr, nc):
            h.d = OPPOSITE[h.d]
            nr, nc = h.r + DIR[h.d][0], h.c + DIR[h.d][1]
            if self.blocked(nr, nc):
                return 0
        here = self.cells[h.r][h.c]
        idx = here.index(h.num)
        moving = here[idx:]
        self.cells[h.r][h.c] = here[:idx]
        if self.color[nr][nc] == RED:
            moving.reverse()
        for num in moving:
            self.horses[num].r = nr
            self.horses[num].c = nc
        self.cells[nr][nc].extend(moving)
        return len(self.cells[nr][nc])

    def play(self):
        for turn in range(1, 1001):
            for h in self.horses:
                if self.move(h) >= 4:
                    return turn
        return -1


print(Game().play())
