# 14502 Laboratory
from itertools import combinations

EMPTY, WALL, VIRUS = 0, 1, 2


def count_safe(walls):
    room = [row[:] for row in start]
    for r, c in walls:
        room[r][c] = WALL
    queue = viruses[:]
    for r, c in queue:  # The loop also visits the cells that it appends.
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < n and 0 <= nc < m and room[nr][nc] == EMPTY:
                room[nr][nc] = VIRUS
                queue.append((nr, nc))
    return sum(row.count(EMPTY) for row in room)


n, m = map(int, input().split())
start = [list(map(int, input().split())) for _ in range(n)]
empties = [(r, c) for r in range(n) for c in range(m) if start[r][c] == EMPTY]
viruses = [(r, c) for r in range(n) for c in range(m) if start[r][c] == VIRUS]
print(max(count_safe(walls) for walls in combinations(empties, 3)))
