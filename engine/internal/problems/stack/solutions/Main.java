// 17837: play the game as written, keeping a pile of pieces for every cell.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Main {
    static final int LIMIT = 1000;
    static final int RED = 1, BLUE = 2;
    static final int[] DR = {0, 0, -1, 1}; // right, left, up, down: the input's order
    static final int[] DC = {1, -1, 0, 0};
    static final int[] OPPOSITE = {1, 0, 3, 2};

    static class Cell {
        int color;
        final List<Piece> pile = new ArrayList<>(); // bottom first
    }

    static class Piece {
        int r, c, d;
    }

    static int n;
    static Cell[][] board;
    static Piece[] pieces;

    // The edge of the board acts like a blue cell.
    static boolean blocked(Piece p) {
        int r = p.r + DR[p.d], c = p.c + DC[p.d];
        return r < 0 || r >= n || c < 0 || c >= n || board[r][c].color == BLUE;
    }

    static void movePiece(Piece p) {
        // Only the mover turns round, and it keeps the new direction even if it stays.
        if (blocked(p)) p.d = OPPOSITE[p.d];
        if (blocked(p)) return;

        // Lift the mover and everything above it.
        List<Piece> from = board[p.r][p.c].pile;
        List<Piece> top = from.subList(from.indexOf(p), from.size());
        List<Piece> group = new ArrayList<>(top);
        top.clear();

        // Red reverses the arriving group alone, after turning round too.
        int r = p.r + DR[p.d], c = p.c + DC[p.d];
        if (board[r][c].color == RED) Collections.reverse(group);
        for (Piece carried : group) {
            board[r][c].pile.add(carried);
            carried.r = r;
            carried.c = c;
        }
    }

    static int lastTurn() {
        for (int turn = 1; turn <= LIMIT; turn++) {
            for (int i = 0; i < pieces.length; i++) {
                Piece p = pieces[i];
                movePiece(p);
                // Look after every move: the pile may be gone by the end of the turn.
                if (board[p.r][p.c].pile.size() >= 4) return turn;
            }
        }
        return -1;
    }

    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        pieces = new Piece[nextInt()];
        board = new Cell[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                board[r][c] = new Cell();
                board[r][c].color = nextInt();
            }
        }
        for (int i = 0; i < pieces.length; i++) {
            Piece p = new Piece();
            p.r = nextInt() - 1; // The input counts from 1.
            p.c = nextInt() - 1;
            p.d = nextInt() - 1;
            pieces[i] = p;
            board[p.r][p.c].pile.add(p);
        }
        System.out.println(lastTurn());
    }
}
