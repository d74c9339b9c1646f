#include <stdio.h>
#include <string.h>

#define LIM 1260

static char joined[LIM][LIM], tested[LIM], yard[53][53];
static short across[53][53], down[53][53];
static int result[LIM], n1, n2, i;

static int match(int a)
{
	for (i = 1; i <= n2; i++) {
		if (!joined[a][i] || tested[i])
			continue;
		tested[i] = 1;
		if (result[i] == 0 || match(result[i])) {
			result[i] = a;
			return 1;
		}
	}
	return 0;
}

int main(void)
{
	int runs, run, rows, cols, r, c, count;

	scanf("%d", &runs);
	for (run = 1; run <= runs; run++) {
		scanf("%d %d", &rows, &cols);
		memset(joined, 0, sizeof joined);
		memset(result, 0, sizeof result);
		n1 = n2 = count = 0;
		for (r = 1; r <= rows; r++) {
			scanf("%s", &yard[r][1]);
			for (c = 1; c <= cols; c++) {
				across[r][c] = down[r][c] = 0;
				if (yard[r][c] == '#')
					continue;
				if (!(across[r][c] = across[r][c - 1]))
					across[r][c] = ++n1;
				if (!(down[r][c] = down[r - 1][c]))
					down[r][c] = ++n2;
				joined[across[r][c]][down[r][c]] = yard[r][c] == 'o';
			}
		}
		for (r = 1; r <= n1; r++) {
			memset(tested, 0, sizeof tested);
			count += match(r);
		}
		printf("Case :%d\n%d\n", run, count);
	}
	return 0;
}
