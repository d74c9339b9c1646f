#include <stdio.h>
#include <stdlib.h>
#include <iostream>
using namespace std;

int n, m, t, count, ex, ey;
char map[9][9];

bool go(int x, int y, int left) {
    if (x < 0 || y < 0 || x >= n || y >= m || map[x][y] == 'X') return false;
    if (map[x][y] == 'D') return left == 0;
    int spare = left - abs(x - ex) - abs(y - ey);
    if (spare < 0 || spare & 1) return false;
    char to[4][2] = {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}};
    map[x][y] = 'X';
    for (register int i = 0; i < 4; i++)
        if (go((signed char)to[i][0], (signed char)to[i][1], left - 1)) return true;
    map[x][y] = '.';
    return false;
}

main() {
    while (cin >> n >> m >> t && n) {
        int open[n] = {0}, sx = 0, sy = 0;
        count = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                cin >> map[i][j];
                if (map[i][j] == 'S') sx = i, sy = j;
                if (map[i][j] == 'D') ex = i, ey = j;
                if (map[i][j] != 'X') open[i]++;
            }
            count += open[i];
        }
        puts(count > t && go(sx, sy, t) ? "YES" : "NO");
    }
}
