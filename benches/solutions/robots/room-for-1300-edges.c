#include <stdio.h>
#include <string.h>
#define N 1300
#define M 1300

int head[N], to[M], nxt[M], tot;
int girl[N], book[N], stamp;
int heng[52][52], shu[52][52];
char tu[52][53];

void add(int u, int v) {
  to[++tot] = v;
  nxt[tot] = head[u];
  head[u] = tot;
}

int zhao(int u) {
  int e;
  for (e = head[u]; e; e = nxt[e]) {
    int v = to[e];
    if (book[v] != stamp) {
      book[v] = stamp;
      if (!girl[v] || zhao(girl[v])) {
        girl[v] = u;
        return 1;
      }
    }
  }
  return 0;
}

int main(void) {
  int t, cas = 0;
  scanf("%d", &t);
  while (t--) {
    int n, m, i, j, p = 0, q = 0, sum = 0;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= n; i++) scanf("%s", tu[i] + 1);
    memset(head, 0, sizeof head);
    memset(girl, 0, sizeof girl);
    tot = 0;
    for (i = 1; i <= n; i++)
      for (j = 1; j <= m; j++) {
        if (tu[i][j] == '#') continue;
        heng[i][j] = (j == 1 || tu[i][j - 1] == '#') ? ++p : heng[i][j - 1];
        shu[i][j] = (i == 1 || tu[i - 1][j] == '#') ? ++q : shu[i - 1][j];
        if (tu[i][j] == 'o') add(heng[i][j], shu[i][j]);
      }
    for (i = 1; i <= p; i++) {
      stamp++;
      sum += zhao(i);
    }
    printf("Case :%d\n%d\n", ++cas, sum);
  }
  return 0;
}
