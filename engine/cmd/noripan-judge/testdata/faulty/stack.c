// A right program for both New Game problems. stack.edits breaks it.
// It must be valid C++ too, for batch.cpp.
#include <stdio.h>

#define PROBLEM 0

typedef struct { int size, at[16]; } Pile;

const int DR[] = {0, 0, 0, -1, 1}, DC[] = {0, 1, -1, 0, 0}, BACK[] = {0, 2, 1, 4, 3};
int n, k, colour[14][14], row[11], col[11], dir[11];
Pile piles[14][14];

int ahead(int i) {
    int r = row[i] + DR[dir[i]], c = col[i] + DC[dir[i]];
    return r < 1 || r > n || c < 1 || c > n ? 2 : colour[r][c];
}

void reverse(Pile *p, int from, int to) {
    for (to--; from < to; from++, to--) {
        int kept = p->at[from];
        p->at[from] = p->at[to], p->at[to] = kept;
    }
}

void move(int i) {
    Pile *from = &piles[row[i]][col[i]];
    int level = 0;
    while (level < from->size && from->at[level] != i) level++;
    if (PROBLEM == 17780 && level > 0) return;

    int bounced = ahead(i) == 2;
    if (bounced) dir[i] = BACK[dir[i]];
    int target = ahead(i);
    if (target == 2) return;

    int r = row[i] + DR[dir[i]], c = col[i] + DC[dir[i]];
    Pile *to = &piles[r][c];
    int residents = to->size;
    for (int j = level; j < from->size; j++) {
        int piece = to->at[to->size++] = from->at[j];
        row[piece] = r, col[piece] = c;
    }
    from->size = level;
    if (target == 1) reverse(to, residents, to->size);
}

int ends(int i) { return piles[row[i]][col[i]].size >= 4; }

int play(void) {
    for (int turn = 1; turn <= 1000; turn++) {
        for (int i = 1; i <= k; i++) {
            move(i);
            if (ends(i)) return turn;
        }
    }
    return -1;
}

int main(void) {
    scanf("%d %d", &n, &k);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &colour[r][c]);
    for (int i = 1; i <= k; i++) {
        scanf("%d %d %d", &row[i], &col[i], &dir[i]);
        piles[row[i]][col[i]] = (Pile){1, {i}};
    }
    printf("%d\n", play());
    return 0;
}
