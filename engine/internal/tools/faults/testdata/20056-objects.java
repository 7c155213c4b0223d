package samsung;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Fireballs {
    static class Ball {
        int r, c, m, s, d;

        Ball(int r, int c, int m, int s, int d) {
            this.r = r;
            this.c = c;
            this.m = m;
            this.s = s;
            this.d = d;
        }
    }

    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, 1, 1, 1, 0, -1, -1, -1};
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer tokens = new StringTokenizer("");
    static int n;
    static List<Ball> balls = new ArrayList<>();
    static List<Ball>[][] grid;

    static int next() throws Exception {
        while (!tokens.hasMoreTokens()) tokens = new StringTokenizer(in.readLine());
        return Integer.parseInt(tokens.nextToken());
    }

    static void move() {
        for (Ball b : balls) {
            b.r = (b.r + n + DR[b.d] * (b.s % n)) % n;
            b.c = (b.c + n + DC[b.d] * (b.s % n)) % n;
            grid[b.r][b.c].add(b);
        }
    }

    static void split() {
        balls = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                List<Ball> cell = grid[r][c];
                if (cell.size() == 1) balls.add(cell.get(0));
                if (cell.size() >= 2) {
                    int mass = 0, speed = 0;
                    boolean even = false, odd = false;
                    for (Ball b : cell) {
                        mass += b.m;
                        speed += b.s;
                        if (b.d % 2 == 0) even = true;
                        else odd = true;
                    }
                    if (mass / 5 > 0) {
                        for (int d = even && odd ? 1 : 0; d < 8; d += 2) {
                            balls.add(new Ball(r, c, mass / 5, speed / cell.size(), d));
                        }
                    }
                }
                cell.clear();
            }
        }
    }

    public static void main(String[] args) throws Exception {
        n = next();
        int m = next(), k = next();
        grid = new List[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) grid[r][c] = new ArrayList<>();
        for (int i = 0; i < m; i++) balls.add(new Ball(next() - 1, next() - 1, next(), next(), next()));
        while (k-- > 0) {
            move();
            split();
        }
        System.out.println(balls.stream().mapToInt(b -> b.m).sum());
    }
}
