#include <iostream>
#include <vector>
using namespace std;

int N;
long long outside;
vector<vector<int>> sand;
int dr[4] = {0, 1, 0, -1};
int dc[4] = {-1, 0, 1, 0};
// {앞으로, 옆으로, 비율}
int spread[9][3] = {{2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7}, {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1}};

void drop(int r, int c, int amount) {
  if (r < 0 || r >= N || c < 0 || c >= N) outside += amount;
  else sand[r][c] += amount;
}

void blow(int r, int c, int d) {
  int side = (d + 1) % 4;
  int total = sand[r][c];
  int remain = total;
  for (int i = 0; i < 9; i++) {
    int nr = r + dr[d] * spread[i][0] + dr[side] * spread[i][1];
    int nc = c + dc[d] * spread[i][0] + dc[side] * spread[i][1];
    int amount = total * spread[i][2] / 100;
    drop(nr, nc, amount);
    remain -= amount;
  }
  drop(r + dr[d], c + dc[d], remain);
  sand[r][c] = 0;
}

int main() {
  ios_base::sync_with_stdio(0);
  cin >> N;
  sand.assign(N, vector<int>(N));
  for (auto& row : sand)
    for (int& v : row) cin >> v;

  int r = N / 2, c = N / 2, d = 0, len = 1;
  while (true) {
    for (int twice = 0; twice < 2; twice++) {
      for (int step = 0; step < len; step++) {
        r += dr[d];
        c += dc[d];
        blow(r, c, d);
        if (r == 0 && c == 0) {
          cout << outside << endl;
          return 0;
        }
      }
      d = (d + 1) % 4;
    }
    len++;
  }
}
