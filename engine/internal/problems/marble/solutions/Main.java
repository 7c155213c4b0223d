// 13460: breadth-first search over the positions of both marbles.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int LIMIT = 10;
    static final int[] DR = {0, 0, -1, 1}; // left, right, up, down
    static final int[] DC = {-1, 1, 0, 0};

    static char[][] board;

    static class Marble {
        int r, c;

        Marble(int r, int c) {
            this.r = r;
            this.c = c;
        }

        boolean inHole() {
            return board[r][c] == 'O';
        }

        // Rolls as if alone on the board, and returns how many cells it went.
        int roll(int d) {
            int distance = 0;
            while (!inHole() && board[r + DR[d]][c + DC[d]] != '#') {
                r += DR[d];
                c += DC[d];
                distance++;
            }
            return distance;
        }
    }

    static class State {
        final Marble red, blue;
        final int tilts;

        State(Marble red, Marble blue, int tilts) {
            this.red = red;
            this.blue = blue;
            this.tilts = tilts;
        }
    }

    static int fewestTilts(Marble startRed, Marble startBlue) {
        Queue<State> queue = new ArrayDeque<>();
        queue.add(new State(startRed, startBlue, 0));
        // A position is the pair of cells: the same red cell with blue elsewhere is new.
        boolean[][][][] visited = new boolean[10][10][10][10];
        visited[startRed.r][startRed.c][startBlue.r][startBlue.c] = true;

        while (!queue.isEmpty()) {
            State now = queue.poll();
            if (now.tilts == LIMIT) break; // One more tilt would be the 11th.

            for (int d = 0; d < 4; d++) {
                // Copies, since the other three tilts start from the same cells.
                Marble red = new Marble(now.red.r, now.red.c);
                Marble blue = new Marble(now.blue.r, now.blue.c);
                int redDistance = red.roll(d);
                int blueDistance = blue.roll(d);

                // Blue first: if it drops, this tilt loses even when red drops too.
                if (blue.inHole()) continue;
                if (red.inHole()) return now.tilts + 1;

                // On the same cell, the one that rolled farther was behind.
                if (red.r == blue.r && red.c == blue.c) {
                    Marble behind = redDistance > blueDistance ? red : blue;
                    behind.r -= DR[d];
                    behind.c -= DC[d];
                }

                if (visited[red.r][red.c][blue.r][blue.c]) continue;
                visited[red.r][red.c][blue.r][blue.c] = true;
                queue.add(new State(red, blue, now.tilts + 1));
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer size = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(size.nextToken());
        int m = Integer.parseInt(size.nextToken());

        board = new char[n][];
        Marble red = null, blue = null;
        for (int r = 0; r < n; r++) {
            board[r] = in.readLine().toCharArray();
            // The letters may stay on the board: only '#' and 'O' stop a marble.
            for (int c = 0; c < m; c++) {
                if (board[r][c] == 'R') red = new Marble(r, c);
                if (board[r][c] == 'B') blue = new Marble(r, c);
            }
        }
        System.out.println(fewestTilts(red, blue));
    }
}
