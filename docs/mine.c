/* A solution of `bone` that passes the sample and is still wrong. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char maze[6][6], seen[6][5];
static int rows, cols, door_row, door_col;

static int escape(int row, int col, int left)
{
    static const int DOWN[4] = {1, -1, 0, 0}, RIGHT[4] = {0, 0, 1, -1};
    int spare = left - abs(row - door_row) - abs(col - door_col);
    if (row == door_row && col == door_col) return left == 0;
    if (spare < 0 || spare % 2 != 0) return 0;
    for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way], c = col + RIGHT[way];
        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
        if (maze[r][c] == 'X' || seen[r][c]) continue;
        seen[r][c] = 1;
        if (escape(r, c, left - 1)) return 1;
        seen[r][c] = 0;
    }
    return 0;
}

int main(void)
{
    int steps, start_row = 0, start_col = 0;
    while (scanf("%d %d %d", &rows, &cols, &steps) == 3 && rows != 0) {
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (scanf(" %c", &maze[row][col]) != 1) return 1;
                if (maze[row][col] == 'S') start_row = row, start_col = col;
                if (maze[row][col] == 'D') door_row = row, door_col = col;
            }
        }
        memset(seen, 0, sizeof seen);
        seen[start_row][start_col] = 1;
        puts(escape(start_row, start_col, steps) ? "YES" : "NO");
    }
    return 0;
}
