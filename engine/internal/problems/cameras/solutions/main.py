# 15683 Surveillance
EMPTY, WALL = 0, 6
STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
FACINGS = {
    1: ["U", "R", "D", "L"],
    2: ["UD", "RL"],
    3: ["UR", "RD", "DL", "LU"],
    4: ["URD", "RDL", "DLU", "LUR"],
    5: ["URDL"],
}


def seen_from(row, col, facing):
    cells = set()
    for direction in facing:
        dr, dc = STEPS[direction]
        r, c = row + dr, col + dc
        while 0 <= r < n and 0 <= c < m and office[r][c] != WALL:
            if office[r][c] == EMPTY:
                cells.add((r, c))
            r, c = r + dr, c + dc
    return cells


def least_blind(camera, watched):
    if camera == len(views):
        return empties - len(watched)
    return min(least_blind(camera + 1, watched | cells) for cells in views[camera])


n, m = map(int, input().split())
office = [list(map(int, input().split())) for _ in range(n)]
empties = sum(row.count(EMPTY) for row in office)
views = []  # For each camera, the cells that each of its facings sees.
for r in range(n):
    for c in range(m):
        if office[r][c] in FACINGS:
            views.append([seen_from(r, c, facing) for facing in FACINGS[office[r][c]]])
print(least_blind(0, set()))
