# 15684 Ladder Rigging
n, m, h = map(int, input().split())
# ladder[a][b] is 1 if a rung joins lines b and b + 1. The last column stays 0, and serves as column -1 too.
ladder = [[0] * n for _ in range(h)]
for _ in range(m):
    a, b = map(int, input().split())
    ladder[a - 1][b - 1] = 1


def count_astray():
    walkers = list(range(n))
    for level in ladder:
        if 1 in level:
            for b in range(n - 1):
                if level[b]:
                    walkers[b], walkers[b + 1] = walkers[b + 1], walkers[b]
    return sum(walkers[line] != line for line in range(n))


def fits(a, b):
    return not (ladder[a][b - 1] or ladder[a][b] or ladder[a][b + 1])


def can_rig(first, more):
    """Whether so many more rungs, on places from the first on, bring everyone home."""
    if count_astray() > 2 * more:  # a rung brings two home at most
        return False
    if more == 0:
        return True
    for i in range(first, len(places)):
        a, b = places[i]
        if fits(a, b):
            ladder[a][b] = 1
            if can_rig(i + 1, more - 1):
                return True
            ladder[a][b] = 0
    return False


places = [(a, b) for a in range(h) for b in range(n - 1) if fits(a, b)]
answer = -1
for added in range(4):
    if can_rig(0, added):
        answer = added
        break
print(answer)
