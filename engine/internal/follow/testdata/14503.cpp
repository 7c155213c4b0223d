// Recursive, with the robot in parameters, a macro for loops and a C array of marks.
#include <cstdio>
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define MAX 50
int N, M, room[MAX][MAX], total;
bool done[MAX][MAX];
const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

void go(int y, int x, int d)
{
    if (!done[y][x]) done[y][x] = true, total++;
    FOR(i, 4) {
        d = (d + 3) % 4;
        int ny = y + dy[d], nx = x + dx[d];
        if (room[ny][nx] == 0 && !done[ny][nx]) {
            go(ny, nx, d);
            return;
        }
    }
    int back = (d + 2) % 4;
    switch (room[y + dy[back]][x + dx[back]]) {
    case 1:
        break;
    default:
        go(y + dy[back], x + dx[back], d);
    }
}

int main()
{
    int y, x, d;
    scanf("%d %d %d %d %d", &N, &M, &y, &x, &d);
    FOR(i, N) FOR(j, M) scanf("%d", &room[i][j]);
    go(y, x, d);
    printf("%d\n", total);
}
