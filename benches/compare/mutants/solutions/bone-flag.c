// A global flag, a table of directions, and an array of marks.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char maze[6][7], seen[6][6];
int rows, cols, limit, found;
int door_r, door_c, start_r, start_c;
int dr[4] = {0, 0, 1, -1}, dc[4] = {1, -1, 0, 0};

void walk(int r, int c, int t) {
    if (found) return;
    if (r == door_r && c == door_c) {
        if (t == limit) found = 1;
        return;
    }
    int spare = limit - t - abs(r - door_r) - abs(c - door_c);
    if (spare < 0 || spare % 2 != 0) return;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
        if (maze[nr][nc] == 'X' || seen[nr][nc]) continue;
        seen[nr][nc] = 1;
        walk(nr, nc, t + 1);
        seen[nr][nc] = 0;
    }
}

int main(void) {
    while (scanf("%d %d %d", &rows, &cols, &limit) == 3 && rows) {
        int r, c, walls = 0;
        for (r = 0; r < rows; r++) {
            scanf("%s", maze[r]);
            for (c = 0; c < cols; c++) {
                if (maze[r][c] == 'S') start_r = r, start_c = c;
                if (maze[r][c] == 'D') door_r = r, door_c = c;
                if (maze[r][c] == 'X') walls++;
            }
        }
        memset(seen, 0, 36);
        seen[start_r][start_c] = 1;
        found = 0;
        if (limit < rows * cols - walls) walk(start_r, start_c, 0);
        puts(found ? "YES" : "NO");
    }
}
