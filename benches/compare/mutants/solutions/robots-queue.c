// Lists in arrays, blocks from 0, and a breadth-first search from the column blocks.
#include <stdio.h>
char line[51];
int list[1250][50], degree[1250], mate[1250], owner[1250], from[1250], queue[1250], down[50];
int rows, cols, lefts, rights;

int augment(int root) {
    int head = 0, tail = 0;
    for (int v = 0; v < rights; v++) from[v] = -1;
    queue[tail++] = root;
    while (head < tail) {
        int u = queue[head++];
        for (int i = 0; i < degree[u]; i++) {
            int v = list[u][i];
            if (from[v] != -1) continue;
            from[v] = u;
            if (owner[v] != -1) {
                queue[tail++] = owner[v];
                continue;
            }
            while (v != -1) {
                int freed = mate[from[v]];
                owner[v] = from[v];
                mate[from[v]] = v;
                v = freed;
            }
            return 1;
        }
    }
    return 0;
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (int k = 0; k < cases; k++) {
        int robots = 0;
        scanf("%d %d", &rows, &cols);
        lefts = rights = 0;
        for (int c = 0; c < cols; c++) down[c] = -1;
        for (int r = 0; r < rows; r++) {
            int across = -1;
            scanf("%s", line);
            for (int c = 0; c < cols; c++) {
                if (line[c] == '#') across = down[c] = -1;
                if (line[c] != 'o') continue;
                if (across < 0) across = rights++;
                if (down[c] < 0) degree[down[c] = lefts++] = 0;
                list[down[c]][degree[down[c]]++] = across;
            }
        }
        for (int u = 0; u < lefts; u++) mate[u] = -1;
        for (int v = 0; v < rights; v++) owner[v] = -1;
        for (int u = 0; u < lefts; u++) robots += augment(u);
        printf("Case :%d\n%d\n", k + 1, robots);
    }
}
