# 19238 Start Taxi
from collections import deque

n, m, fuel = map(int, input().split())
city = [list(map(int, input().split())) for _ in range(n)]
r, c = (int(word) - 1 for word in input().split())
goals = {}  # by the cell where the passenger waits
for _ in range(m):
    start_r, start_c, goal_r, goal_c = (int(word) - 1 for word in input().split())
    goals[start_r, start_c] = (goal_r, goal_c)


def distances(from_r, from_c):
    """The steps to each cell, or -1 where there is no way."""
    steps = [[-1] * n for _ in range(n)]
    steps[from_r][from_c] = 0
    queue = deque([(from_r, from_c)])
    while queue:
        y, x = queue.popleft()
        for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= ny < n and 0 <= nx < n and city[ny][nx] == 0 and steps[ny][nx] == -1:
                steps[ny][nx] = steps[y][x] + 1
                queue.append((ny, nx))
    return steps


while goals:
    steps = distances(r, c)
    reachable = [(steps[y][x], y, x) for y, x in goals if steps[y][x] != -1]
    if not reachable:
        fuel = -1
        break
    fetch, r, c = min(reachable)
    fuel -= fetch

    steps = distances(r, c)
    r, c = goals.pop((r, c))
    ride = steps[r][c]
    if ride == -1 or ride > fuel:
        fuel = -1
        break
    fuel += ride  # it uses ride and gains twice that
print(fuel)
