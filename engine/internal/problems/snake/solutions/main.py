# 3190 Snake
from collections import deque

EMPTY, APPLE, BODY = 0, 1, 2
DR = [0, 1, 0, -1]  # right, down, left, up
DC = [1, 0, -1, 0]

n = int(input())
board = [[EMPTY] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = APPLE
turns = {}
for _ in range(int(input())):
    x, side = input().split()
    turns[int(x)] = side

r, c, d = 0, 0, 0
snake = deque([(r, c)])  # from the tail to the head
board[r][c] = BODY
time = 0
while True:
    time += 1
    r, c = r + DR[d], c + DC[d]
    if not (0 <= r < n and 0 <= c < n) or board[r][c] == BODY:
        break
    if board[r][c] != APPLE:
        tail_r, tail_c = snake.popleft()
        board[tail_r][tail_c] = EMPTY
    board[r][c] = BODY
    snake.append((r, c))
    if time in turns:
        d = (d + 1) % 4 if turns[time] == "D" else (d + 3) % 4
print(time)
