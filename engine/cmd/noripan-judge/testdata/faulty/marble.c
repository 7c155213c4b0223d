// A right program for all four marble problems. marble.edits breaks it.
// It must be valid C++ too, for batch.cpp.
#include <stdio.h>
#include <string.h>

#define PROBLEM 0
#define LIMIT (PROBLEM == 15653 ? 9999 : 10)

typedef struct { int r, c; } Cell;
typedef struct { Cell red, blue; int tilts; char path[16]; } State;

const char ORDER[] = "UDLR";
const Cell GONE = {0, 0};
char board[10][11], seen[10][10][10][10];
State queue[10000];
int n, m, dr, dc;

int same(Cell a, Cell b) { return a.r == b.r && a.c == b.c; }

Cell roll(Cell at, Cell other, char colour) {
    for (;;) {
        Cell next = {at.r + dr, at.c + dc};
        char tile = board[next.r][next.c];
        if (tile == '#') return at;
        if (same(next, other)) return at;
        if (tile == 'O') return GONE;
        at = next;
    }
}

State tilt(State s, char way) {
    dr = (way == 'D') - (way == 'U');
    dc = (way == 'R') - (way == 'L');
    int redLeads = (s.red.r - s.blue.r) * dr + (s.red.c - s.blue.c) * dc > 0;
    if (redLeads) s.red = roll(s.red, s.blue, 'R');
    s.blue = roll(s.blue, s.red, 'B');
    if (!redLeads) s.red = roll(s.red, s.blue, 'R');
    if (s.tilts < 15) s.path[s.tilts] = way;
    s.tilts++;
    return s;
}

int isNew(State s) {
    if (seen[s.red.r][s.red.c][s.blue.r][s.blue.c]) return 0;
    return seen[s.red.r][s.red.c][s.blue.r][s.blue.c] = 1;
}

State search(State start) {
    const State none = {.tilts = -1};
    int head = 0, tail = 0;
    isNew(start);
    queue[tail++] = start;
    while (head < tail) {
        State now = queue[head++];
        if (now.tilts >= LIMIT) break;
        for (int i = 0; i < 4; i++) {
            State next = tilt(now, ORDER[i]);
            int redFell = same(next.red, GONE), blueFell = same(next.blue, GONE);
            if (blueFell) continue;
            if (redFell) return next;
            if (isNew(next)) queue[tail++] = next;
        }
    }
    return none;
}

int main(void) {
    State start = {0};
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) {
        scanf("%s", board[r]);
        for (int c = 0; c < m; c++) {
            if (board[r][c] == 'R') start.red = (Cell){r, c};
            if (board[r][c] == 'B') start.blue = (Cell){r, c};
        }
    }
    State end = search(start);
    printf("%d\n", PROBLEM == 13459 ? end.tilts > 0 : end.tilts);
    if (PROBLEM == 15644 && end.tilts > 0) puts(end.path);
    return 0;
}
