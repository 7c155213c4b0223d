# 16235 Tree Investment
def spring_and_summer(r, c):
    grown, compost = {}, 0
    for age, count in sorted(trees[r][c].items()):
        fed = min(count, food[r][c] // age)
        food[r][c] -= fed * age
        compost += (count - fed) * (age // 2)
        if fed > 0:
            grown[age + 1] = fed
    trees[r][c] = grown
    food[r][c] += compost


def autumn(r, c):
    parents = sum(count for age, count in trees[r][c].items() if age % 5 == 0)
    if parents > 0:
        for nr in range(max(0, r - 1), min(n, r + 2)):
            for nc in range(max(0, c - 1), min(n, c + 2)):
                if (nr, nc) != (r, c):
                    trees[nr][nc][1] = trees[nr][nc].get(1, 0) + parents


n, planted, years = map(int, input().split())
winter = [list(map(int, input().split())) for _ in range(n)]
food = [[5] * n for _ in range(n)]
trees = [[{} for _ in range(n)] for _ in range(n)]  # How many a cell has of each age.
for _ in range(planted):
    r, c, age = map(int, input().split())
    trees[r - 1][c - 1][age] = 1

cells = [(r, c) for r in range(n) for c in range(n)]
for _ in range(years):
    for r, c in cells:
        spring_and_summer(r, c)
    for r, c in cells:
        autumn(r, c)
        food[r][c] += winter[r][c]
print(sum(sum(trees[r][c].values()) for r, c in cells))
