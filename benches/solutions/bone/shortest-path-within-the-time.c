#include <stdio.h>
#include <string.h>
char mp[10][10];
int dis[10][10], qx[100], qy[100];
int dir[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
int n, m, t;

int bfs(int sx, int sy)
{
    int head = 0, tail = 0, i;
    memset(dis, -1, sizeof(dis));
    dis[sx][sy] = 0;
    qx[tail] = sx; qy[tail++] = sy;
    while (head < tail) {
        int x = qx[head], y = qy[head++];
        if (mp[x][y] == 'D') return dis[x][y] <= t;
        for (i = 0; i < 4; i++) {
            int a = x + dir[i][0], b = y + dir[i][1];
            if (a < 0 || a >= n || b < 0 || b >= m || mp[a][b] == 'X' || dis[a][b] >= 0) continue;
            dis[a][b] = dis[x][y] + 1;
            qx[tail] = a; qy[tail++] = b;
        }
    }
    return 0;
}

int main()
{
    int i, j, sx, sy;
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        for (i = 0; i < n; i++) {
            scanf("%s", mp[i]);
            for (j = 0; j < m; j++)
                if (mp[i][j] == 'S') sx = i, sy = j;
        }
        printf(bfs(sx, sy) ? "YES\n" : "NO\n");
    }
    return 0;
}
