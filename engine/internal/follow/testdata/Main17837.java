// Pieces are objects with direction codes of their own, and the piles hold those objects.
import java.util.*;

public class Main {
    static class Horse {
        int num, y, x, dir;

        Horse(int num, int y, int x, int dir) {
            this.num = num;
            this.y = y;
            this.x = x;
            this.dir = dir;
        }
    }

    static final int[] CODES = {0, 1, 3, 0, 2}, DY = {-1, 0, 1, 0}, DX = {0, 1, 0, -1};
    static int[][] color;
    static Deque<Horse>[][] stacks;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n, k;
        n = in.nextInt();
        k = in.nextInt();
        color = new int[n + 2][n + 2];
        stacks = new ArrayDeque[n + 2][n + 2];
        for (int[] row : color) Arrays.fill(row, 2);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                color[i][j] = in.nextInt();
                stacks[i][j] = new ArrayDeque<>();
            }
        List<Horse> horses = new ArrayList<>();
        for (int i = 1; i <= k; i++) {
            Horse h = new Horse(i, in.nextInt(), in.nextInt(), CODES[in.nextInt()]);
            horses.add(h);
            stacks[h.y][h.x].push(h);
        }
        int turn = 0;
        game:
        while (++turn <= 1000) {
            for (Horse h : horses) if (move(h) >= 4) break game;
        }
        System.out.println((turn > 1000 ? -1 : turn));
    }

    static int move(Horse h) {
        if (color[h.y + DY[h.dir]][h.x + DX[h.dir]] == 2) h.dir = (h.dir + 2) % 4;
        int y = h.y + DY[h.dir], x = h.x + DX[h.dir];
        if (color[y][x] == 2) return 0;
        Deque<Horse> from = stacks[h.y][h.x], group = new ArrayDeque<>();
        do group.push(from.pop());
        while (group.peek() != h);
        while (!group.isEmpty()) {
            Horse next = color[y][x] == 1 ? group.pollLast() : group.pollFirst();
            next.y = y;
            next.x = x;
            stacks[y][x].push(next);
        }
        return stacks[y][x].size();
    }
}
