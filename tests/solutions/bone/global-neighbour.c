#include <stdio.h>
#include <stdlib.h>

char a[8][8];
int n, m, t, ex, ey, nx, ny;
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int go(int x, int y, int left)
{
    int k, d = abs(x - ex) + abs(y - ey);
    if (d == 0)
        return left == 0;
    if (d > left || (left - d) % 2)
        return 0;
    for (k = 0; k < 4; k++) {
        nx = x + dx[k];
        ny = y + dy[k];
        if (nx >= 0 && nx < n && ny >= 0 && ny < m && a[nx][ny] != 'X') {
            a[nx][ny] = 'X';
            if (go(nx, ny, left - 1))
                return 1;
            a[nx][ny] = '.';
        }
    }
    return 0;
}

int main(void)
{
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n) {
        int i, j, sx = 0, sy = 0, room = 0;
        for (i = 0; i < n; i++) {
            scanf("%s", a[i]);
            for (j = 0; j < m; j++) {
                if (a[i][j] == 'S') { sx = i; sy = j; a[i][j] = 'X'; }
                if (a[i][j] == 'D') { ex = i; ey = j; }
                if (a[i][j] != 'X') room++;
            }
        }
        puts(room >= t && go(sx, sy, t) ? "YES" : "NO");
    }
    return 0;
}
