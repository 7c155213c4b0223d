// The mover's row and column are references into pieces, so they change when it moves.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Horse {
    int r, c, d;
};

int n, k;
int map[13][13];
vector<int> piles[13][13];
vector<Horse> horses;
int dr[] = {0, 0, 0, -1, 1};
int dc[] = {0, 1, -1, 0, 0};

bool blocked(int r, int c) { return r < 1 || r > n || c < 1 || c > n || map[r][c] == 2; }

void carry(int &r, int &c, int nr, int nc, int id) {
    int from = find(piles[r][c].begin(), piles[r][c].end(), id) - piles[r][c].begin();
    vector<int> group(piles[r][c].begin() + from, piles[r][c].end());
    if (map[nr][nc] == 1) reverse(group.begin(), group.end());
    for (int other : group) {
        horses[other].r = nr;
        horses[other].c = nc;
    }
    piles[r][c].resize(min(from, (int)piles[r][c].size()));
    for (int other : group) piles[nr][nc].push_back(other);
}

int main() {
    cin >> n >> k;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> map[i][j];
    horses.resize(k);
    for (int i = 0; i < k; i++) {
        cin >> horses[i].r >> horses[i].c >> horses[i].d;
        piles[horses[i].r][horses[i].c].push_back(i);
    }
    for (int turn = 1; turn <= 1000; turn++) {
        for (int i = 0; i < k; i++) {
            int &r = horses[i].r, &c = horses[i].c, &d = horses[i].d;
            if (blocked(r + dr[d], c + dc[d])) d += d % 2 ? 1 : -1;
            int nr = r + dr[d], nc = c + dc[d];
            if (blocked(nr, nc)) continue;
            carry(r, c, nr, nc, i);
            if (piles[nr][nc].size() >= 4) {
                cout << turn << endl;
                return 0;
            }
        }
    }
    cout << -1 << endl;
}
