# 14499 Rolling the Die
EAST, WEST, NORTH, SOUTH = 1, 2, 3, 4
STEP = {EAST: (0, 1), WEST: (0, -1), NORTH: (-1, 0), SOUTH: (1, 0)}

n, m, r, c, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
commands = list(map(int, input().split()))

top = north = east = west = south = bottom = 0
for command in commands:
    dr, dc = STEP[command]
    if not (0 <= r + dr < n and 0 <= c + dc < m):
        continue
    r, c = r + dr, c + dc
    if command == EAST:
        east, bottom, west, top = top, east, bottom, west
    elif command == WEST:
        west, bottom, east, top = top, west, bottom, east
    elif command == NORTH:
        north, bottom, south, top = top, north, bottom, south
    else:
        south, bottom, north, top = top, south, bottom, north
    if board[r][c] == 0:
        board[r][c] = bottom
    else:
        bottom, board[r][c] = board[r][c], 0
    print(top)
