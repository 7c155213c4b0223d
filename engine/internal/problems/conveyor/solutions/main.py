# 20055 Robots on a Conveyor Belt
n, k = map(int, input().split())
belt = list(map(int, input().split()))  # the durability at each position
robots = []  # their positions, oldest first
worn = 0
rounds = 0

while worn < k:
    rounds += 1
    belt.insert(0, belt.pop())
    robots = [at + 1 for at in robots if at + 1 < n - 1]

    for i, at in enumerate(robots):
        if belt[at + 1] > 0 and (i == 0 or robots[i - 1] != at + 1):
            robots[i] = at + 1
            belt[at + 1] -= 1
            if belt[at + 1] == 0:
                worn += 1
    if robots and robots[0] == n - 1:
        robots.pop(0)

    if belt[0] > 0:
        robots.append(0)
        belt[0] -= 1
        if belt[0] == 0:
            worn += 1
print(rounds)
