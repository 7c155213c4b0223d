import java.io.*;
import java.util.*;

class Main {
    static int[][] room;
    static int count = 0;
    static int[] dy = {-1, 0, 1, 0}; // 북 동 남 서
    static int[] dx = {0, 1, 0, -1};

    static void clean(int y, int x, int dir) {
        if (room[y][x] == 0) {
            room[y][x] = 2;
            count++;
        }
        for (int i = 0; i < 4; i++) {
            dir = dir == 0 ? 3 : dir - 1;
            int ny = y + dy[dir];
            int nx = x + dx[dir];
            if (room[ny][nx] == 0) {
                clean(ny, nx, dir);
                return;
            }
        }
        int back = (dir + 2) % 4;
        int by = y + dy[back];
        int bx = x + dx[back];
        if (room[by][bx] != 1) clean(by, bx, dir);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        int[] size = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        int[] robot = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        room = new int[size[0]][];
        for (int i = 0; i < size[0]; i++) {
            room[i] = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        }
        clean(robot[0], robot[1], robot[2]);
        bw.write(count + "\n");
        bw.close();
        br.close();
    }
}
