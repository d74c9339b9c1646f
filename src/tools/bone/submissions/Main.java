// Tempter of the Bone (HDU 1010), by depth-first search with pruning.
//
// The dog tries each free neighbour in turn. A cell becomes a wall when the dog
// leaves it, and is free again when the search backs out. Before each step, one
// flood fill counts the cells that are still of use; with too few, it turns back.

import java.util.Arrays;
import java.util.Scanner;

public class Main {
    // The maze lies inside a border of walls, and (row, col) is cell
    // row * WIDTH + col. WIDTH is odd, so cell % 2 is the chessboard colour.
    static final int MAX_SIDE = 9;
    static final int WIDTH = MAX_SIDE + 2;
    static final int CELLS = WIDTH * WIDTH;
    static final int[] STEPS = {-WIDTH, -1, 1, WIDTH};

    static final boolean[] isFree = new boolean[CELLS];
    static int start, door; // 0 if the maze has none

    // Every flood fill uses the same arrays, since garbage counts as memory on a judge.
    static final boolean[] seen = new boolean[CELLS];
    static final int[] stack = new int[CELLS];
    static final int[] ofColour = new int[2];

    static int distanceToDoor(int cell) {
        return Math.abs(cell / WIDTH - door / WIDTH) + Math.abs(cell % WIDTH - door % WIDTH);
    }

    static int exits(int cell) {
        int count = 0;
        for (int step : STEPS) {
            if (isFree[cell + step]) count++;
        }
        return count;
    }

    /** Flood fill: a cell that the dog cannot reach is of no use. */
    static boolean hasRoom(int dog, int stepsLeft) {
        Arrays.fill(seen, false);
        Arrays.fill(ofColour, 0);
        int size = 0;
        seen[dog] = true;
        stack[size++] = dog;
        while (size > 0) {
            int cell = stack[--size];
            for (int step : STEPS) {
                int next = cell + step;
                if (!isFree[next] || seen[next]) continue;
                seen[next] = true;
                if (next != door) {
                    // Dead ends: the dog could enter such a cell, but not leave it.
                    if (exits(next) < 2) continue;
                    stack[size++] = next;
                }
                ofColour[next % 2]++;
            }
        }
        // Cells: each step uses up a cell, first of the other colour, then of the dog's.
        return seen[door]
                && ofColour[1 - dog % 2] >= stepsLeft - stepsLeft / 2
                && ofColour[dog % 2] >= stepsLeft / 2;
    }

    /** Can the dog step on the door after exactly stepsLeft steps? */
    static boolean escape(int dog, int stepsLeft) {
        if (dog == door) return stepsLeft == 0;
        // Distance: a step brings the door at most one closer.
        if (distanceToDoor(dog) > stepsLeft) return false;
        if (!hasRoom(dog, stepsLeft)) return false;

        isFree[dog] = false;
        boolean found = false;
        for (int way = 0; way < 4 && !found; way++) {
            int next = dog + STEPS[way];
            found = isFree[next] && escape(next, stepsLeft - 1);
        }
        isFree[dog] = true;
        return found;
    }

    static boolean survives(int steps) {
        if (start == 0 || door == 0) return false;
        // Parity: each step changes the dog's colour, so the steps and the distance
        // are both odd or both even.
        if (steps % 2 != distanceToDoor(start) % 2) return false;
        return escape(start, steps);
    }

    static void readMaze(Scanner in, int rows, int cols) {
        if (rows > MAX_SIDE || cols > MAX_SIDE) {
            throw new IllegalArgumentException("the maze is larger than the judge's");
        }
        StringBuilder letters = new StringBuilder();
        while (letters.length() < rows * cols) letters.append(in.next());
        Arrays.fill(isFree, false);
        start = door = 0;
        for (int index = 0; index < rows * cols; index++) {
            int cell = (index / cols + 1) * WIDTH + index % cols + 1;
            char letter = letters.charAt(index);
            isFree[cell] = letter != 'X';
            if (letter == 'S') start = cell;
            if (letter == 'D') door = cell;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int rows = in.nextInt();
            if (rows == 0) break;
            int cols = in.nextInt();
            int steps = in.nextInt();
            readMaze(in, rows, cols);
            System.out.println(survives(steps) ? "YES" : "NO");
        }
    }
}
