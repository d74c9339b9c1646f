#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
using namespace std;

char maze[8][8];
bool seen[8][8], found;
int rows, cols, limit, door_r, door_c;
int dr[4] = {0, 0, 1, -1}, dc[4] = {1, -1, 0, 0};

void walk(int r, int c, int t) {
    if (found) return;
    if (r == door_r && c == door_c) { found = t == limit; return; }
    int spare = limit - t - abs(r - door_r) - abs(c - door_c);
    if (spare < 0 || spare % 2 != 0) return;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
        if (maze[nr][nc] == 'X') continue;
        seen[nr][nc] = true;
        walk(nr, nc, t + 1);
        seen[nr][nc] = false;
    }
}

int main() {
    while (scanf("%d %d %d", &rows, &cols, &limit) == 3 && rows) {
        int start_r = 0, start_c = 0, walls = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                scanf(" %c", &maze[r][c]);
                if (maze[r][c] == 'S') start_r = r, start_c = c;
                if (maze[r][c] == 'D') door_r = r, door_c = c;
                if (maze[r][c] == 'X') walls++;
            }
        memset(seen, 0, sizeof seen);
        seen[start_r][start_c] = true;
        found = false;
        if (limit < rows * cols - walls) walk(start_r, start_c, 0);
        puts(found ? "YES" : "NO");
    }
    return 0;
}
