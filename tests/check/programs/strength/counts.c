// `counts WAY SIZE` counts the blocks of each map in one of the common ways, and exits with code 1
// if a number would not fit an array of SIZE elements. A real array would hide that in its padding.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int rows, cols;
char map[50][51];

char at(int line, int place, int is_across) { return is_across ? map[line][place] : map[place][line]; }

int count(const char *way, int is_across) {
    int total = 0, lines = is_across ? rows : cols, length = is_across ? cols : rows;
    for (int line = 0; line < lines; line++) {
        int is_open = 0;
        for (int place = 0; place < length; place++) {
            char cell = at(line, place, is_across);
            int follows_a_wall = place == 0 || at(line, place - 1, is_across) == '#';
            if (!strcmp(way, "with-an-empty-cell")) total += cell == 'o' && !is_open;
            if (!strcmp(way, "runs")) total += cell != '#' && follows_a_wall;
            if (!strcmp(way, "after-each-wall")) total += follows_a_wall;
            if (!strcmp(way, "at-each-wall")) total += (place == 0) + (cell == '#');
            if (!strcmp(way, "empty-cells")) total += cell == 'o';
            if (!strcmp(way, "grass-cells")) total += cell == '*';
            is_open = cell == 'o' || (is_open && cell == '*');
        }
    }
    return total;
}

int main(int argc, char **argv) {
    int cases, most[2] = {0, 0};
    if (argc < 3 || scanf("%d", &cases) != 1) return 2;
    while (cases-- && scanf("%d %d", &rows, &cols) == 2) {
        for (int row = 0; row < rows; row++)
            if (scanf("%50s", map[row]) != 1) return 2;
        for (int is_across = 0; is_across < 2; is_across++)
            if (count(argv[1], is_across) > most[is_across]) most[is_across] = count(argv[1], is_across);
    }
    return most[0] >= atoi(argv[2]) && most[1] >= atoi(argv[2]);
}
