#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct Dinic {
    struct Edge { int to, cap; };
    vector<Edge> es;
    vector<vector<int> > G;
    vector<int> lv, cur;
    Dinic(int n) : G(n) {}
    void addEdge(int u, int v) {
        G[u].push_back(es.size()); es.push_back({v, 1});
        G[v].push_back(es.size()); es.push_back({u, 0});
    }
    bool bfs(int s, int t) {
        lv.assign(G.size(), -1);
        queue<int> q;
        q.push(s); lv[s] = 0;
        while (!q.empty()) {
            int u = q.front(); q.pop();
            for (int id : G[u])
                if (es[id].cap > 0 && lv[es[id].to] < 0) {
                    lv[es[id].to] = lv[u] + 1;
                    q.push(es[id].to);
                }
        }
        return lv[t] >= 0;
    }
    int dfs(int u, int t, int f) {
        if (u == t) return f;
        for (int &i = cur[u]; i < (int)G[u].size(); i++) {
            Edge &e = es[G[u][i]];
            Edge r = es[G[u][i] ^ 1];
            if (e.cap > 0 && lv[e.to] == lv[u] + 1) {
                int d = dfs(e.to, t, min(f, e.cap));
                if (d > 0) { e.cap -= d; r.cap += d; return d; }
            }
        }
        return 0;
    }
    int maxFlow(int s, int t) {
        int flow = 0;
        while (bfs(s, t)) {
            cur.assign(G.size(), 0);
            while (int f = dfs(s, t, 1 << 30)) flow += f;
        }
        return flow;
    }
};

int main() {
    int tc;
    scanf("%d", &tc);
    for (int kase = 1; kase <= tc; kase++) {
        int n, m, cnt = 2;
        scanf("%d %d", &n, &m);
        Dinic d(2 * n * m + 2);
        vector<int> col(m, 0);
        for (int i = 0; i < n; i++) {
            char buf[64];
            scanf("%s", buf);
            int row = 0;
            for (int j = 0; j < m; j++) {
                if (buf[j] == '#') row = col[j] = 0;
                if (buf[j] != 'o') continue;
                if (!row) d.addEdge(0, row = cnt++);
                if (!col[j]) d.addEdge(col[j] = cnt++, 1);
                d.addEdge(row, col[j]);
            }
        }
        printf("Case :%d\n%d\n", kase, d.maxFlow(0, 1));
    }
}
