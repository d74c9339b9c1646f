// Linked edges, one count for both kinds of block, and a look for a free block first.
#include <stdio.h>
char field[52][52];
int first[2501], after[2501], target[2501], owner[2501], seen[2501];
int across[52][52], down[52][52];
int rows, cols, blocks, edges, lefts;

int augment(int u) {
    for (int e = first[u]; e; e = after[e])
        if (!owner[target[e]]) {
            owner[target[e]] = u;
            return 1;
        }
    for (int e = first[u]; e; e = after[e]) {
        int v = target[e];
        if (seen[v]) continue;
        seen[v] = 1;
        if (augment(owner[v])) {
            owner[v] = u;
            return 1;
        }
    }
    return 0;
}

int main(void) {
    int cases, r, c, robots;
    scanf("%d", &cases);
    for (int k = 1; k <= cases; k++) {
        scanf("%d %d", &rows, &cols);
        for (r = 1; r <= rows; r++) scanf("%s", field[r] + 1);
        blocks = 0;
        edges = 0;
        for (r = 1; r <= rows; r++)
            for (c = 1; c <= cols; c++)
                if (field[r][c] != '#')
                    across[r][c] = c > 1 && field[r][c - 1] != '#' ? across[r][c - 1] : ++blocks;
        lefts = blocks;
        for (int i = 1; i <= lefts; i++) first[i] = 0;
        for (r = 1; r <= rows; r++)
            for (c = 1; c <= cols; c++) {
                if (field[r][c] == '#') continue;
                down[r][c] = r > 1 && field[r - 1][c] != '#' ? down[r - 1][c] : ++blocks;
                if (field[r][c] == '*') continue;
                target[++edges] = down[r][c];
                after[edges] = first[across[r][c]];
                first[across[r][c]] = edges;
            }
        for (int i = 1; i <= blocks; i++) owner[i] = 0;
        robots = 0;
        for (int u = 1; u <= lefts; u++) {
            for (int i = 1; i <= blocks; i++) seen[i] = 0;
            if (augment(u)) robots++;
        }
        printf("Case :%d\n%d\n", k, robots);
    }
}
