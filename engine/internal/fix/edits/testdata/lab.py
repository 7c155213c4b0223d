import sys
from collections import deque
from itertools import combinations
input = sys.stdin.readline

def show(grid):
    for row in grid:
        print(*row)
    print()

def spread(walls):
    temp = [row[:] for row in lab]
    for x, y in walls: temp[x][y] = 1
    seen = [[False] * m for _ in range(n)]
    q = deque(viruses)
    while q:
        x, y = q.popleft()  # 다음 칸
        for d in range(4):
            nx = x + dx[d]; ny = y + dy[d]
            if not (0 <= nx < n and
                    0 <= ny < m) or seen[nx][ny]:
                continue
            elif temp[nx][ny] == 0:
                seen[nx][ny] = True
                q.append((nx, ny))
    safe = 0
    for i in range(n):
        for j in range(m):
            if temp[i][j] == 0 and not seen[i][j]:
                safe += 1
    return safe

if __name__ == "__main__":
    n, m = map(int, input().split())
    lab = [list(map(int, input().split())) for _ in range(n)]
    dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]
    viruses = [(i, j) for i in range(n) for j in range(m) if lab[i][j] == 2]
    empty = [(i, j) for i in range(n) for j in range(m) if lab[i][j] == 0]
    best = 0
    for walls in combinations(empty, 3):
        safe = spread(walls)
        best = max(best, safe)
    print(best)
