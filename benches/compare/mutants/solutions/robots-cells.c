// A block is named after its first cell, the search walks the map itself, and marks are stamps.
#include <stdio.h>
char field[50][51];
int owner[2500], stamp[2500], top[50][50];
int rows, cols, now;

int augment(int cell) {
    int r = cell / cols;
    if (stamp[cell] == now) return 0;
    stamp[cell] = now;
    for (int c = cell % cols; c < cols && field[r][c] != '#'; c++) {
        int v = top[r][c];
        if (field[r][c] == 'o' && (owner[v] < 0 || augment(owner[v]))) {
            owner[v] = cell;
            return 1;
        }
    }
    return 0;
}

int main(void) {
    int cases, k = 0, r, c;
    scanf("%d", &cases);
    while (cases--) {
        int robots = 0;
        scanf("%d %d", &rows, &cols);
        for (int i = 0; i < rows * cols; i++) owner[i] = -1;
        for (r = 0; r < rows; r++)
            for (c = 0; c < cols; c++) {
                scanf(" %c", &field[r][c]);
                top[r][c] = r == 0 || field[r - 1][c] == '#' ? r * cols + c : top[r - 1][c];
            }
        for (r = 0; r < rows; r++)
            for (c = 0; c < cols; c++) {
                if (c > 0 && field[r][c - 1] != '#') continue;
                now++;
                robots += augment(r * cols + c);
            }
        printf("Case :%d\n%d\n", ++k, robots);
    }
}
