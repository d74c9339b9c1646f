/* Place the Robots (ZOJ 1654), by block numbering and Kuhn's matching.
 *
 * A block is a longest run of cells without a wall, in a row or in a column,
 * that holds an empty cell. It takes one robot at most. Each empty cell is an
 * edge between its row block and its column block, so the answer is a maximum
 * matching of that graph.
 *
 *   map     row blocks   column blocks
 *   o * o     1 . 1         1 . 2
 *   # o o     # 2 2         # 3 2
 *   o # o     3 # 4         4 # 2
 *
 * This file is both C and C++.
 */
#include <stdio.h>
#include <string.h>

#define MAX_SIDE 50
#define MAX_CELLS (MAX_SIDE * MAX_SIDE)
#define NONE 0 /* blocks are numbered from 1 */

static int row_blocks, column_blocks;
/* Row block r crosses the column blocks edges[first_edge[r]] up to, but not
 * including, edges[first_edge[r + 1]]. */
static int first_edge[MAX_CELLS + 2], edges[MAX_CELLS];

static int partner[MAX_CELLS + 1]; /* the row block of each column block */
static int unmatched[MAX_CELLS], unmatched_count; /* row blocks with no robot */

/* The visited column blocks: a mark for each, and the order in which they came. */
static char visited[MAX_CELLS + 1];
static int order[MAX_CELLS], visited_count;

/* The next character, or 0 at the end of the input. */
static char next_char(void)
{
    static char buffer[1 << 14];
    static size_t position, length;
    if (position == length) {
        position = 0;
        length = fread(buffer, 1, sizeof buffer, stdin);
        if (length == 0) return 0;
    }
    return buffer[position++];
}

/* The next character that is not white space, or 0 at the end of the input. */
static char next_letter(void)
{
    char letter = next_char();
    while (letter != 0 && letter <= ' ') letter = next_char();
    return letter;
}

/* The next number, or 0 at the end of the input. */
static int next_number(void)
{
    int number = 0;
    char digit;
    for (digit = next_letter(); digit >= '0' && digit <= '9'; digit = next_char())
        number = number * 10 + (digit - '0');
    return number;
}

/* Reads a map. A block gets its number at its first empty cell, and ends at a wall. */
static void number_blocks(int rows, int cols)
{
    int column_block[MAX_SIDE] = {NONE};
    int row, col, edge_count = 0;
    row_blocks = column_blocks = 0;
    for (row = 0; row < rows; row++) {
        int row_block = NONE;
        for (col = 0; col < cols; col++) {
            char letter = next_letter();
            if (letter == '#') row_block = column_block[col] = NONE;
            if (letter != 'o') continue;
            if (row_block == NONE) {
                row_block = ++row_blocks;
                first_edge[row_block] = edge_count;
            }
            if (column_block[col] == NONE) column_block[col] = ++column_blocks;
            edges[edge_count++] = column_block[col];
        }
    }
    first_edge[row_blocks + 1] = edge_count;
}

/* A good start. From the bottom up, each row block takes the free column block
 * that ends soonest, since that one has the fewest chances left. On the way
 * up, it is the one with the highest number. */
static void match_greedily(void)
{
    int row, edge;
    memset(partner, 0, (column_blocks + 1) * sizeof partner[0]);
    unmatched_count = 0;
    for (row = row_blocks; row >= 1; row--) {
        int best = NONE;
        for (edge = first_edge[row]; edge < first_edge[row + 1]; edge++) {
            int if_free = edges[edge] * (partner[edges[edge]] == NONE);
            if (if_free > best) best = if_free;
        }
        if (best == NONE) unmatched[unmatched_count++] = row;
        else partner[best] = row;
    }
}

/* Finds a row block a column block: a free one, or one whose partner can move on. */
static int augment(int row)
{
    int edge, position, first = visited_count;
    for (edge = first_edge[row]; edge < first_edge[row + 1]; edge++) {
        int column = edges[edge];
        if (partner[column] == NONE) {
            partner[column] = row;
            return 1;
        }
        if (!visited[column]) order[visited_count++] = column;
        visited[column] = 1;
    }
    for (position = visited_count - 1; position >= first; position--) {
        int column = order[position];
        if (augment(partner[column])) {
            partner[column] = row;
            return 1;
        }
    }
    return 0;
}

/* Kuhn's algorithm: search once from each row block for an augmenting path.
 * A matching without one is a maximum matching, and its size is returned. */
static int maximize(void)
{
    int index, robots = row_blocks - unmatched_count;
    memset(visited, 0, column_blocks + 1);
    for (index = 0; index < unmatched_count; index++) {
        visited_count = 0;
        /* The marks of a failed search stay: no later path can lead through
         * those blocks either. */
        if (!augment(unmatched[index])) continue;
        robots++;
        while (visited_count > 0) visited[order[--visited_count]] = 0;
    }
    return robots;
}

int main(void)
{
    int number, cases = next_number();
    for (number = 1; number <= cases; number++) {
        int rows = next_number();
        int cols = next_number();
        if (rows == 0) break; /* the input ended early */
        if (rows > MAX_SIDE || cols > MAX_SIDE) {
            fputs("the map is larger than the judge's\n", stderr);
            return 1;
        }
        number_blocks(rows, cols);
        match_greedily();
        printf("Case :%d\n%d\n", number, maximize());
    }
    return 0;
}
