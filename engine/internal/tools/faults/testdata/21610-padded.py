N, M = map(int, input().split())
# 테두리를 0으로 둘러서 범위 검사를 없앤다
A = [[0] * (N + 2)] + [[0] + list(map(int, input().split())) + [0] for _ in range(N)] + [[0] * (N + 2)]
di = [0, 0, -1, -1, -1, 0, 1, 1, 1]
dj = [0, -1, -1, 0, 1, 1, 1, 0, -1]
cloud = [(N, 1), (N, 2), (N - 1, 1), (N - 1, 2)]

for _ in range(M):
    d, s = map(int, input().split())
    moved = set()
    for ci, cj in cloud:
        ni = (ci - 1 + di[d] * s) % N + 1
        nj = (cj - 1 + dj[d] * s) % N + 1
        A[ni][nj] += 1
        moved.add((ni, nj))

    # 물복사버그
    for ci, cj in moved:
        cnt = 0
        for k in (2, 4, 6, 8):
            if A[ci + di[k]][cj + dj[k]] > 0:
                cnt += 1
        A[ci][cj] += cnt

    cloud = []
    for i in range(1, N + 1):
        for j in range(1, N + 1):
            if A[i][j] >= 2 and (i, j) not in moved:
                A[i][j] -= 2
                cloud.append((i, j))

ans = 0
for row in A:
    ans += sum(row)
print(ans)
