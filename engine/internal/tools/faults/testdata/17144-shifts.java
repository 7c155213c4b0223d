import java.util.Scanner;

public class Main {
	static int R, C, T, up, down;
	static int[][] map;
	static int[][] deltas = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		R = sc.nextInt();
		C = sc.nextInt();
		T = sc.nextInt();
		map = new int[R][C];
		for (int i = 0; i < R; i++) {
			for (int j = 0; j < C; j++) {
				map[i][j] = sc.nextInt();
				if (map[i][j] == -1) down = i;
			}
		}
		up = down - 1;
		for (int t = 0; t < T; t++) {
			diffuse();
			clean();
//			print();
		}
		int sum = 0;
		for (int[] row : map)
			for (int v : row)
				if (v > 0) sum += v;
		System.out.println(sum);
	}

	// 미세먼지 확산
	static void diffuse() {
		int[][] next = new int[R][C];
		for (int i = 0; i < R; i++) next[i] = map[i].clone();
		for (int i = 0; i < R; i++) {
			for (int j = 0; j < C; j++) {
				if (map[i][j] <= 0) continue;
				int cnt = 0;
				for (int[] d : deltas) {
					int ni = i + d[0], nj = j + d[1];
					if (ni < 0 || nj < 0 || ni >= R || nj >= C || map[ni][nj] == -1) continue;
					next[ni][nj] += map[i][j] / 5;
					cnt++;
				}
				next[i][j] -= map[i][j] / 5 * cnt;
			}
		}
		map = next;
	}

	// 공기청정기 작동
	static void clean() {
		for (int i = up - 1; i > 0; i--) map[i][0] = map[i - 1][0];
		for (int j = 0; j < C - 1; j++) map[0][j] = map[0][j + 1];
		for (int i = 0; i < up; i++) map[i][C - 1] = map[i + 1][C - 1];
		for (int j = C - 1; j > 1; j--) map[up][j] = map[up][j - 1];
		map[up][1] = 0;

		for (int i = down + 1; i < R - 1; i++) map[i][0] = map[i + 1][0];
		for (int j = 0; j < C - 1; j++) map[R - 1][j] = map[R - 1][j + 1];
		for (int i = R - 1; i > down; i--) map[i][C - 1] = map[i - 1][C - 1];
		for (int j = C - 1; j > 1; j--) map[down][j] = map[down][j - 1];
		map[down][1] = 0;
	}

	static void print() {
		for (int[] row : map) System.out.println(java.util.Arrays.toString(row));
		System.out.println("==========");
	}
}
