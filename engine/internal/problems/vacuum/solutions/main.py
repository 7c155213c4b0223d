# 14503 Robot Vacuum
DIRTY, WALL, CLEAN = 0, 1, 2
DR = [-1, 0, 1, 0]  # up, right, down, left
DC = [0, 1, 0, -1]

n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]

cleaned = 0
while True:
    if room[r][c] == DIRTY:
        room[r][c] = CLEAN
        cleaned += 1
    if any(room[r + DR[k]][c + DC[k]] == DIRTY for k in range(4)):
        d = (d + 3) % 4
        if room[r + DR[d]][c + DC[d]] == DIRTY:
            r, c = r + DR[d], c + DC[d]
    elif room[r - DR[d]][c - DC[d]] == WALL:
        break
    else:
        r, c = r - DR[d], c - DC[d]
print(cleaned)
