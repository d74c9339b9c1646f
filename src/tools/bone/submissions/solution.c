/* Tempter of the Bone (HDU 1010), by depth-first search with pruning.
 *
 * The dog tries each free neighbour in turn. A cell becomes a wall when the dog
 * leaves it, and is free again when the search backs out. Before each step, one
 * flood fill counts the cells that are still of use; with too few, it turns back.
 *
 * This file is both C and C++.
 */
#define _CRT_SECURE_NO_WARNINGS /* lets Microsoft's compilers accept scanf */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The maze lies inside a border of walls, and (row, col) is cell
 * row * WIDTH + col. WIDTH is odd, so cell % 2 is the chessboard colour. */
#define MAX_SIDE 9
#define WIDTH (MAX_SIDE + 2)
#define CELLS (WIDTH * WIDTH)

static const int STEP[4] = {-WIDTH, -1, 1, WIDTH};

static char is_free[CELLS];
static int start, door; /* 0 if the maze has none */

static int distance_to_door(int cell)
{
    return abs(cell / WIDTH - door / WIDTH) + abs(cell % WIDTH - door % WIDTH);
}

static int exits(int cell)
{
    return is_free[cell - WIDTH] + is_free[cell - 1] + is_free[cell + 1] + is_free[cell + WIDTH];
}

/* Flood fill: a cell that the dog cannot reach is of no use. */
static int has_room(int dog, int steps_left)
{
    char seen[CELLS] = {0};
    int stack[CELLS], size = 0, of_colour[2] = {0, 0};
    seen[dog] = 1;
    stack[size++] = dog;
    while (size > 0) {
        int way, cell = stack[--size];
        for (way = 0; way < 4; way++) {
            int next = cell + STEP[way];
            if (!is_free[next] || seen[next]) continue;
            seen[next] = 1;
            if (next != door) {
                /* Dead ends: the dog could enter such a cell, but not leave it. */
                if (exits(next) < 2) continue;
                stack[size++] = next;
            }
            of_colour[next % 2]++;
        }
    }
    /* Cells: each step uses up a cell, first of the other colour, then of the dog's. */
    return seen[door] && of_colour[1 - dog % 2] >= steps_left - steps_left / 2
        && of_colour[dog % 2] >= steps_left / 2;
}

/* Can the dog step on the door after exactly steps_left steps? */
static int escape(int dog, int steps_left)
{
    int way, found = 0;
    if (dog == door) return steps_left == 0;
    /* Distance: a step brings the door at most one closer. */
    if (distance_to_door(dog) > steps_left) return 0;
    if (!has_room(dog, steps_left)) return 0;

    is_free[dog] = 0;
    for (way = 0; way < 4 && !found; way++) {
        int next = dog + STEP[way];
        found = is_free[next] && escape(next, steps_left - 1);
    }
    is_free[dog] = 1;
    return found;
}

static int survives(int steps)
{
    if (start == 0 || door == 0) return 0;
    /* Parity: each step changes the dog's colour, so the steps and the distance
     * are both odd or both even. */
    if (steps % 2 != distance_to_door(start) % 2) return 0;
    return escape(start, steps);
}

/* Returns 0 if the input ends too soon. */
static int read_maze(int rows, int cols)
{
    int row, col;
    memset(is_free, 0, sizeof is_free);
    start = door = 0;
    for (row = 1; row <= rows; row++) {
        for (col = 1; col <= cols; col++) {
            int cell = row * WIDTH + col;
            char letter;
            if (scanf(" %c", &letter) != 1) return 0; /* the space skips line ends */
            is_free[cell] = letter != 'X';
            if (letter == 'S') start = cell;
            if (letter == 'D') door = cell;
        }
    }
    return 1;
}

int main(void)
{
    int rows, cols, steps;
    while (scanf("%d %d %d", &rows, &cols, &steps) == 3 && rows != 0) {
        if (rows > MAX_SIDE || cols > MAX_SIDE) {
            fputs("the maze is larger than the judge's\n", stderr);
            return 1;
        }
        if (!read_maze(rows, cols)) break;
        puts(survives(steps) ? "YES" : "NO");
    }
    return 0;
}
