/* ZOJ 1654 Place the Robots */
#include <stdio.h>
#include <string.h>

#define SIDE    51
#define BLOCKS  1251

typedef struct {
        int degree;
        int nb[SIDE];
} Vertex;

static Vertex left[BLOCKS];
static int mate[BLOCKS];
static char mark[BLOCKS];
static char grid[SIDE][SIDE + 1];
static int label[SIDE][SIDE];
static int nleft, nright;

static void build(int rows, int cols)
{
        int r, c;

        nleft = nright = 0;
        for (r = 0; r < rows; r++) {
                c = 0;
                while (c < cols) {
                        if (grid[r][c] == '#') {
                                c++;
                                continue;
                        }
                        left[nleft].degree = 0;
                        while (c < cols && grid[r][c] != '#')
                                label[r][c++] = nleft;
                        nleft++;
                }
        }
        for (c = 0; c < cols; c++) {
                r = 0;
                while (r < rows) {
                        if (grid[r][c] == '#') {
                                r++;
                                continue;
                        }
                        for (; r < rows && grid[r][c] != '#'; r++) {
                                Vertex *p = &left[label[r][c]];
                                if (grid[r][c] == 'o')
                                        p->nb[p->degree++] = nright;
                        }
                        nright++;
                }
        }
}

static int path(int u)
{
        int k, v;

        for (k = 0; k < left[u].degree; k++) {
                v = left[u].nb[k];
                if (!mark[v]) {
                        mark[v] = 1;
                        if (mate[v] == -1 || path(mate[v])) {
                                mate[v] = u;
                                return 1;
                        }
                }
        }
        return 0;
}

int main(void)
{
        int ncases, no, rows, cols, i, total;

        scanf("%d", &ncases);
        for (no = 1; no <= ncases; no++) {
                scanf("%d %d", &rows, &cols);
                for (i = 0; i < rows; i++)
                        scanf("%s", grid[i]);
                build(rows, cols);
                memset(mate, -1, nright);
                total = 0;
                for (i = 0; i < nleft; i++) {
                        memset(mark, 0, nright);
                        total += path(i);
                }
                printf("Case: %d\n", no);
                printf("%d\n", total);
        }
        return 0;
}
