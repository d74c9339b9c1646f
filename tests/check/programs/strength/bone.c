// `bone ORDER FAULT [CALLS]` searches in one of the 24 orders of directions, with a fault or with `none`.
// It has all the usual prunes, which hide a fault on most mazes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *faults[] = {"never-unmarks", "start-unmarked", "passes-door", "arrives-early",
    "leaves-maze", "wraps-rows", "tight-cell-prune", "32-marks", "34-steps", "one-step-barred",
    "gives-up", "guesses-yes"};
enum { NEVER_UNMARKS, START_UNMARKED, PASSES_DOOR, ARRIVES_EARLY, LEAVES_MAZE, WRAPS_ROWS,
    TIGHT_CELL_PRUNE, FEW_MARKS, FEW_STEPS, STEP_BARRED, GIVES_UP, GUESSES_YES, NONE };

int fault, number, order[4] = {0, 1, 2, 3}, down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
int rows, cols, door_r, door_c, calls, most_calls;
char maze[6][7], marks[64];

char *mark(int r, int c) {
    return &marks[fault == FEW_MARKS ? (r * cols + c) % 32 : (r + 1) * 8 + c + 1];
}

int escapes(int r, int c, int left) {
    int distance = abs(r - door_r) + abs(c - door_c);
    if (!distance && (!left || fault != PASSES_DOOR)) return !left || fault == ARRIVES_EARLY;
    if (distance > left) return 0;
    if (most_calls && ++calls > most_calls) return fault == GUESSES_YES;
    for (int i = 0; i < 4; i++) {
        int nr = r + down[order[i]], nc = c + right[order[i]];
        if (fault == STEP_BARRED && r == 1 + number / 6 && c == number % 6 && nr < r) continue;
        if (fault == WRAPS_ROWS && nc == cols) nr++, nc = 0;
        if (nr < -1 || nc < -1 || nr > rows || nc > cols) continue;
        int is_inside = nr >= 0 && nc >= 0 && nr < rows && nc < cols;
        if ((is_inside ? maze[nr][nc] == 'X' : fault != LEAVES_MAZE) || *mark(nr, nc)) continue;
        *mark(nr, nc) = nr != door_r || nc != door_c;
        if (escapes(nr, nc, left - 1)) return 1;
        if (fault != NEVER_UNMARKS) *mark(nr, nc) = 0;
    }
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 3) return 2;
    if (argc > 3) most_calls = atoi(argv[3]);
    number = atoi(argv[1]);
    while (fault < NONE && strcmp(faults[fault], argv[2])) fault++;
    for (int last = 1, code = number; last < 4; code /= ++last) {
        int other = code % (last + 1), kept = order[last];
        order[last] = order[other], order[other] = kept;
    }
    for (int steps; scanf("%d %d %d", &rows, &cols, &steps) == 3 && rows;) {
        int start_r = 0, start_c = 0, most = fault != TIGHT_CELL_PRUNE;
        for (int r = 0; r < rows; r++) {
            if (scanf("%6s", maze[r]) != 1) return 2;
            for (int c = 0; c < cols; c++) {
                if (maze[r][c] == 'S') start_r = r, start_c = c;
                if (maze[r][c] == 'D') door_r = r, door_c = c;
                most += maze[r][c] == '.';
            }
        }
        if (fault == FEW_STEPS && most > 34) most = 34;
        calls = 0;
        memset(marks, 0, sizeof marks);
        *mark(start_r, start_c) = fault != START_UNMARKED;
        int fits = steps <= most && (start_r + start_c + door_r + door_c + steps) % 2 == 0;
        puts(fits && escapes(start_r, start_c, steps) ? "YES" : "NO");
    }
}
