# 19236 Teenage Shark
DR = [-1, -1, 0, 1, 1, 1, 0, -1]  # anticlockwise from up
DC = [0, -1, -1, -1, 0, 1, 1, 1]


def inside(r, c):
    return 0 <= r < 4 and 0 <= c < 4


def move_fish(board, directions, shark):
    places = {board[r][c]: (r, c) for r in range(4) for c in range(4)}
    for number in range(1, 17):
        if number not in places:
            continue
        r, c = places[number]
        for turn in range(8):
            d = (directions[number] + turn) % 8
            nr, nc = r + DR[d], c + DC[d]
            if inside(nr, nc) and (nr, nc) != shark:
                other = board[nr][nc]
                board[nr][nc], board[r][c] = number, other
                places[number], places[other] = (nr, nc), (r, c)
                directions[number] = d
                break


def hunt(board, directions, r, c):
    """Eats the fish at (r, c), and returns the best score from there on."""
    board = [row[:] for row in board]
    directions = directions[:]
    eaten = board[r][c]
    d = directions[eaten]
    board[r][c] = 0
    move_fish(board, directions, (r, c))

    best = 0
    for distance in range(1, 4):
        nr, nc = r + DR[d] * distance, c + DC[d] * distance
        if inside(nr, nc) and board[nr][nc] > 0:
            best = max(best, hunt(board, directions, nr, nc))
    return eaten + best


def main():
    board = []
    directions = [0] * 17
    for _ in range(4):
        values = list(map(int, input().split()))
        board.append(values[0::2])
        for number, d in zip(values[0::2], values[1::2]):
            directions[number] = d - 1
    print(hunt(board, directions, 0, 0))


main()
