// Splits the textbook solution into reading and solving, for make bench.
#include <cstring>
// Only main may leave out its return statement, and this one is renamed and never called.
#pragma GCC diagnostic ignored "-Wreturn-type"
#define main textbookMain
#include "../solutions/main.cpp"
#undef main

Marble loadedRed, loadedBlue;

void load(istream& in) {
    memset(visited, 0, sizeof visited);
    int n, m;
    in >> n >> m;
    for (int r = 0; r < n; r++) {
        in >> board[r];
        for (int c = 0; c < m; c++) {
            if (board[r][c] == 'R') loadedRed = {r, c};
            if (board[r][c] == 'B') loadedBlue = {r, c};
        }
    }
}

int solve() { return fewestTilts(loadedRed, loadedBlue); }
