# 19237 Adult Shark
DR = [-1, 1, 0, 0]  # up, down, left, right
DC = [0, 0, -1, 1]


def read_directions():
    return [int(word) - 1 for word in input().split()]


def choose(owner, number, r, c, order):
    """Looks for a cell with no scent, and then for one with the shark's own."""
    n = len(owner)
    for wanted in (0, number):
        for d in order:
            nr, nc = r + DR[d], c + DC[d]
            if 0 <= nr < n and 0 <= nc < n and owner[nr][nc] == wanted:
                return nr, nc, d


def main():
    n, count, k = map(int, input().split())
    owner = [list(map(int, input().split())) for _ in range(n)]
    timer = [[k if number else 0 for number in row] for row in owner]
    facings = read_directions()
    orders = [[read_directions() for _ in range(4)] for _ in range(count)]
    sharks = sorted((owner[r][c], r, c, facings[owner[r][c] - 1]) for r in range(n) for c in range(n) if owner[r][c])

    for second in range(1, 1001):
        moved, taken = [], set()
        for number, r, c, d in sharks:  # Lower numbers come first, so they keep the cell.
            r, c, d = choose(owner, number, r, c, orders[number - 1][d])
            if (r, c) not in taken:
                taken.add((r, c))
                moved.append((number, r, c, d))
        sharks = moved

        for r in range(n):
            for c in range(n):
                if timer[r][c] > 0:
                    timer[r][c] -= 1
                    if timer[r][c] == 0:
                        owner[r][c] = 0
        for number, r, c, _ in sharks:
            owner[r][c], timer[r][c] = number, k

        if len(sharks) == 1:
            print(second)
            return
    print(-1)


main()
