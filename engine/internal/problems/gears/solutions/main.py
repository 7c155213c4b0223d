# 14891 Gears
from collections import deque

RIGHT, LEFT = 2, 6
gears = [deque(map(int, input().strip())) for _ in range(4)]

for _ in range(int(input())):
    number, direction = map(int, input().split())
    named = number - 1
    turns = [0] * 4
    turns[named] = direction
    for i in range(named, 0, -1):
        if gears[i][LEFT] == gears[i - 1][RIGHT]:
            break
        turns[i - 1] = -turns[i]
    for i in range(named, 3):
        if gears[i][RIGHT] == gears[i + 1][LEFT]:
            break
        turns[i + 1] = -turns[i]
    for gear, turn in zip(gears, turns):
        gear.rotate(turn)
print(sum(gear[0] * 2 ** i for i, gear in enumerate(gears)))
