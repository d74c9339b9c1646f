#include <stdio.h>

char z[8][9];
n, m, t, p, q;

try(x, y, k)
register x, y;
{
	register d;

	if (x < 0 || y < 0 || x >= n || y >= m || z[x][y] == 'X')
		return (0);
	if ((d = abs(x - p) + abs(y - q)) == 0)
		return (k == 0);
	if (d > k || (k - d) & 01)
		return (0);
	z[x][y] = 'X';
	k--;
	d = try(x+1, y, k) || try(x, y+1, k) || try(x-1, y, k) || try(x, y-1, k);
	z[x][y] = '.';
	return (d);
}

main(argc, argv)
char **argv;
{
	auto i, j, a, b, new;

	while (scanf("%d %d %d", &n, &m, &t) == 3 && n) {
		for (new = i = 0; i < n; i++) {
			scanf("%s", z[i]);
			for (j = 0; j < m; j++) {
				if (z[i][j] == 'S') a = i, b = j;
				if (z[i][j] == 'D') p = i, q = j;
				new += z[i][j] != 'X';
			}
		}
		puts(new > t && try(a, b, t) ? "YES" : "NO");
	}
}
