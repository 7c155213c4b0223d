// Sharks stay in their list when they die, and the grid holds their numbers.
#include <cstring>
#include <iostream>
#include <map>
#include <tuple>
using namespace std;
typedef struct {
    int r, c, s, d, z;
    bool alive;
} Shark;
Shark sharks[10001];
int sea[101][101], R, C, M;
int dr[5] = {0, -1, 1, 0, 0}, dc[5] = {0, 0, 0, 1, -1};

void swim() {
    memset(sea, 0, sizeof sea);
    map<pair<int, int>, int> winners;
    for (int i = 1; i <= M; i++) {
        Shark &s = sharks[i];
        if (!s.alive) continue;
        int left = s.s % (2 * ((s.d <= 2 ? R : C) - 1));
        while (left--) {
            auto [r, c] = make_tuple(s.r + dr[s.d], s.c + dc[s.d]);
            if (r < 1 || r > R || c < 1 || c > C) s.d = s.d % 2 ? s.d + 1 : s.d - 1;
            s.r += dr[s.d];
            s.c += dc[s.d];
        }
        int &here = winners[{s.r, s.c}];
        if (here == 0) here = i;
        else if (sharks[here].z < s.z) sharks[here].alive = false, here = i;
        else s.alive = false;
    }
    for (auto &winner : winners) sea[winner.first.first][winner.first.second] = winner.second;
}

int main() {
    cin >> R >> C >> M;
    for (int i = 1; i <= M; i++) {
        int r, c, s, d, z;
        cin >> r >> c >> s >> d >> z;
        sharks[i] = {r, c, s, d, z, true};
        sea[r][c] = i;
    }
    long long caught = 0;
    for (int col = 1; col <= C; col++) {
        for (int r = 1; r <= R; r++)
            if (sea[r][col]) {
                caught += sharks[sea[r][col]].z;
                sharks[sea[r][col]].alive = false;
                break;
            }
        swim();
    }
    cout << caught;
}
