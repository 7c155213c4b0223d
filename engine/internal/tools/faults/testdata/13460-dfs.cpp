#include <cstdio>

int n, m, best = 11;
char b[11][12];
const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};

int roll(int &r, int &c, int d) {
    int dist = 0;
    while (b[r + dr[d]][c + dc[d]] != '#') {
        r += dr[d];
        c += dc[d];
        dist++;
        if (b[r][c] == 'O') break;
    }
    return dist;
}

void dfs(int rr, int rc, int br, int bc, int depth, int last) {
    if (depth >= best) return;
    for (int d = 0; d < 4; d++) {
        if (d == last) continue;
        int nrr = rr, nrc = rc, nbr = br, nbc = bc;
        int red = roll(nrr, nrc, d);
        int blue = roll(nbr, nbc, d);
        if (b[nbr][nbc] == 'O') continue;
        if (b[nrr][nrc] == 'O') {
            best = depth;
            return;
        }
        if (nrr == nbr && nrc == nbc) {
            if (red > blue) { nrr -= dr[d]; nrc -= dc[d]; }
            else { nbr -= dr[d]; nbc -= dc[d]; }
        }
        dfs(nrr, nrc, nbr, nbc, depth + 1, d);
    }
}

int main() {
    int rr = 0, rc = 0, br = 0, bc = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", b[i]);
        for (int j = 0; j < m; j++) {
            if (b[i][j] == 'R') rr = i, rc = j;
            if (b[i][j] == 'B') br = i, bc = j;
        }
    }
    dfs(rr, rc, br, bc, 1, -1);
    printf("%d\n", best > 10 ? -1 : best);
}
