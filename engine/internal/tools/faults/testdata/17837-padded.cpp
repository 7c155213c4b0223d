#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Piece { int y, x, dir; };

int N, K;
int color[14][14];
vector<int> st[14][14];
Piece p[11];
// 시계 방향: 상 우 하 좌
int dy[4] = { -1, 0, 1, 0 };
int dx[4] = { 0, 1, 0, -1 };
int conv[5] = { 0, 1, 3, 0, 2 };

bool movePiece(int id) {
	int y = p[id].y, x = p[id].x;
	int ny = y + dy[p[id].dir], nx = x + dx[p[id].dir];
	if (color[ny][nx] == 2) {
		p[id].dir = (p[id].dir + 2) % 4;
		ny = y + dy[p[id].dir];
		nx = x + dx[p[id].dir];
		if (color[ny][nx] == 2) return false;
	}
	vector<int>& from = st[y][x];
	int pos = find(from.begin(), from.end(), id) - from.begin();
	if (color[ny][nx] == 1) reverse(from.begin() + pos, from.end());
	for (int i = pos; i < (int)from.size(); i++) {
		int cur = from[i];
		st[ny][nx].push_back(cur);
		p[cur].y = ny;
		p[cur].x = nx;
	}
	from.resize(pos);
	return st[ny][nx].size() >= 4;
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	cin >> N >> K;
	for (int i = 0; i <= N + 1; i++)
		for (int j = 0; j <= N + 1; j++)
			color[i][j] = 2;
	for (int i = 1; i <= N; i++)
		for (int j = 1; j <= N; j++)
			cin >> color[i][j];
	for (int i = 1; i <= K; i++) {
		int d;
		cin >> p[i].y >> p[i].x >> d;
		p[i].dir = conv[d];
		st[p[i].y][p[i].x].push_back(i);
	}
	for (int turn = 1; turn <= 1000; turn++) {
		for (int i = 1; i <= K; i++) {
			if (movePiece(i)) {
				cout << turn << '\n';
				return 0;
			}
		}
	}
	cout << -1 << '\n';
	return 0;
}
