// An adjacency matrix, blocks from 1, and column blocks numbered column by column.
#include <stdio.h>
#include <string.h>
char field[50][51], joined[1251][1251], seen[1251];
int across[50][50], owner[1251];
int rows, cols, left, right;

int augment(int u) {
    for (int v = 1; v <= right; v++) {
        if (!joined[u][v] || seen[v]) continue;
        seen[v] = 1;
        if (owner[v] == 0 || augment(owner[v])) {
            owner[v] = u;
            return 1;
        }
    }
    return 0;
}

int main(void) {
    int cases, r, c, open, robots;
    scanf("%d", &cases);
    for (int k = 1; k <= cases; k++) {
        scanf("%d %d", &rows, &cols);
        left = right = 0;
        for (r = 0; r < rows; r++) {
            scanf("%s", field[r]);
            open = 0;
            for (c = 0; c < cols; c++) {
                if (field[r][c] == '#') open = 0;
                if (field[r][c] != 'o') continue;
                if (!open) memset(joined[++left], 0, 1251);
                open = 1;
                across[r][c] = left;
            }
        }
        for (c = 0; c < cols; c++) {
            open = 0;
            for (r = 0; r < rows; r++) {
                if (field[r][c] == '#') open = 0;
                if (field[r][c] != 'o') continue;
                if (!open) right++;
                open = 1;
                joined[across[r][c]][right] = 1;
            }
        }
        memset(owner, 0, 1251 * sizeof(int));
        robots = 0;
        for (int u = 1; u <= left; u++) {
            memset(seen, 0, 1251);
            robots += augment(u);
        }
        printf("Case :%d\n%d\n", k, robots);
    }
}
