import sys
read = sys.stdin.readline
n, q = map(int, read().split())
size = 2 ** n
ice = [list(map(int, read().split())) for _ in range(size)]
levels = list(map(int, read().split()))


def near(y, x):
    return [(a, b) for a, b in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)) if 0 <= a < size and 0 <= b < size]


adj = [[near(y, x) for x in range(size)] for y in range(size)]


def turn(k):
    for y in range(0, size, k):
        for x in range(0, size, k):
            part = [ice[y + i][x:x + k] for i in range(k)]
            for i, line in enumerate(zip(*part[::-1])):
                ice[y + i][x:x + k] = line


def melt():
    targets = []
    for y in range(size):
        for x in range(size):
            if ice[y][x] == 0:
                continue
            count = 0
            for a, b in adj[y][x]:
                if ice[a][b] > 0:
                    count += 1
            if count < 3:
                targets.append((y, x))
    for y, x in targets:
        ice[y][x] -= 1


for level in levels:
    turn(2 ** level)
    melt()
    # print(ice)

seen = set()
biggest = 0
for y in range(size):
    for x in range(size):
        if ice[y][x] and (y, x) not in seen:
            seen.add((y, x))
            stack, area = [(y, x)], 0
            while stack:
                cy, cx = stack.pop()
                area += 1
                for a, b in adj[cy][cx]:
                    if ice[a][b] and (a, b) not in seen:
                        seen.add((a, b))
                        stack.append((a, b))
            biggest = max(biggest, area)
print(sum(sum(row) for row in ice))
print(biggest)
