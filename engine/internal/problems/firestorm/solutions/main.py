# 20058 Wizard Shark and the Firestorm
def turn(ice, k):
    """Turns a band of k rows at a time. Each of its columns, read upwards, is a row of a block."""
    turned = [[] for _ in range(size)]
    for top in range(0, size, k):
        for c, column in enumerate(zip(*reversed(ice[top:top + k]))):
            turned[top + c % k] += column
    return turned


def melt(ice):
    border = [False] * (size + 2)
    icy = [border] + [[False] + [amount > 0 for amount in row] + [False] for row in ice] + [border]
    for r, row in enumerate(ice):
        above, here, below = icy[r], icy[r + 1], icy[r + 2]
        for c in range(size):
            if row[c] > 0 and above[c + 1] + below[c + 1] + here[c] + here[c + 2] < 3:
                row[c] -= 1


def lump_size(start):
    visited.add(start)
    lump = [start]
    for r, c in lump:  # The list grows as it is read, so it is the queue too.
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < size and 0 <= nc < size and ice[nr][nc] > 0 and (nr, nc) not in visited:
                visited.add((nr, nc))
                lump.append((nr, nc))
    return len(lump)


n, casts = map(int, input().split())
size = 2 ** n
ice = [list(map(int, input().split())) for _ in range(size)]
for level in map(int, input().split()):
    ice = turn(ice, 2 ** level)
    melt(ice)

visited, largest = set(), 0
for r in range(size):
    for c in range(size):
        if ice[r][c] > 0 and (r, c) not in visited:
            largest = max(largest, lump_size((r, c)))
print(sum(map(sum, ice)))
print(largest)
