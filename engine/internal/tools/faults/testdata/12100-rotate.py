# 보드를 돌려 가면서 왼쪽으로만 민다
N = int(input())
board = [list(map(int, input().split())) for _ in range(N)]
answer = 0


def rotate(b):
    ret = [[0] * N for _ in range(N)]
    for i in range(N):
        for j in range(N):
            ret[j][N - 1 - i] = b[i][j]
    return ret


def push(b):
    b = [row[:] for row in b]
    for row in b:
        nums = [x for x in row if x]
        merged = []
        i = 0
        while i < len(nums):
            if i + 1 < len(nums) and nums[i] == nums[i + 1]:
                merged.append(nums[i] * 2)  # 합치기
                i += 2
            else:
                merged.append(nums[i])
                i += 1
        row[:] = merged + [0] * (N - len(merged))
    return b


def dfs(b, cnt):
    global answer
    if cnt == 5:
        answer = max(answer, max(map(max, b)))
        return
    for _ in range(4):
        dfs(push(b), cnt + 1)
        b = rotate(b)


dfs(board, 0)
print(answer)
