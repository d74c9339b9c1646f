/* A right solution of `bone`, into which tests put a fault. */
#include <stdio.h>
#include <stdlib.h>

char maze[8][8];
int rows, cols, steps, door;
int escape(int row, int col, int left);

int main(void) {
    while (scanf("%d %d %d", &rows, &cols, &steps) == 3 && rows) {
        /* A fault goes here. */
        int start = 0, open = 0;
        for (int cell = 0; cell < rows * cols; cell++) {
            char *letter = &maze[cell / cols][cell % cols];
            scanf(" %c", letter);
            if (*letter == 'S') start = cell;
            if (*letter == 'D') door = cell;
            open += *letter != 'X';
        }
        puts(steps < open && escape(start / cols, start % cols, steps) ? "YES" : "NO");
    }
    return 0;
}

int escape(int row, int col, int left) {
    if (row < 0 || col < 0 || row >= rows || col >= cols || maze[row][col] == 'X') return 0;
    if (maze[row][col] == 'D') return left == 0;
    int spare = left - abs(row - door / cols) - abs(col - door % cols);
    if (spare < 0 || spare % 2) return 0;
    maze[row][col] = 'X';
    int found = escape(row + 1, col, left - 1) || escape(row - 1, col, left - 1) ||
                escape(row, col + 1, left - 1) || escape(row, col - 1, left - 1);
    maze[row][col] = '.';
    return found;
}
