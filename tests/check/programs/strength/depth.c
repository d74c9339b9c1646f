// `depth STYLE LIMIT` is Kuhn's algorithm in 96 styles, and follows no path of more than LIMIT blocks.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCKS = 1250 };
int side, in_reading_order, backwards, by_number, roots_backwards, looks_ahead, starts_greedily, limit;
char field[50][51], seen[BLOCKS], placed[BLOCKS];
int block[2][50][50], count[2], edges[BLOCKS][50], degree[BLOCKS], owner[BLOCKS];

int edge(int u, int i) { return edges[u][backwards ? degree[u] - 1 - i : i]; }
int rising(const void *one, const void *other) { return *(int *)one - *(int *)other; }

int take_free(int u) {
    for (int i = 0; i < degree[u]; i++)
        if (owner[edge(u, i)] < 0) return owner[edge(u, i)] = u, 1;
    return 0;
}

int augment(int u, int depth) {
    if (depth == limit) return 0;
    if (looks_ahead && take_free(u)) return 1;
    for (int i = 0; i < degree[u]; i++) {
        int v = edge(u, i);
        if (seen[v]) continue;
        seen[v] = 1;
        if (owner[v] < 0 || augment(owner[v], depth + 1)) return owner[v] = u, 1;
    }
    return 0;
}

void number(int kind, int r, int c) {
    int before_r = r - kind, before_c = c - !kind;
    if (field[r][c] == '#') return;
    int goes_on = before_r >= 0 && before_c >= 0 && field[before_r][before_c] != '#';
    block[kind][r][c] = goes_on ? block[kind][before_r][before_c] : count[kind]++;
}

int main(int argc, char **argv) {
    int cases, rows, cols;
    if (argc != 3 || scanf("%d", &cases) != 1) return 2;
    int style = atoi(argv[1]);
    side = style & 1, in_reading_order = style >> 1 & 1, backwards = style >> 2 & 1;
    by_number = style >> 3 & 1, roots_backwards = style >> 4 & 1;
    looks_ahead = style >> 5 == 1, starts_greedily = style >> 5 == 2, limit = atoi(argv[2]);
    for (int k = 1; k <= cases && scanf("%d %d", &rows, &cols) == 2; k++) {
        int robots = count[0] = count[1] = 0;
        for (int r = 0; r < rows; r++)
            if (scanf("%50s", field[r]) != 1) return 2;
        for (int i = 0; i < rows * cols; i++) {
            number(0, i / cols, i % cols);
            in_reading_order ? number(1, i / cols, i % cols) : number(1, i % rows, i / rows);
        }
        for (int u = 0; u < BLOCKS; u++) degree[u] = placed[u] = 0, owner[u] = -1;
        for (int i = 0; i < rows * cols; i++) {
            int r = i / cols, c = i % cols, u = block[side][r][c];
            if (field[r][c] == 'o') edges[u][degree[u]++] = block[!side][r][c];
        }
        for (int u = 0; by_number && u < count[side]; u++) qsort(edges[u], degree[u], sizeof u, rising);
        for (int pass = !starts_greedily; pass < 2; pass++)
            for (int i = 0; i < count[side]; i++) {
                int u = roots_backwards ? count[side] - 1 - i : i;
                memset(seen, 0, sizeof seen);
                if (!placed[u]) robots += placed[u] = pass ? augment(u, 0) : take_free(u);
            }
        printf("Case :%d\n%d\n", k, robots);
    }
}
