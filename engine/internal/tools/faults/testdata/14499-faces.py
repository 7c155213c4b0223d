n, m, x, y, k = map(int, input().split())
maps = [list(map(int, input().split())) for _ in range(n)]
top = bottom = east = west = north = south = 0

for cmd in map(int, input().split()):
    nx, ny = x, y
    if cmd == 1: ny += 1
    elif cmd == 2: ny -= 1
    elif cmd == 3: nx -= 1
    else: nx += 1
    if not (0 <= nx < n and 0 <= ny < m):
        continue
    x, y = nx, ny

    if cmd == 1:    # 동
        top, east, bottom, west = west, top, east, bottom
    elif cmd == 2:  # 서
        top, east, bottom, west = east, bottom, west, top
    elif cmd == 3:  # 북
        top, north, bottom, south = south, top, north, bottom
    else:           # 남
        top, north, bottom, south = north, bottom, south, top

    if maps[x][y] == 0:
        maps[x][y] = bottom
    else:
        bottom = maps[x][y]
        maps[x][y] = 0
    print(top)
