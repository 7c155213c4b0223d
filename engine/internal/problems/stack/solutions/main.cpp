// 17837: play the game as written, keeping a pile of pieces for every cell.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int LIMIT = 1000;
const int RED = 1, BLUE = 2;
const int DR[4] = {0, 0, -1, 1};  // right, left, up, down: the input's order
const int DC[4] = {1, -1, 0, 0};
const int OPPOSITE[4] = {1, 0, 3, 2};

struct Piece { int r, c, d; };

int n, k;
int color[12][12];
vector<int> pile[12][12];  // piece numbers, bottom first
Piece pieces[10];

// The edge of the board acts like a blue cell.
bool blocked(const Piece& p) {
    int r = p.r + DR[p.d], c = p.c + DC[p.d];
    return r < 0 || r >= n || c < 0 || c >= n || color[r][c] == BLUE;
}

void movePiece(int i) {
    Piece& p = pieces[i];
    // Only the mover turns round, and it keeps the new direction even if it stays.
    if (blocked(p)) p.d = OPPOSITE[p.d];
    if (blocked(p)) return;

    // Lift the mover and everything above it.
    vector<int>& from = pile[p.r][p.c];
    auto mover = find(from.begin(), from.end(), i);
    vector<int> group(mover, from.end());
    from.erase(mover, from.end());

    // Red reverses the arriving group alone, after turning round too.
    int r = p.r + DR[p.d], c = p.c + DC[p.d];
    if (color[r][c] == RED) reverse(group.begin(), group.end());
    for (int j : group) {
        pile[r][c].push_back(j);
        pieces[j].r = r;
        pieces[j].c = c;
    }
}

int lastTurn() {
    for (int turn = 1; turn <= LIMIT; turn++) {
        for (int i = 0; i < k; i++) {
            movePiece(i);
            // Look after every move: the pile may be gone by the end of the turn.
            if (pile[pieces[i].r][pieces[i].c].size() >= 4) return turn;
        }
    }
    return -1;
}

int main() {
    cin >> n >> k;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cin >> color[r][c];
    }
    for (int i = 0; i < k; i++) {
        int r, c, d;
        cin >> r >> c >> d;
        pieces[i] = {r - 1, c - 1, d - 1};  // The input counts from 1.
        pile[r - 1][c - 1].push_back(i);
    }
    cout << lastTurn() << '\n';
}
