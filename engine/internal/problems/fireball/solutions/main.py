# 20056 Wizard Shark and Fireballs
DR = [-1, -1, 0, 1, 1, 1, 0, -1]  # clockwise from up
DC = [0, 1, 1, 1, 0, -1, -1, -1]


def main():
    n, count, commands = map(int, input().split())
    balls = []
    for _ in range(count):
        r, c, m, s, d = map(int, input().split())
        balls.append((r - 1, c - 1, m, s, d))

    for _ in range(commands):
        cells = {}
        for r, c, m, s, d in balls:
            r, c = (r + DR[d] * s) % n, (c + DC[d] * s) % n
            cells.setdefault(r * n + c, []).append((r, c, m, s, d))

        balls = []
        for here in cells.values():
            if len(here) == 1:
                balls += here
                continue
            r, c = here[0][:2]
            mass = sum(ball[2] for ball in here) // 5
            speed = sum(ball[3] for ball in here) // len(here)
            odd = sum(ball[4] % 2 for ball in here)
            if mass > 0:
                for d in (0, 2, 4, 6) if odd in (0, len(here)) else (1, 3, 5, 7):
                    balls.append((r, c, mass, speed, d))
    print(sum(ball[2] for ball in balls))


main()
