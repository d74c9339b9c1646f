// Cells by their index, and the walls and the path as bits of one word.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
int rows, cols, limit;
int start, door;

int distance(int cell) {
    return abs(cell / cols - door / cols) + abs(cell % cols - door % cols);
}

int escapes(int cell, int left, uint64_t shut) {
    if (shut >> cell & 1) return 0;
    if (cell == door) return !left;
    if (distance(cell) > left) return 0;
    shut |= (uint64_t)1 << cell;
    if (cell % cols > 0 && escapes(cell - 1, left - 1, shut)) return 1;
    if (cell + cols < rows * cols && escapes(cell + cols, left - 1, shut)) return 1;
    if (cell % cols < cols - 1 && escapes(cell + 1, left - 1, shut)) return 1;
    return cell >= cols && escapes(cell - cols, left - 1, shut);
}

int main(void) {
    char cells[37];
    while (scanf("%d %d %d", &rows, &cols, &limit) > 0 && limit != 0) {
        uint64_t walls = 0;
        int room = 0;
        for (int r = 0; r < rows; r++) scanf("%s", cells + r * cols);
        for (int i = 0; cells[i]; i++) {
            if (cells[i] == 'S') start = i;
            if (cells[i] == 'D') door = i;
            if (cells[i] == 'X') walls |= (uint64_t)1 << i;
            else room++;
        }
        int fits = limit < room && distance(start) % 2 == limit % 2;
        puts(fits && escapes(start, limit, walls) ? "YES" : "NO");
    }
}
