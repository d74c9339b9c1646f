// Place the Robots (ZOJ 1654), by block numbering and Kuhn's matching.
//
// A block is a longest run of cells without a wall, in a row or in a column,
// that holds an empty cell. It takes one robot at most. Each empty cell is an
// edge between its row block and its column block, so the answer is a maximum
// matching of that graph.
//
//   map     row blocks   column blocks
//   o * o     1 . 1         1 . 4
//   # o o     # 2 2         # 3 4
//   o # o     3 # 4         2 # 4

import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final int MAX_SIDE = 50;
    static final int MAX_BLOCKS = MAX_SIDE * MAX_SIDE / 2; // on a chessboard of walls
    static final int NONE = 0; // blocks are numbered from 1

    static int rows, cols;
    static final char[][] map = new char[MAX_SIDE][MAX_SIDE];
    static final int[][] rowBlockAt = new int[MAX_SIDE][MAX_SIDE];

    // The adjacency lists: the column blocks that each row block crosses.
    static final int[][] crossing = new int[MAX_BLOCKS + 1][MAX_SIDE];
    static final int[] degree = new int[MAX_BLOCKS + 1];
    // For each column block: its row block, and whether this search has tried it.
    static final int[] partner = new int[MAX_BLOCKS + 1];
    static final boolean[] visited = new boolean[MAX_BLOCKS + 1];

    static void readMap(Scanner in) {
        rows = in.nextInt();
        cols = in.nextInt();
        if (rows > MAX_SIDE || cols > MAX_SIDE) {
            throw new IllegalArgumentException("the map is larger than the judge's");
        }
        StringBuilder letters = new StringBuilder();
        while (letters.length() < rows * cols) letters.append(in.next());
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) map[row][col] = letters.charAt(row * cols + col);
        }
    }

    /** A block gets its number at its first empty cell, and ends at a wall. Returns the count. */
    static int numberRowBlocks() {
        int count = 0;
        for (int row = 0; row < rows; row++) {
            int block = NONE;
            for (int col = 0; col < cols; col++) {
                if (map[row][col] == '#') block = NONE;
                if (map[row][col] != 'o') continue;
                if (block == NONE) block = ++count;
                rowBlockAt[row][col] = block;
            }
        }
        return count;
    }

    /** Numbers the column blocks in the same way, and adds an edge for each empty cell. */
    static void joinColumnBlocks() {
        Arrays.fill(degree, 0);
        int count = 0;
        for (int col = 0; col < cols; col++) {
            int block = NONE;
            for (int row = 0; row < rows; row++) {
                if (map[row][col] == '#') block = NONE;
                if (map[row][col] != 'o') continue;
                if (block == NONE) block = ++count;
                int rowBlock = rowBlockAt[row][col];
                crossing[rowBlock][degree[rowBlock]++] = block;
            }
        }
    }

    /** Finds the row block a column block: one that is free, or whose partner can move. */
    static boolean augment(int rowBlock) {
        for (int edge = 0; edge < degree[rowBlock]; edge++) {
            int columnBlock = crossing[rowBlock][edge];
            // A second try at a column block could only repeat the first.
            if (visited[columnBlock]) continue;
            visited[columnBlock] = true;
            if (partner[columnBlock] == NONE || augment(partner[columnBlock])) {
                partner[columnBlock] = rowBlock;
                return true;
            }
        }
        return false;
    }

    /** Kuhn's algorithm: search once from each row block for an augmenting path. */
    static int maximumMatching(int rowBlocks) {
        Arrays.fill(partner, NONE);
        int size = 0;
        for (int rowBlock = 1; rowBlock <= rowBlocks; rowBlock++) {
            Arrays.fill(visited, false);
            if (augment(rowBlock)) size++;
        }
        return size;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.hasNextInt() ? in.nextInt() : 0;
        for (int number = 1; number <= cases && in.hasNextInt(); number++) {
            readMap(in);
            int rowBlocks = numberRowBlocks();
            joinColumnBlocks();
            System.out.println("Case :" + number);
            System.out.println(maximumMatching(rowBlocks));
        }
    }
}
