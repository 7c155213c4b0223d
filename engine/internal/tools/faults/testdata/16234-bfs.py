import sys
from collections import deque

n, l, r = map(int, sys.stdin.readline().split())
graph = []
for _ in range(n):
    graph.append(list(map(int, sys.stdin.readline().split())))

dx = [-1, 0, 1, 0]
dy = [0, -1, 0, 1]

def bfs(sx, sy):
    q = deque()
    q.append((sx, sy))
    visited[sx][sy] = True
    union = [(sx, sy)]
    total = graph[sx][sy]
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if nx < 0 or nx >= n or ny < 0 or ny >= n:
                continue
            if not visited[nx][ny] and l <= abs(graph[nx][ny] - graph[x][y]) <= r:
                visited[nx][ny] = True
                q.append((nx, ny))
                union.append((nx, ny))
                total += graph[nx][ny]
    for x, y in union:
        graph[x][y] = total // len(union)
    return len(union)

day = 0
while True:
    visited = [[False] * n for _ in range(n)]
    moved = False
    for i in range(n):
        for j in range(n):
            if not visited[i][j]:
                if bfs(i, j) > 1:
                    moved = True
    if not moved:  # 더 이상 인구 이동이 없으면 끝
        break
    day += 1
print(day)
