import java.util.Scanner;

public class Main {
    static int rows, cols, time;
    static int doorRow, doorCol;
    static char[][] maze;
    static boolean[][] visited;
    static final int[][] MOVES = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNextInt()) {
            rows = sc.nextInt();
            cols = sc.nextInt();
            time = sc.nextInt();
            if (rows == 0 && cols == 0 && time == 0) {
                break;
            }
            maze = new char[rows][];
            visited = new boolean[rows][cols];
            int startRow = 0, startCol = 0;
            int freeCells = 0;
            for (int i = 0; i < rows; i++) {
                maze[i] = sc.next().toCharArray();
                for (int j = 0; j < cols; j++) {
                    if (maze[i][j] == 'S') {
                        startRow = i;
                        startCol = j;
                    } else if (maze[i][j] == 'D') {
                        doorRow = i;
                        doorCol = j;
                    } else if (maze[i][j] == '.') {
                        freeCells++;
                    }
                }
            }
            if (freeCells < time) {
                System.out.println("NO");
                continue;
            }
            visited[startRow][startCol] = true;
            System.out.println(search(startRow, startCol, 0) ? "YES" : "NO");
        }
    }

    static boolean search(int r, int c, int step) {
        if (maze[r][c] == 'D') {
            return step == time;
        }
        int spare = time - step - Math.abs(r - doorRow) - Math.abs(c - doorCol);
        if (spare < 0 || spare % 2 != 0) {
            return false;
        }
        for (int[] move : MOVES) {
            int nr = r + move[0];
            int nc = c + move[1];
            if (nr >= 0 && nr < rows && nc >= 0 && nc < cols && !visited[nr][nc] && maze[nr][nc] != 'X') {
                visited[nr][nc] = true;
                if (search(nr, nc, step + 1)) {
                    return true;
                }
                visited[nr][nc] = false;
            }
        }
        return false;
    }
}
