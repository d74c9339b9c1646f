// A new block begins after every wall, so a map of walls alone has 2,500 blocks, counted from 1.
#include <stdio.h>
#include <string.h>
char field[50][51], seen[2501];
int down[50][50], owner[2501], degree[2501], crossing[2501][50];
int rows, cols;

int augment(int u) {
    for (int i = 0; i < degree[u]; i++) {
        int v = crossing[u][i];
        if (seen[v]) continue;
        seen[v] = 1;
        if (owner[v] == 0 || augment(owner[v])) {
            owner[v] = u;
            return 1;
        }
    }
    return 0;
}

int main(void) {
    int cases, r, c, left, right, robots;
    scanf("%d", &cases);
    for (int k = 1; k <= cases; k++) {
        scanf("%d %d", &rows, &cols);
        left = right = robots = 0;
        for (r = 0; r < rows; r++) {
            scanf("%s", field[r]);
            for (c = 0; c < cols; c++) {
                if (c == 0 || field[r][c - 1] == '#') degree[++left] = 0;
                if (r == 0 || field[r - 1][c] == '#') owner[down[r][c] = ++right] = 0;
                else down[r][c] = down[r - 1][c];
                if (field[r][c] == 'o') crossing[left][degree[left]++] = down[r][c];
            }
        }
        for (int u = 1; u <= left; u++) {
            memset(seen, 0, right + 1);
            robots += augment(u);
        }
        printf("Case :%d\n%d\n", k, robots);
    }
}
