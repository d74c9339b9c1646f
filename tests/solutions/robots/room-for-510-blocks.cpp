#include <cstdio>
#include <cstring>
const int MAXN = 510;
char s[55][55];
int xs[55][55], ys[55][55];
bool g[MAXN][MAXN], chk[MAXN];
int linker[MAXN], uN, vN;

bool SearchPath(int u) {
    for (int v = 0; v < vN; v++)
        if (g[u][v] && !chk[v]) {
            chk[v] = true;
            if (linker[v] == -1 || SearchPath(linker[v])) {
                linker[v] = u;
                return true;
            }
        }
    return false;
}

int MaxMatch() {
    int res = 0;
    memset(linker, -1, sizeof(linker));
    for (int u = 0; u < uN; u++) {
        memset(chk, false, sizeof(chk));
        if (SearchPath(u)) res++;
    }
    return res;
}

int main() {
    int T, n, m, iCase = 0;
    scanf("%d", &T);
    while (T--) {
        scanf("%d%d", &n, &m);
        for (int i = 0; i < n; i++) scanf("%s", s[i]);
        memset(g, false, sizeof(g));
        uN = vN = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (s[i][j] == '#') continue;
                xs[i][j] = (j > 0 && s[i][j - 1] != '#') ? xs[i][j - 1] : uN++;
                ys[i][j] = (i > 0 && s[i - 1][j] != '#') ? ys[i - 1][j] : vN++;
                if (s[i][j] == 'o') g[xs[i][j]][ys[i][j]] = true;
            }
        printf("Case :%d\n%d\n", ++iCase, MaxMatch());
    }
    return 0;
}
