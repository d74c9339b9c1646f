import java.io.BufferedInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Cell {
    final int x, y;
    final char kind;
    boolean sunk;
    final List<Cell> neighbours = new ArrayList<>();

    Cell(int x, int y, char kind) {
        this.x = x;
        this.y = y;
        this.kind = kind;
    }

    int distanceTo(Cell other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }

    boolean reaches(Cell door, int seconds) {
        if (this == door) return seconds == 0;
        int slack = seconds - distanceTo(door);
        if (slack < 0 || (slack & 1) == 1) return false;
        sunk = true;
        for (Cell cell : neighbours) {
            if (cell.sunk) continue;
            return cell.reaches(door, seconds - 1);
        }
        sunk = false;
        return false;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner cin = new Scanner(new BufferedInputStream(System.in));
        while (true) {
            int n = cin.nextInt(), m = cin.nextInt(), t = cin.nextInt();
            if (n == 0) return;
            List<Cell> floor = new ArrayList<>();
            Cell dog = null, door = null;
            for (int i = 0; i < n; i++) {
                String text = cin.next();
                for (int j = 0; j < m; j++) {
                    Cell cell = new Cell(i, j, text.charAt(j));
                    if (cell.kind == 'X') continue;
                    if (cell.kind == 'S') dog = cell;
                    if (cell.kind == 'D') door = cell;
                    floor.add(cell);
                }
            }
            for (Cell a : floor)
                for (Cell b : floor)
                    if (a.distanceTo(b) == 1) a.neighbours.add(b);
            boolean survives = t < floor.size() && dog.reaches(door, t);
            System.out.println(survives ? "YES" : "NO");
        }
    }
}
