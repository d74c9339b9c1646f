/* Place the Robots (ZOJ 1654), by block numbering and Kuhn's matching.
 *
 * A block is a longest run of cells without a wall, in a row or in a column,
 * that holds an empty cell. It takes one robot at most. Each empty cell is an
 * edge between its row block and its column block, so the answer is a maximum
 * matching of that graph.
 *
 *   map     row blocks   column blocks
 *   o * o     1 . 1         1 . 4
 *   # o o     # 2 2         # 3 4
 *   o # o     3 # 4         2 # 4
 *
 * This file is both C and C++.
 */
#define _CRT_SECURE_NO_WARNINGS /* lets Microsoft's compilers accept scanf */
#include <stdio.h>
#include <string.h>

#define MAX_SIDE 50
#define MAX_BLOCKS (MAX_SIDE * MAX_SIDE / 2) /* on a chessboard of walls */
#define NONE 0                               /* blocks are numbered from 1 */

static int rows, cols;
static char map[MAX_SIDE][MAX_SIDE];
static int row_block_at[MAX_SIDE][MAX_SIDE];

/* The adjacency lists: the column blocks that each row block crosses. */
static int crossing[MAX_BLOCKS + 1][MAX_SIDE], degree[MAX_BLOCKS + 1];
/* For each column block: its row block, and whether this search has tried it. */
static int partner[MAX_BLOCKS + 1];
static char visited[MAX_BLOCKS + 1];

/* Returns 0 if the input ends too soon. */
static int read_map(void)
{
    int row, col;
    for (row = 0; row < rows; row++) {
        for (col = 0; col < cols; col++) {
            if (scanf(" %c", &map[row][col]) != 1) return 0; /* the space skips line ends */
        }
    }
    return 1;
}

/* A block gets its number at its first empty cell, and ends at a wall.
 * Returns how many there are. */
static int number_row_blocks(void)
{
    int row, col, count = 0;
    for (row = 0; row < rows; row++) {
        int block = NONE;
        for (col = 0; col < cols; col++) {
            if (map[row][col] == '#') block = NONE;
            if (map[row][col] != 'o') continue;
            if (block == NONE) block = ++count;
            row_block_at[row][col] = block;
        }
    }
    return count;
}

/* Numbers the column blocks in the same way, and adds an edge for each empty cell. */
static void join_column_blocks(void)
{
    int row, col, count = 0;
    memset(degree, 0, sizeof degree);
    for (col = 0; col < cols; col++) {
        int row_block, block = NONE;
        for (row = 0; row < rows; row++) {
            if (map[row][col] == '#') block = NONE;
            if (map[row][col] != 'o') continue;
            if (block == NONE) block = ++count;
            row_block = row_block_at[row][col];
            crossing[row_block][degree[row_block]++] = block;
        }
    }
}

/* Finds the row block a column block: one that is free, or whose partner can move. */
static int augment(int row_block)
{
    int edge;
    for (edge = 0; edge < degree[row_block]; edge++) {
        int column_block = crossing[row_block][edge];
        /* A second try at a column block could only repeat the first. */
        if (visited[column_block]) continue;
        visited[column_block] = 1;
        if (partner[column_block] == NONE || augment(partner[column_block])) {
            partner[column_block] = row_block;
            return 1;
        }
    }
    return 0;
}

/* Kuhn's algorithm: search once from each row block for an augmenting path. */
static int maximum_matching(int row_blocks)
{
    int row_block, size = 0;
    memset(partner, 0, sizeof partner);
    for (row_block = 1; row_block <= row_blocks; row_block++) {
        memset(visited, 0, sizeof visited);
        if (augment(row_block)) size++;
    }
    return size;
}

int main(void)
{
    int cases, number, row_blocks;
    if (scanf("%d", &cases) != 1) return 0;
    for (number = 1; number <= cases && scanf("%d %d", &rows, &cols) == 2; number++) {
        if (rows > MAX_SIDE || cols > MAX_SIDE) {
            fputs("the map is larger than the judge's\n", stderr);
            return 1;
        }
        if (!read_map()) break;
        row_blocks = number_row_blocks();
        join_column_blocks();
        printf("Case :%d\n%d\n", number, maximum_matching(row_blocks));
    }
    return 0;
}
