#include <stdio.h>
#include <string.h>
#include <vector.h>
#include <algo.h>

vector<int> g[1300];
int mt[1300];
char on[1300];

int aug(int u) {
  for (typeof(g[u].begin()) p = g[u].begin(); p != g[u].end(); ++p)
    if (!on[*p]++ ) {
      if (!mt[*p] || aug(mt[*p])) return mt[*p] = u;
    } else on[*p] = 1;
  return 0;
}

main() {
  int t, n, m;
  scanf("%d", &t);
  for (int z = 1; z <= t; z++) {
    scanf("%d%d", &n, &m);
    char s[n][m + 1];
    int c[m], a = 0, b = 0, hi = 0, r = 0;
    for (register int i = 0; i < n; i++) {
      scanf("%s", s[i]);
      for (int j = 0; j < m; j++) if (s[i][j] != '#') {
        if (!j || s[i][j-1] == '#') g[++a].clear();
        if (!i || s[i-1][j] == '#') c[j] = ++b;
        if (s[i][j] == 'o') g[a].push_back(c[j]), hi = a;
      }
    }
    fill(mt, mt + 1300, 0);
    for (int i = 1; i <= hi; i++) bzero(on, sizeof on), r += aug(i) > 0;
    printf("Case :%d\n%d\n", z, r);
  }
}
