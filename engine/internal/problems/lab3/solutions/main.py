# 17142 Laboratory 3
from collections import deque
from itertools import combinations

EMPTY, WALL, VIRUS = 0, 1, 2


def time_to_fill(woken):
    """Returns None if an empty cell is never reached."""
    times = [[-1] * n for _ in range(n)]
    for r, c in woken:
        times[r][c] = 0
    queue = deque(woken)
    left = empties
    second = 0
    while queue and left > 0:
        r, c = queue.popleft()
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < n and 0 <= nc < n and times[nr][nc] == -1 and room[nr][nc] != WALL:
                times[nr][nc] = times[r][c] + 1
                queue.append((nr, nc))
                if room[nr][nc] == EMPTY:  # A dormant virus is crossed, but is not a target.
                    left -= 1
                    second = times[nr][nc]
    return second if left == 0 else None


n, m = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
empties = sum(row.count(EMPTY) for row in room)
viruses = [(r, c) for r in range(n) for c in range(n) if room[r][c] == VIRUS]
results = [time_to_fill(woken) for woken in combinations(viruses, m)]
print(min((time for time in results if time is not None), default=-1))
