/* Tempter of the Bone (HDU 1010), by depth-first search with parity pruning.
 *
 * A set of cells is one 64-bit word, in which cell (row, col) is bit
 * 8 * row + col. The eighth column is never free, so a shift by one moves every
 * cell sideways and none wraps into the next row. At each step the search drops
 * the cells that it cannot use, and counts those left of each chessboard colour.
 *
 * This file is both C and C++.
 */
#define _CRT_SECURE_NO_WARNINGS /* lets Microsoft's compilers accept scanf */
#include <stdio.h>
#include <stdlib.h>

#define MAX_ROWS 8
#define MAX_COLS 7

typedef unsigned long long Cells;

static const Cells BLACK = (Cells)0xAA55AA55UL << 32 | 0xAA55AA55UL;
static const int ROW_STEP[4] = {-1, 0, 0, 1};
static const int COL_STEP[4] = {0, -1, 1, 0};

static int rows, cols, door_row, door_col;

static Cells cell_at(int row, int col)
{
    if (row < 0 || row >= rows || col < 0 || col >= cols) return 0;
    return (Cells)1 << (8 * row + col);
}

static int count(Cells cells)
{
    int total = 0;
    for (; cells != 0; cells &= cells - 1) total++;
    return total;
}

/* The cells one step away from any of these. */
static Cells neighbours(Cells cells)
{
    return cells << 1 | cells >> 1 | cells << 8 | cells >> 8;
}

static int distance_to_door(int row, int col)
{
    return abs(row - door_row) + abs(col - door_col);
}

/* Flood fill: a cell that the dog cannot reach is of no use. */
static Cells flood(Cells dog, Cells free_cells)
{
    Cells before, reached = neighbours(dog) & free_cells;
    do {
        before = reached;
        reached |= neighbours(reached) & free_cells;
    } while (reached != before);
    return reached;
}

/* Dead ends: nor is a cell with fewer than two neighbours, since the dog could
 * enter it but not leave. Dropping one can make another. */
static Cells without_dead_ends(Cells free_cells, Cells ends)
{
    Cells before;
    do {
        Cells all = free_cells | ends;
        Cells left = all << 1, right = all >> 1, up = all << 8, down = all >> 8;
        before = free_cells;
        free_cells &= (left & right) | (up & down) | ((left | right) & (up | down));
    } while (free_cells != before);
    return free_cells;
}

/* Colours: the cells before the door alternate, and the first is not of the
 * dog's colour. */
static int has_enough_of_each_colour(Cells dog, Cells free_cells, int steps_left)
{
    Cells same = (dog & BLACK) != 0 ? BLACK : ~BLACK;
    return count(free_cells & ~same) >= steps_left / 2
        && count(free_cells & same) >= (steps_left - 1) / 2;
}

/* Can the dog at (row, col) step on the door after exactly steps_left steps? */
static int escape(int row, int col, Cells free_cells, int steps_left)
{
    Cells dog = cell_at(row, col), door = cell_at(door_row, door_col);
    int way;
    /* Distance: a step brings the door at most one closer. */
    if (distance_to_door(row, col) > steps_left) return 0;
    if (steps_left == 1) return 1;

    free_cells = without_dead_ends(flood(dog, free_cells), dog | door);
    if ((neighbours(door) & free_cells) == 0) return 0;
    if (!has_enough_of_each_colour(dog, free_cells, steps_left)) return 0;

    for (way = 0; way < 4; way++) {
        int next_row = row + ROW_STEP[way], next_col = col + COL_STEP[way];
        Cells next = cell_at(next_row, next_col) & free_cells;
        if (next != 0 && escape(next_row, next_col, free_cells & ~next, steps_left - 1)) return 1;
    }
    return 0;
}

/* The next character that is not white space, or EOF. */
static int next_letter(void)
{
    int letter = getchar();
    while (letter != EOF && letter <= ' ') letter = getchar();
    return letter;
}

/* Reads a maze and decides it. */
static int survives(int steps)
{
    Cells free_cells = 0;
    int row, col, start_row = 0, start_col = 0, has_start = 0, has_door = 0;
    for (row = 0; row < rows; row++) {
        for (col = 0; col < cols; col++) {
            int letter = next_letter();
            if (letter == '.') free_cells |= cell_at(row, col);
            if (letter == 'S') start_row = row, start_col = col, has_start = 1;
            if (letter == 'D') door_row = row, door_col = col, has_door = 1;
        }
    }
    if (!has_start || !has_door) return 0;
    /* Parity: each step changes the dog's chessboard colour, so the steps and
     * the distance are both odd or both even. What holds now holds all the way. */
    if (steps % 2 != distance_to_door(start_row, start_col) % 2) return 0;
    /* Cells: every step but the last uses up a free cell. */
    if (steps > count(free_cells) + 1) return 0;
    return escape(start_row, start_col, free_cells, steps);
}

int main(void)
{
    int steps;
    while (scanf("%d %d %d", &rows, &cols, &steps) == 3 && rows != 0) {
        if (rows > MAX_ROWS || cols > MAX_COLS) {
            fputs("the maze does not fit into 64 bits\n", stderr);
            return 1;
        }
        puts(survives(steps) ? "YES" : "NO");
    }
    return 0;
}
