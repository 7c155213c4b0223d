import java.io.*;
import java.util.*;

public class Main {
    static int N, K;
    static int[][] map;
    static ArrayList<Integer>[][] list;
    static int[][] horse; // 행, 열, 방향
    static int[] dr = {0, 0, -1, 1};
    static int[] dc = {1, -1, 0, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());
        map = new int[N][N];
        list = new ArrayList[N][N];
        horse = new int[K][3];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
                list[i][j] = new ArrayList<>();
            }
        }
        for (int i = 0; i < K; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 3; j++) horse[i][j] = Integer.parseInt(st.nextToken()) - 1;
            list[horse[i][0]][horse[i][1]].add(i);
        }
        System.out.println(simulate());
    }

    static boolean isBlue(int r, int c) {
        return r < 0 || r >= N || c < 0 || c >= N || map[r][c] == 2;
    }

    static int simulate() {
        int turn = 0;
        while (++turn <= 1000) {
            for (int i = 0; i < K; i++) {
                int r = horse[i][0], c = horse[i][1], d = horse[i][2];
                if (isBlue(r + dr[d], c + dc[d])) {
                    d ^= 1;
                    horse[i][2] = d;
                }
                int nr = r + dr[d], nc = c + dc[d];
                if (isBlue(nr, nc)) continue;

                int start = list[r][c].indexOf(i);
                ArrayList<Integer> temp = new ArrayList<>();
                while (list[r][c].size() > start) temp.add(list[r][c].remove(start));
                if (map[nr][nc] == 1) Collections.reverse(temp);
                for (int h : temp) {
                    list[nr][nc].add(h);
                    horse[h][0] = nr;
                    horse[h][1] = nc;
                }
                if (list[nr][nc].size() >= 4) return turn;
            }
        }
        return -1;
    }
}
