from collections import defaultdict

dy = [-1, -1, 0, 1, 1, 1, 0, -1]
dx = [0, 1, 1, 1, 0, -1, -1, -1]

N, M, K = map(int, input().split())
balls = []
for _ in range(M):
    r, c, m, s, d = map(int, input().split())
    balls.append([r - 1, c - 1, m, s, d])

for _ in range(K):
    # 1. 이동
    cells = defaultdict(list)
    for y, x, m, s, d in balls:
        ny = (y + dy[d] * s) % N
        nx = (x + dx[d] * s) % N
        cells[(ny, nx)].append((m, s, d))

    # 2. 합치고 나누기
    balls = []
    for (y, x), group in cells.items():
        if len(group) == 1:
            balls.append([y, x, *group[0]])
            continue
        mass = sum(g[0] for g in group) // 5
        speed = sum(g[1] for g in group) // len(group)
        if mass == 0:
            continue
        odd = sum(g[2] % 2 for g in group)
        if odd == 0 or odd == len(group):
            new_dirs = [0, 2, 4, 6]
        else:
            new_dirs = [1, 3, 5, 7]
        for nd in new_dirs:
            balls.append([y, x, mass, speed, nd])

print(sum(b[2] for b in balls))
