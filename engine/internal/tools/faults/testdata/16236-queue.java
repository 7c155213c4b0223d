import java.util.*;

public class Main {
    static int n, sx, sy, size = 2, eaten, time;
    static int[][] sea;
    static int[] dx = {-1, 0, 0, 1};
    static int[] dy = {0, -1, 1, 0};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        sea = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                sea[i][j] = sc.nextInt();
                if (sea[i][j] == 9) {
                    sx = i;
                    sy = j;
                    sea[i][j] = 0;
                }
            }
        }
        while (true) {
            int[] fish = find();
            if (fish == null) {
                System.out.println(time);
                System.exit(0);
            }
            sx = fish[0];
            sy = fish[1];
            time += fish[2];
            sea[sx][sy] = 0;
            eaten++;
            if (eaten == size) {
                size++;
                eaten = 0;
            }
        }
    }

    // 거리, 위, 왼쪽 순으로 꺼낸다
    static int[] find() {
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> {
            if (a[2] != b[2]) return a[2] - b[2];
            if (a[0] != b[0]) return a[0] - b[0];
            return a[1] - b[1];
        });
        boolean[][] visit = new boolean[n][n];
        pq.add(new int[]{sx, sy, 0});
        visit[sx][sy] = true;
        while (!pq.isEmpty()) {
            int[] cur = pq.poll();
            int here = sea[cur[0]][cur[1]];
            if (here != 0 && here < size) return cur;
            for (int d = 0; d < 4; d++) {
                int nx = cur[0] + dx[d];
                int ny = cur[1] + dy[d];
                if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
                if (visit[nx][ny] || sea[nx][ny] > size) continue;
                visit[nx][ny] = true;
                pq.add(new int[]{nx, ny, cur[2] + 1});
            }
        }
        return null;
    }
}
