# 16236 Baby Shark
from collections import deque

DR = [-1, 0, 0, 1]
DC = [0, -1, 1, 0]


def nearest_food(sea, row, col, size):
    """Returns (distance, row, column), or None if no food can be reached."""
    n = len(sea)
    distance = [[-1] * n for _ in range(n)]
    distance[row][col] = 0
    queue = deque([(row, col)])
    food = []
    while queue:
        r, c = queue.popleft()
        if 0 < sea[r][c] < size:
            food.append((distance[r][c], r, c))
        if food:
            continue  # The queue already holds every cell that is as near.
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if 0 <= nr < n and 0 <= nc < n and distance[nr][nc] == -1 and sea[nr][nc] <= size:
                distance[nr][nc] = distance[r][c] + 1
                queue.append((nr, nc))
    return min(food) if food else None


def main():
    n = int(input())
    sea = [list(map(int, input().split())) for _ in range(n)]
    row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
    sea[row][col] = 0

    size, eaten, time = 2, 0, 0
    while True:
        meal = nearest_food(sea, row, col, size)
        if meal is None:
            break
        distance, row, col = meal
        sea[row][col] = 0
        time += distance
        eaten += 1
        if eaten == size:
            size += 1
            eaten = 0
    print(time)


main()
