// A border of walls, marks in the maze itself, and the four moves written out.
#include <stdio.h>
#include <stdlib.h>
char maze[8][8];
int rows, cols, limit;
int door_r, door_c, start_r, start_c;

int escapes(int r, int c, int left) {
    if (maze[r][c] == 'X') return 0;
    if (maze[r][c] == 'D') return left == 0;
    if (abs(r - door_r) + abs(c - door_c) > left) return 0;
    maze[r][c] = 'X';
    if (escapes(r - 1, c, left - 1)) return 1;
    if (escapes(r, c + 1, left - 1)) return 1;
    if (escapes(r + 1, c, left - 1)) return 1;
    if (escapes(r, c - 1, left - 1)) return 1;
    maze[r][c] = '.';
    return 0;
}

int main(void) {
    for (;;) {
        int r, c, room = 0;
        scanf("%d %d %d", &rows, &cols, &limit);
        if (rows == 0 && cols == 0 && limit == 0) break;
        for (r = 0; r <= rows + 1; r++)
            for (c = 0; c <= cols + 1; c++) maze[r][c] = 'X';
        for (r = 1; r <= rows; r++)
            for (c = 1; c <= cols; c++) {
                scanf(" %c", &maze[r][c]);
                if (maze[r][c] == '.') room++;
                if (maze[r][c] == 'S') start_r = r, start_c = c;
                if (maze[r][c] == 'D') door_r = r, door_c = c;
            }
        int odd = (start_r + start_c + door_r + door_c + limit) & 1;
        puts(!odd && limit <= room + 1 && escapes(start_r, start_c, limit) ? "YES" : "NO");
    }
}
