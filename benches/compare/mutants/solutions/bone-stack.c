// No recursion: the path is a stack, with the next direction to try at each step.
#include <stdio.h>
char maze[6][7];
int path_r[35], path_c[35], turn[35];
int rows, cols, limit;
int move[5] = {0, -1, 0, 1, 0};

int escapes(void) {
    int t = 0;
    turn[0] = 0;
    while (t >= 0) {
        if (turn[t] == 4) {
            maze[path_r[t]][path_c[t]] = '.';
            t--;
            continue;
        }
        int r = path_r[t] + move[turn[t]], c = path_c[t] + move[turn[t] + 1];
        turn[t]++;
        if (r < 0 || r > rows - 1 || c < 0 || c > cols - 1) continue;
        if (maze[r][c] == 'D' && t + 1 == limit) return 1;
        if (maze[r][c] != '.' || t + 1 >= limit) continue;
        maze[r][c] = 'X';
        t++;
        path_r[t] = r, path_c[t] = c;
        turn[t] = 0;
    }
    return 0;
}

int main(void) {
    while (scanf("%d %d %d", &rows, &cols, &limit) != EOF && rows + cols) {
        int r, c, sum = limit, room = 1;
        for (r = 0; r < rows; r++) scanf("%s", maze[r]);
        for (r = 0; r < rows; r++)
            for (c = 0; c < cols; c++) {
                if (maze[r][c] == 'S') path_r[0] = r, path_c[0] = c;
                if (maze[r][c] == 'S' || maze[r][c] == 'D') sum += r + c;
                room += maze[r][c] == '.';
            }
        puts(sum % 2 == 0 && room >= limit && escapes() ? "YES" : "NO");
    }
}
