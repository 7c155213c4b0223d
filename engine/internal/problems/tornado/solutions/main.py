# 20057 Wizard Shark and the Tornado
DIRECTIONS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # left, down, right, up
# Cells ahead, cells to the side, percent.
PATTERN = [(-1, -1, 1), (-1, 1, 1), (0, -1, 7), (0, 1, 7), (0, -2, 2), (0, 2, 2), (1, -1, 10), (1, 1, 10), (2, 0, 5)]


def main():
    n = int(input())
    sand = [list(map(int, input().split())) for _ in range(n)]

    lost = 0
    r = c = n // 2
    for leg in range(2 * n - 1):
        dr, dc = DIRECTIONS[leg % 4]
        shares = [(ahead * dr + side * dc, ahead * dc + side * dr, percent) for ahead, side, percent in PATTERN]
        for _ in range(min(leg // 2 + 1, n - 1)):
            r, c = r + dr, c + dc
            amount = rest = sand[r][c]
            sand[r][c] = 0
            for down, right, percent in shares:
                part = amount * percent // 100
                rest -= part
                if 0 <= r + down < n and 0 <= c + right < n:
                    sand[r + down][c + right] += part
                else:
                    lost += part
            if 0 <= r + dr < n and 0 <= c + dc < n:
                sand[r + dr][c + dc] += rest
            else:
                lost += rest
    print(lost)


main()
