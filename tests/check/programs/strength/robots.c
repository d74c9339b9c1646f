// Kuhn's algorithm in 48 styles. `robots STYLE FIRST LAST` leaves the marks from FIRST to LAST
// uncleared between two searches. It does clear them between cases, which hides the fault best.
// With a fourth number, the edges to that block and to all later ones stay for the next case.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCKS = 1250 };
int in_reading_order, side, backwards, marks_roots, looks_ahead, starts_greedily;
char field[50][51], seen[BLOCKS], placed[BLOCKS];
int block[2][50][50], count[2], edges[BLOCKS][11 * 50], degree[BLOCKS], owner[BLOCKS];

int edge(int u, int i) { return edges[u][backwards ? degree[u] - 1 - i : i]; }

int take_free(int u) {
    for (int i = 0; i < degree[u]; i++)
        if (owner[edge(u, i)] < 0) return owner[edge(u, i)] = u, 1;
    return 0;
}

int was_seen(int i) { return seen[i] ? 1 : (seen[i] = 1, 0); }

int augment(int u) {
    if (marks_roots && was_seen(u)) return 0;
    if (looks_ahead && take_free(u)) return 1;
    for (int i = 0; i < degree[u]; i++) {
        int v = edge(u, i);
        if (!marks_roots && was_seen(v)) continue;
        if (owner[v] < 0 || augment(owner[v])) return owner[v] = u, 1;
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
    if (argc < 4 || scanf("%d", &cases) != 1) return 2;
    int style = atoi(argv[1]), first = atoi(argv[2]), last = atoi(argv[3]);
    int stale = argc > 4 ? atoi(argv[4]) : BLOCKS;
    in_reading_order = style & 1, side = style >> 1 & 1, backwards = style >> 2 & 1;
    marks_roots = style >> 3 & 1, looks_ahead = style >> 4 == 1, starts_greedily = style >> 4 == 2;
    for (int k = 1; k <= cases && scanf("%d %d", &rows, &cols) == 2; k++) {
        int robots = count[0] = count[1] = 0;
        for (int r = 0; r < rows; r++)
            if (scanf("%50s", field[r]) != 1) return 2;
        for (int i = 0; i < rows * cols; i++) {
            number(0, i / cols, i % cols);
            in_reading_order ? number(1, i / cols, i % cols) : number(1, i % rows, i / rows);
        }
        for (int u = 0; u < BLOCKS; u++) {
            int old = degree[u];
            seen[u] = degree[u] = 0, owner[u] = -1;
            for (int i = 0; i < old; i++)
                if (edges[u][i] >= stale && edges[u][i] < count[!side])
                    edges[u][degree[u]++] = edges[u][i];
        }
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                int u = block[side][r][c];
                if (field[r][c] == 'o') edges[u][degree[u]++] = block[!side][r][c];
            }
        for (int u = 0; u < count[side]; u++) placed[u] = starts_greedily && take_free(u);
        for (int u = 0; u < count[side]; u++) {
            memset(seen, 0, first);
            memset(seen + last + 1, 0, BLOCKS - last - 1);
            robots += placed[u] || augment(u);
        }
        printf("Case :%d\n%d\n", k, robots);
    }
}
