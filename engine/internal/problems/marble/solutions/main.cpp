// 13460: breadth-first search over the positions of both marbles.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int LIMIT = 10;
const int DR[4] = {0, 0, -1, 1};  // left, right, up, down
const int DC[4] = {-1, 1, 0, 0};

struct Marble { int r, c; };
struct State { Marble red, blue; int tilts; };

string board[10];
// A position is the pair of cells: the same red cell with blue elsewhere is new.
bool visited[10][10][10][10];

bool inHole(Marble m) { return board[m.r][m.c] == 'O'; }

// Rolls a marble as if it were alone, and returns how many cells it went.
int roll(Marble& m, int d) {
    int distance = 0;
    while (!inHole(m) && board[m.r + DR[d]][m.c + DC[d]] != '#') {
        m.r += DR[d];
        m.c += DC[d];
        distance++;
    }
    return distance;
}

int fewestTilts(Marble startRed, Marble startBlue) {
    queue<State> q;
    q.push({startRed, startBlue, 0});
    visited[startRed.r][startRed.c][startBlue.r][startBlue.c] = true;

    while (!q.empty()) {
        State now = q.front();
        q.pop();
        if (now.tilts == LIMIT) break;  // One more tilt would be the 11th.

        for (int d = 0; d < 4; d++) {
            Marble red = now.red, blue = now.blue;
            int redDistance = roll(red, d);
            int blueDistance = roll(blue, d);

            // Blue first: if it drops, this tilt loses even when red drops too.
            if (inHole(blue)) continue;
            if (inHole(red)) return now.tilts + 1;

            // On the same cell, the one that rolled farther was behind.
            if (red.r == blue.r && red.c == blue.c) {
                Marble& behind = redDistance > blueDistance ? red : blue;
                behind.r -= DR[d];
                behind.c -= DC[d];
            }

            if (visited[red.r][red.c][blue.r][blue.c]) continue;
            visited[red.r][red.c][blue.r][blue.c] = true;
            q.push({red, blue, now.tilts + 1});
        }
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    Marble red{}, blue{};
    for (int r = 0; r < n; r++) {
        cin >> board[r];
        // The letters may stay on the board: only '#' and 'O' stop a marble.
        for (int c = 0; c < m; c++) {
            if (board[r][c] == 'R') red = {r, c};
            if (board[r][c] == 'B') blue = {r, c};
        }
    }
    cout << fewestTilts(red, blue) << '\n';
}
