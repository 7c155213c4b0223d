# Objects in a dictionary by cell, inside a class.
from collections import defaultdict

STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


class Ball:
    def __init__(self, d, s, m):
        self.d, self.s, self.m = d, s, m


class Game:
    def __init__(self):
        self.n, count, self.k = map(int, input().split())
        self.cells = defaultdict(list)
        for _ in range(count):
            r, c, m, s, d = map(int, input().split())
            self.cells[r - 1, c - 1].append(Ball(d, s, m))

    def turn(self):
        moved = defaultdict(list)
        for (r, c), balls in self.cells.items():
            for b in balls:
                moved[(r + STEPS[b.d][0] * b.s) % self.n, (c + STEPS[b.d][1] * b.s) % self.n].append(b)
        for cell, balls in moved.items():
            if len(balls) > 1:
                mass, speed = sum(b.m for b in balls) // 5, sum(b.s for b in balls) // len(balls)
                first = len({b.d % 2 for b in balls}) - 1
                moved[cell] = [Ball(d, speed, mass) for d in range(first, 8, 2) if mass]
        self.cells = moved


game = Game()
for _ in range(game.k):
    game.turn()
print(sum(b.m for balls in game.cells.values() for b in balls))
