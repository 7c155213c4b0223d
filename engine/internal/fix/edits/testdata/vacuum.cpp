#include <cstdio>
#include <iostream>
#include <vector>
#define MAX 50
#define rep(i, n) for (int i = 0; i < (n); i++)
#ifdef LOCAL
const bool verbose = true;
#endif
using namespace std;

struct Robot {
	int y, x, dir;
	Robot(int y, int x, int dir) : y(y), x(x), dir(dir) {}
	bool operator==(const Robot& o) const { return y == o.y && x == o.x; }
};
int N, M, room[MAX][MAX];
bool done[50][50] = { false, };
pair<int, int> step[4] = { {-1, 0}, {0, 1}, {1, 0}, {0, -1} };
int turnLeft(int dir);

void show() {
	rep(i, N) {
		rep(j, M) printf("%d ", done[i][j]);
		puts("");
	}
}

int turnLeft(int dir) {
	int next;
	switch (dir) {
	case 0:
		next = 3;
		break;
	default:
		next = dir - 1;
	}
	return next;
}

int main()
{
	int r, c, d, cleaned = 0;
	scanf("%d %d %d %d %d", &N, &M, &r, &c, &d);
	rep(i, N) rep(j, M) scanf("%d", &room[i][j]);
	vector<Robot> path(1, Robot(r, c, d));
	auto isDirty = [&](int y, int x) -> bool { return room[y][x] == 0 && !done[y][x]; };
	while (1)
	{
		Robot now = path.back();
		if (!done[now.y][now.x]) done[now.y][now.x] = true, cleaned++;
		int tries = 0;
		do {
			now.dir = turnLeft(now.dir); // 왼쪽으로 회전
			auto [dy, dx] = step[now.dir];
			if (isDirty(now.y + dy, now.x + dx)) {
				path.emplace_back(now.y + dy, now.x + dx, now.dir);
				break;
			}
		} while (++tries < 4);
		if (tries < 4) continue;
		int by = now.y - step[now.dir].first, bx = now.x - step[now.dir].second;
		if (room[by][bx] == 1)
			break;
		else
			path.push_back(Robot(by, bx, now.dir));
	}
	cout << cleaned << endl;
	return 0;
}
