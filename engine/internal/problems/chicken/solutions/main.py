# 15686 Chicken Delivery
from itertools import combinations

HOUSE, SHOP = 1, 2


def total_distance(kept):
    total = 0
    for r, c in houses:
        total += min(abs(r - sr) + abs(c - sc) for sr, sc in kept)
    return total


n, m = map(int, input().split())
city = [list(map(int, input().split())) for _ in range(n)]
houses = [(r, c) for r in range(n) for c in range(n) if city[r][c] == HOUSE]
shops = [(r, c) for r in range(n) for c in range(n) if city[r][c] == SHOP]
print(min(total_distance(kept) for kept in combinations(shops, m)))
