# 21610 Wizard Shark and the Rain Spell
DIRECTIONS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]

n, commands = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]

for _ in range(commands):
    d, s = map(int, input().split())
    dr, dc = DIRECTIONS[d - 1]
    clouds = [((r + dr * s) % n, (c + dc * s) % n) for r, c in clouds]
    for r, c in clouds:
        water[r][c] += 1
    for r, c in clouds:
        for nr, nc in (r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1):
            if 0 <= nr < n and 0 <= nc < n and water[nr][nc] > 0:
                water[r][c] += 1

    rained, clouds = set(clouds), []
    for r in range(n):
        for c in range(n):
            if water[r][c] >= 2 and (r, c) not in rained:
                water[r][c] -= 2
                clouds.append((r, c))
print(sum(map(sum, water)))
