#include <cstdio>
#include <cstring>
#define MAX 1300

int deg[MAX], nb[MAX][52];
char pic[60][60];

int extend(int u, int *pre, int *cover)
{
    for (int k = 0; k < deg[u]; ++k)
    {
        int v = nb[u][k];
        if (cover[v]) continue;
        cover[v] = 1;
        if (pre[v] == -1 || extend(pre[v], pre, cover)) { pre[v] = u; return 1; }
    }
    return 0;
}

int hungary(int nl, int nr)
{
    static int pre[MAX], cover[MAX];
    int ret = 0;
    for (int v = 0; v < MAX; ++v) pre[v] = -1;
    for (int u = 0; u < nl; ++u)
    {
        memset(cover, 0, MAX);
        ret += extend(u, pre, cover);
    }
    return ret;
}

int main()
{
    int total, r, c, up[60];
    scanf("%d", &total);
    for (int no = 1; no <= total; ++no)
    {
        scanf("%d%d", &r, &c);
        int nl = 0, nr = 0;
        for (int i = 0; i < r; ++i)
        {
            scanf("%s", pic[i]);
            for (int j = 0; j < c; ++j)
            {
                if (pic[i][j] == '#') continue;
                if (!j || pic[i][j - 1] == '#') deg[nl++] = 0;
                if (!i || pic[i - 1][j] == '#') up[j] = nr++;
                if (pic[i][j] == 'o') nb[nl - 1][deg[nl - 1]++] = up[j];
            }
        }
        printf("Case :%d\n", no);
        printf("%d\n", hungary(nl, nr));
    }
    return 0;
}
