package samsung;

import java.io.*;
import java.util.*;

class Point implements Comparable<Point> {
	final int r, c;

	Point(int r, int c) {
		super();
		this.r = r;
		this.c = c;
	}

	@Override
	public int compareTo(Point o) {
		return r == o.r ? c - o.c : r - o.r;
	}
}

public class Main {
	static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
	static int N, L, R;
	static int map[][];
	static int[][] deltas = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

	public static void main(String[] args) throws Exception {
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		L = Integer.parseInt(st.nextToken());
		R = Integer.parseInt(st.nextToken());
		map = new int[N][];
		for (int i = 0; i < N; i++)
			map[i] = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
		System.out.println("" + countDays());
	}

	private static int countDays() {
		int days = 0;
		while (true) {
			boolean[][] visited = new boolean[N][N];
			boolean moved;
			moved = false;
			outer: for (int i = 0; i < N; i++) {
				for (int j = 0; j < N; j++) {
					if (visited[i][j]) continue;
					if (bfs(new Point(i, j), visited) > 1) {
						moved = true;
					}
				}
			}
			if (!moved) {
				return days;
			}
			days++;
		}
	}

	static int bfs(Point start, boolean[][] visited) {
		Queue<Point> queue = new ArrayDeque<>();
		List<Point> union = new ArrayList<Point>();
		queue.offer(start);
		visited[start.r][start.c] = true;
		int sum = 0;
		while (!queue.isEmpty()) {
			Point cur = queue.poll();
			union.add(cur);
			sum += map[cur.r][cur.c];
			for (int[] delta : deltas) {
				int nr = cur.r + delta[0], nc = cur.c + delta[1];
				if (nr < 0 || nc < 0 || nr >= N || nc >= N || visited[nr][nc]) continue;
				int gap;
				if (map[nr][nc] > map[cur.r][cur.c]) gap = map[nr][nc] - map[cur.r][cur.c];
				else gap = map[cur.r][cur.c] - map[nr][nc];
				if (L <= gap && gap <= R) {
					visited[nr][nc] = true;
					queue.offer(new Point(nr, nc));
				}
			}
		}
		int mean = sum / union.size();
		union.forEach(p -> { map[p.r][p.c] = mean; });
		return union.size();
	}
}
