// Splits the textbook solution into reading and solving, for make bench.
// Only main may leave out its return statement, and this one is renamed and never called.
#pragma GCC diagnostic ignored "-Wreturn-type"
#define main textbookMain
#include "../solutions/main.cpp"
#undef main

void load(istream& in) {
    in >> n >> k;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            in >> color[r][c];
            pile[r][c].clear();
        }
    }
    for (int i = 0; i < k; i++) {
        int r, c, d;
        in >> r >> c >> d;
        pieces[i] = {r - 1, c - 1, d - 1};
        pile[r - 1][c - 1].push_back(i);
    }
}

int solve() { return lastTurn(); }
