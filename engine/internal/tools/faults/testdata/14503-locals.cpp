#include <stdio.h>

int map[51][51];
int visited[51][51];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

int main(void)
{
	int n, m, x, y, d;
	int cnt = 0;
	scanf("%d %d", &n, &m);
	scanf("%d %d %d", &x, &y, &d);
	for (int i = 0; i < n; i++)
	{
		for (int j = 0; j < m; j++)
		{
			scanf("%d", &map[i][j]);
		}
	}
	while (1)
	{
		if (!visited[x][y])
		{
			visited[x][y] = 1;
			cnt++;
		}
		//printf("%d %d %d\n", x, y, d);
		bool found = false;
		for (int i = 0; i < 4; i++)
		{
			d = (d + 3) % 4;
			int nx = x + dx[d];
			int ny = y + dy[d];
			if (map[nx][ny] == 0 && !visited[nx][ny])
			{
				x = nx;
				y = ny;
				found = true;
				break;
			}
		}
		if (found) continue;
		int bx = x - dx[d];
		int by = y - dy[d];
		if (map[bx][by] == 1) break;
		x = bx;
		y = by;
	}
	printf("%d", cnt);
	return 0;
}
