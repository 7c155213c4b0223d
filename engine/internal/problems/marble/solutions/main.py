# 13460: breadth-first search over the positions of both marbles.
from collections import deque

LIMIT = 10
DIRECTIONS = [(0, -1), (0, 1), (-1, 0), (1, 0)]  # left, right, up, down

n, m = map(int, input().split())
# R and B may stay on the board: only '#' and 'O' stop a marble.
board = [input() for _ in range(n)]


def find(letter):
    for r in range(n):
        if letter in board[r]:
            return r, board[r].index(letter)


def roll(marble, dr, dc):
    """Rolls a marble as if it were alone. Returns its cell and how far it went."""
    r, c = marble
    distance = 0
    while board[r][c] != 'O' and board[r + dr][c + dc] != '#':
        r, c = r + dr, c + dc
        distance += 1
    return (r, c), distance


def fewest_tilts(start_red, start_blue, hole):
    queue = deque([(start_red, start_blue, 0)])
    # A position is the pair of cells: the same red cell with blue elsewhere is new.
    visited = {(start_red, start_blue)}

    while queue:
        old_red, old_blue, tilts = queue.popleft()
        if tilts == LIMIT:  # One more tilt would be the 11th.
            break

        for dr, dc in DIRECTIONS:
            red, red_distance = roll(old_red, dr, dc)
            blue, blue_distance = roll(old_blue, dr, dc)

            # Blue first: if it drops, this tilt loses even when red drops too.
            if blue == hole:
                continue
            if red == hole:
                return tilts + 1

            # On the same cell, the one that rolled farther was behind.
            if red == blue:
                if red_distance > blue_distance:
                    red = (red[0] - dr, red[1] - dc)
                else:
                    blue = (blue[0] - dr, blue[1] - dc)

            if (red, blue) not in visited:
                visited.add((red, blue))
                queue.append((red, blue, tilts + 1))
    return -1


print(fewest_tilts(find('R'), find('B'), find('O')))
