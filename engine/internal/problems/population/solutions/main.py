# 16234 Population Movement
def find_union(start, visited):
    visited.add(start)
    union = [start]
    for r, c in union:  # The list grows as it is read, so it is the queue too.
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in visited:
                if least <= abs(people[r][c] - people[nr][nc]) <= most:
                    visited.add((nr, nc))
                    union.append((nr, nc))
    return union


n, least, most = map(int, input().split())
people = [list(map(int, input().split())) for _ in range(n)]

days = 0
# A border can open only beside a cell that was in a union the day before.
starts = [(r, c) for r in range(n) for c in range(n)]
while True:
    visited, moved = set(), []
    for start in starts:
        if start in visited:
            continue
        union = find_union(start, visited)
        if len(union) > 1:
            average = sum(people[r][c] for r, c in union) // len(union)
            for r, c in union:
                people[r][c] = average
            moved += union
    if not moved:
        break
    days += 1
    starts = moved
print(days)
